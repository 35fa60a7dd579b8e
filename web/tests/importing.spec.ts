import { ninefold } from "./command-line";
import { PUZZLE, SMALL, expect, test } from "./fixtures";

const JIGSAW = ".5.....2.5....36....64....2.6.....1. ABBBBBAAAAABCCDDDDECCCCDEEEFFDEEFFFF";
const X =
  "8....492......1.....9..8....3.....72.4.....5.12.....9....5..2.....1......869....5 rules=x";
const IN_WORDS = `{"puzzle": "4${".".repeat(15)}", "rules": "Digits on a line must rise"}`;

test("a shared link carries rules and progress, and spares the game in play", async ({
  app,
  page,
}) => {
  await app.open("#/solve");
  await app.paste(JIGSAW, "Solve");
  await app.press("Play it", "Hint", "Which technique?", "Show me", "Apply");
  await expect(app.coach).toBeHidden();
  const position = await app.digits();
  expect(position.replaceAll(".", "")).toHaveLength(11);
  await app.press("Menu", "Share or export");
  await page.getByLabel("Include progress").check();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  await page.evaluate(() => localStorage.clear());
  await app.play(PUZZLE);
  await app.type(1, 1, "6");
  await page.goto(link);
  await expect(app.title).toContainText("6×6 jigsaw");
  await app.expectDigits(position);
  await expect(page).toHaveURL(app.site.address);

  await app.play(PUZZLE);
  await app.expectCell(1, 1, "6");
});

test("an f-puzzles link opens with its rules", async ({ app }) => {
  const link = new URL(await ninefold("convert", X, "--to=fpuzzles-link"));
  await app.open(link.search);
  await expect(app.title).toHaveText("Hard X");
  await app.expectCell(1, 1, "8, given, the main diagonal");
});

test("a bad link says why, and leaves the game as it was", async ({ app }) => {
  await app.play(PUZZLE);
  const links = [
    [`?puzzle=${PUZZLE.slice(1)}`, "80"],
    [`?puzzle=1${PUZZLE.slice(1)}`, "1 is given twice"],
    [`?puzzle=${PUZZLE}&rules=killer`, "killer"],
    [`?puzzle=${encodeURIComponent(IN_WORDS)}`, "a rule stated only in words"],
    ["?seed=soon", "A seed is a whole number"],
  ];
  for (const [query, cause = ""] of links) {
    await app.open(query);
    await expect(app.notices).toContainText(cause);
    await app.expectDigits(PUZZLE);
  }
  await app.open(`?puzzle=4${"0".repeat(15)}`);
  await expect(app.title).toHaveText("More than one solution");
});

test("bad text and files are refused with the cause, and the text stays", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.press("Menu", "Enter a puzzle");
  const problem = page.getByRole("alert");
  const cases = [
    ["", "No puzzle found"],
    ["4...............", "more than one solution"],
    ["42...1....4.3..1", "no solution"],
    [`${SMALL} cage=r1c2r1c3:9`, "cage at r1c2 has a sum"],
    ['{"format":"ninefold-game","version":99}', "newer Ninefold"],
  ];
  for (const [text = "", cause = ""] of cases) {
    await app.paste(text, "Play");
    await expect(problem).toContainText(cause);
    await expect(page.getByLabel("Paste a puzzle")).toHaveValue(text);
  }
  await app.chooseFile(Buffer.alloc(500, 1));
  await expect(problem).toContainText("binary data");
  await app.press("Close");
  await app.expectDigits(PUZZLE);
});

test("titles are read in any encoding, and shown as text", async ({ app, page }) => {
  await app.open("#/solve");
  const title = "<img src=x onerror=alert(1)> café";
  const text = `${SMALL} ${title} 𝄞\n${PUZZLE} second\n`;
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const files: [Buffer, string][] = [
    [Buffer.from(text.replace("𝄞", "\x80\x9f"), "latin1"), "€Ÿ"],
    [utf16, "𝄞"],
    [Buffer.from(`\ufeff${text.replace("𝄞", "𝄢")}`, "utf16le").swap16(), "𝄢"],
  ];
  for (const [file, ending] of files) {
    await app.chooseFile(file);
    await app.expectText(`${title} ${ending}`);
  }
  await app.press(/café/, "Play it");
  await expect(app.title).toContainText(title);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a puzzle is typed in, with a verdict as it grows", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.press("Menu", "Enter a puzzle", "Type it in");
  await page.getByLabel("Variant").selectOption("Jigsaw");
  await app.chooseSize("6×6");
  const [cells = "", regions = ""] = JIGSAW.split(" ");
  await app.type(1, 1, "a");
  await app.expectCell(1, 1, "empty, region A");
  await app.type(1, 1, regions);
  await page.getByLabel("What to enter").selectOption("Digits");
  await app.type(1, 1, "55");
  await app.expectText("5 is given twice");
  await app.type(1, 1, cells);
  await app.expectText("10 givens: one solution");
  await app.press("Play");
  await expect(app.title).toHaveText("Easy 6×6 jigsaw");
  await app.expectDigits(cells);
});

test("pressing Play again in the editor is no failure", async ({ app, page }) => {
  await app.play(SMALL);
  await app.press("Menu", "Enter a puzzle", "Type it in");
  await app.type(1, 1, PUZZLE);
  await app.expectText("one solution");
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await app.press("Play", "Play");
  // A move of the cursor is drawn after anything that the second press led to.
  await app.cell(5, 5).click();
  await expect(app.cell(5, 5)).toHaveAttribute("aria-selected", "true");
  await expect(app.front.getByRole("status")).toContainText("one solution");
});

test("the editor's buttons skip, erase and bring back what was cleared", async ({ app }) => {
  await app.play(PUZZLE);
  await app.press("Menu", "Enter a puzzle", "Type it in");
  await app.type(1, 1, "53");
  await app.press("Skip cell", "Erase");
  await app.expectText("2 givens");
  await app.press("Erase");
  await app.expectText("1 given:");
  await app.press("Clear");
  await app.expectText("0 givens");
  await app.press("Undo");
  await app.expectText("1 given:");
});

test("a link to a finished grid says so, even on a first visit", async ({ app, page }) => {
  await app.open("?puzzle=4312213412433421");
  await expect(app.title).toHaveText("Easy");
  await expect(page.getByText("already complete").first()).toBeVisible();
});
