// Hints can be followed, mistakes are real, and nothing is lost, doubled or falsely won.

import { readFile } from "node:fs/promises";

import { ninefoldAt } from "./command-line";
import { type App, PUZZLE, SMALL, SMALL_SOLUTION, expect, test } from "./fixtures";

async function sharedQuery(app: App, withProgress: boolean): Promise<string> {
  await app.press("Menu", "Share or export");
  if (withProgress) await app.page.getByLabel("Include progress").check();
  return new URL(await app.page.getByLabel("Link", { exact: true }).inputValue()).search;
}

/** As another browser would see the site. */
async function openAfresh(app: App, query = ""): Promise<void> {
  await app.page.goto(`${app.site.address}icon.svg`);
  await app.page.evaluate(() => localStorage.clear());
  await app.open(query);
}

async function expectGames(app: App, count: number): Promise<void> {
  await app.press("Menu", "Your games");
  await expect(app.front.getByRole("listitem")).toHaveCount(count);
  await app.press("Close");
}

test("a candidate of a drawn proof is struck, and stays crossed out among own notes", async ({
  app,
  page,
}) => {
  await app.open("?seed=2&level=expert");
  await app.type(9, 2, "n4n");
  await app.type(7, 2, "n4n");
  // Up to the hint that takes 7 out of r9c2.
  while (!(await app.coach.isVisible())) {
    await page.keyboard.type("i");
    await expect(app.button("Which technique?")).toBeVisible();
    await page.keyboard.type("ii");
    await expect(app.button("Apply")).toBeVisible();
    const isWanted = (await page.locator(".mark.removed").count()) > 0;
    if (isWanted && (await app.coach.innerText()).includes("r9c2")) break;
    await page.keyboard.type("i");
    await expect(app.coach).toBeHidden();
  }
  await app.type(9, 2, "n7n");
  await app.expectCell(9, 2, "empty, notes 1 2 4");
  await app.press("Apply");
  await app.expectCell(9, 2, "empty, notes 4, ruled out 2 7");
});

test("a candidate is struck from a drawn step of Why not?", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.type(1, 1, "w");
  await app.press("Hint for this cell");
  await app.coach.getByRole("button", { name: /step/ }).first().click();
  await page.keyboard.type("n6");
  await app.expectCell(1, 1, "empty, notes 5 8 9");
});

test("a note taken back is no mistake, and a struck one is shown and mended alone", async ({
  app,
}) => {
  await app.open("?seed=7&level=expert");
  await app.type(1, 7, "n55n");
  await app.press("Check");
  await app.expectText("can still be finished");

  await app.press("Fill notes");
  await app.type(1, 7, "n5no2o");
  await app.press("Check", "Show me where");
  await app.expectCell(1, 7, "empty, colour 2, wrong");
  await app.press("Mend it");
  await app.expectCell(1, 7, "empty, notes 5, colour 2");
});

test("a checkpoint that lies ahead is not gone back to", async ({ app }) => {
  await app.play(SMALL);
  await app.type(1, 2, "3su");
  await app.press("Checkpoint");
  await expect(app.coach).toContainText("It lies ahead");
  await expect(app.button("Go back to it")).toBeHidden();
});

test("progress from a link sets no time", async ({ app, page }) => {
  await app.play(SMALL);
  await app.finish(SMALL_SOLUTION, 1);
  await openAfresh(app, await sharedQuery(app, true));
  await expect(app.title).toContainText("4×4");
  await app.finish(SMALL_SOLUTION);
  await app.expectText("its time does not count");
  await app.press("See statistics");
  await expect(page.getByRole("row", { name: /4×4 1 0 – –$/ })).toBeVisible();
  await app.press("Reset statistics", "Delete the results");
  await expect(page.getByRole("row", { name: /4×4/ })).toBeHidden();
});

