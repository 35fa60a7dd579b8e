import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * The browser to test in: the one that `CHROMIUM` names, one on the path, or Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (CHROMIUM ? [CHROMIUM] : [...onPath, chromium.executablePath()]).find(existsSync);
}
