import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program in `web/`, showing its output.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} Whether it succeeded.
 */
export function run(program, ...args) {
  return spawnSync(program, args, { cwd: WEB, stdio: "inherit" }).status === 0;
}

/**
 * What a program prints; nothing if it fails or is missing.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { cwd: WEB, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}
