// Fetches what is missing, and builds the engine into wasm/. It runs before any package is there.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

import { WEB, fail, output, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";

/**
 * Whether `product` is missing or older than `source`.
 * @param {string} product
 * @param {string} source
 * @returns {boolean}
 */
function isStale(product, source) {
  return !existsSync(product) || statSync(product).mtimeMs < statSync(source).mtimeMs;
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Node 20.19 or later is needed, and this is ${process.versions.node}.`);
  }
}

function installPackages() {
  if (!isStale(join(WEB, "node_modules/.package-lock.json"), join(WEB, "package-lock.json"))) {
    return;
  }
  // On Windows npm is a script, which cannot be started directly.
  const npm = process.env.npm_execpath ?? fail("Run this through npm: npm run setup");
  if (!run(process.execPath, npm, "ci", "--include=dev")) {
    fail("The npm packages in web/package-lock.json could not be installed.");
  }
}

function installTarget() {
  const libraries =
    output("rustc", "--print", "target-libdir", "--target", TARGET) ??
    fail("Rust is needed, and rustc was not found. Install it from https://rustup.rs.");
  if (!existsSync(libraries) && !run("rustup", "target", "add", TARGET)) {
    fail(`Rust's ${TARGET} target is missing, and rustup could not add it.`);
  }
}

function buildEngine() {
  const build = ["--package=ninefold-wasm", "--profile=wasm", `--target=${TARGET}`];
  if (!run("cargo", "build", "--locked", ...build)) fail("The engine could not be built.");

  const metadata = output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "{}";
  /** @type {unknown} */
  const parsed = JSON.parse(metadata);
  const { target_directory } = /** @type {{ target_directory: string }} */ (parsed);
  const module = join(target_directory, TARGET, "wasm/ninefold_wasm.wasm");
  const folder = join(WEB, "wasm");
  if (
    isStale(join(folder, "engine_bg.wasm.xz"), module) &&
    !run("cargo", "run", "--locked", "--package=ninefold-bindgen", "--", module, folder)
  ) {
    fail("The engine's JavaScript bindings could not be written.");
  }
}

checkNode();
installPackages();
installTarget();
buildEngine();
