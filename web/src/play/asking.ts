// What the player asks of the open game.

import { signal } from "@preact/signals";

import type { Move, Reply, Request } from "../engine";
import { session } from "./table";

/** Whether the choice between the old checkpoint and a new one is on show. */
export const offersCheckpoint = signal(false);

export function ask(request: Request): Reply | undefined {
  offersCheckpoint.value = false;
  const reply = session.value?.ask(request);
  // Browsers are readier to keep a site's data for good once it has really been used.
  if (reply?.is_changed && session.value?.view.value.solved && "storage" in navigator) {
    navigator.storage.persist().catch(() => false);
  }
  return reply;
}

export function play(move: Move): void {
  ask({ move });
}

export function offerCheckpoint(): void {
  const isSet = session.value?.view.value.hasCheckpoint ?? false;
  ask(isSet ? "close" : { move: "setCheckpoint" });
  offersCheckpoint.value = isSet;
}
