import type { VNode } from "preact";

import type { Part, Scene } from "../engine";

const MEANINGS: [Part[], string][] = [
  [["base", "cover"], "the pattern"],
  [["fin"], "the exception"],
  [["off"], "supposed false"],
  [["on"], "supposed true"],
  [["removed"], "ruled out"],
  [["placed"], "placed"],
];

const IN_A_LINE: [Part, string][] = [
  ["placed", "now true"],
  ["removed", "now false"],
  ["on", "already true"],
  ["off", "already false"],
  ["base", "pattern"],
  ["supposed", "supposed earlier"],
];

/** The key to a step's drawing. */
export function Legend({ scene }: { scene: Scene }): VNode {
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

/** The key to one line of a proof. It is the same for all, so that stepping shifts nothing. */
export function LineLegend(): VNode {
  return (
    <ul class="legend" aria-hidden="true">
      {IN_A_LINE.map(([part, meaning]) => (
        <li key={part} class={`mark ${part}`}>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
