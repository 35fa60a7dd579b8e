import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { directionOf } from "../board/CellGrid";
import { spell, useRespelling } from "../board/numerals";
import type { RuledOut, Slide, Why } from "../engine";
import { Pressable } from "../ui/Button";
import { capital, counted } from "../ui/text";
import { useKeys } from "../ui/use-keys";
import { SceneText } from "./SceneText";
import { Stepper } from "./Stepper";
import type { Proof } from "./use-proof";

interface Props {
  why: Why;
  proof: Proof;
}

/** A cell's can't-be list, or the steps behind one of its lines. */
export function WhyList({ why, proof }: Props): VNode {
  const element = useRef<HTMLElement>(null);
  const show: Proof["show"] = (reason, place) => {
    // The button that was pressed is about to go.
    if (reason?.digit !== proof.reason?.digit) element.current?.focus({ preventScroll: true });
    proof.show(reason, place);
  };
  return (
    <section ref={element} class="prose why" tabIndex={-1}>
      {proof.reason && proof.slide ? (
        <Steps reason={proof.reason} slide={proof.slide} place={proof.place} show={show} />
      ) : (
        <Reasons why={why} show={show} />
      )}
    </section>
  );
}

function Steps({ reason, slide, place, show }: Proof & { reason: RuledOut; slide: Slide }): VNode {
  const last = reason.steps.length - 1;
  const words = useRespelling();
  // The keys that would move to another cell, and so lose the proof, stay within it.
  useKeys(
    (event) => {
      const [down, across = 0] = directionOf(event) ?? [];
      const next = { Home: 0, End: last }[event.key] ?? (across ? place + across : undefined);
      if (event.key === "Escape") show(undefined);
      else if (next !== undefined) show(reason, Math.max(0, Math.min(next, last)));
      else if (down) event.stopPropagation();
      return event.key === "Escape" || next !== undefined;
    },
    { capture: true },
  );
  return (
    <>
      <Stepper
        label={`Not ${spell(reason.digit)}: step ${place + 1} of ${last + 1}`}
        place={place}
        last={last}
        onChange={(next) => show(reason, next)}
      />
      <div class="panel-head">
        <h3>{slide.scene.title}</h3>
        <Pressable class="link" onClick={() => show(undefined)}>
          All digits
        </Pressable>
      </div>
      <SceneText scene={slide.scene} />
      {place === last && <p class="conclusion">{words(reason.conclusion ?? "")}</p>}
    </>
  );
}

function Reasons({ why, show }: { why: Why; show: Proof["show"] }): VNode {
  const words = useRespelling();
  return (
    <>
      <p>{words(why.answer)}</p>
      <ul class="reasons">
        {why.ruled_out.map((one) => (
          <li key={one.digit}>
            <b>
              <span class="unseen">Not </span>
              {spell(one.digit)}
            </b>
            {one.steps.length === 0 ? (
              <span>{capital(words(one.text))}</span>
            ) : (
              <Pressable class="link" onClick={() => show(one)}>
                {why.steps[one.hardest ?? 0]?.scene.title}, in {counted(one.steps.length, "step")}
              </Pressable>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
