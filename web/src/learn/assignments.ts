// Doing what the course asks for.

import type { Assignment, Course, UnitEntry } from "../engine";
import { begin, lessonGame, practiceGame } from "../play/starting";
import { goTo } from "../shell/route";

export function unitOf({ chapters }: Course, id: string | undefined): UnitEntry | undefined {
  return chapters.flatMap(({ units }) => units).find((unit) => unit.id === id);
}

/** Without an assignment the course is done, which its own page says. */
export function take(assignment: Assignment | null | undefined): void {
  const activity = assignment?.activity;
  if (!activity || "read" in activity) goTo("learn", activity?.read);
  else if ("solve" in activity) begin(lessonGame(activity.solve));
  else begin(practiceGame(...activity.practise));
}
