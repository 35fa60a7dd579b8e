import type { VNode } from "preact";

import { chapters } from "../engine";
import { Problem } from "../ui/fields";
import { learnAddress, topics } from "./topics";

/** Every technique, family by family. */
export function Reference({ missing }: { missing?: string }): VNode {
  return (
    <div class="page">
      <div class="page-head">
        <h1>All techniques</h1>
        <p>
          {topics().length} techniques, from the first scan to the longest chains. Each has a worked
          example, and positions to practise on. <a href={learnAddress()}>The course</a> takes the
          main ones in order.
        </p>
        {missing && <Problem>There is no technique “{missing}”.</Problem>}
      </div>
      <div class="chapters">
        {chapters().map((chapter, index) => (
          <section key={chapter.name} class="card">
            <h2 data-number={index + 1}>{chapter.name}</h2>
            <ul>
              {chapter.topics.map(({ id, name }) => (
                <li key={id}>
                  <a href={learnAddress(id)}>{name}</a>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}
