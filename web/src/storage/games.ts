// Saves and results, each under a key of its own so that two tabs never rewrite a shared list.

import { Session, type GameView, type Statistics, checkOutcome, statistics } from "../engine";
import { messageOf, today } from "../ui/text";
import { namesUnder, read, remove, write } from "./store";

export const GAME = "game/";
const RESULT = "result/";
/** The clock is kept apart as well, so that a tick in one tab cannot overwrite a move in another. */
const CLOCK = "clock/";

export interface StoredGame {
  id: string;
  text: string;
  view: GameView;
}

/** Something stored that this release cannot read. Only the player may delete it. */
export interface Unreadable {
  key: string;
  kind: "saved game" | "result";
  text: string;
  cause: string;
}

export function viewOf(save: string): GameView {
  const game = new Session(save);
  try {
    return game.view();
  } finally {
    game.free();
  }
}

/** Stores a save, and gives its id. */
export function addGame(save: string): string {
  const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
  write(GAME + id, save);
  return id;
}

export function removeGame(id: string): void {
  remove(GAME + id);
  remove(CLOCK + id);
}

export function readClock(id: string): number {
  const seconds = Number(read(CLOCK + id));
  return Number.isSafeInteger(seconds) ? seconds : 0;
}

export function writeClock(id: string, seconds: number): void {
  write(CLOCK + id, String(seconds));
}

export function addResult(id: string, outcome: string): void {
  write(RESULT + id, outcome);
}

/** Every game that can be read, the last played first. */
export function storedGames(): StoredGame[] {
  const games = namesUnder(GAME).flatMap((id) => {
    const text = read(GAME + id) ?? "";
    try {
      const view = viewOf(text);
      return { id, text, view: { ...view, seconds: Math.max(view.seconds, readClock(id)) } };
    } catch {
      return [];
    }
  });
  return games.sort((a, b) => Date.parse(b.view.played) - Date.parse(a.view.played));
}

export function unfinishedGames(): StoredGame[] {
  return storedGames().filter(({ view }) => !view.solved);
}

export function unreadable(): Unreadable[] {
  const kinds = [
    [GAME, "saved game", viewOf],
    [RESULT, "result", checkOutcome],
  ] as const;
  return kinds.flatMap(([start, kind, check]) =>
    namesUnder(start).flatMap((id) => {
      const text = read(start + id) ?? "";
      try {
        check(text);
        return [];
      } catch (error) {
        return { key: start + id, kind, text, cause: messageOf(error) };
      }
    }),
  );
}

export function outcomes(): string[] {
  return namesUnder(RESULT).map((id) => read(RESULT + id) ?? "");
}

export function currentStatistics(): Statistics {
  return statistics(outcomes(), today());
}
