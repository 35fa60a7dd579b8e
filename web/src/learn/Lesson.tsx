import { ArrowLeft, ArrowRight, Target } from "lucide-preact";
import type { VNode } from "preact";

import { Board } from "../board/Board";
import { type Topic, type UnitEntry, draw } from "../engine";
import { useJob } from "../engine/use-job";
import { SceneText } from "../explain/SceneText";
import { cursorIn } from "../explain/proof-place";
import { begin, practiceGame } from "../play/starting";
import { currentCourse, record } from "../storage/progress";
import { Button } from "../ui/Button";
import { Problem, Working } from "../ui/fields";
import { take, unitOf } from "./assignments";
import { REFERENCE, learnAddress } from "./topics";

interface LessonProps {
  topic: Topic & { family: string };
  /** Its unit, if the course teaches it. */
  unit?: UnitEntry;
  before?: Topic;
  after?: Topic;
}

export function Lesson({ topic, unit, before, after }: LessonProps): VNode {
  const { value: example, error, retry, pending } = useJob("example", [topic.id]);
  return (
    <article class="study lesson">
      <div class="study-head">
        <p class="eyebrow">
          <a href={learnAddress(REFERENCE)}>All techniques</a> / {topic.family}
        </p>
        <h1>{topic.name}</h1>
        <p>{topic.text}</p>
        <Practice id={topic.id} unit={unit} />
      </div>
      {example ? (
        <Board
          drawing={draw({ ...example, shown: "digits", cursor: cursorIn(example.scene) })}
          numbered
          label={`The worked example of ${topic.name}, which the text describes`}
        />
      ) : (
        <div class="board placeholder">{pending && <Working>Drawing the example…</Working>}</div>
      )}
      {!pending && (
        <div class="study-side">
          <section class="card prose">
            <h2>Worked example</h2>
            {example ? (
              <SceneText scene={example.scene} />
            ) : (
              <Problem retry={retry}>{error}</Problem>
            )}
          </section>
          <nav class="neighbours" aria-label="Other techniques">
            {before && (
              <a rel="prev" href={learnAddress(before.id)}>
                <ArrowLeft aria-hidden="true" /> {before.name}
              </a>
            )}
            {after && (
              <a rel="next" href={learnAddress(after.id)}>
                {after.name} <ArrowRight aria-hidden="true" />
              </a>
            )}
          </nav>
        </div>
      )}
    </article>
  );
}

/** The unit's next assignment, or else a position to practise on. */
function Practice({ id, unit }: { id: string; unit?: UnitEntry }): VNode {
  const next = unit?.standing === "begun" ? unit.next : undefined;
  const start = (): void => {
    record({ read: id });
    take(unitOf(currentCourse(), id)?.next);
  };
  const practise = unit?.standing === "new" ? start : () => begin(practiceGame(id));
  return (
    <div class="lesson-actions">
      {next && (
        <Button primary onClick={() => take(next)}>
          {next.label}
        </Button>
      )}
      {(!next || "solve" in next.activity) && (
        <Button primary={!next} icon={Target} onClick={practise}>
          Practise it
        </Button>
      )}
    </div>
  );
}
