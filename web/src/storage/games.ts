// Saves, each under a key of its own so that two tabs never rewrite a shared list.

import { type GameView, Session } from "../engine";
import { addResult } from "./results";
import { freshId, namesUnder, read, remove, write } from "./store";

export const GAME = "game/";
/** The clock is kept apart as well, so that a tick in one tab cannot overwrite a move in another. */
const CLOCK = "clock/";

export interface StoredGame {
  id: string;
  text: string;
  view: GameView;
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
