import type { Locator, Page } from "@playwright/test";

interface Point {
  x: number;
  y: number;
}

/** A point of an element, in shares of its width and height. */
export async function pointOf(element: Locator, across = 0.5, down = 0.5): Promise<Point> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
  return { x: x + width * across, y: y + height * down };
}

/** A finger whose strokes follow each other at once, by their own clock, however busy the machine. */
export async function finger(page: Page): Promise<(...path: Point[]) => Promise<void>> {
  const device = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (...path) => {
    for (const [index, point] of [...path, undefined].entries()) {
      await device.send("Input.dispatchTouchEvent", {
        type: !point ? "touchEnd" : index === 0 ? "touchStart" : "touchMove",
        touchPoints: point ? [point] : [],
        timestamp: (timestamp += 0.06),
      });
    }
  };
}
