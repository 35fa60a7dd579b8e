// What was read of a grid, as the user mends it.

import { type Signal, signal } from "@preact/signals";

import type { Square, Transcript, Writing } from "../../wasm/scan";
import { rowAndColumn } from "../board/cells";
import type { Attempt, Candidate, Givens } from "../engine";
import type { Found } from "./worker";

/** Several notes are no digit, but they come back if their cell is switched back. */
function shownIn({ writing, digits }: Square, wanted: Writing): number[] {
  return writing === wanted && (writing === "notes" || digits.length === 1) ? digits : [];
}

export class Sheet {
  readonly transcript: Transcript;
  readonly straightened: ImageData;
  readonly squares: Signal<Square[]>;
  readonly keepsNotes = signal(true);

  constructor({ transcript, straightened }: Found) {
    this.transcript = transcript;
    this.straightened = straightened;
    this.squares = signal(transcript.squares);
  }

  get givens(): Givens {
    const { size, rules } = this.transcript;
    const digits = this.squares.value.map((square) => shownIn(square, "given")[0] ?? 0);
    return { size, rules, digits, regions: "", constraints: [] };
  }

  get attempt(): Attempt {
    const notes = this.keepsNotes.value ? this.#written("notes") : [];
    return { entered: this.#written("entered"), notes };
  }

  #written(writing: Writing): Candidate[] {
    return this.squares.value.flatMap((square, cell) => {
      const [row, column] = rowAndColumn(this.transcript.size, cell);
      return shownIn(square, writing).map((digit) => ({ row: row + 1, col: column + 1, digit }));
    });
  }

  /** A cell that the user has changed is no longer in doubt. */
  change(cell: number, change: Partial<Square>): void {
    this.squares.value = this.squares.value.map((square, index) =>
      index === cell ? { ...square, ...change, remark: null } : square,
    );
    if (this.squares.value[cell]?.writing === "notes") this.keepsNotes.value = true;
  }

  /** Writes a digit, or adds or removes a note. 0 erases. */
  press(cell: number, digit: number): void {
    const square = this.squares.value[cell];
    const notes = square ? shownIn(square, "notes") : [];
    const digits = notes.includes(digit) ? notes.filter((one) => one !== digit) : [...notes, digit];
    this.change(cell, { digits: digit > 0 ? digits.toSorted() : [] });
  }
}
