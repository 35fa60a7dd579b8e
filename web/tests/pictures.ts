// Pictures of puzzles, made from screenshots of the game itself.

import { crc32 } from "node:zlib";

import type { App } from "./fixtures";

const MARGIN = 8;

/** The board on show, with a little of the page around it. */
export async function screenshotOf({ page }: App): Promise<Buffer> {
  const { x = 0, y = 0, width = 0 } = (await page.getByRole("grid").boundingBox()) ?? {};
  const side = width + 2 * MARGIN;
  return page.screenshot({ clip: { x: x - MARGIN, y: y - MARGIN, width: side, height: side } });
}

/** A picture in a page, with some CSS. */
export function placed(picture: Buffer, style: string): string {
  const address = `data:image/png;base64,${picture.toString("base64")}`;
  return `<img src="${address}" style="position: absolute; ${style}">`;
}

/** Some HTML as a JPEG of 1200 by 800 pixels. */
export async function photoOf({ page }: App, html: string): Promise<Buffer> {
  const browser = page.context().browser();
  if (!browser) throw new Error("the page has no browser");
  const sheet = await browser.newPage({ viewport: { width: 1200, height: 800 }, isMobile: false });
  await sheet.setContent(`<body style="background: #f5f3ee">${html}</body>`);
  const photo = await sheet.screenshot({ type: "jpeg" });
  await sheet.close();
  return photo;
}

/** A PNG whose header claims another size. */
export function claiming(png: Buffer, width: number, height: number): Buffer {
  const copy = Buffer.from(png);
  copy.writeUInt32BE(width, 16);
  copy.writeUInt32BE(height, 20);
  copy.writeUInt32BE(crc32(copy.subarray(12, 29)), 29);
  return copy;
}
