import { readFileSync } from "node:fs";

import { AxeBuilder } from "@axe-core/playwright";

import { type App, LARGE, PHONE, PUZZLE, SMALL, SMALL_SOLUTION, expect, test } from "./fixtures";
import { finger, pointOf } from "./touch";

async function toggle(app: App, ...names: string[]): Promise<void> {
  await app.press("Menu", "Settings");
  for (const name of names) await app.page.getByRole("switch", { name }).click();
  await app.press("Close");
}

/** In `PUZZLE`, this cell can be 5 or 8. */
const PAIR = [1, 4] as const;

test("until they are chosen, the options change nothing", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.type(...PAIR, "ao25t");
  await app.expectText("switch on “Colour single notes”");
  await app.expectCell(...PAIR, "empty, notes 5 8, colour 5");
  await expect(app.button("Note")).toBeHidden();
  await page.keyboard.type("n5n");
  await app.cell(...PAIR).dblclick();
  await page.keyboard.press("Enter");
  await app.expectCell(...PAIR, "empty, notes 8, colour 5");
  await expect(page.locator(".high-contrast, .large-digits")).toHaveCount(0);
});

test("keys mix colours and colour notes, and a reload keeps both", async ({ app, page }) => {
  await app.play(PUZZLE);
  await toggle(app, "Several colours", "Colour single notes");
  await app.type(...PAIR, "ao251");
  await page.keyboard.type("1t83t54tt6");
  const colours = "note 5 in colour 4, note 8 in colour 3, colour 2, colour 5, colour 6";
  await app.expectCell(...PAIR, `empty, notes 5 8, ${colours}`);
  await page.reload();
  await app.expectCell(...PAIR, `empty, notes 5 8, ${colours}`);
  await app.type(...PAIR, "t13");
  await app.expectText("not noted there");
  await page.keyboard.type("t5x");
  await app.expectCell(...PAIR, `empty, notes 5 8, ${colours.replace("note 5 in colour 4, ", "")}`);
  await toggle(app, "Colour single notes");
  await app.type(...PAIR, "x");
  await app.expectCell(...PAIR, "empty, notes 5 8");
});

test("cells with two notes are lit, and Enter writes a lone one", async ({ app, page }) => {
  await app.play(PUZZLE);
  await toggle(app, "two notes", "Double tap");
  await app.type(...PAIR, "a");
  await app.expectCell(...PAIR, "empty, notes 5 8, two candidates");
  await page.keyboard.press("Enter");
  await app.expectText("no lone note");
  await page.keyboard.type("n5");
  await app.expectCell(...PAIR, "empty, notes 8");
  await page.keyboard.press("Enter");
  await app.expectCell(...PAIR, "8");
});

test("a game finishes by itself", async ({ app }) => {
  await app.play(SMALL);
  await toggle(app, "Finish when");
  await app.finish(SMALL_SOLUTION, 4);
  await app.expectText("Solved!");
  await app.expectDigits(SMALL_SOLUTION);
});

