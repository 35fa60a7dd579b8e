import { readFile } from "node:fs/promises";

import type { Locator } from "@playwright/test";

import { ninefold } from "./command-line";
import { type App, PUZZLE, SMALL, expect, test } from "./fixtures";

/** `SMALL` without its 3, which leaves a few solutions. */
const UNFINISHED = "4....1....4....1";

async function openDesk(app: App, size = "4×4"): Promise<void> {
  await app.open("#/learn");
  await app.press("Menu", "Set a puzzle");
  await app.chooseSize(size);
}

function finding({ page }: App, name: string): Locator {
  return page.locator(`dt:text-is("${name}") + dd`);
}

async function describe({ page }: App, texts: Record<string, string>): Promise<void> {
  await page.getByText("Title, rules and links").click();
  for (const [label, text] of Object.entries(texts)) await page.getByLabel(label).fill(text);
}

test("the findings follow a puzzle from several solutions to one", async ({ app, page }) => {
  await openDesk(app);
  await expect(finding(app, "Solutions")).toHaveText("288");
  await app.type(1, 1, UNFINISHED);
  await expect(finding(app, "Solutions")).toHaveText(await ninefold("count", UNFINISHED));
  await expect(app.cell(4, 1)).toHaveAccessibleName(/can be 2 3, and .*3 would make it unique/);
  await expect(finding(app, "Level")).toHaveText("Once it has one solution");

  await app.type(4, 1, "3");
  await app.expectCell(1, 2, "empty, must be 3");
  await expect(app.front.locator(".digit.entered")).toHaveCount(11);
  await expect(finding(app, "Level")).toHaveText(/Easy, rated 1\.\d\. Hardest: .*single/);
  await app.type(1, 2, "3");
  await app.expectCell(1, 2, "3, given, redundant");
  await page.getByRole("switch", { name: "true candidates" }).uncheck();
  await expect(app.front.locator(".digit.entered")).toHaveCount(0);

  await app.type(1, 3, "4");
  await expect(finding(app, "Solutions")).toHaveText("None");
  await expect(finding(app, "Redundant")).toHaveText("Once it has one solution");
});

test("a search that hangs blocks no input, and leaves no old finding", async ({ app, page }) => {
  await openDesk(app);
  await app.type(1, 1, SMALL);
  await expect(finding(app, "Redundant")).toContainText(/given|minimal/);
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await app.type(1, 2, "2");
  await app.expectDigits(SMALL.replace("4.", "42"));
  await expect(page.getByRole("definition")).toHaveText(["Still working…", "–", "–", "–"]);

  await page.evaluate(() => {
    Worker.prototype.postMessage = function (this: Worker) {
      const data = { error: "gave-up", message: "its work budget ran out" };
      this.dispatchEvent(new MessageEvent("message", { data }));
    };
  });
  await app.type(1, 2, "1");
  await expect(finding(app, "Solutions")).toContainText("The search gave up.");
});

test("a search that gave up can be tried again", async ({ app, page }) => {
  await openDesk(app);
  await app.type(1, 1, UNFINISHED);
  await page.evaluate(() => {
    const send = Reflect.get(Worker.prototype, "postMessage") as (request: unknown) => void;
    Worker.prototype.postMessage = function (this: Worker, request: { name: string }) {
      if (request.name !== "grade") {
        send.call(this, request);
        return;
      }
      Worker.prototype.postMessage = send;
      const data = { error: "gave-up", message: "the search took too long" };
      this.dispatchEvent(new MessageEvent("message", { data }));
    };
  });
  await app.type(4, 1, "3");
  await expect(finding(app, "Level")).toContainText("The search gave up.");
  await app.press("Try again");
  await expect(finding(app, "Level")).toContainText("Easy");
});

test("a cage that can go is named", async ({ app, page }) => {
  await openDesk(app);
  await app.type(1, 1, SMALL);
  await page.getByLabel("Variant").selectOption({ label: "Killer" });
  await app.draw("12 13", "4");
  await expect(finding(app, "Redundant")).toContainText("Cage r1c2–r1c3");
});

test("the plain editor shows no solution, and leads to the desk", async ({ app }) => {
  await app.open("#/solve");
  await app.press("Type it in");
  await app.type(1, 1, PUZZLE);
  await app.expectText("one solution");
  const revealed = app.front.locator(".digit.entered, .note");
  await expect(revealed).toHaveCount(0);
  await app.press("Take it to the setter’s desk");
  await expect(revealed).toHaveCount(PUZZLE.replace(/\d/g, "").length);
});

