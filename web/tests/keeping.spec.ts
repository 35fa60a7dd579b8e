import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import { ninefold } from "./command-line";
import { PUZZLE, SMALL, expect, test } from "./fixtures";

/** A save as the first release of the terminal game wrote it. */
const VERSION_1 = JSON.stringify({
  format: "ninefold-game",
  version: 1,
  puzzle: SMALL,
  level: "easy",
  rating: 1.2,
  played: "2026-12-01T10:00:00Z",
  seconds: 754,
  hints: 1,
  changes: [
    { place: "r1c2=3" },
    { note: { cells: ["r2c4"], digit: 4, kind: "corner", on: true } },
    { place: "r1c3=1" },
  ],
  done: 2,
});

function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));
}

/** Makes this tab's writes fail as they do when the storage is full, or work again. */
function setFull(page: Page, isFull: boolean): Promise<void> {
  return page.evaluate((full) => {
    Storage.prototype.setItem = function (this: Record<string, string>, key, value) {
      if (full) throw new DOMException("full", "QuotaExceededError");
      this[key] = value;
    };
  }, isFull);
}

test("a first visit starts a game, and a reload keeps every change", async ({ app, page }) => {
  await app.open();
  await expect(app.title).toHaveText("Easy");
  await app.play(PUZZLE);
  await app.type(1, 1, "c56z");
  await app.type(1, 4, "5u");
  await page.reload();
  await app.expectCell(1, 1, "empty, notes 5 6");
  await app.press("Redo");
  await app.expectCell(1, 4, "5");
});

test("saves pass between the terminal and the browser", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.press("Menu", "Enter a puzzle");
  await app.chooseFile(VERSION_1);
  await app.expectCell(2, 4, "empty, corner notes 4");
  await expect(page.getByRole("timer")).toHaveText(/^1[2-9]:/);
  await app.press("Redo", "Menu", "Share or export");

  const file = await app.download("Download the save");
  const { changes } = JSON.parse(VERSION_1) as { changes: unknown };
  expect(JSON.parse(await readFile(file, "utf8"))).toMatchObject({ version: 1, changes, done: 3 });
  expect(await ninefold("convert", file, "--to=json")).toContain('{"row":1,"col":3,"digit":1}');
});

test("two tabs on one game keep each other's moves", async ({ app }) => {
  await app.play(SMALL);
  const other = await app.otherTab();
  await other.type(1, 2, "3");
  await app.expectCell(1, 2, "3");
  await app.type(1, 3, "1");
  await other.expectDigits("431..1....4.3..1");
});

test("full storage is reported, and the moves are stored once there is room", async ({
  app,
  page,
}) => {
  await app.play(SMALL);
  await setFull(page, true);
  await app.type(1, 2, "3");
  await expect(app.notices).toContainText("storage is full");
  expect(await readFile(await app.download("Download game"), "utf8")).toContain("r1c2=3");

  await setFull(page, false);
  await app.type(1, 3, "1");
  await expect(app.button("Not saved")).toBeHidden();
  await page.reload();
  await app.expectDigits("431..1....4.3..1");
});

test("moves that could not be stored survive another tab's as a copy", async ({ app, page }) => {
  await app.play(SMALL);
  const other = await app.otherTab();
  await other.type(1, 4, "2");
  await app.expectCell(1, 4, "2");
  await setFull(page, true);
  await app.type(1, 2, "3");
  await other.type(1, 3, "1");
  await expect(app.notices).toContainText("Both versions are kept");

  await setFull(page, false);
  await app.type(2, 1, "2");
  await app.expectDigits("43.221....4.3..1");
  await other.expectDigits("4.12.1....4.3..1");
  expect(Object.keys(await stored(page)).filter((key) => key.includes("/game/"))).toHaveLength(2);
});

test("with storage blocked, the game says so and goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await app.play(SMALL);
  await expect(app.notices).toContainText("storage is blocked");
  await app.type(1, 2, "3");
  await app.expectCell(1, 2, "3");
});

test("damaged and newer saves are reported, and kept as they are", async ({ app, page }) => {
  const aside = {
    "ninefold/game/cut": VERSION_1.slice(0, 90),
    "ninefold/game/new": VERSION_1.replace('"version":1', '"version":2'),
  };
  await app.play(SMALL);
  await page.evaluate((items) => void Object.assign(localStorage, items), aside);
  await page.reload();
  await expect(app.notices).toContainText("2 stored items cannot be opened");
  await app.type(1, 2, "3");
  await app.press("Review");
  await app.expectText("It is damaged");
  await app.expectText("It comes from a newer Ninefold");
  expect(await stored(page)).toMatchObject(aside);
});
