import type { VNode } from "preact";

import { currentCourse } from "../storage/progress";
import { Lesson } from "./Lesson";
import { Primer } from "./Primer";
import { Reference } from "./Reference";
import { Syllabus } from "./Syllabus";
import { unitOf } from "./assignments";
import { REFERENCE, topics } from "./topics";

export function LearnView({ topic }: { topic?: string }): VNode {
  const course = currentCourse();
  const unit = unitOf(course, topic);
  const place = topics().findIndex(({ id }) => id === topic);
  const [before, found, after] = [topics()[place - 1], topics()[place], topics()[place + 1]];
  if (found) return <Lesson key={found.id} topic={found} {...{ unit, before, after }} />;
  if (unit) return <Primer id={unit.id} />;
  if (!topic) return <Syllabus course={course} />;
  return <Reference missing={topic === REFERENCE ? undefined : topic} />;
}

/** The name of a page in Learn, if it has one of its own. */
export function titleOf(topic: string | undefined): string | undefined {
  if (topic === REFERENCE) return "All techniques";
  return topics().find(({ id }) => id === topic)?.name ?? unitOf(currentCourse(), topic)?.title;
}