test("a symmetry leads to the partners, erases them, and shows gaps", async ({ app, page }) => {
  await openDesk(app);
  await page.getByRole("switch", { name: "true candidates" }).uncheck();
  await page.getByRole("combobox", { name: "Symmetry" }).selectOption("Quarter turn");
  await app.type(1, 2, "12");
  await app.expectCell(3, 1, "empty. The symmetry needs a given here");
  await page.keyboard.type("34");
  await app.expectDigits(".1.....23.....4.");
  await expect(page.getByRole("gridcell", { name: "symmetry" })).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await app.expectDigits(".".repeat(16));
  await app.press("Undo");
  await app.expectDigits(".1.....23.....4.");
});

test("undo and redo cover digits, clues, rules, regions and clearing", async ({ app, page }) => {
  const tool = (label: string): Promise<unknown> =>
    page.getByLabel("What to enter").selectOption({ label });
  const stored = (): Promise<string[]> =>
    page.evaluate(() => {
      const fields = JSON.parse(localStorage.getItem("ninefold/draft") ?? "{}") as object;
      return Object.values(fields).map((text) => String(text).replace(/0+$/, ""));
    });
  const edits = [
    () => app.type(1, 1, "5"),
    () => tool("Thermometer").then(() => app.draw("21 22 23")),
    () => page.getByLabel("Variant").selectOption("Killer"),
    () => app.draw("31 32", "12"),
    () => tool("Whole-grid rules").then(() => page.getByRole("switch", { name: "king" }).check()),
    () => tool("Digits").then(() => app.press("Clear")),
    () => page.getByLabel("Variant").selectOption("Jigsaw"),
    () => app.type(1, 1, "a"),
  ];
  await app.open("#/solve");
  await app.press("Type it in");
  const states = [["Classic", "", "", ""]];
  for (const edit of edits) {
    await edit();
    states.push(await stored());
  }
  expect(new Set(states.map(String)).size).toBe(edits.length + 1);

  for (const state of states.toReversed().slice(1)) {
    await page.keyboard.press("Control+z");
    expect(await stored()).toEqual(state);
  }
  await expect(app.button("Undo")).toBeDisabled();
  for (const [index, state] of states.slice(1).entries()) {
    await page.keyboard.press(index % 2 ? "Control+y" : "Control+Shift+Z");
    expect(await stored()).toEqual(state);
  }
});

test("both links carry the setter's words, as text", async ({ app, page }) => {
  const words = {
    Title: "<img src=x> & #1+",
    Author: "Café 9",
    "Rule text": "No <b>.\nKiller: 5%",
  };
  await openDesk(app);
  await app.type(1, 1, SMALL);
  await describe(app, words);
  const links = [];
  for (const site of ["Ninefold", "SudokuPad"]) {
    const link = await page.getByLabel(`Link for ${site}`).inputValue();
    expect(JSON.parse(await ninefold("convert", link, "--to=json"))).toEqual({
      puzzle: SMALL,
      title: words.Title,
      author: words.Author,
      rule_text: words["Rule text"],
    });
    links.push(link);
  }

  await page.goto(links[0] ?? "");
  await expect(app.title).toContainText(words.Title);
  await page.reload();
  await app.press("Rules");
  await app.expectText("Set by Café 9");
  await app.expectText("No <b>.");
  await app.press("Close", "Menu", "Share or export");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(links[0] ?? "");
});

test("drafts are kept, reopened, downloaded and deleted", async ({ app, page }) => {
  await openDesk(app);
  await app.type(1, 1, UNFINISHED);
  await describe(app, { Title: "First" });
  await app.press("Drafts", "New draft");
  await app.type(1, 1, "7");
  await page.reload();
  await app.press("Menu", "Set a puzzle");
  await app.expectCell(1, 1, "7, given");

  await app.press("Drafts");
  const file = await readFile(await app.download("Download First"), "utf8");
  expect(JSON.parse(file)).toEqual({ puzzle: UNFINISHED, title: "First" });
  await app.press("Delete Untitled", "Delete");
  await expect(app.front.getByRole("listitem")).toHaveCount(1);
  await app.press(/^First/);
  await app.expectText("4 givens");
});

