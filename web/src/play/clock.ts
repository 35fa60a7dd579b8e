import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

import { dialog } from "../ui/Dialog";
import type { Session } from "./session";
import { session } from "./table";

export const paused = signal(false);

const isVisible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
  // A tab that the browser had frozen may have missed another tab's moves.
  session.value?.catchUp();
});

session.subscribe(() => {
  paused.value = false;
});

export function togglePause(): void {
  paused.value = !paused.value;
}

/** Runs a game's clock for as long as its board can be seen. */
export function useClock(open: Session): void {
  const runs = isVisible.value && !paused.value && !dialog.value && !open.view.value.solved;
  useEffect(() => {
    if (!runs) return;
    const timer = setInterval(() => open.tick(), 1000);
    return () => clearInterval(timer);
  }, [open, runs]);
}
