import { AxeBuilder } from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";

/** What is on show passes axe, and does not scroll sideways. */
export async function expectAccessible(page: Page, place?: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, place).toEqual([]);
  const overflow = await page
    .locator("html, .dialog-body")
    .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)));
  expect.soft(overflow, place).toBe(0);
}
