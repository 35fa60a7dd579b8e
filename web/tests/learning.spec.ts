import { ninefold } from "./command-line";
import { CHAIN, PUZZLE, SMALL, expect, test } from "./fixtures";

/** The way to its next digit passes a pointing by. */
const SIMPLER = "6...2..19..19.64.2.291.76..9......2.2.58.3.94.1.2.9..6..76.298..967..24..52.9..67";

test("a hint comes in stages, and is drawn for a player with no notes", async ({ app, page }) => {
  await app.play(CHAIN);
  await app.press("Hint");
  await expect(app.coach).toContainText("Look at");
  await expect(app.coach).not.toContainText("XY-chain");
  await app.press("Which technique?");
  await expect(app.coach.getByRole("heading")).toContainText("XY-chain");
  await expect(page.locator(".table .note")).toHaveCount(0);

  await app.press("Show me");
  await expect(page.locator(".arrow").first()).toBeAttached();
  await expect(page.locator(".mark.removed").first()).toBeVisible();
  await app.press("Apply");
  await expect(app.coach).toBeHidden();
  await expect(page.getByRole("gridcell", { name: "notes" }).first()).toBeVisible();
});

test("a hint gives way to a simpler one or to another, unless it is for a mistake", async ({
  app,
  page,
}) => {
  const heading = app.coach.getByRole("heading");
  const named = async (): Promise<string | null> => {
    await app.press("Which technique?", "Show me");
    return app.coach.textContent();
  };
  await app.play(SIMPLER);
  await app.press("Hint");
  const first = await named();
  await app.press("Something simpler");
  const simplest = await named();
  expect(simplest).not.toBe(first);
  await expect(heading).toHaveText("Pointing");
  await expect(app.button("Something simpler")).toBeHidden();
  await page.keyboard.press("=");
  expect(await named()).not.toBe(simplest);

  await app.play(SMALL);
  await app.type(1, 2, "2i");
  await expect(app.coach).toContainText("Something is wrong");
  await expect(app.button("Another hint")).toBeHidden();
});

test("hints put a mistake right and finish the puzzle, and are counted", async ({ app, page }) => {
  await app.play(SMALL);
  await app.type(1, 2, "2");
  for (let hint = 0; hint < 12; hint++) {
    await page.keyboard.press("i");
    await expect(app.coach).toContainText(hint === 0 ? "Something is wrong" : "Look at");
    await page.keyboard.type("iii");
    await expect(app.coach).toBeHidden();
  }
  await expect(page.getByRole("region", { name: "Solved" })).toContainText("Hints12");
});

test("why not lists what a cell sees, and proves the rest on request", async ({ app }) => {
  await app.play(PUZZLE);
  await app.type(1, 1, "w");
  await expect(app.coach).toContainText("r1c1 can still be 5, 6, 8 or 9.");
  await expect(app.coach).toContainText("Column 1 has 7 in r5c1");
  await app.press("Hint for this cell");
  await expect(app.coach).toContainText(/r1c1 is \d\. That takes/);
  await app
    .button(/, in \d+ steps?$/)
    .first()
    .click();
  await expect(app.coach).toContainText(/Not \d: step 1 of/);
});

test("solve rates a puzzle, steps through it and answers for a cell", async ({ app, page }) => {
  const solution = await ninefold("solve", PUZZLE);
  await app.open("#/solve");
  await app.paste(await ninefold("convert", PUZZLE, "--to=grid"), "Solve");
  await expect(app.title).toHaveText("One solution");
  await app.expectText("Easy, rated 1.5");

  await app.press("Next step", "Next step", "Previous step");
  await app.expectText(/Step 1 of \d+/);
  await expect(page.locator(".digit.proposed")).toBeVisible();
  await app.press("Last step");
  await app.expectDigits(solution);

  await app.press("First step");
  await app.cell(1, 1).click();
  await app.expectText(`r1c1 is ${solution.charAt(0)}.`);
});

test("each technique has a worked example, and one is practised", async ({ app, page }) => {
  await app.open("#/learn/techniques");
  const lessons = page.getByRole("listitem").getByRole("link");
  const names = await lessons.allTextContents();
  expect(names.length).toBeGreaterThan(40);
  for (const address of await lessons.evaluateAll((links) =>
    links.map((link) => link.getAttribute("href") ?? ""),
  )) {
    await page.evaluate((hash) => (location.hash = hash), address);
    const example = page.getByRole("img", { name: `example of ${names.shift() ?? ""},` });
    await example.locator(".mark, .proposed").first().waitFor();
  }

  await app.open("#/learn/x-wing");
  await app.press("Practise it");
  await expect(app.title).toHaveText("Practice: X-wing");
  await app.press("Hint", "Tell me more");
  await expect(app.coach.getByRole("heading")).toHaveText("X-wing");
});

test("solve keeps its step and text across a lesson, a reload and Back", async ({ app, page }) => {
  const field = page.getByLabel("Paste a puzzle");
  await app.open("#/solve");
  await field.fill(`${CHAIN} mine`);
  await page.reload();
  await app.press("Solve", /^4 /);
  await page.getByRole("link", { name: "Lesson:" }).click();
  await app.expectText("Worked example");
  await page.goBack();
  await app.expectText("Step 4 of");
  await page.reload();
  await app.expectText("Step 4 of");
  await page.goBack();
  await expect(field).toHaveValue(`${CHAIN} mine`);
  await page.goForward();
  await app.expectText("Step 4 of");

  await app.press("Another puzzle");
  await expect(field).toHaveValue("");
  await app.paste(PUZZLE, "Solve");
  await app.expectText("skip to the solution");
});

test("solve reaches every puzzle of a long file, and keeps its place in it", async ({
  app,
  page,
}) => {
  await app.open("#/solve");
  await app.chooseFile(`${SMALL}\n`.repeat(1233) + PUZZLE);
  await app.expectText("1,234 entries");
  await app.press("Later puzzles", /^Puzzle 101 /, "Another puzzle");
  await expect(page.getByLabel("From number")).toHaveValue("101");
  await page.getByLabel("From number").fill("9999");
  await page.keyboard.press("Enter");
  await app.press(/^Puzzle 1234 /);
  await app.expectDigits(PUZZLE);
});
