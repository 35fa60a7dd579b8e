// A sheet of new puzzles: what is asked for, and what has been made. Both outlast the dialog.

import { computed, signal } from "@preact/signals";

import { type Made, suitsShapes } from "../engine";
import { inBackground } from "../engine/background";
import { levelsOf, variantNamed } from "../engine/variants";
import { randomSeed } from "../play/starting";

export interface Wish {
  variant: string;
  level: string;
  count: number;
}

/** How the puzzles are printed. Changing it makes no new ones. */
export interface Style {
  title: string;
  perPage: number;
  hasNameLine: boolean;
  isForChildren: boolean;
  hasShapes: boolean;
  hasSolutions: boolean;
}

export const wish = signal<Wish>({ variant: "Classic", level: "easy", count: 4 });

export const offer = computed(() => variantNamed(wish.value.variant));

/** The numbers of puzzles that a page has room for. */
export const layouts = computed(() => (offer.value.size > 9 ? [1, 2] : [1, 2, 4, 6]));

export const canHaveShapes = computed(() => suitsShapes(offer.value.size, offer.value.rules));

const chosen = signal<Style>({
  title: "",
  perPage: 4,
  hasNameLine: false,
  isForChildren: false,
  hasShapes: false,
  hasSolutions: true,
});

/** What was chosen, as far as it suits the variant. */
export const style = computed(() => ({
  ...chosen.value,
  perPage: layouts.value.includes(chosen.value.perPage) ? chosen.value.perPage : 1,
  hasShapes: chosen.value.hasShapes && canHaveShapes.value,
}));

/** The puzzles so far. */
export const made = signal<Made[]>([]);

export function restyle(change: Partial<Style>): void {
  chosen.value = { ...chosen.value, ...change };
}

export function changeWish(change: Partial<Wish>): void {
  const next = { ...wish.value, ...change };
  const levels = levelsOf(variantNamed(next.variant));
  wish.value = { ...next, level: levels.includes(next.level) ? next.level : (levels[0] ?? "") };
  made.value = [];
}

/** Makes different puzzles one by one, and says whether the variant had enough. */
export async function makePuzzles(signal: AbortSignal): Promise<boolean> {
  const [{ level, count }, { size, rules }] = [wish.value, offer.value];
  const kind = { size, rules, level, seed: randomSeed() };
  made.value = [];
  while (made.value.length < count) {
    const index = (made.value.at(-1)?.index ?? -1) + 1;
    const lines = made.value.map(({ position }) => position.puzzle);
    const next = await inBackground("nextPuzzle", [{ ...kind, index, made: lines }], signal);
    if (!next) return false;
    made.value = [...made.value, next];
  }
  return true;
}
