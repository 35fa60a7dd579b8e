// What the game says back, in words and on the board.

import { signal } from "@preact/signals";

import type { Cell, Remark, Reply, Tone } from "../engine";

/** `serial` differs for each, so that a repeated one is heard and seen again. */
export const message = signal<Remark & { serial: number }>();

/** The cells of the houses that the last digit completed, and the cell that it went in. */
export const ripple = signal<{ cells: Cell[]; from: Cell; serial: number }>();

let serial = 0;

export function say(text: string, tone: Tone = "plain"): void {
  message.value = { text, tone, cell: null, serial: ++serial };
}

export function hear({ remark, filled, completed }: Reply): void {
  if (remark) message.value = { ...remark, serial: ++serial };
  if (filled) ripple.value = { cells: completed, from: filled, serial };
}
