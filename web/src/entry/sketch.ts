// What is in the editor's grid.

import { type Signal, signal } from "@preact/signals";

import { range, rowAndColumn } from "../board/cells";
import { digitOf, numerals, symbolOf } from "../board/numerals";
import { type Details, type Drafted, type Givens, type Offer, draft } from "../engine";
import { variantNamed, variants } from "../engine/variants";
import { History } from "./history";

/**
 * `digits` and `regions` have a symbol for each cell, 0 for none. `constraints` are written
 * as in a puzzle's line, between spaces.
 */
export const EMPTY = { variant: "Classic", digits: "", regions: "", constraints: "" };

export const NO_DETAILS: Details = { title: "", author: "", ruleText: "", drawings: "" };

type Fields = typeof EMPTY;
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

/** A layer's text with new values in some cells. */
function rewritten(old: string, size: number, values: [cell: number, value: number][]): string {
  const symbols = Array.from(old.padEnd(Math.max(81, size * size), "0"));
  for (const [cell, value] of values) symbols[offset(size, cell)] = symbolOf(value);
  return symbols.join("");
}

/** The engine refuses half of a surrogate pair, such as an emoji that was cut short. */
function wellFormed(details: Details): Details {
  const whole = { ...details };
  for (const name of ["title", "author", "ruleText"] as const) {
    whole[name] = whole[name].replace(/\p{Cs}/gu, "");
  }
  return whole;
}

/** Each change may name a `step`, as `History.record` takes it. */
export class Sketch {
  readonly history: History<Fields>;
  readonly fields: Signal<Fields>;
  /** Undo leaves them alone, since a text field has its own. */
  readonly details: Signal<Details>;

  constructor(fields: Fields, details = NO_DETAILS) {
    this.history = new History(fields);
    this.fields = this.history.present;
    this.details = signal(wellFormed(details));
  }

  /** A puzzle to edit. It leaves the one that is being typed in alone. */
  static of({ size, rules, digits, regions, constraints }: Givens, details?: Details): Sketch {
    const offer = variants().find((one) => one.size === size && one.rules === rules);
    const map = Array.from(regions, (letter) => regionOf(letter) ?? 0);
    const fields = {
      variant: offer?.name ?? "",
      digits: rewritten("", size, [...digits.entries()]),
      regions: rewritten("", size, [...map.entries()]),
      constraints: constraints.join(" "),
    };
    return new Sketch(fields, details);
  }

  get offer(): Offer {
    return variantNamed(this.fields.value.variant);
  }

  get givens(): Givens {
    const { size, rules } = this.offer;
    const regions = this.values("regions").map(regionLetter).join("");
    return { size, rules, digits: this.values("digits"), regions, constraints: this.constraints };
  }

  get constraints(): string[] {
    return this.fields.value.constraints.split(" ").filter(Boolean);
  }

  /** How many cells of a jigsaw have no region yet. */
  get unpainted(): number {
    return this.offer.hasMap ? this.values("regions").filter((region) => !region).length : 0;
  }

  /** What it amounts to, with nothing selected or marked. */
  drafted(): Drafted {
    const [givens, details] = [this.givens, this.details.value];
    return draft({ givens, details, selected: [], suspects: [], numerals: numerals() });
  }

  values(layer: Layer): number[] {
    const { size } = this.offer;
    return range(size * size).map((cell) => {
      const value = digitOf(this.fields.value[layer].charAt(offset(size, cell)));
      return value <= size ? value : 0;
    });
  }

  change(change: Partial<Fields>, step?: object): void {
    this.history.record({ ...this.fields.value, ...change }, step);
  }

  describe(change: Partial<Details>): void {
    this.details.value = wellFormed({ ...this.details.value, ...change });
  }

  /** Puts a constraint in the place of another. Either may be missing. */
  swap(old: string | undefined, fresh: string | undefined, step?: object): void {
    if (old === fresh && fresh && this.constraints.includes(fresh)) return;
    const kept = this.constraints.filter((one) => one !== old && one !== fresh);
    this.change({ constraints: [...kept, ...(fresh ? [fresh] : [])].join(" ") }, step);
  }

  write(layer: Layer, cells: number[], value: number, step?: object): void {
    const [old, { size }] = [this.fields.value[layer], this.offer];
    const values = cells.map((cell): [number, number] => [cell, value]);
    const text = rewritten(old, size, values);
    // Erasing an empty cell is no step to undo.
    if (text !== rewritten(old, size, [])) this.change({ [layer]: text }, step);
  }
}

export function regionLetter(region: number): string {
  return region > 0 ? String.fromCharCode(64 + region) : "?";
}

export function regionOf(letter: string): number | undefined {
  return /^[a-p]$/i.test(letter) ? letter.toUpperCase().charCodeAt(0) - 64 : undefined;
}
