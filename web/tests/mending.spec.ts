import { ninefold } from "./command-line";
import { PHONE, PUZZLE, SMALL, expect, test } from "./fixtures";

const SOUND = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SLIPPED = SOUND.replace("53", "52");
const REPEATED = SOUND.replace("53", "55");

test.use(PHONE);

test("a slip is marked, and mended in one tap that can be undone", async ({ app, page }) => {
  await app.open("#/solve");
  await app.paste(`${SLIPPED} Friday`, "Solve");
  await expect(app.title).toHaveText("No solution");
  await expect(page.locator(".study .fill.focus")).toBeVisible();
  const likeliest = page.getByRole("list", { name: "Suspects" }).getByRole("button").first();
  await expect(likeliest).toHaveAccessibleName("2 in r1c2: Make it 3");
  await likeliest.click();
  await app.expectDigits(SOUND);
  await app.expectText("Friday");
  await app.press("Undo");
  await expect(app.title).toHaveText("No solution");
});

test("Edit opens a faulty puzzle in the grid, and spares its text and the draft", async ({
  app,
  page,
}) => {
  await app.open("#/solve");
  await app.press("Type it in");
  await app.type(1, 1, "9");
  await app.press("Close");
  await app.paste(`${SLIPPED} Friday`, "Solve");
  await app.press("Edit");
  await app.expectDigits(SLIPPED);
  await expect(app.front.locator(".fill.focus")).toBeVisible();
  await app.expectText("change the 2 in r1c2 to 3");
  await app.press("Mend it", "Solve");
  await expect(app.title).toHaveText("One solution");
  await app.expectText("Friday");

  await expect.poll(() => page.evaluate((): unknown => history.state)).toBeNull();
  await page.goBack();
  await expect(page.getByLabel("Paste a puzzle")).toHaveValue(`${SLIPPED} Friday`);
  await app.press("Type it in");
  await app.expectDigits("9".padEnd(81, "."));
});

test("a jigsaw with a given left out is edited with its regions", async ({ app, page }) => {
  const regions = "ABBBBBAAAAABCCDDDDECCCCDEEEFFDEEFFFF";
  await app.open(`?puzzle=.5${".".repeat(34)}&regions=${regions}`);
  await expect(app.title).toHaveText("More than one solution");
  await app.press("Edit");
  await app.expectCell(1, 2, "5, given, region B");
  await page.getByLabel("What to enter").selectOption("Digits");
  await app.type(1, 1, ".5.....2.5....36....64....2.6.....1.");
  await app.expectText("10 givens: one solution");
});

test("a puzzle that cannot be played leads to its fault", async ({ app }) => {
  await app.play(SMALL);
  await app.press("Menu", "Enter a puzzle");
  await app.paste(REPEATED, "Play");
  await app.press("Show me where", "Mend it", "Play");
  await app.expectDigits(SOUND);
  await app.press("Menu", "Enter a puzzle");
  await app.paste(SLIPPED, "Play");
  await app.press("Show me where");
  await expect(app.button("2 in r1c2: Make it 3")).toBeVisible();

  await app.open(`?puzzle=${REPEATED}`);
  await app.press("Edit", "Solve", "Show me where");
  await app.expectDigits(REPEATED);
});

test("a true candidate that the pencil marks lack is named and shown", async ({ app, page }) => {
  const truth = (await ninefold("solve", PUZZLE)).charAt(0);
  const marks = await ninefold("convert", PUZZLE, "--to=marks");
  const text = marks.replace("5689", "5689".replace(truth, "") + " ");
  await app.open("#/solve");
  await app.paste(text, "Solve");
  await app.expectText(`a true candidate is missing from the pencil marks: ${truth} in r1c1`);
  await expect(page.locator(".study .note").first()).toBeVisible();
  await expect(page.locator(".study .fill.focus")).toBeVisible();
  await app.press("Edit");
  await expect(page.getByLabel("Paste a puzzle")).toHaveValue(text);
  await app.press("Solve", /Put it back/);
  await expect(app.title).toHaveText("One solution");
});

test("the setter's rules are shown as text, in Solve and in Play", async ({ app, page }) => {
  const rules = "Normal rules apply. <b>Enjoy</b>";
  await app.open("#/solve");
  await app.paste(JSON.stringify({ puzzle: SMALL, rules }), "Solve");
  await app.press("Rules");
  await app.expectText(rules);
  await app.press("Close", "Play it");
  await expect(page.getByRole("timer")).toBeVisible();
  await app.press("Rules");
  await app.expectText(rules);
});
