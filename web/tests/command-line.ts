import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** What the real command line prints. `NINEFOLD_BIN` names one that is already built. */
export async function ninefold(...args: string[]): Promise<string> {
  const { NINEFOLD_BIN } = process.env;
  const { stdout } = await promisify(execFile)(
    NINEFOLD_BIN ?? "cargo",
    NINEFOLD_BIN ? args : ["run", "--quiet", "--package=ninefold-cli", "--", ...args],
  );
  return stdout.trim();
}

/** Has it built before the tests start, so that none spends its time on that. */
export default async function build(): Promise<void> {
  await ninefold("--version");
}
