import { gzipSync } from "node:zlib";

import type { Locator } from "@playwright/test";

import { expectAccessible } from "./access";
import { ninefold } from "./command-line";
import { type App, CHAIN, PUZZLE, SCREENS, SMALL, expect, test } from "./fixtures";
import { claiming, photoOf, placed, screenshotOf } from "./pictures";
import { finger, pointOf } from "./touch";

const REVIEW = "Check what was read";

async function pictureOf(app: App, puzzle: string): Promise<Buffer> {
  await app.play(puzzle);
  return screenshotOf(app);
}

/** `PUZZLE`, with a blot over most of the 8 in r2c8. */
async function blotted(app: App): Promise<Buffer> {
  await app.play(PUZZLE);
  await app.cell(2, 8).evaluate(({ style }) => {
    style.background = "radial-gradient(closest-side at 45% 55%, var(--ink) 50%, transparent 65%)";
  });
  return screenshotOf(app);
}

/** `PUZZLE`, with a wrong 5 in r1c1, a right 9 in r5c2, and every candidate noted. */
async function underWay(app: App): Promise<Buffer> {
  await app.play(PUZZLE);
  await app.type(1, 1, "5");
  await app.type(5, 2, "a9");
  return screenshotOf(app);
}

async function scan(app: App, picture: Buffer): Promise<void> {
  await app.open("#/solve/new");
  await app.chooseFile(picture);
}

async function expectRead(app: App, digits: string): Promise<void> {
  await app.expectText(REVIEW);
  await app.expectDigits(digits);
}

async function handOver(
  to: Locator,
  how: "paste" | "drop",
  file: Buffer,
  text = "",
): Promise<void> {
  await to.evaluate(
    (element, [how, bytes, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "image.png"));
      data.setData("text", text);
      element.dispatchEvent(
        how === "paste"
          ? new ClipboardEvent(how, { bubbles: true, clipboardData: data })
          : new DragEvent(how, { bubbles: true, dataTransfer: data }),
      );
    },
    [how, Array.from(file), text] as const,
  );
}

function status(app: App): Locator {
  return app.front.getByRole("status");
}

test("a game's screenshot keeps its entries and notes, and a hint finds the slip", async ({
  app,
}) => {
  const picture = await underWay(app);
  const cells = (): Promise<unknown[]> =>
    app.front
      .getByRole("gridcell")
      .evaluateAll((all) => all.map((cell) => cell.ariaLabel?.split(". Doubtful")[0]));
  const played = await cells();

  await app.page.evaluate(() => localStorage.clear());
  await app.play(SMALL);
  await handOver(app.page.locator("body"), "paste", picture);
  await app.expectText(REVIEW);
  expect(await cells()).toEqual(played);
  await app.press("Play");
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
  expect(await cells()).toEqual(played);
  await app.press("Hint");
  await expect(app.coach).toContainText("Something is wrong in box 1");
});

test("a picture is taken, dropped or pasted, but pasted text comes first", async ({
  app,
  page,
}) => {
  const picture = await pictureOf(app, PUZZLE);
  const photo = await photoOf(app, placed(picture, "left: 300px; top: 90px; rotate: 97deg"));
  await app.open("#/solve/new");
  const field = page.getByLabel("Paste a puzzle");
  const camera = page.locator("input[capture=environment]");
  const ways = [
    () => camera.setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer: photo }),
    () => handOver(field, "drop", picture),
    () => handOver(field, "paste", picture),
  ];
  for (const way of ways) {
    await way();
    await expectRead(app, PUZZLE);
    await app.press("Close");
  }

  await app.play(PUZZLE);
  await handOver(page.locator("body"), "paste", picture, SMALL);
  await expect(field).toHaveValue(SMALL);
});

