// What is in the editor's grid.

import { type Signal, signal } from "@preact/signals";

import { range, rowAndColumn } from "../board/cells";
import { digitOf, symbolOf } from "../board/numerals";
import type { Givens, Offer } from "../engine";
import { variants } from "../engine/variants";
import { readFields, write } from "../storage/store";

const KEY = "draft";

/**
 * `digits` and `regions` have a symbol for each cell, 0 for none. `constraints`
 * are written as in a puzzle's line, between spaces.
 */
const EMPTY = { variant: "Classic", digits: "", regions: "", constraints: "" };

export type Fields = typeof EMPTY;
export type Layer = "digits" | "regions";

/**
 * Cells keep their row and column when the size changes. The top left 9×9 comes first, as every
 * release has stored it, and then each further row with its column.
 */
function offset(size: number, cell: number): number {
  const [row, column] = rowAndColumn(size, cell);
  const outer = Math.max(row, column);
  return outer < 9 ? row * 9 + column : outer * outer + outer + column - row;
}

export class Sketch {
  readonly fields: Signal<Fields>;

  /** `original` is the source that is being edited, if any. */
  constructor(
    fields: Fields,
    readonly original?: string,
  ) {
    this.fields = signal(fields);
  }

  /** A puzzle to edit. It leaves the one that is being typed in alone. */
  static of({ size, rules, digits, regions, constraints }: Givens, original?: string): Sketch {
    const offer = variants().find((one) => one.size === size && one.rules === rules);
    const sketch = new Sketch(
      { ...EMPTY, variant: offer?.name ?? "", constraints: constraints.join(" ") },
      original,
    );
    for (const [cell, digit] of digits.entries()) {
      sketch.write("digits", size, [cell], digit);
      sketch.write("regions", size, [cell], regionOf(regions.charAt(cell)) ?? 0);
    }
    return sketch;
  }

  change(change: Partial<Fields>): void {
    this.fields.value = { ...this.fields.value, ...change };
    if (this === typed) write(KEY, JSON.stringify(this.fields.value));
  }

  givens({ size, rules }: Offer): Givens {
    const regions = this.values("regions", size).map(regionLetter).join("");
    const { constraints } = this;
    return { size, rules, digits: this.values("digits", size), regions, constraints };
  }

  get constraints(): string[] {
    return this.fields.value.constraints.split(" ").filter(Boolean);
  }

  /** Puts a constraint in the place of another. Either may be missing. */
  swap(old: string | undefined, fresh: string | undefined): void {
    const kept = this.constraints.filter((one) => one !== old && one !== fresh);
    this.change({ constraints: [...kept, ...(fresh ? [fresh] : [])].join(" ") });
  }

  values(layer: Layer, size: number): number[] {
    return range(size * size).map((cell) => {
      const value = digitOf(this.fields.value[layer].charAt(offset(size, cell)));
      return value <= size ? value : 0;
    });
  }

  write(layer: Layer, size: number, cells: number[], value: number): void {
    const offsets = cells.map((cell) => offset(size, cell));
    const old = this.fields.value[layer];
    const values = range(Math.max(old.length, 81, size * size)).map((at) =>
      offsets.includes(at) ? symbolOf(value) : (old[at] ?? 0),
    );
    this.change({ [layer]: values.join("") });
  }
}

/** The puzzle that is being typed in. It is stored, so that closing the editor loses nothing. */
export const typed = new Sketch(readFields(KEY, EMPTY));

export function regionLetter(region: number): string {
  return region > 0 ? String.fromCharCode(64 + region) : "?";
}

export function regionOf(letter: string): number | undefined {
  return /^[a-p]$/i.test(letter) ? letter.toUpperCase().charCodeAt(0) - 64 : undefined;
}
