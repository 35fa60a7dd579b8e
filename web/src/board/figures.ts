// Typing 10 to 16. A 1 waits for a second figure, and stands alone as soon as anything else happens.

import { signal } from "@preact/signals";

import { numerals } from "./numerals";

const PATIENCE = 800;
const MODIFIERS = ["Shift", "Alt", "AltGraph", "Control", "Meta"];

const waiting = signal<{ size: number; write: (digit: number) => void; timer: number }>();

/** Whether a 1 has been typed, and not yet written. */
export function awaitsFigure(): boolean {
  return waiting.value !== undefined;
}

/** The figure on a key, whatever the layout and the modifiers make of it. */
export function figureOn({ key, code }: KeyboardEvent): number | undefined {
  const figure = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return figure === undefined ? undefined : Number(figure);
}

/** Writes a typed digit, unless it may be the start of a number. */
export function typeDigit(digit: number, size: number, write: (digit: number) => void): void {
  if (digit !== 1 || size <= 9 || numerals() !== "numbers") write(digit);
  else waiting.value = { size, write, timer: window.setTimeout(() => settle(1), PATIENCE) };
}

function settle(digit: number): void {
  const before = waiting.peek();
  waiting.value = undefined;
  clearTimeout(before?.timer);
  before?.write(digit);
}

function hearKey(event: KeyboardEvent): void {
  const size = waiting.peek()?.size;
  if (size === undefined || MODIFIERS.includes(event.key)) return;
  const number = 10 + (figureOn(event) ?? size);
  settle(number <= size ? number : 1);
  if (number > size && event.key !== "Enter") return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("keydown", hearKey, { capture: true });
addEventListener("pointerdown", () => settle(1), { capture: true });
addEventListener("pagehide", () => settle(1));
