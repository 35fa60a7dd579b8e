import { signal } from "@preact/signals";

import { onChangeInOtherTab, readFields, write } from "./store";

const KEY = "settings";

const DEFAULTS = {
  theme: "system",
  /** Where centre notes stand: "auto", "centred" or "fixed". */
  notes: "auto",
  /** How digits above 9 are written: "letters" or "numbers". */
  numerals: "letters",
  allowRepeats: false,
  flagMistakes: false,
  autoNotes: false,
  showTimer: true,
  highlightHouses: true,
  highlightDigit: true,
  showRemaining: true,
  digitFirst: false,
  highlightPairs: false,
  mixColours: false,
  colourNotes: false,
  /** Whether a double tap enters a cell's only note. */
  doubleTap: false,
  autoFinish: false,
  largeDigits: false,
  highContrast: false,
  /** The name of the variant and the level that were last asked for. */
  variant: "Classic",
  level: "easy",
};

export type Settings = typeof DEFAULTS;

export const settings = signal(readFields(KEY, DEFAULTS));

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  write(KEY, JSON.stringify({ format: "ninefold-web-settings", version: 1, ...settings.value }));
}

onChangeInOtherTab((key) => {
  if (key === KEY) settings.value = readFields(KEY, DEFAULTS);
});
