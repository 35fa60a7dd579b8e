// The reader's place in the proof on show, which its words and the board share.

import { signal } from "@preact/signals";

import { type ProofCursor, type ProofLine, type ProofView, type Scene, follow } from "../engine";

/** A line by its index, or a move from the current one. */
export type ProofMove = number | "forward" | "back" | "fold" | "unfold" | "toggle" | "overview";

const place = signal<{ text: string; view: ProofView }>();

/** Nothing until a move is made in this scene's proof. */
export function placeIn(scene: Scene | undefined): ProofView | undefined {
  const known = place.value;
  return known && known.text === scene?.text ? known.view : undefined;
}

/** What a figure takes to draw the current line of a scene. */
export function cursorIn(scene: Scene | undefined): ProofCursor | undefined {
  return placeIn(scene)?.cursor;
}

export function currentLine(scene: Scene | undefined): ProofLine | undefined {
  return scene?.lines[cursorIn(scene)?.current ?? -1];
}

export function moveIn(scene: Scene, move: ProofMove): void {
  const view = follow({ lines: scene.lines, cursor: placeIn(scene)?.cursor }, String(move));
  place.value = { text: scene.text, view };
}

/** Forgets the place in the proof of the scene with this text. */
export function leaveProof(text: string): void {
  if (place.peek()?.text === text) place.value = undefined;
}
