import type { Locator } from "@playwright/test";

import { expectAccessible } from "./access";
import { type App, PHONE, expect, test } from "./fixtures";

/** Its solution is 1234 3412 2143 4321. */
const KILLER =
  "1............... cage=r1c1r1c2:3,r1c3r1c4r2c4:9,r2c1r3c1:5,r2c3r3c3r3c4:8,r4c1r4c2:7 " +
  "thermo=r1c3r1c4,r4c4-r4c1";
const SOLUTION = "1234341221434321";

function guide(app: App): Locator {
  return app.page.getByRole("group", { name: "Clues and rules" });
}

async function importGame(app: App, text: string): Promise<void> {
  await app.open();
  await app.press("Menu", "Enter a puzzle");
  await app.paste(text, "Play");
  await expect(app.page.getByRole("dialog")).toBeHidden();
}

async function openEditor(app: App, variant: string): Promise<void> {
  await app.open("#/solve");
  await app.press("Type it in");
  await app.page.getByLabel("Variant").selectOption(variant);
}

async function use(app: App, tool: string): Promise<void> {
  await app.page.getByLabel("What to enter").selectOption({ label: tool });
}

function drafted(app: App): Promise<string> {
  return app.page.evaluate(
    () =>
      (JSON.parse(localStorage.getItem("ninefold/draft") ?? "{}") as { constraints: string })
        .constraints,
  );
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a killer tells its rules, combinations and sums, and its board stays put", async ({
    app,
    page,
  }) => {
    await importGame(app, KILLER);
    await expect(guide(app).getByText("No digit repeats in a cage")).toBeVisible();
    const place = await page.getByRole("grid").boundingBox();

    await app.cell(2, 1).tap();
    await app.expectCell(2, 1, "empty, cage 5, 2 cells");
    await expect(guide(app).locator(".reading")).toHaveText("Cage 5, 2 cells: 23");
    await app.draw("13 14");
    await expect(guide(app).locator(".reading")).toContainText("2 cells add to 7: 34");
    await expectAccessible(page);

    await app.type(1, 2, "3");
    await app.expectText("The cage at r1c1 adds to 3, not 4.");
    await app.expectDigits("1".padEnd(16, "."));
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
  });
});

test("a killer is hinted, shared, kept and finished", async ({ app, page }) => {
  await importGame(app, KILLER);
  await app.press("Hint", "Which technique?", "Show me", "Apply");
  await app.press("Menu", "Share or export");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto(link.replace("?", "?from=a-friend&") + "#/solve");
  await expect(app.title).toHaveText("One solution");
  await app.press("skip to the solution");
  await app.expectDigits(SOLUTION);

  await app.press("Play it");
  await expect(app.title).toContainText("4×4 killer thermo");
  await app.finish(SOLUTION);
  await app.expectText("Solved!");
});

test("New game makes killers and other variants, and the daily killer", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2026-12-22T12:00"));
  await app.open("?daily-killer");
  await expect(app.title).toHaveText("Daily 2026-12-22 · Easy killer");
  await app.press("Menu", "Share or export");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  await app.press("Close", "New game", "More rules");
  await expectAccessible(page);
  await app.press(/^Easy/);
  await expect(app.title).toHaveText("Easy thermo");
  await app.press("New game", "Killer");
  await app.chooseSize("6×6");
  await app.press(/^Easy/);
  await expect(app.title).toHaveText("Easy 6×6 killer");

  await page.goto(link);
  await expect(app.title).toHaveText("Daily 2026-12-22 · Easy killer");
});

test("a setter's own drawings stay with the game, and with its export", async ({ app, page }) => {
  const givens = Array.from("4....1....4.3..1", (value) =>
    value === "." ? {} : { value: Number(value), given: true },
  );
  const grid = [0, 4, 8, 12].map((start) => givens.slice(start, start + 4));
  const text = [{ cells: ["R1C2"], value: "<b>", fontC: "#000000", size: 0.5 }];
  await importGame(app, JSON.stringify({ size: 4, grid, text }));
  await page.reload();
  await expect(page.locator(".table .picture").getByText("<b>")).toBeVisible();
  await app.press("Menu", "Share or export");
  await page.getByLabel("Format").selectOption("fpuzzles");
  await expect(page.getByLabel("The puzzle as text")).toHaveValue(/<b>/);
});

