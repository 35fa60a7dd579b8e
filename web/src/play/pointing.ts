// Answering an exercise with cells. The selection is the answer, so only a tap or Space changes it,
// and the keypad lights digits instead of writing them.

import { computed } from "@preact/signals";

import { cellAfterKey, focusBoard } from "../board/CellGrid";
import { cellName } from "../board/cells";
import { figureOn } from "../board/figures";
import { hasModifier } from "../ui/use-keys";
import { ask } from "./asking";
import { ERASER, cursor, heldKey, selection } from "./entry";
import { game } from "./table";

/** While "Why not?" is open, a cell is selected to ask about it. */
export const isPointing = computed(() => {
  const { exercise, panel, paused } = game.value ?? {};
  const isAsked = exercise?.answer_by === "cells" && !exercise.is_over;
  return isAsked && !paused && panel?.kind !== "why-not";
});

export function pointAt(cell: number, { adds, byKey }: { adds: boolean; byKey: boolean }): void {
  const others = selection.value.filter((other) => other !== cell);
  const isSelected = others.length < selection.value.length;
  // Shift with an arrow takes in both cells, as in any game.
  if (byKey && adds) selection.value = [...new Set([...selection.value, cursor.value, cell])];
  else if (!byKey) selection.value = isSelected ? others : [...others, cell];
  cursor.value = cell;
}

/** The eraser clears the selection. */
export function light(key: number): void {
  if (key === ERASER) selection.value = [];
  else heldKey.value = heldKey.value === key ? undefined : key;
}

export function checkCells(): void {
  const size = game.value?.variant.size ?? 9;
  ask({ point: selection.value.map((cell) => cellName(size, cell)) });
}

export function handlePointingKey(event: KeyboardEvent): boolean {
  if (!isPointing.value || hasModifier(event)) return false;
  const target = event.target instanceof Element ? event.target : document.body;
  const isOnBoard = !target.closest("button, a, .scroller");
  const key = event.key.toLowerCase();
  const figure = ["backspace", "delete", "x"].includes(key) ? ERASER : figureOn(event);
  const next = cellAfterKey(event, game.value?.variant.size ?? 9, cursor.value);

  if (figure !== undefined) light(figure);
  else if (key === "c" || (key === "enter" && isOnBoard)) checkCells();
  else if (key === " " && isOnBoard) pointAt(cursor.value, { adds: true, byKey: false });
  else if (next !== undefined && !target.closest(".scroller")) {
    pointAt(next, { adds: event.shiftKey, byKey: true });
    focusBoard();
  } else return false;
  return true;
}