test("cells are mended in either grid, and the verdict follows", async ({ app, page }) => {
  await scan(app, await pictureOf(app, PUZZLE));
  await expect(status(app)).toContainText("26 givens: one solution");

  const { x, y } = await pointOf(page.locator("canvas"), 1.5 / 9, 0.5 / 9);
  await page.mouse.click(x, y);
  await page.keyboard.press("3");
  await expect(status(app)).toContainText("row 1");
  await app.press("Erase");
  await app.expectCell(1, 2, "empty");
  await expect(status(app)).toContainText("25 givens");
  await app.press("1", "Player’s");
  await app.expectCell(1, 2, "1");
  await app.press("Given");
  await app.expectCell(1, 2, "1, given");
  await expect(status(app)).toContainText("26 givens: one solution");

  await app.type(1, 1, "  5686");
  await app.expectCell(1, 1, "empty, notes 5 8");
  await page.keyboard.type("86");
  // A repeat is the player's own affair.
  await app.type(1, 4, " 3");
  await app.press("Solve");
  await app.expectCell(1, 1, "empty, notes 5 6");
  await app.expectCell(1, 4, "3");
  await app.expectText("Start from the givens");
});

test("notes can be left out", async ({ app }) => {
  await scan(app, await underWay(app));
  await app.type(1, 5, "4");
  await app.press("Leave them out", "Solve");
  await expect(app.title).toHaveText("One solution");
  await app.expectCell(1, 1, "5");
  await app.expectCell(1, 5, "empty");
});

test("a doubtful cell is marked and named until it is mended", async ({ app }) => {
  await scan(app, await blotted(app));
  const cell = app.cell(2, 8);
  await expect(cell).toHaveAccessibleName(/Doubtful: it /);
  expect(await cell.evaluate((one) => getComputedStyle(one, "::after").content)).toBe('"?"');
  await app.cell(9, 1).click();
  await expect(status(app)).toContainText("1 doubtful cell");
  await app.press("Next doubt");
  await expect(cell).toBeFocused();
  await expect(status(app)).toContainText("r2c8");
  await app.press("Given", "8");
  await app.expectCell(2, 8, "8, given");
  await expect(app.button("Next doubt")).toBeDisabled();
});

test("a killer's givens go on to the editor", async ({ app, page }) => {
  const killer = await ninefold("generate", "--rules=killer", "--level=easy", "--seed=1");
  await app.open("#/solve");
  await app.paste(killer, "Solve");
  await app.press("Play it");
  await expect(app.button("Hint")).toBeVisible();
  await scan(app, await screenshotOf(app));
  await expect(app.front.getByRole("alert")).toContainText("cages");
  await app.press("Go on in the editor");
  await expect(page.getByLabel("What to enter")).toBeVisible();
  await app.expectDigits(killer.slice(0, 81));
});

test("a 6×6 keeps its tall boxes", async ({ app }) => {
  const puzzle = await ninefold("generate", "--size=6", "--rules=tall-boxes", "--seed=1");
  const cells = puzzle.slice(0, 36);
  await scan(app, await pictureOf(app, `${cells}&rules=tall-boxes`));
  await expectRead(app, cells);
  await expect(app.key(6)).toBeVisible();
  await expect(app.key(7)).toHaveCount(0);
  await app.press("Solve");
  await expect(app.title).toHaveText("One solution");
  await app.expectText(/tall/i);
});

