// A puzzle that is being typed in. It is stored, so that closing the editor loses nothing.

import { signal } from "@preact/signals";

import { range } from "../board/cells";
import { readFields, write } from "../storage/store";

const KEY = "draft";

/** `digits` and `regions` have a digit for each cell of the largest grid, 0 for none. */
const EMPTY = { variant: "Classic", digits: "", regions: "" };
const SIDE = 9;

export type Layer = "digits" | "regions";

export const sketch = signal(readFields(KEY, EMPTY));

export function changeSketch(change: Partial<typeof EMPTY>): void {
  sketch.value = { ...sketch.value, ...change };
  write(KEY, JSON.stringify(sketch.value));
}

/** Cells keep their row and column when the size changes. */
function offset(size: number, cell: number): number {
  return Math.floor(cell / size) * SIDE + (cell % size);
}

export function valuesOf(layer: Layer, size: number): number[] {
  return range(size * size).map((cell) => {
    const value = Number(sketch.value[layer][offset(size, cell)]);
    return value <= size ? value : 0;
  });
}

export function writeIn(layer: Layer, size: number, cells: number[], value: number): void {
  const offsets = cells.map((cell) => offset(size, cell));
  const values = range(SIDE * SIDE).map((at) =>
    offsets.includes(at) ? value : (sketch.value[layer][at] ?? 0),
  );
  changeSketch({ [layer]: values.join("") });
}

export function regionLetter(region: number): string {
  return region > 0 ? String.fromCharCode(64 + region) : "?";
}
