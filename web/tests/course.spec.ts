import { readFile } from "node:fs/promises";

import type { Locator } from "@playwright/test";

import { ninefold } from "./command-line";
import { type App, PHONE, SMALL, SMALL_SOLUTION, expect, test } from "./fixtures";

const KEY = "ninefold/progress";

interface Square {
  row: number;
  column: number;
  notes: string[];
}

function exercise({ page }: App): Locator {
  return page.getByRole("region", { name: "Exercise" });
}

function stored({ page }: App): Promise<string | null> {
  return page.evaluate((key) => localStorage.getItem(key), KEY);
}

async function store(app: App, progress: object | string): Promise<void> {
  const whole = { format: "ninefold-progress", version: 1, ...Object(progress) } as object;
  const text = typeof progress === "string" ? progress : JSON.stringify(whole);
  await app.open("#/learn");
  await app.page.evaluate(
    ([key = "", value = ""]) => localStorage.setItem(key, value),
    [KEY, text],
  );
  await app.page.reload();
}

/** The board, as a screen reader hears it. */
async function squares({ page }: App): Promise<Square[]> {
  const labels = await page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  return labels.map((label, index) => ({
    row: Math.floor(index / 9) + 1,
    column: (index % 9) + 1,
    notes: /notes ([\d ]+)/.exec(label)?.[1]?.split(" ") ?? [],
  }));
}

function housesOf({ row, column }: Square): string[] {
  return [`r${row}`, `c${column}`, `b${Math.ceil(row / 3)}${Math.ceil(column / 3)}`];
}

/** A naked pair on the board, and a cell in which it rules out a digit. */
async function nakedPair(app: App): Promise<{ pair: Square[]; victim: Square; digit: string }> {
  const all = await squares(app);
  for (const house of new Set(all.flatMap(housesOf))) {
    const cells = all.filter((square) => housesOf(square).includes(house));
    for (const { notes } of cells.filter((square) => square.notes.length === 2)) {
      const pair = cells.filter((square) => square.notes.join() === notes.join());
      for (const victim of cells.filter((square) => !pair.includes(square))) {
        const digit = victim.notes.find((note) => notes.includes(note));
        if (digit && pair.length === 2) return { pair, victim, digit };
      }
    }
  }
  throw new Error("The board has no naked pair.");
}

async function practise(app: App, id: string, prompt: string): Promise<void> {
  await app.open(`#/learn/${id}`);
  await app.press(/^Practise it|exercise \d of/);
  await expect(exercise(app)).toContainText(prompt);
}

async function enterFullHouse(app: App): Promise<void> {
  await expect(exercise(app)).toContainText("Find a full house, and enter its digit.");
  const [digits, all] = [await app.digits(), await squares(app)];
  const solution = await ninefold("solve", digits);
  const empty = all.filter((_, index) => digits[index] === ".");
  const isAlone = (house: string): boolean =>
    empty.filter((other) => housesOf(other).includes(house)).length === 1;
  const { row = 0, column = 0 } = empty.find((square) => housesOf(square).some(isAlone)) ?? {};
  await app.type(row, column, solution.charAt(row * 9 + column - 10));
  await expect(exercise(app)).toContainText("That is it.");
}

// New positions are then the same in every run.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    let state = 1;
    Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }),
);

