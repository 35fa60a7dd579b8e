// What the player asks of the open game.

import { computed, signal } from "@preact/signals";

import type { Move, Reply, Request } from "../engine";
import { askForPersistence, mayBeCleared } from "../storage/persistence";
import { read, write } from "../storage/store";
import { message, say } from "./messages";
import type { OpenGame } from "./open-game";
import { game, session } from "./table";

/** Whether the choice between the old checkpoint and a new one is on show. */
export const offersCheckpoint = signal(false);

/** The game whose last feedback the player has gone on from. */
const feedbackRead = signal<OpenGame>();

/** What was said to the last answer in an exercise that goes on, until the next request. */
export const freshFeedback = computed(() => {
  const { feedback, is_over } = game.value?.exercise ?? {};
  return is_over || feedbackRead.value === session.value ? undefined : (feedback ?? undefined);
});

export function ask(request: Request): Reply | undefined {
  offersCheckpoint.value = false;
  const reply = session.value?.ask(request);
  feedbackRead.value = game.value?.exercise?.feedback ? session.value : undefined;
  if (reply?.is_changed) void askForPersistence().then(adviseOnce);
  return reply;
}

function adviseOnce(): void {
  const hasRoom =
    (message.peek()?.tone ?? "quiet") === "quiet" && !session.peek()?.view.peek().panel;
  if (!mayBeCleared.peek() || !hasRoom || read("advised")) return;
  write("advised", "true");
  say("This browser may clear your games. Backup, in the menu, says how to keep them.");
}

export function play(move: Move): void {
  ask({ move });
}

export function offerCheckpoint(): void {
  const isSet = session.value?.view.value.hasCheckpoint ?? false;
  ask(isSet ? "close" : { move: "setCheckpoint" });
  offersCheckpoint.value = isSet;
}
