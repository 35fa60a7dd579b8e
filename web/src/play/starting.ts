// Making new games.

import { signal } from "@preact/signals";

import { type GameView, type Offer, type Order, offers } from "../engine";
import { inBackground, isCancellation } from "../engine/background";
import { dismiss, notify } from "../shell/notices";
import { goTo } from "../shell/route";
import { addGame, unfinishedGames, viewOf } from "../storage/games";
import { settings } from "../storage/settings";
import { messageOf } from "../ui/text";
import { say } from "./messages";
import { game, openGame, session } from "./table";

/** Cancels the game that is being made, while there is one. */
export const making = signal<AbortController>();

function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e12));
}

export function freshOrder({ size, rules }: Offer, level: string, seed = randomSeed()): Order {
  return { fresh: { size, rules, level, seed } };
}

export function practiceOrder(technique: string): Order {
  return { practice: { technique, seed: randomSeed() } };
}

/** A game like this one, or else like the one last asked for. */
export function similarOrder(view?: GameView): Order {
  if (view?.practice) return practiceOrder(view.practice);
  const { variant, level } = settings.value;
  const offer = offers().find(({ name }) => name === (view?.grid.variant ?? variant));
  const wanted = view?.level ?? level;
  if (offer) return freshOrder(offer, offer.levels.includes(wanted) ? wanted : offer.usualLevel);
  return { fresh: { size: 9, rules: "classic", level: null, seed: randomSeed() } };
}

/** Makes a game and opens it, keeping the one before. Rejects if it cannot be made. */
export async function startGame(order: Order): Promise<void> {
  making.value?.abort();
  const control = new AbortController();
  making.value = control;
  notify({
    subject: "start",
    tone: "busy",
    text: "Making your puzzle…",
    action: { label: "Cancel", run: () => control.abort() },
  });
  try {
    adopt(await inBackground("start", [order], control.signal));
  } finally {
    if (making.value === control) {
      making.value = undefined;
      dismiss("start");
    }
  }
}

/** Starts a game in the Play view. Any failure is shown as a notice. */
export function begin(order: Order): void {
  void beginning(order);
}

/** `begin`, for a caller that waits until it has worked or failed. */
export async function beginning(order: Order): Promise<void> {
  goTo("play");
  await startGame(order).catch((error: unknown) => {
    if (isCancellation(error)) return;
    // A subject of its own, or the game that a first visit gets instead would wipe it away.
    const text = `No game was started. ${messageOf(error)}`;
    notify({ subject: "refused", tone: "problem", text });
  });
}

function adopt(save: string): void {
  const fresh = viewOf(save);
  if (fresh.solved) throw new Error("That grid is already complete, and correct.");
  const twin = unfinishedGames().find(({ view }) => !adds(fresh, view));
  const before = game.value;
  openGame(twin?.id ?? addGame(save), save);
  if (!twin && fresh.undoable + fresh.redoable === 0 && settings.value.autoNotes)
    session.value?.apply("fillNotes");
  if (twin?.view.undoable) {
    say("You have already started this puzzle. Here it is as you left it.");
  } else if (before?.undoable && !before.solved && !fresh.practice) {
    say("Your last game is kept in the menu, under Your games.");
  }
}

/** Whether `fresh` brings anything that the `kept` game lacks. */
function adds(fresh: GameView, kept: GameView): boolean {
  if (fresh.puzzle !== kept.puzzle || fresh.practice !== kept.practice) return true;
  if (fresh.daily !== null && fresh.daily !== kept.daily) return true;
  const sheet = ({ position, squares }: GameView): string => JSON.stringify([position, squares]);
  return fresh.undoable + fresh.redoable > 0 && sheet(fresh) !== sheet(kept);
}
