import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Why } from "../engine";
import { Button, Pressable } from "../ui/Button";
import { capital, counted, listed } from "../ui/text";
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
    if (reason !== proof.reason) element.current?.focus({ preventScroll: true });
    element.current?.parentElement?.scrollTo(0, 0);
    proof.show(reason, place);
  };
  return (
    <section ref={element} class="prose why" tabIndex={-1}>
      <Content why={why} proof={{ ...proof, show }} />
    </section>
  );
}

function Content({ why, proof: { reason, slide, place, show } }: Props): VNode {
  if (reason && slide) {
    return (
      <>
        <Stepper
          label={`Not ${reason.digit}: step ${place + 1} of ${reason.steps.length}`}
          place={place}
          last={reason.steps.length - 1}
          onChange={(next) => show(reason, next)}
        />
        <h3>{slide.scene.title}</h3>
        <SceneText scene={slide.scene} />
        <Button onClick={() => show(undefined)}>All digits</Button>
      </>
    );
  }
  return (
    <>
      <p>
        {why.remaining.length === 0
          ? "No digit is left for it, so there is a mistake somewhere."
          : why.remaining.length === 1
            ? `Only ${why.remaining.join()} is left.`
            : `It can still be ${listed(why.remaining, "disjunction")}.`}
      </p>
      <ul class="reasons">
        {why.ruled_out.map((one) => (
          <li key={one.digit}>
            <b>
              <span class="unseen">Not </span>
              {one.digit}
            </b>
            {one.steps.length === 0 ? (
              <span>{capital(one.text)}</span>
            ) : (
              <Pressable class="link" onClick={() => show(one)}>
                {why.steps[one.steps.at(-1) ?? 0]?.scene.title}, in{" "}
                {counted(one.steps.length, "step")}
              </Pressable>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
