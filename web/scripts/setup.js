// Fetches what is missing, and builds the modules into wasm/. It runs before any package is there.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

import { WEB, fail, output, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";
/** The crate of each WebAssembly module, by the name of its bindings. */
const MODULES = { engine: "ninefold-wasm", scan: "ninefold-scan-wasm" };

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

function buildModules() {
  const packages = Object.values(MODULES).map((crate) => `--package=${crate}`);
  if (!run("cargo", "build", "--locked", ...packages, "--profile=wasm", `--target=${TARGET}`)) {
    fail("The WebAssembly modules could not be built.");
  }
}

function bindModules() {
  const metadata = output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "{}";
  /** @type {unknown} */
  const parsed = JSON.parse(metadata);
  const { target_directory } = /** @type {{ target_directory: string }} */ (parsed);
  const folder = join(WEB, "wasm");
  for (const [name, crate] of Object.entries(MODULES)) {
    const module = join(target_directory, TARGET, "wasm", `${crate.replaceAll("-", "_")}.wasm`);
    if (
      isStale(join(folder, `${name}_bg.wasm.xz`), module) &&
      !run("cargo", "run", "--locked", "--package=ninefold-bindgen", "--", module, folder, name)
    ) {
      fail(`The JavaScript bindings of ${crate} could not be written.`);
    }
  }
}

checkNode();
installPackages();
installTarget();
buildModules();
bindModules();
