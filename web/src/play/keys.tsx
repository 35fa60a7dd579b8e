// The keyboard in the Play view, which follows the terminal game's. `HelpDialog` lists the keys.

import { cellAfterKey, focusBoard } from "../board/CellGrid";
import { range } from "../board/cells";
import { figureOn, typeDigit } from "../board/figures";
import { digitOf, numerals } from "../board/numerals";
import { HelpDialog } from "../dialogs/HelpDialog";
import { MenuDialog, shareGame } from "../dialogs/MenuDialog";
import { NewGameDialog } from "../dialogs/NewGameDialog";
import { showDialog } from "../ui/Dialog";
import { ask, freshFeedback, offersCheckpoint, play } from "./asking";
import * as entry from "./entry";
import { message, say } from "./messages";
import { game } from "./table";

type Keys = Record<string, (() => unknown) | undefined>;

const ALWAYS: Keys = {
  "?": () => showDialog(<HelpDialog />),
  g: () => showDialog(<NewGameDialog />),
  m: () => showDialog(<MenuDialog />),
  e: shareGame,
};

const ERASERS = ["backspace", "delete", "0", "x"];

/** After this key, a letter is a command even where it is also a digit. */
const COMMAND_KEY = ";";
const COMMAND_PROMPT = "The next letter is a command.";

const PLAIN: Keys = {
  n: () => entry.toggleMode("centre"),
  v: () => entry.toggleMode("corner"),
  o: () => entry.toggleMode("colour"),
  t: () => entry.aimColours(entry.colourTarget.value === "asked" ? "cells" : "asked"),
  d: entry.toggleDigitFirst,
  f: entry.togglePin,
  "]": () => goToEmptyCell(1),
  "[": () => goToEmptyCell(-1),
  u: () => play("undo"),
  r: () => play("redo"),
  a: () => play("fillNotes"),
  s: () => play("setCheckpoint"),
  b: () => play("returnToCheckpoint"),
  i: entry.advanceHint,
  "-": () => ask("simplerHint"),
  "=": () => ask("anotherHint"),
  w: () => ask("whyNot"),
  c: () => ask("check"),
  p: () => ask("pause"),
  escape: () =>
    game.value?.panel || offersCheckpoint.value || freshFeedback.value
      ? ask("close")
      : entry.clearSelection(),
};

/** These keep their usual meaning on a button or a link. */
const ON_THE_BOARD: Keys = {
  " ": () => {
    const { MODES, mode } = entry;
    entry.setMode(MODES[MODES.indexOf(mode.value) + 1] ?? "digit");
  },
  enter: entry.confirm,
};

function goToEmptyCell(direction: 1 | -1): void {
  const digits = game.value?.digits ?? [];
  const { length } = digits;
  const onward = range(length).map(
    (step) => (entry.cursor.value + (step + 1) * direction + length) % length,
  );
  const cell = onward.find((other) => digits[other] === null);
  if (cell === undefined) return;
  entry.pick(cell, { adds: false, byKey: true });
  focusBoard();
}

function withControl({ shiftKey }: KeyboardEvent, size: number): Keys {
  return {
    z: () => play(shiftKey ? "redo" : "undo"),
    y: () => play("redo"),
    a: () => (entry.selection.value = range(size * size)),
  };
}

/** The digit on a key, and the kind of note that its modifiers ask for. */
function digitKey(
  event: KeyboardEvent,
  size: number,
): { digit: number; as?: entry.Mode } | undefined {
  const digit = figureOn(event) ?? letterOn(event, size);
  if (!digit) return undefined;
  // Some layouts need Shift for the figure itself.
  const isShifted = event.shiftKey && !/^\d$/.test(event.key);
  return { digit, as: event.altKey ? "centre" : isShifted ? "corner" : undefined };
}

/** The digit above 9 that a letter key stands for on this grid. */
function letterOn({ key, code, altKey }: KeyboardEvent, size: number): number | undefined {
  // On a Mac, Alt makes another character of a letter.
  const digit = digitOf(altKey && !/^[a-z]$/i.test(key) ? code.replace("Key", "") : key);
  return digit > 9 && digit <= size && hasLetters() && !isCommandNext() ? digit : undefined;
}

function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
  const [view, key] = [game.value, event.key.toLowerCase()];
  const hasControl = event.ctrlKey || event.metaKey;
  const isPlain = !hasControl && !event.altKey;
  if (isPlain && key === COMMAND_KEY && hasLetters()) return () => say(COMMAND_PROMPT);
  const isLetter = view && !view.solved && letterOn(event, view.variant.size);
  if (isPlain && ALWAYS[key] && !isLetter) return ALWAYS[key];
  if (!view || view.solved) return undefined;
  if (view.paused) return isPlain && (key === "p" || key === "escape") ? PLAIN.p : undefined;
  if (hasControl) return withControl(event, view.variant.size)[key];

  const target = event.target instanceof Element ? event.target : document.body;
  const typed = ERASERS.includes(key)
    ? { digit: entry.ERASER }
    : digitKey(event, view.variant.size);
  if (typed) {
    return () => {
      if (target.closest(".cells")) entry.selectCursorIfNothing();
      typeDigit(typed.digit, view.variant.size, (digit) => entry.enter(digit, typed.as));
    };
  }
  if (!isPlain) return undefined;

  const next = cellAfterKey(event, view.variant.size, entry.cursor.value);
  // In the panel's text the arrows scroll.
  if (next !== undefined && !target.matches(".scroller > div")) {
    return () => {
      const cell = entry.selection.value.length > 0 ? next : entry.cursor.value;
      entry.pick(cell, { adds: event.shiftKey, byKey: true });
      focusBoard();
    };
  }
  return PLAIN[key] ?? (target.closest("button, a") ? undefined : ON_THE_BOARD[key]);
}

function hasLetters(): boolean {
  return (game.value?.variant.size ?? 9) > 9 && numerals() === "letters";
}

/** It holds only while the player can see that it does. */
function isCommandNext(): boolean {
  return message.value?.text === COMMAND_PROMPT;
}

export function handleKey(event: KeyboardEvent): boolean {
  const action = actionFor(event);
  if (isCommandNext()) message.value = undefined;
  action?.();
  return action !== undefined;
}
