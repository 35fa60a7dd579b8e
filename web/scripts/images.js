// Takes the manual's screenshots of the built site.

import { join } from "node:path";

import { chromium } from "@playwright/test";
import { preview } from "vite";

import { findChromium } from "./chromium.js";
import { WEB } from "./run.js";

const IMAGES = join(WEB, "../docs/images");
/** A symmetric puzzle that lacks the given in r9c3. */
const DRAFT = ".5....9...7.15..2.1..8..73.4....23.............29....8.13..6..9.8..39.1........6.";

const server = await preview({ root: WEB, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({
    baseURL: server.resolvedUrls?.local[0],
    viewport: { width: 1120, height: 720 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  /** @param {string[]} names */
  const press = async (...names) => {
    for (const name of names) await page.getByRole("button", { name, exact: true }).click();
  };

  await page.goto("?seed=4&level=hard&rules=killer");
  await press("Hint", "Which technique?", "Show me");
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(IMAGES, "killer.png") });

  await press("Menu", "Set a puzzle");
  const desk = page.getByRole("dialog");
  await desk.getByRole("gridcell").first().click();
  await page.keyboard.type(DRAFT);
  await desk.getByRole("combobox", { name: "Symmetry" }).selectOption("Half turn");
  await desk.getByRole("gridcell", { name: "Row 9, column 3:" }).click();
  await desk.locator("[aria-busy=false]", { hasText: "deciding givens" }).waitFor();
  await desk.screenshot({ path: join(IMAGES, "desk.png") });
} finally {
  await browser.close();
  await server.close();
}
