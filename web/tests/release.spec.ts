// What release 0.1.0 stored and shared. The expectations never change: see docs/compatibility.md.

import { readFile } from "node:fs/promises";

import { type App, PUZZLE, expect, test } from "./fixtures";

/** The fields of a save. */
type Save = Record<string, unknown>;

interface Recorded {
  /** The unfinished games, the last played first, with each cell that holds more than a given. */
  games: { id: string; cells: string[] }[];
  tallies: string[][];
  draft: string;
  links: { query: string; digits: string; save: Save }[];
}

async function fixture(name: string): Promise<unknown> {
  return JSON.parse(await readFile(new URL(`release/${name}`, import.meta.url), "utf8"));
}

const STORAGE = (await fixture("storage.json")) as Record<string, string>;
const RECORDED = (await fixture("recorded.json")) as Recorded;

function stored(key: string): Save {
  return JSON.parse(STORAGE[`ninefold/${key}`] ?? "") as Save;
}

async function openWith(app: App, storage: Record<string, string>, rest = ""): Promise<void> {
  // A page of the site that runs no game, which would write over the storage.
  await app.page.goto(`${app.site.address}icon.svg`);
  await app.page.evaluate((items) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, items);
  }, storage);
  await app.open(rest);
  await expect(app.cell(1, 1)).toBeVisible();
}

async function currentSave(app: App): Promise<Save> {
  await app.press("Menu", "Share or export");
  return JSON.parse(await readFile(await app.download("Download the save"), "utf8")) as Save;
}

test("every stored game opens whole", async ({ app, page }) => {
  // After the last of them was played, or resuming it would change their order.
  await page.clock.setFixedTime(new Date(2027, 0, 1));
  for (const [place, { id, cells }] of RECORDED.games.entries()) {
    await openWith(app, STORAGE);
    await app.press("Menu", "Your games");
    const games = page.getByRole("dialog").getByRole("listitem");
    await expect(games).toHaveCount(RECORDED.games.length);
    await games.nth(place).getByRole("button").first().click();
    await expect(page.getByRole("dialog")).toBeHidden();
    for (const name of cells) await expect(page.getByRole("gridcell", { name })).toBeVisible();

    const save = await currentSave(app);
    const free = { version: 0, played: 0, seconds: 0 };
    expect({ ...save, ...free }).toMatchObject({ ...stored(`game/${id}`), ...free });
    expect(save.seconds).toBeGreaterThanOrEqual(Number(STORAGE[`ninefold/clock/${id}`]));
  }
});

test("stored results make the same statistics", async ({ app, page }) => {
  await openWith(app, STORAGE);
  await app.press("Menu", "Statistics");
  await expect(page.getByRole("table")).toBeVisible();
  const rows = await page.getByRole("table").getByRole("row").all();
  const tallies = await Promise.all(rows.map((row) => row.getByRole("cell").allTextContents()));
  expect(tallies.filter(([solved]) => Number(solved) > 0).sort()).toEqual(RECORDED.tallies);
});

test("stored settings hold", async ({ app, page }) => {
  await openWith(app, { "ninefold/settings": STORAGE["ninefold/settings"] ?? "" });
  // With no game to resume, it starts the kind that was last asked for.
  const { level, puzzle } = await currentSave(app);
  expect(level).toBe("medium");
  expect(puzzle).toMatch(/^[.1-6]{36} [A-F]{36}$/);

  await app.press("Close", "Menu", "Settings");
  for (const name of ["Dark", "In fixed places"]) {
    await expect(page.getByRole("radio", { name })).toBeChecked();
  }
  for (const name of ["repeated digits", "wrong digits", "notes filled in"]) {
    await expect(page.getByRole("switch", { name })).toBeChecked();
  }
  for (const name of ["row, column", "same digit", "remain", "timer"]) {
    await expect(page.getByRole("switch", { name })).not.toBeChecked();
  }
  await page.getByRole("switch", { name: "timer" }).check();
  const written = await page.evaluate(() => localStorage.getItem("ninefold/settings") ?? "");
  const free = { version: 0, variant: "" };
  expect({ ...(JSON.parse(written) as Save), ...free }).toMatchObject({
    ...stored("settings"),
    ...free,
    showTimer: true,
  });
});

test("a stored draft keeps its digits, regions and rules", async ({ app, page }) => {
  await openWith(app, STORAGE);
  await app.press("Menu", "Enter a puzzle", "Type it in", "Play");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await currentSave(app)).toMatchObject({ puzzle: RECORDED.draft });
});

for (const [index, { query, digits, save }] of RECORDED.links.entries()) {
  test(`link ${index + 1} opens its game: ${query.slice(0, 40)}`, async ({ app }) => {
    await app.open(query);
    await app.expectDigits(digits);
    expect(await currentSave(app)).toMatchObject(save);
  });
}

test("?daily opens the puzzle of the local date", async ({ app, page }) => {
  const christmas = RECORDED.links.find(({ query }) => query === "?daily=2026-12-25");
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await app.open("?daily");
  await app.expectDigits(christmas?.digits ?? "");
});

test("links open Solve and a lesson", async ({ app, page }) => {
  await app.open(`?puzzle=${PUZZLE}#/solve`);
  await expect(app.title).toHaveText(/one solution/i);
  await app.press("Play it");
  await expect(page.getByRole("timer")).toBeVisible();
  await app.expectDigits(PUZZLE);

  await app.open(`?puzzle=4${"0".repeat(15)}`);
  await expect(app.title).toHaveText(/more than one solution/i);
  await app.open("#/learn/x-wing");
  await expect(app.title).toHaveText(/x-wing/i);
});
