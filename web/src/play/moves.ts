// Moves, and how the game answers them.

import { signal } from "@preact/signals";

import { cellName } from "../board/geometry";
import type { GameView, Move } from "../engine";
import { settings } from "../storage/settings";
import { counted, sentence } from "../ui/text";
import { say } from "./messages";
import { session } from "./table";

/** The cells of the houses that the last digit filled, and the cell that it went in. */
export const ripple = signal<{ cells: number[]; from: number; serial: number }>();

/** Makes a move, and says whether it was allowed. */
export function play(move: Move): boolean {
  const open = session.value;
  if (!open) return false;
  const before = open.view.value;
  const refusal = open.apply(move);
  if (refusal) {
    say(sentence(refusal.message), "refusal", refusal.cell);
    return false;
  }
  const after = open.view.value;
  const placed = after.squares.findIndex(
    ({ digit }, cell) => digit !== null && digit !== before.squares[cell]?.digit,
  );
  if (placed >= 0 && typeof move === "object") celebrate(after, placed);
  // Browsers are readier to keep a site's data for good once it has really been used.
  if (after.solved && "storage" in navigator) navigator.storage.persist().catch(() => false);

  if (after.progress === 100 && !after.solved) {
    say("The grid is full, but something is wrong. Check finds where.", "refusal");
  } else {
    report(move, before, after);
  }
  return true;
}

/** The cells that are marked as wrong. */
export function faults({ repeats, wrong }: GameView): number[] {
  return settings.value.flagMistakes ? [...new Set([...repeats, ...wrong])] : repeats;
}

function celebrate(view: GameView, from: number): void {
  const faulty = faults(view);
  const isFull = (cells: number[]): boolean =>
    cells.every((cell) => view.squares[cell]?.digit && !faulty.includes(cell));
  const houses = view.grid.houses.filter(
    ({ cells }) => view.solved || (cells.includes(from) && isFull(cells)),
  );
  const cells = [...new Set(houses.flatMap((house) => house.cells))];
  ripple.value = { cells, from, serial: (ripple.value?.serial ?? 0) + 1 };
}

function report(move: Move, before: GameView, after: GameView): void {
  const undone = counted(before.undoable - after.undoable, "move");
  if (move === "setCheckpoint") say("Checkpoint set. You can come back here if a guess fails.");
  else if (move === "returnToCheckpoint") say(`Back at the checkpoint: ${undone} undone.`);
  else if (move === "returnToBeforeMistake") say(`Back on track: ${undone} undone.`);
  else if (move === "restart") say("Back at the start. Redo brings your moves back.");
  else if (typeof move === "string") say(DONE[move], "quiet");
  else if ("place" in move) {
    const { cell, digit } = move.place;
    const verdict = faults(after).includes(cell) ? " is wrong" : "";
    say(`${digit} in ${cellName(after.grid.size, cell)}${verdict}.`, "quiet");
  } else if ("note" in move) {
    const count = ({ squares }: GameView): number =>
      squares.flatMap(({ centre, corner }) => [...centre, ...corner]).length;
    say(`Note ${move.note.digit} ${count(after) > count(before) ? "added" : "removed"}.`, "quiet");
  } else if ("colour" in move) say("Colour changed.", "quiet");
  else say("erase" in move ? "Erased." : "Hint applied.", "quiet");
}

const DONE = { undo: "Undone.", redo: "Redone.", fillNotes: "Notes filled in." };
