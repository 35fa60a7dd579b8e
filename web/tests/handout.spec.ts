import type { Locator } from "@playwright/test";

import { ninefold } from "./command-line";
import { type App, PUZZLE, expect, test } from "./fixtures";

async function ask(app: App, choices: Record<string, string>): Promise<void> {
  await app.play(PUZZLE);
  await app.press("Menu", "Print new puzzles");
  for (const [name, label] of Object.entries(choices)) {
    await app.page.getByRole("combobox", { name }).selectOption({ label });
  }
  await app.press("Make the puzzles");
}

function pages({ page }: App): Locator {
  return page.locator(".handout .handout-page");
}

/** Each 4×4 on some pages, as a line. */
function grids(within: Locator): Promise<string[]> {
  return within.locator(".board svg").evaluateAll((pictures) =>
    pictures.map((picture) => {
      const cells = Array<string>(16).fill(".");
      for (const digit of picture.querySelectorAll(".digit")) {
        const at = (axis: string): number => Math.floor(Number(digit.getAttribute(axis)) / 100);
        cells[at("y") * 4 + at("x")] = digit.textContent;
      }
      return cells.join("");
    }),
  );
}

test("a sheet has different puzzles, then their solutions, on any paper", async ({ app, page }) => {
  await ask(app, { Size: "4×4", Puzzles: "60", "On a page": "6" });
  await app.expectText("60 puzzles, ready to print");
  await page.getByLabel("Title").fill("<b>Class 2");
  await page.getByRole("switch", { name: "name and date" }).check();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("h2").filter({ visible: true })).toHaveText([
    ...Array<string>(10).fill("<b>Class 2"),
    ...Array<string>(5).fill("<b>Class 2: solutions"),
  ]);
  await expect(pages(app).getByText("Name")).toHaveCount(10);

  const all = await grids(pages(app));
  const [puzzles, solutions] = [all.slice(0, 60), all.slice(60)];
  expect(new Set(puzzles).size).toBe(60);
  expect((await ninefold("solve", ...puzzles)).split("\n")).toEqual(solutions);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(15);
  }
});

test("small grids take shapes and a child's instructions", async ({ app, page }) => {
  const shapes = page.getByRole("switch", { name: "Shapes" });
  await ask(app, { Size: "4×4", Puzzles: "1" });
  await app.expectText("ready to print");
  await page.getByRole("switch", { name: "children" }).check();
  await expect(pages(app).first()).toContainText("Write a number from 1 to 4");
  await shapes.check();
  await expect(pages(app).first()).toContainText("Draw one shape");
  await expect(pages(app).locator("svg text")).toHaveCount(0);
  await expect(pages(app).last().locator(".board .disc")).toHaveCount(16);

  await page.getByRole("combobox", { name: "Variant" }).selectOption({ label: "Killer" });
  await expect(shapes).toBeHidden();
  await expect(app.button("Print")).toBeDisabled();
});

test("making a sheet shows its progress, and can be cancelled", async ({ app, page }) => {
  await page.addInitScript(() => {
    // The third puzzle of a sheet never comes.
    const send = Reflect.get(Worker.prototype, "postMessage") as (request: unknown) => void;
    Worker.prototype.postMessage = function (this: Worker, request: { args: unknown[] }) {
      if ((request.args[0] as { made?: unknown[] }).made?.length !== 2) send.call(this, request);
    };
  });
  await ask(app, {});
  await app.expectText("2 of 4 made");
  await expect(app.button("Print")).toBeDisabled();
  await app.press("Cancel");
  await app.expectText("2 puzzles of 4, ready to print");

  await app.press("Close");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board").filter({ visible: true })).toHaveCount(1);
});