test("every download opens again, even of a draft that is no puzzle", async ({ app, page }) => {
  const reopen = async (): Promise<void> => {
    await app.press("Drafts");
    const file = await readFile(await app.download("Download First"));
    await app.press("Delete First", "Delete");
    await app.chooseFile(file);
    await expect(page.getByLabel("Title")).toHaveValue("First");
  };
  await openDesk(app);
  await app.type(1, 1, UNFINISHED);
  await describe(app, { Title: "First" });
  await reopen();
  await app.expectDigits(UNFINISHED);

  await app.type(1, 2, "4");
  await reopen();
  await app.expectText("4 is given twice");

  await app.press("Drafts");
  await app.chooseFile(`${SMALL}\n${UNFINISHED}`);
  await app.expectText("It must hold one puzzle");
  await app.chooseFile(JSON.stringify({ format: "ninefold-web-draft", version: 2 }));
  await app.expectText("newer Ninefold");
});

test("half an emoji in a title does not break the desk", async ({ app, page }) => {
  await openDesk(app);
  await describe(app, {});
  await page.getByLabel("Title").evaluate((field: HTMLInputElement) => {
    field.value = "😀😀".slice(0, 3);
    field.dispatchEvent(new Event("input"));
  });
  await expect(page.getByLabel("Link for Ninefold")).toHaveValue(/title=%F0%9F%98%80$/);
});

test("the list of drafts follows another tab", async ({ app }) => {
  await openDesk(app);
  await app.type(1, 1, "4");
  await app.press("Drafts", "New draft", "Drafts");
  const other = await app.otherTab();
  await other.press("Menu", "Set a puzzle");
  await describe(other, { Title: "Renamed" });
  await app.expectText("Renamed");
});

test("an unfinished puzzle comes back from its file with its rule text", async ({ app, page }) => {
  await app.open("#/solve");
  await app.paste(JSON.stringify({ puzzle: UNFINISHED, rule_text: "Mind the gap." }), "Solve");
  await app.press("Show me where", "Take it to the setter’s desk");
  await app.expectDigits(UNFINISHED);
  await expect(page.getByLabel("Rule text")).toHaveValue("Mind the gap.");
});

test("a draft of version 1 opens whole, and a newer one is kept aside", async ({ app, page }) => {
  const first = {
    format: "ninefold-web-draft",
    version: 1,
    edited: "2026-12-25T10:00:00.000Z",
    variant: "4×4 killer",
    digits: "400000000010",
    regions: "",
    constraints: "cage=r3c1r3c2:3",
    title: "Monday",
    author: "The puzzle club",
    ruleText: "Take care.",
    drawings: "",
    symmetry: "mirror",
    showsCandidates: false,
    showsRedundant: true,
  };
  const newer = JSON.stringify({ ...first, version: 2, edited: "2026-12-26T10:00:00.000Z" });
  await app.open("#/learn");
  await page.evaluate((items) => void Object.assign(localStorage, items), {
    "ninefold/desk/first": JSON.stringify(first),
    "ninefold/desk/newer": newer,
  });
  await page.reload();
  await expect(app.notices).toContainText("A draft cannot be opened");
  await app.press("Menu", "Set a puzzle");
  await app.expectText("2 givens, 1 clue");
  await page.getByRole("switch", { name: "redundant" }).uncheck();
  const stored = (id: string): Promise<string> =>
    page.evaluate((key) => localStorage.getItem(key) ?? "", `ninefold/desk/${id}`);
  expect(await stored("newer")).toBe(newer);
  expect(JSON.parse(await stored("first"))).toEqual({
    ...first,
    edited: expect.any(String),
    showsRedundant: false,
  });
});

test("two tabs follow one draft, and keep both versions if storage is full", async ({ app }) => {
  await openDesk(app);
  await app.type(1, 1, "4");
  const other = await app.otherTab();
  await other.press("Menu", "Set a puzzle");
  await other.type(2, 2, "1");
  await app.expectText("2 givens");

  await app.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.type(3, 3, "4");
  await app.expectText("this draft is not being kept");
  await other.type(4, 4, "1");
  await app.expectText("Both versions are under Drafts");
  await app.expectCell(3, 3, "4, given");
  await app.press("Drafts");
  await expect(app.front.getByRole("listitem")).toHaveCount(2);
});
