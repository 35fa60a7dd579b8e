// Making new games.

import { signal } from "@preact/signals";

import { type GameView, type Offer, type GameRequest, type Task, givesWay, join } from "../engine";
import { inBackground, isCancellation } from "../engine/background";
import { WorkerError } from "../engine/failure";
import { canBeMade, levelsOf, variantNamed } from "../engine/variants";
import { dismiss, notify } from "../shell/notices";
import { goTo } from "../shell/route";
import { addGame, removeGame, replaceGame, unfinishedGames, viewOf } from "../storage/games";
import { settings } from "../storage/settings";
import { messageOf, today } from "../ui/text";
import { hasMoreRules } from "./Guide";
import { say } from "./messages";
import { openGame, session } from "./table";

/** Cancels the game that is being made, while there is one. */
export const making = signal<AbortController>();

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e12));
}

export function freshGame({ size, rules }: Offer, level: string | null): GameRequest {
  return { fresh: { size, rules, level, seed: randomSeed() } };
}

export function practiceGame(technique: string, task: Task = "apply"): GameRequest {
  return { practice: { technique, task, seed: randomSeed() } };
}

/** A whole puzzle that needs a technique of the course. */
export function lessonGame(technique: string): GameRequest {
  return { needing: { technique, seed: randomSeed() } };
}

/** A game like this one, or else like the one last asked for. */
export function similarGame(view?: GameView): GameRequest {
  if (view?.practice) return practiceGame(view.practice, view.task);
  const { variant, level } = settings.value;
  // A setter's mix of rules may be beyond the generator.
  const isUsual =
    view && (!hasMoreRules(view) || variantNamed(view.variant.name).name === view.variant.name);
  const wishes = [...(isUsual ? [view.variant] : []), variantNamed(variant)];
  const offer = wishes.find(canBeMade) ?? variantNamed();
  const wanted = view?.level ?? level;
  return freshGame(offer, levelsOf(offer).includes(wanted) ? wanted : null);
}

/** Makes a game and opens it, keeping the one before. Rejects if it cannot be made. */
export async function startGame(request: GameRequest): Promise<void> {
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
    adopt(await inBackground("start", [request, today()], control.signal));
  } finally {
    if (making.value === control) {
      making.value = undefined;
      dismiss("start");
    }
  }
}

/** Starts a game in the Play view. Any failure is shown as a notice. */
export function begin(request: GameRequest): void {
  void beginning(request);
}

/** `begin`, for a caller that waits until it has worked or failed. */
export async function beginning(request: GameRequest): Promise<void> {
  goTo("play");
  await startGame(request).catch((error: unknown) => {
    if (isCancellation(error)) return;
    // A subject of its own, or the game that a first visit gets instead would wipe it away.
    const text = `No game was started. ${messageOf(error)}`;
    const retry = { label: "Try again", run: () => begin(request) };
    const action = error instanceof WorkerError ? retry : undefined;
    notify({ subject: "refused", tone: "problem", text, action });
  });
}

function adopt(save: string): void {
  const [fresh, stored] = [viewOf(save), unfinishedGames()];
  const [twin] = stored.flatMap(({ id, text }) => {
    const joined = join(save, text);
    return joined ? { id, ...joined } : [];
  });
  if (fresh.solved && !twin) throw new Error("That grid is already complete, and correct.");
  const before = session.value?.id;
  if (twin) replaceGame(twin.id, twin.save);
  openGame(twin?.id ?? addGame(save), save);
  session.value?.catchUp();

  for (const { id, text } of stored.filter(({ id }) => id !== twin?.id)) {
    if (givesWay(text, save)) removeGame(id);
    else if (id === before && !fresh.practice) {
      say("Your last game is kept in the menu, under Your games.");
    }
  }
  if (twin?.remark) say(twin.remark);
}
