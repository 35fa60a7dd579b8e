import { ArrowLeft, ArrowRight, Target } from "lucide-preact";
import type { VNode } from "preact";

import { Board } from "../board/Board";
import { type Topic, chapters, draw } from "../engine";
import { useJob } from "../engine/use-job";
import { SceneText } from "../explain/SceneText";
import { cursorIn } from "../explain/proof-place";
import { begin, practiceGame } from "../play/starting";
import { addressOf } from "../shell/route";
import { Button } from "../ui/Button";
import { Problem, Working } from "../ui/fields";
import { topics } from "./topics";

export function LearnView({ topic }: { topic?: string }): VNode {
  const place = topics().findIndex(({ id }) => id === topic);
  const found = topics()[place];
  if (!found) return <Contents missing={topic} />;
  return (
    <Lesson key={found.id} topic={found} before={topics()[place - 1]} after={topics()[place + 1]} />
  );
}

function lessonAddress({ id }: Topic): string {
  return addressOf({ view: "learn", topic: id });
}

function Contents({ missing }: { missing?: string }): VNode {
  return (
    <div class="page">
      <div class="page-head">
        <h1>Learn</h1>
        <p>
          {topics().length} techniques, from the first scan to the longest chains. Each has a worked
          example, and positions to practise on.
        </p>
        {missing && <Problem>There is no technique “{missing}”.</Problem>}
      </div>
      <div class="chapters">
        {chapters().map((chapter, index) => (
          <section key={chapter.name} class="card">
            <h2 data-number={index + 1}>{chapter.name}</h2>
            <ul>
              {chapter.topics.map((topic) => (
                <li key={topic.id}>
                  <a href={lessonAddress(topic)}>{topic.name}</a>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}

interface LessonProps {
  topic: Topic & { family: string };
  before?: Topic;
  after?: Topic;
}

function Lesson({ topic, before, after }: LessonProps): VNode {
  const { value: example, error, retry, pending } = useJob("example", [topic.id]);
  return (
    <article class="study lesson">
      <div class="study-head">
        <p class="eyebrow">
          <a href={addressOf({ view: "learn" })}>All techniques</a> / {topic.family}
        </p>
        <h1>{topic.name}</h1>
        <p>{topic.text}</p>
        <Button primary icon={Target} onClick={() => begin(practiceGame(topic.id))}>
          Practise it
        </Button>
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
              <a rel="prev" href={lessonAddress(before)}>
                <ArrowLeft aria-hidden="true" /> {before.name}
              </a>
            )}
            {after && (
              <a rel="next" href={lessonAddress(after)}>
                {after.name} <ArrowRight aria-hidden="true" />
              </a>
            )}
          </nav>
        </div>
      )}
    </article>
  );
}