test("the cells lie over the grid where clues stand outside it", async ({ app, page }) => {
  await importGame(app, "4....1....4.3..1 sandwich=r1c1-r1c4:3");
  const [board, grid, cells] = await Promise.all(
    [".table .board", ".table .picture", ".table .cells"].map((it) =>
      page.locator(it).evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect),
    ),
  );
  expect(cells?.left).toBeCloseTo(grid?.left ?? 0, 0);
  expect(cells?.width).toBeCloseTo(grid?.width ?? 0, 0);
  expect(cells?.left).toBeGreaterThan((board?.left ?? 0) + 20);
});

test("cages are drawn, corrected, erased and brought back", async ({ app, page }) => {
  await openEditor(app, "Killer");
  await app.chooseSize("6×6");
  await app.draw("11 12", "3");
  await app.draw("14 13 12", "12");
  await app.expectText("With 12, the cage at r1c3 has a sum that no different digits");
  await app.press("Erase", "1");
  await app.draw("15 16", "6");
  await app.expectText("The 3 cages of row 1 add to 20, and should add to 21.");
  await expectAccessible(page);

  await app.draw("16", "7");
  await app.expectText("3 clues: more than one solution");
  await app.draw("11");
  await app.press("Erase");
  await app.expectText("2 clues");
  await app.press("Undo");
  await page.reload();
  expect((await drafted(app)).split(" ").sort()).toEqual([
    "cage=r1c1r1c2:3",
    "cage=r1c3r1c4:11",
    "cage=r1c5r1c6:7",
  ]);
});

test("each gesture draws its clue, by pointer or by keys", async ({ app, page }) => {
  await openEditor(app, "Arrow");
  await app.draw("55 66 67");
  await use(app, "X or V");
  await app.draw("22 12", "10");
  await use(app, "Odd cell");
  for (const cell of ["88", "89", "88"]) await app.draw(cell);
  await use(app, "Sandwich clue");
  await app.draw("31", "12");
  await use(app, "Whole-grid rules");
  await page.getByLabel("Anti-king").check();
  await use(app, "Thermometer");
  await app.cell(1, 1).focus();
  for (const key of ["ArrowDown", "Shift+ArrowDown", "Shift+ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  expect(await drafted(app)).toBe(
    "arrow=r5c5/r5c5r6c6r6c7 xv=r1c2r2c2:10 odd=r8c9 sandwich=r3c1-r3c9:12 anti-king " +
      "thermo=r2c1r3c1r3c2",
  );
});

test("a cell too many leaves a clue as it was, and says why", async ({ app }) => {
  await openEditor(app, "Killer");
  await app.chooseSize("4×4");
  await app.draw("11 12 13 14");
  await app.draw("24");
  await app.expectText("No digits from 1 to 4 fit the cage");
  await use(app, "Thermometer");
  await app.draw("41 42 43 44");
  await app.draw("34");
  await app.expectText("is too long");
  expect(await drafted(app)).toBe("cage=r1c1-r1c4 thermo=r4c1-r4c4");
});

test("a tap beside a pasted arrow does not cut it down to one shaft", async ({ app }) => {
  await app.open("#/solve");
  await app.paste(`${".".repeat(81)} arrow=r5c5/r5c5r5c6/r5c5r6c5r7c5`, "Solve");
  await app.press("Edit");
  await app.draw("56");
  await app.draw("57");
  await app.expectCell(7, 5, "empty, arrow from r5c5, cell 2 of 2");
});

test("a rule that is switched on is named, and never left out", async ({ app, page }) => {
  await openEditor(app, "Classic");
  await use(app, "Whole-grid rules");
  await page.getByLabel(/^Windoku/i).check();
  await app.press("Back to the grid");
  await app.expectText("0 givens, windoku: more than one solution");
  await app.chooseSize("6×6");
  await app.expectText("Windoku needs a 9×9 grid");
  await expect(app.button("Solve")).toBeDisabled();
});

test("a puzzle with constraints is mended in the editor", async ({ app }) => {
  await app.open("#/solve");
  await app.paste(KILLER.replace("r1c3r1c4,", ""), "Solve");
  await expect(app.title).toHaveText("More than one solution");
  await app.press("Edit");
  await use(app, "Thermometer");
  await app.draw("13 14");
  await app.expectText("1 given, 7 clues: one solution");
  await app.press("Solve");
  await expect(app.title).toHaveText("One solution");
});
