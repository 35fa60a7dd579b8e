// The player's way through the course. Stored progress that cannot be read is never written over:
// what is achieved meanwhile lasts for the visit.

import { signal } from "@preact/signals";

import { type Achievement, type Course, achieve, course } from "../engine";
import { today } from "../ui/text";
import { onChangeInOtherTab, read, write } from "./store";

export const PROGRESS = "progress";

const unstored = signal<string>();
/** Storage tells no view of a change, so this does. */
const changes = signal(0);

/** Throws why stored progress cannot be read, if it cannot. */
export function checkProgress(text: string | undefined): void {
  course(text, today());
}

export function isProgressKeptAside(): boolean {
  try {
    checkProgress(read(PROGRESS));
    return false;
  } catch {
    return true;
  }
}

/** As the engine takes it. It can always be read. */
export function progress(): string | undefined {
  return isProgressKeptAside() ? unstored.peek() : (read(PROGRESS) ?? unstored.peek());
}

export function keepProgress(text: string): void {
  const isKeptAside = isProgressKeptAside();
  unstored.value = isKeptAside ? text : undefined;
  if (!isKeptAside) write(PROGRESS, text);
  followProgress();
}

export function record(achievement: Achievement): void {
  keepProgress(achieve(progress(), achievement, today()));
}

/** Redraws whatever shows the course. */
export function followProgress(): void {
  changes.value = changes.peek() + 1;
}

export function currentCourse(): Course {
  // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- Reading it subscribes.
  changes.value;
  return course(progress(), today());
}

onChangeInOtherTab((key) => {
  if (key === PROGRESS) followProgress();
});
