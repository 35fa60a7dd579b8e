import { type Locator, type Page, test as base, expect } from "@playwright/test";

import { Site } from "./site";

export { expect };

export const PUZZLE =
  ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8";
/** Its next step is an XY-chain, and no candidate has been struck yet. */
export const CHAIN =
  "3.....67.67..2.45.85..6.231783614592145..2367296...8149..54.1835..2..7464..1..925";
export const SMALL = "4....1....4.3..1";
export const SMALL_SOLUTION = "4312213412433421";

export const SYMBOLS = "GFEDCBA987654321";

/** A 16×16 whose rows are the first, moved along. */
export const LARGE_SOLUTION = Array.from({ length: 256 }, (_, cell) =>
  SYMBOLS.charAt(((cell >> 4) * 4 + (cell >> 6) + cell) % 16),
).join("");
/** The same without its first row and its last cell. */
export const LARGE = `${".".repeat(16)}${LARGE_SOLUTION.slice(16, -1)}.`;

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const SCREENS = {
  "a dark phone": { ...PHONE, deviceScaleFactor: 2, colorScheme: "dark" },
  "a light desktop": { colorScheme: "light" },
} as const;

/** One tab of the game, driven by the names that a screen reader hears. */
export class App {
  constructor(
    readonly page: Page,
    readonly site: Site,
  ) {}

  async open(rest = ""): Promise<void> {
    await this.page.goto(this.site.address + rest);
    await expect(this.page.getByRole("banner")).toBeVisible();
  }

  async play(puzzle: string): Promise<void> {
    await this.open(`?puzzle=${puzzle}`);
    await expect(this.cell(1, 1)).toBeVisible();
  }

  /** The open dialog, or else the page. */
  get front(): Locator {
    return this.page.locator("dialog, #app:not(:has(dialog))");
  }

  get title(): Locator {
    return this.page.getByRole("heading", { level: 1 });
  }

  get coach(): Locator {
    return this.page.getByRole("region", { name: "Coach" });
  }

  get notices(): Locator {
    return this.page.getByRole("region", { name: "Notices" });
  }

  cell(row: number, column: number): Locator {
    return this.front.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });
  }

  button(name: string | RegExp): Locator {
    return this.front.getByRole("button", { name, exact: true });
  }

  /** A digit of the keypad. */
  key(digit: number | string): Locator {
    return this.button(new RegExp(`^${digit}(, \\d+ left)?$`));
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async type(row: number, column: number, keys: string): Promise<void> {
    await this.cell(row, column).click();
    await this.page.keyboard.type(keys);
  }

  /** Drags through cells that are written like "11 12 22", and types some figures. */
  async draw(cells: string, figures = ""): Promise<void> {
    for (const [index, cell] of cells.split(" ").entries()) {
      await this.cell(Number(cell[0]), Number(cell[1])).hover({ force: true });
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    await this.page.keyboard.type(figures);
  }

  /** Types a solution into the empty cells, but for the last `spared`. */
  async finish(solution: string, spared = 0): Promise<void> {
    const size = Math.sqrt(solution.length);
    const blanks = Array.from((await this.digits()).matchAll(/\./g), ({ index }) => index);
    for (const cell of blanks.slice(0, blanks.length - spared)) {
      await this.type(Math.floor(cell / size) + 1, (cell % size) + 1, solution.charAt(cell));
    }
  }

  async expectCell(row: number, column: number, content: string): Promise<void> {
    const name = `Row ${row}, column ${column}: ${content}`;
    await expect(this.cell(row, column)).toHaveAttribute("aria-label", name);
  }

  /** The board's digits in reading order, with dots for empty cells. */
  digits(): Promise<string> {
    return this.front
      .getByRole("gridcell")
      .evaluateAll((cells) =>
        cells.map((cell) => /: ([\dA-G])/.exec(cell.ariaLabel ?? "")?.[1] ?? "."),
      )
      .then((digits) => digits.join(""));
  }

  async expectDigits(digits: string): Promise<void> {
    await expect.poll(() => this.digits()).toBe(digits);
  }

  async expectText(text: string | RegExp): Promise<void> {
    await expect(this.front.getByText(text).first()).toBeVisible();
  }

  /** In New game or the editor. */
  async chooseSize(label: string): Promise<void> {
    await this.page.getByLabel("Size").selectOption({ label });
  }

  async paste(text: string, verb: "Play" | "Solve"): Promise<void> {
    await this.page.getByLabel("Paste a puzzle").fill(text);
    await this.press(verb);
  }

  async chooseFile(content: Buffer | string): Promise<void> {
    const file = { name: "puzzle.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.front.locator("input[type=file]:not([capture])").setInputFiles(file);
  }

  /** Presses a button that downloads a file, and gives the file's path. */
  async download(name: string | RegExp): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return download.path();
  }

  async otherTab(): Promise<App> {
    const other = new App(await this.page.context().newPage(), this.site);
    await other.open();
    return other;
  }
}

/** Every test also fails on an uncaught error, or on a request to anywhere but the site. */
export const test = base.extend<{ site: Site; app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  app: async ({ page, context, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      const address = request.url();
      if (address.startsWith("http") && !address.startsWith(site.address)) faults.push(address);
    });
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});