test("a backup has the options under the terminal's names", async ({ app, page }) => {
  const names = ["two notes", "Several colours", "Finish when", "High contrast"];
  await app.play(PUZZLE);
  await toggle(app, ...names);
  await app.press("Menu", "Backup");
  const backup = readFileSync(await app.download(/Download/), "utf8");
  expect(JSON.parse(backup)).toMatchObject({
    settings: { auto_finish: true, mix_colours: true, highlight_pairs: true, high_contrast: true },
  });
  await app.press("Close");
  await toggle(app, ...names);
  await app.press("Menu", "Backup");
  await app.chooseFile(backup);
  await expect(page.locator("html")).toHaveClass("high-contrast");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a note is coloured from the keypad, cell first or digit first", async ({ app }) => {
    await app.play(LARGE);
    await toggle(app, "Colour single notes");
    const tap = async (...names: (string | RegExp)[]): Promise<void> => {
      for (const name of names) await app.button(name).tap();
    };
    await tap(/^Fill/, "Colour", "Note", /^G,/);
    await app.cell(1, 1).tap();
    await tap("Colour 2");
    await app.expectCell(1, 1, "empty, notes G, note G in colour 2");
    await tap("Cell", "Colour 4", "Digit first", "Note", /^F,/, "Colour 1");
    await app.cell(1, 2).tap();
    await app.expectCell(1, 2, "empty, notes F, note F in colour 1");
    await app.expectCell(1, 1, "empty, notes G, note G in colour 2, colour 4");
  });

  test("a double tap enters a lone note, and taps on two cells do not", async ({ app, page }) => {
    await app.play(LARGE);
    await toggle(app, "Double tap");
    await app.press(/^Fill/);
    const touch = await finger(page);
    const [first, second] = [await pointOf(app.cell(1, 1)), await pointOf(app.cell(1, 5))];
    for (const point of [first, second, second]) await touch(point);
    await app.expectCell(1, 5, "C");
    await app.expectCell(1, 1, "empty, notes G");
  });

  test("digits and notes grow", async ({ app, page }) => {
    await app.play(PUZZLE);
    await app.press(/^Fill/);
    const heightOf = async (kind: string): Promise<number> =>
      (await page.locator(`.table ${kind}`).first().boundingBox())?.height ?? NaN;
    const [digit, note] = [await heightOf(".digit"), await heightOf(".note")];
    await toggle(app, "Larger digits");
    expect(await heightOf(".digit")).toBeGreaterThan(1.2 * digit);
    expect(await heightOf(".note")).toBeGreaterThan(1.1 * note);
  });
});

/** The pairs of an ink and a ground on the board, by class, whose contrast is under 7 to 1. */
function faintPairs(board: SVGElement): string[] {
  const paper = document.createElement("canvas").getContext("2d");
  if (!paper) throw new Error("There is no canvas");
  const luminance = (classes: string): number => {
    const shape = board.appendChild(document.createElementNS(board.namespaceURI, "path"));
    shape.setAttribute("class", classes);
    const { fill, opacity } = getComputedStyle(shape);
    for (const [colour, alpha] of [
      [getComputedStyle(board).backgroundColor, "1"],
      [fill === "none" ? "transparent" : fill, opacity],
    ] as const) {
      [paper.fillStyle, paper.globalAlpha] = [colour, Number(alpha)];
      paper.fillRect(0, 0, 1, 1);
    }
    shape.remove();
    const linear = (value: number): number =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
    const [red = 0, green = 0, blue = 0] = paper.getImageData(0, 0, 1, 1).data;
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  };
  const faint = (inks: string[], grounds: string[]): string[] =>
    inks.flatMap((ink) =>
      grounds.flatMap((ground) => {
        const ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
        return Math.max(ratio, 1 / ratio) < 7 ? [`${ink} on ${ground}`] : [];
      }),
    );
  const each = (form: string, roles: string): string[] =>
    roles.split(" ").map((role) => form + role);
  const inks = [
    ...each("digit ", "given entered wrong proposed"),
    ...each("note ", "centre corner ruled-out"),
    "text clue",
  ];
  return [
    ...faint(inks, [
      ...each("fill ", "peer pair same focus selected fault base cover pattern extra-block shaded"),
      ...each("fill paint colour-", "1 2 3 4 5 6"),
      ...each("disc band ", "grey brown pink orange yellow blue violet teal green silver"),
    ]),
    ...faint(["note centre painted"], each("spot colour-", "1 2 3 4 5 6")),
    ...faint(["note centre current"], ["chip lit"]),
    ...faint(["note mark"], each("chip mark ", "base on off fin removed")),
  ];
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`a ${colorScheme} device that asks for contrast gets 7 to 1`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.play(PUZZLE);
    const board = page.locator(".table .picture");
    expect(await board.evaluate(faintPairs)).not.toEqual([]);
    await page.emulateMedia({ contrast: "more" });
    await expect(page.locator("html")).toHaveClass("high-contrast");
    expect(await board.evaluate(faintPairs)).toEqual([]);

    const inspect = async (): Promise<void> => {
      const axe = new AxeBuilder({ page }).setLegacyMode().withRules("color-contrast-enhanced");
      const { violations } = await axe.analyze();
      expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual([]);
    };
    for (const names of [["Colour"], ["Hint"], ["Close", "Menu", "Settings"]]) {
      await app.press(...names);
      await inspect();
    }
    await app.open("#/learn/x-wing");
    await app.expectText("Worked example");
    await inspect();
  });
}
