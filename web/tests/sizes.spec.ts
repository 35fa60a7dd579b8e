// Grids of other sizes than the first release's.

import { expectAccessible } from "./access";
import { type App, LARGE, LARGE_SOLUTION, PHONE, SMALL, SYMBOLS, expect, test } from "./fixtures";
import { finger, pointOf } from "./touch";

async function chooseNumbers(app: App): Promise<void> {
  await app.press("Menu", "Settings");
  await app.page.getByLabel("Numbers, 10 to 16").check();
  await app.press("Close");
}

async function openEditor(app: App): Promise<void> {
  await app.open("#/solve");
  await app.press("Type it in");
}

test("letters are digits, and after a semicolon commands", async ({ app, page }) => {
  await app.play(LARGE);
  await app.type(1, 1, "g");
  await app.expectCell(1, 1, "G");
  await app.cell(1, 2).click();
  await page.keyboard.press("Shift+F");
  await app.expectCell(1, 2, "empty, corner notes F");
  await page.keyboard.type("u;a");
  await app.expectCell(1, 7, "empty, notes A");

  await page.reload();
  await app.press("Menu", "Share or export");
  await page.getByLabel("Include progress").check();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto(`${link}#/solve`);
  await app.expectDigits(`G${LARGE.slice(1)}`);

  await app.press("Play it");
  for (let column = 2; column <= 16; column++)
    await app.type(1, column, SYMBOLS.charAt(column - 1).toLowerCase());
  await app.cell(16, 16).click();
  await app.key(LARGE_SOLUTION.charAt(255)).click();
  await app.expectText("Solved!");
});

test("numbers are typed with two figures, and shown and said so", async ({ app, page }) => {
  await app.play(LARGE);
  await chooseNumbers(app);
  // The wait for a second figure must end only when the test says so.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await app.type(1, 1, "15");
  await app.expectText("Column 1 already has 15 in");
  await app.type(1, 1, "16");
  await app.expectCell(1, 1, "16");
  await app.type(1, 16, "1");
  await app.expectCell(1, 16, "empty");
  await page.keyboard.press("ArrowLeft");
  await app.expectCell(1, 16, "1");
  await app.type(1, 16, "x1");
  await page.clock.resume();
  await app.expectCell(1, 16, "1");

  await page.keyboard.type("a");
  await app.expectCell(1, 7, "empty, notes 10");
  await expect(app.key(16)).toBeVisible();
  await app.type(1, 2, "w");
  await expect(app.coach).toContainText("Only 15 is left");
  await expect(app.coach).not.toContainText(/ [B-G] /);
});

test("New game offers each size that a variant can have", async ({ app, page }) => {
  await app.open("?seed=1&size=4");
  await app.press("New game");
  await app.chooseSize("8×8, tall boxes");
  await app.press(/^Easy/);
  await expect(app.title).toHaveText("Easy 8×8 tall-box");
  await page.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(64);

  await app.press("New game");
  await expect(page.getByLabel("Size")).not.toContainText("7×7");
  await page.getByLabel("Jigsaw", { exact: true }).check();
  await app.chooseSize("7×7");
  await app.press(/^Easy/);
  await expect(app.title).toHaveText("Easy 7×7 jigsaw");
});

test("the editor keeps a large draft, and its corner at other sizes", async ({ app, page }) => {
  await openEditor(app);
  await app.type(2, 9, "57");
  await app.chooseSize("12×12");
  await app.type(2, 10, "a.cg");
  await app.type(12, 11, "b");
  await page.reload();
  await app.press("Type it in");
  await app.expectDigits(`${"5A.C7".padStart(25, ".").padEnd(142, ".")}B.`);

  await app.chooseSize("9×9");
  await app.expectDigits("57".padStart(19, ".").padEnd(81, "."));
});

test("a jigsaw of a side without boxes is painted in the editor", async ({ app, page }) => {
  await openEditor(app);
  await page.getByLabel("Variant").selectOption("Jigsaw");
  await app.chooseSize("5×5");
  await app.expectCell(1, 1, "empty");
  await app.type(1, 1, "aaabbaacbbdcccbddceeddeee");
  await app.expectCell(5, 5, "empty, region E");
  await app.expectText("0 givens: more than one solution");
});

test("Z enlarges only a large grid, even a faulty one", async ({ app, page }) => {
  await app.play(SMALL);
  await app.type(1, 2, "z");
  await page.getByRole("link", { name: "Solve" }).click();
  await app.paste(LARGE.slice(0, 32).padEnd(256, "."), "Solve");
  await expect(app.title).toHaveText("More than one solution");
  await expect(app.button("Zoom in")).toBeVisible();
  await page.keyboard.press("z");
  await expect(app.button("Zoom out")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a large grid is enlarged, moved by a finger, and follows a hint", async ({ app, page }) => {
    await app.play(LARGE);
    await app.press("Fill notes");
    await expect(app.button("Erase")).toBeInViewport({ ratio: 1 });
    await app.cell(16, 16).tap();
    await app.press("Zoom in");
    await expect(app.cell(16, 16)).toBeInViewport({ ratio: 0.9 });
    await expect(app.cell(1, 1)).not.toBeInViewport();
    expect((await app.cell(16, 16).boundingBox())?.width).toBeGreaterThan(36);
    await expect(page.locator(".keys .noted")).toHaveText(LARGE_SOLUTION.charAt(255));
    await expectAccessible(page);

    const touch = await finger(page);
    await touch(
      ...(await Promise.all([10, 11, 13, 15, 15, 15].map((at) => pointOf(app.cell(14, at))))),
    );
    await expect(app.cell(16, 16)).not.toBeInViewport();
    await expect(page.getByRole("gridcell", { selected: true })).toHaveAccessibleName(
      /^Row 16, column 16/,
    );

    await app.press("Hint", "Which technique?", "Show me");
    await expect(page.locator(".disc.proposed")).toBeInViewport({ ratio: 0.9 });
  });
});
