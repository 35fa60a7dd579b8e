import type { VNode } from "preact";

import { useRespelling } from "../board/numerals";
import type { Scene } from "../engine";
import { learnAddress, topics } from "../learn/topics";
import { Legend } from "./Legend";
import { ProofSteps } from "./ProofSteps";

/** The key to a step's drawing, and its words. */
export function SceneText({ scene, outlook }: { scene: Scene; outlook?: string | null }): VNode {
  const words = useRespelling();
  const whole = (
    <>
      {scene.technique && scene.marks.length > 1 && <Legend scene={scene} />}
      <p>{words(scene.text)}</p>
      {outlook && <p>{words(outlook)}</p>}
      {scene.notation && <p class="notation">{words(scene.notation)}</p>}
    </>
  );
  return scene.lines.length > 0 ? <ProofSteps scene={scene}>{whole}</ProofSteps> : whole;
}

export function LessonLink(props: { scene: Scene; withText?: boolean }): VNode | null {
  const topic = topics().find(({ id }) => id === props.scene.technique);
  if (!topic) return null;
  return (
    <p class="aside">
      {props.withText && `${topic.text} `}
      <a href={learnAddress(topic.id)}>Lesson: {topic.name}</a>
    </p>
  );
}
