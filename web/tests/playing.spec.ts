import { ninefold } from "./command-line";
import { PHONE, PUZZLE, SMALL, SMALL_SOLUTION, expect, test } from "./fixtures";

test("a whole game by keyboard", async ({ app, page }) => {
  const solution = await ninefold("solve", PUZZLE);
  await app.play(PUZZLE);
  await page.keyboard.press("ArrowRight");
  await expect(app.cell(1, 1)).toBeFocused();
  // Each row ends by wrapping round to its start.
  const keys = Array.from(solution, (digit, cell) => {
    return `${PUZZLE[cell] === "." ? digit : ""}l${cell % 9 === 8 ? "j" : ""}`;
  });
  await page.keyboard.type(keys.join(""));

  await expect(page.getByRole("region", { name: "Solved" })).toContainText(/Hints0Rating1\.5/);
  await app.expectDigits(solution);
  await page.reload();
  await app.press("See statistics");
  await expect(page.getByRole("row", { name: /^Easy 1 1 / })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by touch, cell first and then digit first", async ({ app, page }) => {
    await app.play(SMALL);
    await app.cell(1, 2).tap();
    await app.key(3).tap();
    await app.expectCell(1, 2, "3");

    await app.button("Digit first").tap();
    for (const digit of "1234") {
      await app.key(digit).tap();
      for (const [cell, truth] of Array.from(SMALL_SOLUTION).entries()) {
        if (truth !== digit || SMALL[cell] !== "." || cell === 1) continue;
        await page.getByRole("gridcell").nth(cell).tap();
      }
    }
    await app.expectText("Solved!");
    await app.button("Play another").tap();
    await expect(app.button("Hint")).toBeVisible();
    await expect(app.title).toContainText("4×4");
  });
});

test("notes and colours go in every dragged cell, and give way to a digit", async ({
  app,
  page,
}) => {
  await app.play(PUZZLE);
  await app.cell(1, 4).dragTo(app.cell(1, 6));
  await page.keyboard.type("5");
  await page.keyboard.press("Shift+Digit8");
  await app.press("Colour", "Colour 2", "Digit");
  await app.expectCell(1, 5, "empty, notes 5, corner notes 8, colour 2");

  await app.type(1, 7, "5");
  await app.expectCell(1, 5, "empty, corner notes 8, colour 2");
  await app.press("Undo");
  await app.expectCell(1, 5, "empty, notes 5, corner notes 8, colour 2");
  await app.press("Fill notes");
  await app.expectCell(1, 1, "empty, notes 5 6 8 9");
  await app.expectCell(1, 5, "empty, notes 5, corner notes 8, colour 2");
});

test("keys jump to empty cells, and keep a digit lit", async ({ app, page }) => {
  await app.play(SMALL);
  await app.type(1, 1, "af[");
  await expect(app.cell(4, 3)).toBeFocused();
  await expect(page.locator(".note.current")).toHaveText(["4", "4"]);
});

test("a puzzle pasted during play starts a game, with notes if so set", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.press("Settings");
  await page.getByLabel("Start new games with notes").check();
  await app.press("Close");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, SMALL);
  await app.press("Play");
  await app.expectCell(1, 2, "empty, notes 2 3");
});

test("givens and repeats are refused, unless the settings allow repeats", async ({ app }) => {
  await app.play(PUZZLE);
  await app.type(1, 2, "5");
  await app.expectText("r1c2 is a given");
  await app.type(1, 4, "2");
  await app.expectText(/Row 1 already has 2 in r1c9/);
  await app.expectDigits(PUZZLE);

  await app.press("Settings");
  await app.page.getByLabel("Allow repeated digits").check();
  await app.page.keyboard.press("Escape");
  await expect(app.button("Settings")).toBeFocused();
  await app.page.reload();
  await app.type(1, 4, "2");
  await app.expectCell(1, 4, "2, wrong");
});

test("check goes back to before a mistake, and a checkpoint to before a guess", async ({ app }) => {
  await app.play(SMALL);
  await app.type(1, 3, "1");
  await app.press("Check");
  await app.expectText("can still be finished");
  await app.type(1, 2, "2");
  await app.type(4, 2, "4");
  await app.press("Check", "Show me where");
  await app.expectCell(1, 2, "2, wrong");
  await app.press("Go back 2 moves", "Checkpoint");
  await app.type(1, 4, "3");
  await app.expectCell(1, 4, "3");
  await app.press("Checkpoint", "Go back to it");
  await app.expectDigits("4.1..1....4.3..1");
});

test("a pause hides the board and stops the clock", async ({ app, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await app.play(PUZZLE);
  const timer = page.getByRole("timer");
  await page.clock.runFor(65_500);
  await expect(timer).toHaveText("1:05");

  await app.press("Pause");
  await expect(page.locator(".table .digit")).toHaveCount(0);
  await page.clock.runFor(60_000);
  await app.press("Carry on");
  await app.expectDigits(PUZZLE);
  await page.reload();
  await expect(timer).toHaveText("1:05");
});

test("a new game keeps the old one, and can be a variant", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.type(1, 1, "6");
  await app.press("New game");
  await app.chooseSize("6×6");
  await page.getByLabel("Jigsaw", { exact: true }).check();
  await app.press(/^Easy/);
  await expect(app.title).toHaveText("Easy 6×6 jigsaw");
  await page.reload();
  await expect(app.cell(1, 1)).toHaveAccessibleName(/region A/);

  await app.press("Menu", "Your games", /^Easy 1%/);
  await app.expectCell(1, 1, "6");
});

test("seeds and dates give the puzzles of the command line", async ({ app, page }) => {
  const cells = async (...args: string[]): Promise<string> =>
    (await ninefold("generate", ...args)).split(" ")[0] ?? "";
  await app.open("?seed=2026&level=extreme");
  await app.expectDigits(await cells("--seed=2026", "--level=extreme"));
  await app.open("?seed=18446744073709551615&rules=x,jigsaw");
  await app.expectDigits(await cells("--seed=18446744073709551615", "--rules=x,jigsaw"));

  await page.clock.setFixedTime(new Date(2026, 11, 25, 23, 30));
  await app.press("New game", /^Daily puzzle/);
  await expect(app.title).toHaveText("Daily 2026-12-25 · Hard");
  await app.expectDigits(await cells("--seed=20261225", "--level=hard"));
});

test("input goes on during a search, and cancelling ends its worker", async ({ app, page }) => {
  await app.play(PUZZLE);
  // From here on no worker gets its job, as if each search went on for ever.
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => undefined;
  });
  const workers = page.workers();
  expect(workers).toHaveLength(1);
  await app.press("New game", /^Extreme/);
  await app.type(1, 1, "6");
  await app.expectCell(1, 1, "6");
  await Promise.all([
    ...workers.map((worker) => worker.waitForEvent("close")),
    app.press("Cancel"),
  ]);
  await expect(app.notices).toBeEmpty();
  await expect(app.title).toHaveText("Easy");
  expect(page.workers()).toEqual([]);
});
