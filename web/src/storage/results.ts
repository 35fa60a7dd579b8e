// Finished games, each under a key of its own, and their statistics.

import { type Statistics, checkOutcome, statistics } from "../engine";
import { today } from "../ui/text";
import { namesUnder, read, remove, write } from "./store";

export const RESULT = "result/";

export function addResult(id: string, outcome: string): void {
  write(RESULT + id, outcome);
}

export function outcomes(): string[] {
  return namesUnder(RESULT).map((id) => read(RESULT + id) ?? "");
}

export function currentStatistics(): Statistics {
  return statistics(outcomes(), today());
}

export function resetStatistics(): void {
  for (const id of namesUnder(RESULT)) {
    try {
      checkOutcome(read(RESULT + id) ?? "");
      remove(RESULT + id);
    } catch {
      // One that cannot be read stays, for the player to see.
    }
  }
}