test("a newcomer is led from the rules through a whole unit to the next", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Learn" }).click();
  await app.press("Start the course");
  await expect(app.title).toHaveText("The rules");
  await app.press("Continue");
  await expect(app.title).toHaveText("Full house");
  await app.press("Practise it");
  for (const next of ["exercise 2 of 3", "exercise 3 of 3", "a whole puzzle"]) {
    await enterFullHouse(app);
    await expect(exercise(app)).toContainText(`Full house: ${next}`);
    await app.press("Continue");
  }
  await expect(app.title).toContainText("Lesson: Full house");
  await app.finish(await ninefold("solve", await app.digits()));
  await app.expectText("Next in the course: Candidates");
  await app.press("Continue");
  await expect(app.title).toHaveText("Candidates");

  await app.open("#/learn");
  await page.reload();
  await expect(page.getByRole("link", { name: "Full house done" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Next" })).toContainText("2 of");
});

test("a struck candidate is marked, and a wrong one is refuted and comes back", async ({
  app,
  page,
}) => {
  await store(app, { units: [{ id: "naked-pair", read: true, answered: 3, solved: true }] });
  await practise(app, "naked-pair", "strike a candidate");
  await expect(app.button("Centre")).toHaveAttribute("aria-pressed", "true");
  const { victim, digit } = await nakedPair(app);
  const truth = (await ninefold("solve", await app.digits())).charAt(
    victim.row * 9 + victim.column - 10,
  );
  await app.type(victim.row, victim.column, truth);
  await expect(app.coach).toContainText("No, because");
  await expect(app.cell(victim.row, victim.column)).toHaveAccessibleName(
    new RegExp(`notes ${victim.notes.join(" ")}$`),
  );
  await page.keyboard.press("Escape");
  await expect(app.coach).toBeHidden();

  await page.getByRole("link", { name: "Learn" }).click();
  await app.expectText("Naked pair: missed last time");
  await page.goBack();
  await app.type(victim.row, victim.column, digit);
  await expect(exercise(app)).toContainText("That is it.");
  await app.press("Apply");
  await expect
    .poll(async () => (await squares(app))[victim.row * 9 + victim.column - 10]?.notes)
    .not.toContain(digit);
});

test("a true digit by another technique is told apart, and shown why", async ({ app }) => {
  await practise(app, "jellyfish", "Find a jellyfish");
  const [digits, all] = [await app.digits(), await squares(app)];
  const solution = await ninefold("solve", digits);
  await app.press("Digit");
  const widest = Math.max(...all.map(({ notes }) => notes.length));
  const index = all.findLastIndex(({ notes }) => notes.length === widest);
  const { row = 0, column = 0 } = all[index] ?? {};
  await app.type(row, column, solution.charAt(index));
  await expect(app.coach).toContainText("True, but");
  await app.expectDigits(digits);
  await app.press("Show why");
  await expect(app.coach).toContainText(`Why not? r${row}c${column}`);
  await expect(app.button(/, in \d+ steps?$/).first()).toBeVisible();
});

test("help comes in stages, and then the next position", async ({ app }) => {
  await practise(app, "naked-quad", "Find a naked quad");
  const digits = await app.digits();
  await app.press("Hint", "Tell me more");
  await expect(app.coach).toContainText(/The pattern is in r\dc\d/);
  await expect(app.button("Another hint")).toBeHidden();
  await app.press("Show me");
  await expect(exercise(app)).toContainText("Play on");
  await app.press("Next position");
  await expect(exercise(app)).toContainText("Find a naked quad");
  expect(await app.digits()).not.toBe(digits);
});

test("a pattern's cells are chosen with the keyboard alone", async ({ app, page }) => {
  await practise(app, "naked-pair", "select its two cells");
  await page.keyboard.press("Enter");
  await app.expectText("No cell is selected.");
  let [row, column] = [1, 1];
  for (const square of (await nakedPair(app)).pair) {
    for (; row !== square.row; row = (row % 9) + 1) await page.keyboard.press("ArrowDown");
    for (; column !== square.column; column = (column % 9) + 1) await page.keyboard.press("l");
    await page.keyboard.type("5 ");
  }
  await page.keyboard.press("Enter");
  await expect(exercise(app)).toContainText("That is it.");
  await page.keyboard.press("+");
  await expect(exercise(app)).toContainText("strike a candidate");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pattern's cells are tapped, and the prompt stays in view", async ({ app }) => {
    await practise(app, "naked-pair", "select its two cells");
    const { pair, victim } = await nakedPair(app);
    for (const { row, column } of [...pair, victim]) await app.cell(row, column).tap();
    await app.button("Check").tap();
    await expect(app.coach).toContainText(/No, because|True, but/);
    await expect(exercise(app)).toBeInViewport({ ratio: 1 });
    await app.cell(victim.row, victim.column).tap();
    await app.button("Check").tap();
    await expect(exercise(app)).toContainText("That is it.");
    await expect(app.button("Continue")).toBeInViewport({ ratio: 1 });
  });
});

