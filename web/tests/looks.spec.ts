import type { Locator } from "@playwright/test";

import { expectAccessible } from "./access";
import { type App, CHAIN, PHONE, PUZZLE, SCREENS, SMALL, expect, test } from "./fixtures";

/** Visits every view and dialog, calling `inspect` on each. */
async function tour(app: App, inspect: (place: string) => Promise<void>): Promise<void> {
  const visit = async (buttons: (string | RegExp)[], text: string | RegExp): Promise<void> => {
    await app.press(...buttons);
    await app.expectText(text);
    await inspect(String(text));
  };
  await app.play(PUZZLE);
  await app.type(1, 1, "n56n");
  await visit([], "Checkpoint");
  await visit(["Why not?"], "can still be");
  await visit(["Close", "Hint", "Which technique?", "Show me"], "Apply");
  await visit(["Close", "Rules"], "Fill every");
  await visit(["Close", "Pause"], "Paused");
  await visit(["Carry on", "New game"], "Daily puzzle");
  await visit(["Your games"], "open now");
  await visit(["Close", "Menu"], "Start again");
  await visit(["Share or export"], "Copy link");
  await visit(["Close", "Menu", "Settings"], "Theme");
  await visit(["Close", "Menu", "How to play"], "Take notes");
  await visit(["Close", "Menu", "Enter a puzzle", "Type it in"], "0 givens");
  await app.type(1, 1, "12");
  await app.press("Take it to the setter’s desk");
  await app.page.getByLabel("Symmetry", { exact: true }).selectOption("Half turn");
  await app.page.getByText("Title, rules and links").click();
  await visit([], "79 cells");
  await visit(["Drafts"], "Untitled");
  await visit(["Close", "Menu", "Print new puzzles", "Make the puzzles"], "ready to print");

  await app.play("0312213412433421");
  await app.type(1, 1, "4");
  await visit([], "Solved!");
  await visit(["See statistics"], "Daily streak");
  await app.play("0012213412433421");
  await app.type(1, 1, "i");
  await app.press("Which technique?", "Show me", "Apply");
  await app.type(1, 2, "3");
  await visit(["Review the game"], "Turning points");

  await app.open("?puzzle=1#/solve");
  await visit(["Solve"], "No puzzle found");
  await visit(["Dismiss", "an example", /XY-wing/], "ruled out");
  await app.open(`?puzzle=${SMALL.replace("4", "0")}`);
  await visit([], "More than one solution");
  await app.open("#/learn");
  await visit([], "Start the course");
  await visit(["Start the course"], "A Sudoku is a grid");
  await app.open("#/learn/techniques");
  await visit([], "Swordfish");
  await app.open("#/learn/naked-pair");
  await visit(["Practise it"], "select its two cells");
  await app.cell(1, 1).click();
  await visit(["Check"], "No, because");
  await visit(["Get a hint", "Tell me more", "Show me"], "Play on");
  await app.open("#/learn/aic");
  await visit([], "Worked example");
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("every view passes axe, and none scrolls sideways", async ({ app, page }) => {
      await tour(app, (place) => expectAccessible(page, place));
    });
  });
}

test("the board and keypad fit every screen, and a hint moves neither", async ({ app, page }) => {
  await app.play(PUZZLE);
  const parts = [page.getByRole("grid"), page.getByRole("group", { name: "Keypad" })];
  const places = (): Promise<unknown> => Promise.all(parts.map((part) => part.boundingBox()));
  const screens = [
    [360, 560],
    [360, 640],
    [390, 844],
    [640, 360],
    [768, 1024],
    [1024, 640],
    [1920, 1080],
  ];
  for (const [width = 0, height = 0] of screens) {
    await page.setViewportSize({ width, height });
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.999 });
    const before = await places();
    await app.press("Hint", "Which technique?", "Show me");
    expect(await places()).toEqual(before);
    const size = await page
      .locator("html")
      .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(size).toEqual([width, height]);
    await app.press("Close");
  }
});

/** Whether all of it is on the screen, with nothing lying over it. */
async function expectSeen(...parts: Locator[]): Promise<void> {
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const isClear = await part.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const ends = [top + 3, top + height - 3];
      return ends.every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    });
    expect(isClear, String(part)).toBe(true);
  }
}

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [844, 390],
] as const) {
  test(`at ${width}×${height}, reasons and chains are seen with the board`, async ({
    app,
    page,
  }) => {
    const [board, key] = [page.locator(":is(.table, .study) > .board"), page.locator(".legend")];
    const words = page.getByText(/each sees the next\. If r\dc\d is not/);
    const expectReasons = async (count: number): Promise<void> => {
      await expect(page.locator(".reasons li")).toHaveCount(count);
      await expectSeen(board, page.locator(".reasons"));
    };
    await page.setViewportSize({ width, height });
    await app.play(CHAIN);
    await app.type(1, 2, "w");
    await expectReasons(7);
    await app.press("Close", "Hint", "Which technique?", "Show me");
    await expectSeen(board, key, words);
    if (height === 640) await app.press("More");
    await expectSeen(board, key);

    await app.open(`?puzzle=${CHAIN}#/solve`);
    await app.press("1 XY-chain");
    await expectSeen(board, key, words);
    await app.cell(1, 2).click();
    await expectReasons(8);

    await app.open("#/learn/xy-chain");
    await words.evaluate((element) => element.scrollIntoView({ block: "end" }));
    await expectSeen(board, key, words);
  });
}

test("a long title leaves the rating in sight, and the rules can be read", async ({
  app,
  page,
}) => {
  const title = "A title that goes on and on ".repeat(4).trim();
  const expectRules = async (...buttons: string[]): Promise<void> => {
    await app.press(...buttons);
    await app.expectText("Every row, column and box holds each digit from 1 to 4 once.");
    if (buttons.length === 1) await app.expectText(title);
    await app.press("Close");
  };
  await page.setViewportSize(PHONE.viewport);
  await app.open("#/solve");
  await app.paste(`${SMALL} ${title}`, "Solve");
  await expectSeen(page.getByText(/rated \d/));
  await expectRules("Rules");
  await app.press("Play it");
  await expectSeen(app.title.getByText(/· \w+ 4×4$/));
  await app.type(1, 2, "3");
  await expectRules("Rules");
  await expectRules("Menu", "How to play");
});

test("a notice covers neither the board nor the keypad", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.open("?puzzle=123");
  await expect(app.notices).toContainText("cannot be opened");
  for (const size of [PHONE.viewport, { width: 844, height: 390 }, { width: 1280, height: 720 }]) {
    await page.setViewportSize(size);
    await expectSeen(
      page.getByRole("group", { name: "Keypad" }),
      page.getByRole("grid"),
      app.notices,
    );
  }
});

test("the page prints as the puzzle alone", async ({ app, page }) => {
  await app.play(SMALL);
  await app.type(1, 2, "3a");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button")).toHaveCount(0);
  const digits = page.locator("svg text").filter({ visible: true });
  await expect(digits).toHaveText(["4", "1", "4", "3", "1"]);
  const [sheet, board] = [page.locator(".print-sheet"), page.locator(".print-sheet svg")];
  expect((await board.boundingBox())?.x).toBe((await sheet.boundingBox())?.x);
  await expect(digits.first()).toHaveCSS("fill", "rgb(0, 0, 0)");
});
