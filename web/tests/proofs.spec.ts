import type { Locator, Page } from "@playwright/test";

import { expectAccessible } from "./access";
import { PHONE, expect, test } from "./fixtures";

/** A few eliminations lead to its first dynamic chain. */
const FORCING = "9.6412..3.1..384.94...95..12.1.46.3..4..21.9.6.8.5714286.57.214.2.18.9..1..26.3..";

function currentLine(page: Page): Locator {
  return page.locator(".current-line");
}

function listed(page: Page): Locator {
  return page.getByRole("list", { name: /^The proof/ }).getByRole("button");
}

test("a long proof is drawn a line at a time, with nested proofs folded", async ({ app, page }) => {
  await app.open("#/learn/nested-chain");
  await expect(listed(page).first()).toContainText("1. Suppose");
  await expect(page.locator(".chip.mark")).toHaveCount(1);
  const outermost = await listed(page).count();

  await app.press("Next line", "Next line");
  await expect(currentLine(page)).toContainText(/^2\. .* after line 1\.$/);
  await expect(page.locator(".proof .cited")).toContainText("1. Suppose");
  await expect(page.locator(".chip.on")).toHaveCount(1);

  const proved = page.locator(".proof [aria-expanded]").first();
  const number = await proved.locator("b").innerText();
  await expect(proved).toHaveAttribute("aria-expanded", "false");
  await proved.click();
  expect(await listed(page).count()).toBeGreaterThan(outermost);
  await page.keyboard.press("ArrowDown");
  await expect(currentLine(page)).toContainText(`${number}1. Suppose`);
  await expect(page.locator(".proof [aria-current]")).toBeFocused();
  await expect(page.locator(".chip.supposed")).toHaveCount(1);
  await expectAccessible(page);

  await page.keyboard.press("ArrowLeft");
  await expect(listed(page)).toHaveCount(outermost);
  await expect(proved).toBeFocused();
  await page.keyboard.press("End");
  await expect(currentLine(page)).toContainText(`${outermost}. So`);
  await app.press("The whole step");
  await expect(currentLine(page)).toBeHidden();
});

test("solve keeps a proof's keys apart from its steps'", async ({ app, page }) => {
  await app.open("#/solve");
  await app.paste(FORCING, "Solve");
  await app
    .button(/Dynamic chain$/)
    .first()
    .click();
  await expect(page.locator(".arrow").first()).toBeAttached();
  await page.keyboard.type("..,");
  await expect(currentLine(page)).toContainText("1. Suppose");
  await expect(page.locator(".chip.mark")).toHaveCount(1);

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await app.expectText("Follow it line by line");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hint's proof is followed by touch, and then applied", async ({ app, page }) => {
    await app.play(FORCING);
    for (let hint = 0; hint < 8; hint++) {
      await page.keyboard.press("i");
      await app.press("Which technique?", "Show me");
      if ((await app.coach.getByRole("heading").innerText()) === "Dynamic chain") break;
      await app.press("Apply");
    }
    await app.button("Next line").tap();
    await expect(page.locator(".chip.mark")).toHaveCount(1);
    await app.button("Next line").tap();
    await expect(currentLine(page)).toContainText(/^2\./);
    await expect(currentLine(page)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".chip.placed")).toHaveCount(1);
    await app.press("Apply");
    await expect(page.locator(".chip.mark")).toHaveCount(0);
  });
});
