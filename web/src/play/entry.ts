// The selection, and what a key of the keypad does to it.

import { computed, effect, signal } from "@preact/signals";

import { cellIndex, cellName, rowAndColumn } from "../board/cells";
import { spell } from "../board/numerals";
import { changeSettings, settings } from "../storage/settings";
import { ask, offersCheckpoint, play } from "./asking";
import { message, ripple, say } from "./messages";
import { game, session } from "./table";

export const MODES = ["digit", "centre", "corner", "colour"] as const;
export type Mode = (typeof MODES)[number];

export const COLOURS = 6;
export const ERASER = 0;

/** The most milliseconds between the halves of a double tap. */
const DOUBLE_TAP = 400;

export const mode = signal<Mode>("digit");
export const cursor = signal(0);
export const selection = signal<number[]>([]);
/** Whether each tap adds to the selection. */
export const selectingSeveral = signal(false);
/** The key that waits for cells in digit-first entry. With nothing selected, it only highlights. */
export const heldKey = signal<number>();

/** What colours go on: whole cells, the notes of a digit, or those of the next digit pressed. */
export const colourTarget = signal<"cells" | number | "asked">("cells");

/** Whether a step of "Why not?" is drawn on every candidate, in place of the player's notes. */
export const drawsProof = signal(false);

/** A digit that stays highlighted wherever the selection goes. */
const pinned = signal<number>();

/** The digit to highlight in cells and notes. */
export const currentDigit = computed(() => {
  if (heldKey.value && mode.value !== "colour") return heldKey.value;
  if (typeof colourTarget.value === "number") return colourTarget.value;
  if (pinned.value) return pinned.value;
  const [only, another] = selection.value;
  if (only === undefined || another !== undefined) return undefined;
  return game.value?.digits[only] ?? undefined;
});

export function setMode(next: Mode): void {
  if (next === "colour" || mode.value === "colour") heldKey.value = undefined;
  mode.value = next;
  colourTarget.value = "cells";
  say(
    next === "digit" || next === "colour" ? `Entering ${next}s.` : `Entering ${next} notes.`,
    "quiet",
  );
}

/** Into a mode, or out of it again. */
export function toggleMode(other: Mode): void {
  setMode(mode.value === other ? "digit" : other);
}

export function aimColours(target: typeof colourTarget.value): void {
  if (!settings.value.colourNotes) {
    say("To colour a note, switch on “Colour single notes” in Settings.", "bad");
    return;
  }
  setMode("colour");
  colourTarget.value = target;
  if (target === "asked") say("Which note? Press its digit.");
  else say(`Colours go on ${target === "cells" ? "whole cells" : `the note ${spell(target)}`}.`);
}

export function togglePin(): void {
  const digit = game.value?.digits[cursor.value] ?? undefined;
  if (digit === undefined && pinned.value === undefined) {
    say("Select a digit first, to keep it lit.", "bad");
    return;
  }
  pinned.value = digit === pinned.value ? undefined : digit;
  say(pinned.value ? `Every ${spell(pinned.value)} stays lit.` : "No digit stays lit.");
}

export function toggleDigitFirst(): void {
  const digitFirst = !settings.value.digitFirst;
  changeSettings({ digitFirst });
  clearSelection();
  say(
    digitFirst
      ? "Digit first: pick a digit, then tap its cells."
      : "Cell first: pick a cell, then its digit.",
  );
}

export function toggleSelectingSeveral(): void {
  selectingSeveral.value = !selectingSeveral.value;
  say(
    selectingSeveral.value
      ? "Each tap now adds a cell to the selection."
      : "Each tap now selects one cell.",
  );
}

export function clearSelection(): void {
  selection.value = [];
  heldKey.value = undefined;
  pinned.value = undefined;
  colourTarget.value = "cells";
}

export function pick(cell: number, { adds, byKey }: { adds: boolean; byKey: boolean }): void {
  const others = selection.value.filter((other) => other !== cell);
  const isSelected = others.length < selection.value.length;
  const joins = adds || (selectingSeveral.value && !byKey && heldKey.value === undefined);
  cursor.value = cell;
  if (!joins) selection.value = [cell];
  else selection.value = isSelected && !byKey ? others : [...others, cell];
  if (!settings.value.digitFirst) heldKey.value = undefined;
  if (message.value?.tone !== "quiet") message.value = undefined;
}

