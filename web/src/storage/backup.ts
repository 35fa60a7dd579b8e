// One file with all that is stored, which the terminal game reads and writes too.

import { backUp, restore } from "../engine";
import { download } from "../ui/download";
import { today } from "../ui/text";
import { addGame, removeGame, replaceGame, unfinishedGames } from "./games";
import { PROGRESS, isProgressKeptAside, keepProgress, progress } from "./progress";
import { addResult, outcomes } from "./results";
import { type Settings, changeSettings, settings } from "./settings";
import { fieldsOf, freshId, read } from "./store";
import { unreadable } from "./unreadable";

/** A backup has the terminal's names for the settings that both games have. */
const SHARED_NAMES: Record<string, string | undefined> = {
  allowRepeats: "allow_repeats",
  flagMistakes: "flag_mistakes",
  autoNotes: "auto_notes",
  showTimer: "timer",
  highlightHouses: "highlights",
  highlightPairs: "highlight_pairs",
  mixColours: "mix_colours",
  autoFinish: "auto_finish",
  highContrast: "high_contrast",
};

function sharedSettings(): Record<string, unknown> {
  const { theme, ...others } = settings.peek();
  const entries = Object.entries({ ...others, theme: theme === "system" ? "auto" : theme });
  return Object.fromEntries(entries.map(([name, value]) => [SHARED_NAMES[name] ?? name, value]));
}

function ownSettings(text: string): Settings {
  const shared = fieldsOf(text, sharedSettings());
  const names = Object.keys(settings.peek());
  const entries = names.map((name) => [name, shared[SHARED_NAMES[name] ?? name]]);
  const own = Object.fromEntries(entries) as Settings;
  return { ...own, theme: own.theme === "light" || own.theme === "dark" ? own.theme : "system" };
}

export function downloadBackup(): void {
  const keptAside = unreadable().filter(({ kind }) => kind === "saved game");
  const games = [...unfinishedGames(), ...keptAside].map(({ text }) => text);
  const backup = backUp(
    games,
    outcomes(),
    JSON.stringify(sharedSettings()),
    read(PROGRESS) ?? progress(),
  );
  download(`ninefold-backup-${today()}.json`, backup);
}

/** Merges a backup with what is stored, and says what came of it. Throws if it is none. */
export function restoreBackup(backup: string): string {
  const stored = unfinishedGames();
  const texts = stored.map(({ text }) => text);
  const restored = restore(backup, texts, outcomes(), progress());
  for (const outcome of restored.outcomes) addResult(freshId(), outcome);
  for (const [index, save] of restored.games) {
    const twin = index === null ? undefined : stored[index];
    if (twin) replaceGame(twin.id, save);
    else addGame(save);
  }
  for (const [index, { id }] of stored.entries()) {
    if (restored.finished.includes(index)) removeGame(id);
  }
  changeSettings(ownSettings(restored.settings));
  if (!restored.progress) return restored.summary;
  keepProgress(restored.progress);
  return isProgressKeptAside()
    ? `${restored.summary} That progress lasts only for this visit, since the stored one cannot be opened.`
    : restored.summary;
}
