// Fingers, keys and the Back button.

import { CHAIN, PHONE, PUZZLE, SMALL, expect, test } from "./fixtures";
import { finger, pointOf } from "./touch";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap does not press what its first half has brought up", async ({ app, page }) => {
    await app.play("4310213412433421");
    await app.cell(1, 4).click();
    const touch = await finger(page);
    const key = await pointOf(app.key(2), 0.5, 0.4);
    await touch(key);
    await expect(app.button("Play another")).toBeVisible();
    const below = await page.evaluate(
      ({ x, y }) => document.elementFromPoint(x, y)?.textContent,
      key,
    );
    expect(below).toBe("Play another");
    await touch(key);

    // The menu's backdrop comes up under its button, and would close it.
    const menu = await pointOf(app.button("Menu"));
    await touch(menu);
    await expect(page.getByRole("dialog")).toBeVisible();
    await touch(menu);
    await app.press("Statistics", "Close");
    await app.expectDigits("4312213412433421");
  });

  test("quick taps on neighbouring keys all count", async ({ app, page }) => {
    await app.play(PUZZLE);
    await app.type(1, 1, "n");
    const touch = await finger(page);
    await touch(await pointOf(app.key(5), 0.8));
    await touch(await pointOf(app.key(6), 0.2));
    await app.expectCell(1, 1, "empty, notes 5 6");
  });

  test("a finger drags a selection, but a slight slide is a tap", async ({ app, page }) => {
    await app.play(PUZZLE);
    const [touch, selected] = [await finger(page), page.getByRole("gridcell", { selected: true })];
    await touch(await pointOf(app.cell(1, 4)), await pointOf(app.cell(1, 7)));
    await expect(selected).toHaveCount(4);
    const edge = await pointOf(app.cell(5, 4), 0.97);
    await touch(edge, { ...edge, x: edge.x + 6 }, { ...edge, x: edge.x + 16 });
    await expect(selected).toHaveAccessibleName(/^Row 5, column 4/);
  });
});

test("a double click does not press what its first half has brought up", async ({ app, page }) => {
  await app.play("4310213412433421");
  await app.button("Settings").dblclick();
  await app.expectText("Theme");
  await page.setViewportSize(PHONE.viewport);
  await app.press("Close");
  await app.cell(1, 4).click();
  await app.key(2).dblclick({ position: { x: 20, y: 20 } });
  await app.press("See statistics", "Close");
  await app.expectDigits("4312213412433421");
});

test("Back closes a dialog, and a closed dialog leaves nothing to go back through", async ({
  app,
  page,
}) => {
  const dialog = page.getByRole("dialog");
  await app.open("#/learn");
  await page.getByRole("link", { name: "Play" }).click();
  await app.press("Menu", "Settings");
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(app.button("Hint")).toBeVisible();

  await app.press("Menu", "Close", "Menu");
  await page.reload();
  await expect.poll(() => page.evaluate((): unknown => history.state)).toBeNull();
  await page.goBack();
  await expect(app.title).toHaveText("Learn");

  await app.press("New game", /^Beginner/);
  await expect(app.title).toHaveText("Beginner");
  await page.goBack();
  await expect(app.title).toHaveText("Learn");
});

test("Space changes the mode after a click on a tool, but presses one reached by Tab", async ({
  app,
  page,
}) => {
  await app.play(SMALL);
  await app.type(1, 2, "3");
  await app.type(1, 3, "1");
  await app.press("Undo");
  await page.keyboard.press("Space");
  await expect(app.button("Centre")).toHaveAttribute("aria-pressed", "true");
  await app.expectCell(1, 2, "3");

  await app.press("Settings", "Close", "Hint");
  await expect(app.coach).toContainText("Look at");
  await page.keyboard.press("Space");
  await expect(app.button("Corner")).toHaveAttribute("aria-pressed", "true");

  await app.button("Undo").press("Space");
  await app.expectCell(1, 2, "empty");
});

test("Erase in Colour mode takes the colour, and leaves the digit", async ({ app }) => {
  await app.play(SMALL);
  await app.type(1, 2, "3o2");
  await app.expectCell(1, 2, "3, colour 2");
  await app.press("Erase");
  await app.expectCell(1, 2, "3");
  await app.press("Erase", "Digit");
  await app.expectCell(1, 2, "3");
});

test("a panel's main action is one Tab away", async ({ app, page }) => {
  await app.play(PUZZLE);
  for (const [key, action] of [
    ["i", "Which technique?"],
    ["w", "Hint for this cell"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(app.button(action)).toBeVisible();
    await page.keyboard.press("Tab");
    await expect(app.button(action)).toBeFocused();
    await app.cell(1, 1).click();
  }
});

for (const view of ["play", "solve"]) {
  test(`arrow keys stay in a "Why not?" proof, in ${view}`, async ({ app, page }) => {
    await app.open(`?puzzle=${CHAIN}#/${view}`);
    await app.cell(1, 2).click();
    if (view === "play") await app.press("Why not?", "Hint for this cell");
    await app.press(/, in \d+ steps$/);
    for (const key of ["Right", "Right", "Down", "Left"]) await page.keyboard.press(`Arrow${key}`);
    await app.expectText("Not 2: step 2 of");
    await app.cell(1, 2).press("ArrowRight");
    await app.expectText("Not 2: step 3 of");
    await page.keyboard.press("Escape");
    await app.expectText("r1c2 is 1.");
  });
}
