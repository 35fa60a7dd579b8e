import type { VNode } from "preact";

import { useRespelling } from "../board/numerals";
import type { Part, Scene } from "../engine";
import { topics } from "../learn/topics";
import { addressOf } from "../shell/route";
import { counted } from "../ui/text";

const MEANINGS: [Part[], string][] = [
  [["base", "cover"], "the pattern"],
  [["fin"], "the exception"],
  [["off"], "supposed false"],
  [["on"], "supposed true"],
  [["removed"], "ruled out"],
  [["placed"], "placed"],
];

/** The key to a step's drawing, and its words. */
export function SceneText({ scene, outlook }: { scene: Scene; outlook?: string | null }): VNode {
  const words = useRespelling();
  return (
    <>
      {scene.technique && scene.marks.length > 1 && <Legend scene={scene} />}
      <p>{words(scene.text)}</p>
      {outlook && <p>{words(outlook)}</p>}
      {scene.notation && <p class="notation">{words(scene.notation)}</p>}
      {scene.lines.length > 0 && (
        <details key={scene.text}>
          <summary>The whole proof, in {counted(scene.lines.length, "line")}</summary>
          <ol class="proof">
            {scene.lines.map(({ number, depth, text }, index) => (
              <li key={index} style={{ "--depth": depth }}>
                {number}. {words(text)}
              </li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}

function Legend({ scene }: { scene: Scene }): VNode {
  const used = MEANINGS.filter(([parts]) => scene.marks.some(([, part]) => parts.includes(part)));
  return (
    <ul class="legend" aria-hidden="true">
      {used.map(([[part], meaning]) => (
        <li key={part} class={`mark ${part}`}>
          {meaning}
        </li>
      ))}
      {scene.links.some(({ strong }) => strong) && <li class="strong">strong link</li>}
      {scene.links.some(({ strong }) => !strong) && <li class="weak">weak link</li>}
    </ul>
  );
}

export function LessonLink(props: { scene: Scene; withText?: boolean }): VNode | null {
  const topic = topics().find(({ id }) => id === props.scene.technique);
  if (!topic) return null;
  return (
    <p class="aside">
      {props.withText && `${topic.text} `}
      <a href={addressOf({ view: "learn", topic: topic.id })}>Lesson: {topic.name}</a>
    </p>
  );
}