test("a shared daily is still the daily", async ({ app }) => {
  await app.open("?daily=2026-12-22");
  await expect(app.title).toHaveText("Daily 2026-12-22 · Easy");
  await openAfresh(app, await sharedQuery(app, false));
  await expect(app.title).toHaveText("Daily 2026-12-22 · Easy");
});

test("a save that finishes a stored game takes its place", async ({ app }) => {
  await app.play(SMALL);
  await app.type(1, 2, "3");
  await app.press("Menu", "Share or export");
  const begun = await readFile(await app.download("Download the save"));
  await app.press("Close");
  await app.finish(SMALL_SOLUTION);
  await app.press("Menu", "Share or export");
  const finished = await readFile(await app.download("Download the save"));

  await openAfresh(app);
  for (const save of [begun, finished]) {
    await app.press("Menu", "Enter a puzzle");
    await app.chooseFile(save);
    await expect(app.title).toContainText("4×4");
  }
  await app.expectText("Your first at this level.");
  await expectGames(app, 0);
});

test("untouched games and practice positions do not pile up", async ({ app }) => {
  await app.play(PUZZLE);
  await app.type(1, 1, "6");
  await app.open("?seed=1&level=medium");
  await expect(app.title).toHaveText("Medium");
  await app.play(SMALL);
  for (const id of ["pointing", "naked-pair"]) {
    await app.open(`#/learn/${id}`);
    await app.press(/^Practise/);
    await expect(app.title).toContainText("Practice");
  }
  await expectGames(app, 2);
});

test("a pause survives a reload, and the clock keeps parts of a second", async ({ app, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await app.play(PUZZLE);
  for (let round = 0; round < 3; round++) {
    await page.clock.runFor(900);
    await app.press("Pause");
    await page.reload();
    await app.press("Carry on");
  }
  await expect(page.getByRole("timer")).toHaveText("0:02");
});

test("an export says what it does to the progress", async ({ app, page }) => {
  await app.play(SMALL);
  await app.type(1, 2, "3");
  await sharedQuery(app, true);
  await expect(page.getByLabel("The puzzle as text")).toHaveValue(/"entered"/);
  await expect(app.front.getByRole("alert")).toBeHidden();
  await page.getByLabel("Format").selectOption("marks");
  await expect(app.front.getByRole("alert")).toContainText("your digits from the givens");
});

test("a backup goes through the terminal to another browser, without doubles", async ({
  app,
  page,
}, testInfo) => {
  await app.play(SMALL);
  await app.finish(SMALL_SOLUTION);
  await app.play(PUZZLE);
  await app.type(1, 1, "6");
  await app.press("Settings");
  await page.getByLabel("Show the timer").uncheck();
  await app.press("Close", "Menu", "Backup");
  const home = testInfo.outputPath("home");
  await ninefoldAt(home, "restore", await app.download("Download a backup"));
  const backup = await ninefoldAt(home, "backup", "-");

  await openAfresh(app);
  await app.press("Menu", "Backup");
  await app.chooseFile(SMALL);
  await app.expectText("cannot be restored");
  await app.chooseFile(backup);
  await app.expectText("Restored 1 unfinished game and 1 result");
  await app.chooseFile(backup);
  await app.expectText("no game or result that is not here");
  await app.press("Close", "Menu", "Your games", /^Easy 1%/);
  await app.expectCell(1, 1, "6");
  await expect(page.getByRole("timer")).toBeHidden();
});

for (const isGranted of [true, false]) {
  test(`persistence is asked for at the first move, and ${isGranted ? "granted" : "refused"}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = () => Promise.resolve(answer);
    }, isGranted);
    await app.play(SMALL);
    await app.type(1, 2, "3");
    await expect(page.getByText("may clear your games")).toHaveCount(isGranted ? 0 : 1);
    await app.press("Menu", "Backup");
    await expect(page.getByText("Add to Home Screen")).toHaveCount(isGranted ? 0 : 1);
  });
}