/** For a key typed while a cell has the focus, but nothing is selected. */
export function selectCursorIfNothing(): void {
  if (selection.value.length === 0) selection.value = [cursor.value];
}

export function dragOver(cell: number): void {
  if (cell === cursor.value) return;
  cursor.value = cell;
  if (!selection.value.includes(cell)) selection.value = [...selection.value, cell];
}

/** In digit-first entry, uses the held key on the cells just chosen. */
function applyHeldKey(): void {
  if (!settings.value.digitFirst) return;
  const [view, key] = [game.value, heldKey.value];
  const digit = selection.value.length === 1 ? view?.digits[cursor.value] : undefined;
  const isGiven = view?.givens.includes(cellName(view.variant.size, cursor.value));
  if (digit && mode.value !== "colour" && (key === undefined || (isGiven && key !== ERASER))) {
    heldKey.value = digit;
  } else if (key !== undefined) {
    enter(key);
  }
}

/** Tries to enter the selected cell's only note. Says whether that was what the player meant. */
function enterLoneNote(): boolean {
  const [open, [cell, another]] = [session.value, selection.value];
  const isFree = settings.value.doubleTap && heldKey.value === undefined && mode.value !== "colour";
  if (!isFree || !open || cell === undefined || another !== undefined) return false;
  const name = cellName(open.view.value.variant.size, cell);
  if (open.notes(name).length === 0) return false;
  ask({ placeLoneNote: name });
  return true;
}

/** Enter, on the board. */
export function confirm(): void {
  if (!enterLoneNote()) applyHeldKey();
}

let lastTap: { cell: number; time: number } | undefined;

/** The end of a tap or a drag on the board. */
export function release(time: number): void {
  const isSecond = lastTap?.cell === cursor.value && time - lastTap.time < DOUBLE_TAP;
  lastTap = { cell: cursor.value, time };
  if (isSecond) confirm();
  else applyHeldKey();
}

/** A key of the keypad on the screen. */
export function pressKey(key: number): void {
  const hasCells = !settings.value.digitFirst && selection.value.length > 0;
  if (hasCells || colourTarget.value === "asked") {
    enter(key);
    return;
  }
  selection.value = [];
  heldKey.value = heldKey.value === key ? undefined : key;
  if (!settings.value.digitFirst) say("Select a cell first, to write in it.");
}

/** Writes in the selected cells. A digit for several cells at once can only be a note. */
export function enter(key: number, as: Mode = mode.value): void {
  const [view, [first], target] = [game.value, selection.value, colourTarget.value];
  if (target === "asked") {
    if (key <= (view?.variant.size ?? 0)) aimColours(key === ERASER ? "cells" : key);
    return;
  }
  if (!view || first === undefined) {
    say("Select a cell first.", "bad");
    return;
  }
  const cells = selection.value.map((cell) => cellName(view.variant.size, cell));
  const [row, col] = rowAndColumn(view.variant.size, first);
  if (as === "colour") {
    // The eraser is colour 0, which is none.
    if (target !== "cells") play({ colourNote: [cells, target, key] });
    else play(settings.value.mixColours ? { mixColour: [cells, key] } : { colour: [cells, key] });
  } else if (key === ERASER) play({ erase: cells });
  else if (as !== "digit" || cells.length > 1) {
    if (drawsProof.value && as !== "corner") play({ strike: [cells, key] });
    else play({ note: [cells, key, as === "corner" ? as : "centre"] });
  } else if (view.digits[first] === key) play({ erase: cells });
  else play({ place: { row: row + 1, col: col + 1, digit: key } });
}

/** Asks for a hint or its next stage, and selects any cell that it fills. */
export function advanceHint(): void {
  const filled = ask("hint")?.filled;
  if (!filled || !game.value) return;
  cursor.value = cellIndex(game.value.variant.size, filled);
  selection.value = [cursor.value];
}

effect(() => {
  if (!settings.value.colourNotes) colourTarget.value = "cells";
});

// Each game starts with a clean slate.
effect(() => {
  if (!session.value) return;
  clearSelection();
  cursor.value = 0;
  mode.value = "digit";
  offersCheckpoint.value = false;
  message.value = undefined;
  ripple.value = undefined;
});
