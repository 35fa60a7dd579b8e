import { Circle, CircleCheck, CircleDot, type LucideIcon, RotateCw } from "lucide-preact";
import type { VNode } from "preact";

import { GamesDialog } from "../dialogs/GamesDialog";
import type { Course, Standing, UnitEntry } from "../engine";
import { isProgressKeptAside } from "../storage/progress";
import { Button, Pressable } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { take } from "./assignments";
import { REFERENCE, learnAddress, topics } from "./topics";

const ICONS: Record<Standing, LucideIcon> = {
  new: Circle,
  begun: CircleDot,
  done: CircleCheck,
  due: RotateCw,
};

/** The course: what is next, what is due, and how each unit stands. */
export function Syllabus({ course }: { course: Course }): VNode {
  const due = course.due.filter(({ label }) => label !== course.next?.label);
  return (
    <div class="page">
      <div class="page-head">
        <h1>Learn</h1>
        <p>
          A course from the rules to chains: a short lesson, three exercises, then a puzzle that
          needs it. Start anywhere, or look up any of the{" "}
          <a href={learnAddress(REFERENCE)}>{topics().length} techniques</a>.
        </p>
        {isProgressKeptAside() && (
          <Problem>
            Your stored progress cannot be opened. What you do now is not saved while that is{" "}
            <Pressable class="link" onClick={() => showDialog(<GamesDialog />)}>
              kept aside
            </Pressable>
            .
          </Problem>
        )}
      </div>
      <NextUp course={course} />
      {due.length > 0 && (
        <section class="due" aria-label="To practise again">
          <h2 class="eyebrow">To practise again</h2>
          {due.map((assignment) => (
            <Button key={assignment.label} icon={RotateCw} onClick={() => take(assignment)}>
              {assignment.label}
            </Button>
          ))}
        </section>
      )}
      <div class="chapters syllabus">
        {course.chapters.map(({ title, units }, index) => (
          <section key={title} class="card">
            <h2 data-number={index + 1}>{title}</h2>
            <ul>
              {units.map((unit) => (
                <Unit key={unit.id} unit={unit} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}

function NextUp({ course: { chapters, next } }: { course: Course }): VNode {
  const units = chapters.flatMap((chapter) => chapter.units);
  const done = units.filter((unit) => !unit.next).length;
  const isNew = units.every(({ standing }) => standing === "new");
  return (
    <section class="card next-up" aria-label="Next">
      <div>
        <h2>{next?.label ?? "You have finished the course"}</h2>
        <p class="progress aside" style={{ "--progress": `${(100 * done) / units.length}%` }}>
          {done} of {units.length} units done
        </p>
      </div>
      {next && (
        <Button primary onClick={() => take(next)}>
          {isNew ? "Start the course" : "Continue"}
        </Button>
      )}
    </section>
  );
}

function Unit({ unit: { id, title, standing } }: { unit: UnitEntry }): VNode {
  const Icon = ICONS[standing];
  return (
    <li>
      <a href={learnAddress(id)} class={`is-${standing}`}>
        <Icon aria-hidden="true" />
        <span>{title}</span> {standing !== "new" && <small>{standing}</small>}
      </a>
    </li>
  );
}
