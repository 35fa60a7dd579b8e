// Saves and results, each under a key of its own so that two tabs never rewrite a shared list.

import { Session, type GameView, type Statistics, checkOutcome, statistics } from "../engine";
import { messageOf, today } from "../ui/text";
import { DRAFT, checkDraft } from "./drafts";
import { PROGRESS, checkProgress } from "./progress";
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
  kind: "saved game" | "result" | "record of progress" | "draft";
  text: string;
  cause: string;
}

function inspect<T>(save: string, look: (session: Session) => T): T {
  const session = new Session(save);
  try {
    return look(session);
  } finally {
    session.free();
  }
}

export function viewOf(save: string): GameView {
  return inspect(save, (session) => session.view());
}

export function freshId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** Stores a save, and gives its id. */
export function addGame(save: string): string {
  const id = freshId();
  write(GAME + id, save);
  return id;
}

/** Puts a save in place of an unfinished game, which it may finish. */
export function replaceGame(id: string, save: string): void {
  const outcome = inspect(save, (session) => session.outcome());
  if (outcome) addResult(id, outcome);
  write(GAME + id, save);
}

export function removeGame(id: string): void {
  remove(GAME + id);
  remove(CLOCK + id);
}

/** In milliseconds. It is stored in seconds. */
export function readClock(id: string): number {
  const milliseconds = Math.round(Number(read(CLOCK + id)) * 1000);
  return Number.isSafeInteger(milliseconds) ? milliseconds : 0;
}

export function writeClock(id: string, milliseconds: number): void {
  if (read(GAME + id) !== undefined) write(CLOCK + id, String(milliseconds / 1000));
}

export function addResult(id: string, outcome: string): void {
  write(RESULT + id, outcome);
}

/** Every game that can be read, the last played first. */
export function storedGames(): StoredGame[] {
  const games = namesUnder(GAME).flatMap((id) => {
    try {
      return inspect(read(GAME + id) ?? "", (session) => {
        session.catchUpClock(readClock(id));
        return { id, text: session.text(), view: session.view() };
      });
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
    [PROGRESS, "record of progress", checkProgress],
    [DRAFT, "draft", checkDraft],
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

/** Those that cannot be read stay, for the player to see. */
export function resetStatistics(): void {
  const keptAside = unreadable().map(({ key }) => key);
  for (const id of namesUnder(RESULT)) {
    if (!keptAside.includes(RESULT + id)) remove(RESULT + id);
  }
}

export function currentStatistics(): Statistics {
  return statistics(outcomes(), today());
}