test("a hint keeps to what has been learned, where that will do", async ({ app }) => {
  const puzzle =
    "...9637.16...1..2...1.27..6148239675..37564187651482394..68.1...1....86.8.63.1...";
  for (const [answered, title] of [
    [2, "Pointing"],
    [3, "Naked triple"],
  ] as const) {
    await store(app, { units: [{ id: "naked-triple", answered }] });
    await app.play(puzzle);
    await app.press("Hint", "Which technique?");
    await expect(app.coach.getByRole("heading")).toHaveText(title);
  }
});

test("what is due is offered beside the unit in hand", async ({ app }) => {
  const learned = { answered: 3, solved: true, strength: 1, tried: "2020-01-01" };
  await store(app, { current: "claiming", units: [{ id: "pointing", ...learned }] });
  await app.expectText("Claiming: the lesson");
  await expect(app.page.getByRole("link", { name: "Pointing due" })).toBeVisible();
  await app.press("Pointing: due again");
  await expect(app.title).toHaveText("Practice: Pointing");
});

test("progress reaches another tab, and a backup brings it back", async ({ app, page }) => {
  await app.open("#/learn/rules");
  const other = await app.otherTab();
  await other.open("#/learn");
  await app.press("Continue");
  await other.expectText("Full house: the lesson");
  await app.press("Menu", "Backup");
  const backup = await readFile(await app.download("Download a backup"));
  const progress = await stored(app);
  await page.evaluate((key) => localStorage.removeItem(key), KEY);
  await app.chooseFile(backup);
  await app.expectText("your progress in the course");
  expect(await stored(app)).toBe(progress);
});

for (const text of ["{", '{"format":"ninefold-progress","version":99,"units":[]}']) {
  test(`the progress ${text} is kept aside, and blocks nothing`, async ({ app, page }) => {
    await app.play(SMALL);
    await app.type(1, 2, "3");
    await app.open("#/learn/rules");
    await app.press("Continue", "Menu", "Backup");
    const backup = await readFile(await app.download("Download a backup"));
    await app.press("Close");
    await page.evaluate(() => localStorage.clear());

    await store(app, text);
    await expect(app.notices).toContainText("A record of progress cannot be opened");
    await app.press("Start the course", "Continue");
    await expect(app.title).toHaveText("Full house");
    await app.press("Menu", "Backup");
    await app.chooseFile(backup);
    await app.expectText(/Restored 1 .*game/);
    expect(await stored(app)).toBe(text);

    await app.press("Close", "Review", /^Delete unreadable/, "Delete", "Close", "Practise it");
    await expect.poll(() => stored(app)).toContain("full-house");
  });
}

test("a review shows the turning points, every digit on request, and a lesson", async ({
  app,
  page,
}) => {
  const moves = page.getByRole("region", { name: "Moves" }).getByRole("button");
  const explanation = page.getByRole("region", { name: "Explanation" });
  await app.play(SMALL);
  await app.type(1, 2, "2");
  await app.type(1, 2, "3i");
  await app.press("Which technique?", "Show me", "Apply");
  await app.finish(SMALL_SOLUTION);
  await app.press("Review the game");
  await app.expectText(/The game turned on 1 mistake.* and 1 hint\./);
  await expect(explanation).toContainText("r1c2 cannot be 2.");
  await expect(page.locator(".review .board")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(explanation).toContainText("Move 1: 2 of");
  await app.press(/^Hint: /);
  await expect(explanation).toContainText("You were shown why");

  await page.getByRole("switch", { name: "every digit" }).check();
  await expect(moves).toHaveCount(12);
  await page.getByRole("link", { name: "Lesson:" }).first().click();
  await app.expectText("Worked example");
  await page.goBack();
  await expect(explanation).toContainText("You were shown why");
  await page.reload();
  await app.expectText("The game turned on");

  await app.press("New game", /^Beginner/);
  await expect(app.button("Hint")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/#\/play$/);
});
