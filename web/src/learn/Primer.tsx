import type { VNode } from "preact";

import { Board } from "../board/Board";
import { primer } from "../engine";
import { currentCourse, record } from "../storage/progress";
import { Button } from "../ui/Button";
import { take } from "./assignments";
import { learnAddress } from "./topics";

/** A page of the course that defines terms. */
export function Primer({ id }: { id: string }): VNode {
  const { title, paragraphs, drawing, caption } = primer(id);
  const goOn = (): void => {
    record({ read: id });
    take(currentCourse().next);
  };
  return (
    <article class="study lesson">
      <div class="study-head">
        <p class="eyebrow">
          <a href={learnAddress()}>The course</a>
        </p>
        <h1>{title}</h1>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <Board drawing={drawing} numbered label="The example, which the text describes" />
      <div class="study-side">
        <p class="card">{caption}</p>
        <Button primary onClick={goOn}>
          Continue
        </Button>
      </div>
    </article>
  );
}