test("a bad picture is refused in words, and the next one is read", async ({ app, page }) => {
  const picture = await pictureOf(app, PUZZLE);
  await app.open("#/solve/new");
  const refusals = [
    [claiming(picture, 20_000, 10_000), "20000×10000 pixels, past the limit"],
    [picture.subarray(0, 14), "The picture is damaged"],
    [Buffer.from(picture).fill(7, 40), "damaged, or in a format"],
  ] as const;
  for (const [file, words] of refusals) {
    await app.chooseFile(file);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await app.chooseFile(await photoOf(app, "<h1>No puzzle today</h1>"));
  await app.expectText("Mark the grid");
  await expect(status(app)).toContainText(/no .*grid/i);
  await app.press("Close");
  await app.chooseFile(picture);
  await expectRead(app, PUZZLE);
});

test("cancelling ends the worker", async ({ app, page }) => {
  const picture = await pictureOf(app, PUZZLE);
  await app.open("#/solve/new");
  // The first worker is never asked, and so never answers.
  await page.evaluate(() => {
    const Working = Worker;
    window.Worker = class extends Working {
      override postMessage(): void {
        window.Worker = Working;
      }
    };
  });
  const [worker] = await Promise.all([page.waitForEvent("worker"), app.chooseFile(picture)]);
  await Promise.all([worker.waitForEvent("close"), app.press("Cancel")]);
  await expect(page.getByText("Reading the picture")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await app.chooseFile(picture);
  await expectRead(app, PUZZLE);
});

test.describe("with a touch screen", () => {
  test.use({ hasTouch: true });

  test("corners are moved by finger, mouse and keys to another grid", async ({ app, page }) => {
    const [large, small] = [await pictureOf(app, PUZZLE), await pictureOf(app, CHAIN)];
    const photo = await photoOf(
      app,
      placed(large, "left: 40px; top: 80px; width: 640px") +
        placed(small, "left: 720px; top: 80px; width: 440px"),
    );
    await scan(app, photo);
    await expectRead(app, PUZZLE);
    await app.type(1, 1, "6");
    await app.press("Wrong grid?", "Back");
    await app.expectCell(1, 1, "6, given");

    await app.press("Wrong grid?");
    const handle = (name: string): Locator => app.button(new RegExp(`^${name} corner`));
    const place = (x: number, y: number): ReturnType<typeof pointOf> =>
      pointOf(page.locator("canvas"), x / 1200, y / 800);
    const stroke = await finger(page);
    await stroke(await pointOf(handle("Top right")), await place(1155, 85));
    await stroke(await pointOf(handle("Bottom left")), await place(725, 515));
    await expect(app.button("Read again")).toBeDisabled();
    await handle("Bottom right").hover();
    await page.mouse.down();
    const { x, y } = await place(1155, 515);
    await page.mouse.move(x, y);
    await page.mouse.up();
    for (const key of [...Array<string>(11).fill("Shift+ArrowRight"), "ArrowRight"]) {
      await handle("Top left").press(key);
    }
    await expect(handle("Top left")).toHaveAccessibleName(/60% across and 11% down/);
    await app.press("Read again");
    await expectRead(app, CHAIN);
  });
});

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("the review and the corners pass axe, and fit", async ({ app, page }) => {
      await scan(app, await blotted(app));
      await app.expectText(REVIEW);
      await expectAccessible(page, "the review");
      for (const part of [page.getByRole("grid"), page.getByRole("group", { name: "Keypad" })]) {
        await expect(part).toBeInViewport({ ratio: 0.999 });
      }
      await app.cell(9, 9).click();
      await expect(page.locator(".original [aria-selected=true]")).toBeInViewport({ ratio: 0.9 });
      await app.press("Wrong grid?");
      await expect(app.button("Read again")).toBeInViewport({ ratio: 0.999 });
      await expectAccessible(page, "the corners");
    });
  });
}

test.describe("the reader's download", () => {
  test.use({ serviceWorkers: "allow" });

  const downloaded = ({ site }: App): Buffer[] =>
    Array.from(site.served).flatMap(([name, file]) => (name.includes("scan") ? [file] : []));

  test("waits for the first picture, is under 500 KB, and then works offline", async ({
    app,
    page,
    context,
  }) => {
    const picture = await pictureOf(app, PUZZLE);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.open("#/solve/new");
    expect(downloaded(app)).toEqual([]);
    const before = app.site.served.size;

    await context.setOffline(true);
    await app.chooseFile(picture);
    await expect(page.getByRole("alert")).toContainText(/picture reader.*Check your connection/);
    await context.setOffline(false);
    await app.chooseFile(picture);
    await expectRead(app, PUZZLE);

    const sizes = downloaded(app).map((file) => gzipSync(file).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`Picture reader: ${total} bytes in ${sizes.length} files, with gzip`);
    expect(total).toBeLessThan(500_000);
    expect(app.site.served.size).toBe(before + sizes.length);

    await expect.poll(() => page.evaluate(() => caches.keys())).toContain("ninefold-scan-script");
    app.site.stop();
    await context.setOffline(true);
    await page.reload();
    await app.chooseFile(picture);
    await expectRead(app, PUZZLE);
  });
});
