import { CHAIN, LARGE, PUZZLE, SMALL, SMALL_SOLUTION, expect, test } from "../fixtures";
import { type Send, startFirefox, startWebKit } from "./drivers";

const CELLS = `Array.from(document.querySelectorAll("[role=gridcell][aria-label]"))`;

/** Runs in the page: draws a 9×9, and hands it to the file picker. */
function choosePictureOf(puzzle: string): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 550, height: 550 });
  const [pen, picker] = [canvas.getContext("2d"), document.querySelector("input")];
  if (!pen || !picker) return;
  Object.assign(pen, { font: "34px Figtree", textAlign: "center", textBaseline: "middle" });
  for (const [cell, digit] of Array.from(puzzle).entries()) {
    const [x, y] = [50 + (cell % 9) * 50, 50 + Math.floor(cell / 9) * 50];
    pen.strokeRect(x, y, 50, 50);
    if (digit !== ".") pen.fillText(digit, x + 25, y + 27);
  }
  pen.lineWidth = 4;
  for (const x of [50, 200, 350]) for (const y of [50, 200, 350]) pen.strokeRect(x, y, 150, 150);
  canvas.toBlob((picture) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([picture ?? ""], "puzzle.png"));
    picker.files = chosen.files;
    picker.dispatchEvent(new Event("change"));
  });
}

async function play(send: Send, address: string): Promise<void> {
  const open = (rest: string): Promise<unknown> => send("Navigate", { url: address + rest });
  const evaluate = (expression: string): Promise<unknown> =>
    send("ExecuteScript", { script: `return ${expression}`, args: [] });
  const click = async (xpath: string): Promise<void> => {
    const element = await send("FindElement", { using: "xpath", value: xpath });
    await send("ElementClick", { id: Object.values(element as object).join() });
  };
  const type = (value: string): Promise<unknown> => {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  const expectValue = (expression: string): ReturnType<typeof expect.poll> =>
    expect.poll(() => evaluate(expression));
  const expectText = (text: string): Promise<void> =>
    expectValue("document.body.innerText").toContain(text);
  const digits = `${CELLS}.map((cell) => /: (\\d)/.exec(cell.ariaLabel)?.[1] ?? ".").join("")`;
  const press = async (...names: string[]): Promise<void> => {
    for (const name of names) {
      await click(`//button[normalize-space()="${name}" or @aria-label="${name}"]`);
    }
  };
  const select = (cell: number): Promise<unknown> => click(`(//*[@role="gridcell"])[${cell + 1}]`);

  // A first visit makes a puzzle in a worker, and stores the site.
  await open("");
  await expectValue(`${CELLS}.length`).toBe(81);
  await expectValue("navigator.serviceWorker.controller !== null").toBe(true);

  await open(`?puzzle=${SMALL}`);
  await select(1);
  await type("3");
  await press("Hint", "Which technique?", "Show me");
  await expectValue(`document.querySelector(".digit.proposed")?.getBBox().width`).toBeGreaterThan(
    0,
  );
  await press("Apply");
  await expectValue(`${digits}.replaceAll(".", "").length`).toBe(7);
  const position = String(await evaluate(digits));

  await send("Refresh");
  await expectValue(digits).toBe(position);
  await press("Menu");
  await expectText("Start again");
  await send("Back");
  await expectValue(`document.querySelector("dialog") === null`).toBe(true);

  for (const [cell, digit] of Array.from(SMALL_SOLUTION).entries()) {
    if (position[cell] !== ".") continue;
    await select(cell);
    await click(`//*[@aria-label="Keypad"]/button[${digit}]`);
  }
  await expectText("Solved!");
  await expectValue(digits).toBe(SMALL_SOLUTION);

  // Enlarged, a 16×16 has square cells, and shows the selected one beside its numbers.
  await open(`?puzzle=${LARGE}`);
  await select(255);
  await press("Zoom in");
  const box = (selector: string): string =>
    `document.querySelector("${selector}").getBoundingClientRect()`;
  const [frame, last] = [box(".window"), box("[aria-selected=true]")];
  await expectValue(`${last}.width * 9 > ${frame}.width`).toBe(true);
  await expectValue(`${last}.width / ${last}.height`).toBeCloseTo(1, 1);
  await expectValue(`(${frame}.bottom - ${last}.bottom) / ${last}.height`).toBeCloseTo(0, 0);
  await expectValue(`${box(".window > .top")}.top - ${frame}.top`).toBeCloseTo(0, 0);
  await expectValue(`${box(".window > .left")}.left - ${frame}.left`).toBeCloseTo(0, 0);

  await open(`?puzzle=${CHAIN}#/solve`);
  await press("1 XY-chain");
  await expectText("Extreme, rated 7.2");
  await expectValue(`document.querySelectorAll(".arrow").length`).toBeGreaterThan(0);

  await press("Another puzzle");
  await expectText("Open a file");
  await evaluate(`(${choosePictureOf.toString()})("${PUZZLE}")`);
  await expectText("Check what was read");
  await expectValue(digits).toBe(PUZZLE);
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`a whole game in ${name}, with a hint, a reload and a picture`, async ({
    site,
  }, testInfo) => {
    const control = new AbortController();
    try {
      await play(await start(control.signal, testInfo.outputPath("profile")), site.address);
    } finally {
      control.abort();
    }
  });
}
