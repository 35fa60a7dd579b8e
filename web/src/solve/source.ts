import { signal } from "@preact/signals";

import { goTo } from "../shell/route";
import { tabMemory } from "../storage/store";

/** The position in the Solve view; empty if there is none. */
export const solving = signal(tabMemory.read("solving") ?? "");

export function solveSource(source: string): void {
  solving.value = source;
  tabMemory.write("solving", source);
  goTo("solve");
}
