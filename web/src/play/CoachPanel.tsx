import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { focusBoard } from "../board/CellGrid";
import { respelled } from "../board/numerals";
import type { Advice, Cell, Feedback, Panel, Stage, Why } from "../engine";
import { LessonLink, SceneText } from "../explain/SceneText";
import { WhyList } from "../explain/WhyList";
import type { Proof } from "../explain/use-proof";
import { Button, IconButton, Pressable } from "../ui/Button";
import { Scroller } from "../ui/Scroller";
import { Problem, Working } from "../ui/fields";
import { counted, messageOf } from "../ui/text";
import { Marked, showWhy } from "./Exercise";
import { ask, freshFeedback, play } from "./asking";
import { advanceHint } from "./entry";
import { game } from "./table";

/** The cell that is being asked about, and the answer so far. */
interface Inquiry {
  cell?: Cell;
  why?: Why;
  proof: Proof;
}

interface Content {
  title: string;
  /** The label and effect of the main button. */
  action?: [string, () => void];
  body: ComponentChildren;
}

interface Props {
  panel: Panel | { kind: "checkpoint" } | { kind: "feedback"; feedback: Feedback };
  inquiry: Inquiry;
}

export function CoachPanel(props: Props): VNode {
  const { title, action, body } = contentOf(props);
  const element = useRef<HTMLElement>(null);
  const subject = `${title} ${props.inquiry.proof.slide?.scene.text} ${freshFeedback.value?.text}`;

  // On a phone the panel covers the button that opened it, so it takes over the focus.
  useLayoutEffect(() => {
    const [panel, focused] = [element.current, document.activeElement];
    const heir = focused?.matches("button") ? panel?.querySelector("button") : panel;
    if (!focused?.closest(".cells")) heir?.focus({ preventScroll: true });
    return () => {
      if (panel?.contains(document.activeElement)) focusBoard();
    };
  }, [props.panel.kind]);

  // The room that a phone gives to long words lies below the screen's edge.
  useLayoutEffect(() => {
    const table = element.current?.closest(".table");
    if (table && getComputedStyle(table).getPropertyValue("--overhang")) {
      table.scrollIntoView({ block: "end" });
    }
  }, [subject, props.panel]);

  return (
    <section ref={element} class="panel" tabIndex={-1} aria-label="Coach">
      <div class="panel-head">
        <h2>{title}</h2>
        {action && (
          <Button primary onClick={action[1]}>
            {action[0]}
          </Button>
        )}
        <IconButton icon={X} label="Close" onClick={() => ask("close")} />
      </div>
      <Scroller class="panel-body" subject={subject}>
        {body}
      </Scroller>
    </section>
  );
}

function words(text: string): string {
  return respelled(game.value?.variant.size ?? 9, text);
}

function contentOf({ panel, inquiry }: Props): Content {
  switch (panel.kind) {
    case "thinking":
      return { title: "Hint", body: <Working>Looking for the simplest step…</Working> };
    case "hint":
      return withFeedback(hintContent(panel.advice, panel.stage), freshFeedback.value);
    case "feedback":
      return feedbackContent(panel.feedback);
    case "mistake":
      return mistakeContent(panel);
    case "why-not":
      return whyContent(panel, inquiry);
    case "checkpoint":
      return checkpointContent();
  }
}

function hintContent(advice: Advice, stage: Stage): Content {
  const { scene, outlook, nudge } = advice;
  const corrects = scene.technique === null;
  // The step that answered an exercise is no hint either.
  const isAnswer = game.value?.exercise?.feedback?.mark === "right" && game.value.undoable === 0;
  const others = !corrects && !nudge && !isAnswer && <OtherHints advice={advice} />;
  if (stage === "where") {
    const action = corrects || nudge ? "Tell me more" : "Which technique?";
    const body = (
      <>
        <p>{words(scene.clue)}</p>
        {others}
      </>
    );
    return { title: "Hint", action: [action, advanceHint], body };
  }
  const body =
    stage === "which" ? (
      <>
        <p>
          {words(scene.clue)} {nudge?.[1]}
          {corrects && "It must be put right before you can go on."}
        </p>
        {others}
        <LessonLink scene={scene} withText />
      </>
    ) : (
      <>
        <SceneText scene={scene} outlook={outlook} />
        <LessonLink scene={scene} />
        {others}
      </>
    );
  const action = stage === "which" ? "Show me" : corrects ? "Put it right" : "Apply";
  return { title: scene.title, action: [action, advanceHint], body };
}

function OtherHints({ advice }: { advice: Advice }): VNode {
  return (
    <div class="other-hints">
      {advice.has_simpler && (
        <Pressable
          class="link"
          title="The easiest step here (-)"
          onClick={() => ask("simplerHint")}
        >
          Something simpler
        </Pressable>
      )}
      <Pressable class="link" title="Another step (=)" onClick={() => ask("anotherHint")}>
        Another hint
      </Pressable>
    </div>
  );
}

function feedbackContent(feedback: Feedback): Content {
  return withFeedback(
    {
      title: feedback.mark === "wrong" ? "Not right" : "True, but not it",
      action: ["Get a hint", advanceHint],
      body: null,
    },
    feedback,
  );
}

/** A hint that is on show stays while answers are tried. */
function withFeedback(content: Content, feedback: Feedback | undefined): Content {
  if (!feedback) return content;
  const cell = feedback.proved_at;
  const body = (
    <>
      <Marked feedback={feedback}>
        {cell && (
          <Pressable class="link" onClick={() => showWhy(cell)}>
            Show why
          </Pressable>
        )}
      </Marked>
      {content.body}
    </>
  );
  return { ...content, body };
}

function mistakeContent({ moves, text, is_shown }: Panel & { kind: "mistake" }): Content {
  const mend = (): void => play("mendMistakes");
  return {
    title: "There is a mistake",
    action: is_shown ? ["Mend it", mend] : ["Show me where", () => ask("showMistakes")],
    body: (
      <>
        <p>{words(text)}</p>
        <div class="actions">
          {!is_shown && <Button onClick={mend}>Mend it</Button>}
          <Button onClick={() => play("returnToBeforeMistake")}>
            Go back {counted(moves, "move")}
          </Button>
        </div>
      </>
    ),
  };
}

function whyContent(panel: Panel & { kind: "why-not" }, { cell, why, proof }: Inquiry): Content {
  if (cell === undefined || !why) {
    return {
      title: "Why not?",
      body: <p>Select a cell to see what rules each digit out of it.</p>,
    };
  }
  const isAsked = panel.asked === cell;
  const prove = (): void => {
    focusBoard();
    ask({ prove: [cell, null] });
  };
  return {
    title: `Why not? ${cell}`,
    action: why.remaining.length > 1 && !isAsked ? ["Hint for this cell", prove] : undefined,
    body: (
      <>
        {isAsked && !panel.proof && <Working>Working out the rest…</Working>}
        {isAsked && panel.proof && "Err" in panel.proof && (
          <Problem>{words(messageOf(panel.proof.Err))}</Problem>
        )}
        <WhyList why={why} proof={proof} />
      </>
    ),
  };
}

function checkpointContent(): Content {
  if (game.value?.isBeforeCheckpoint) {
    return {
      title: "Checkpoint",
      action: ["Set it here instead", () => play("setCheckpoint")],
      body: <p>It lies ahead, among the moves that you undid. Redo leads there.</p>,
    };
  }
  return {
    title: "Checkpoint",
    action: ["Go back to it", () => play("returnToCheckpoint")],
    body: (
      <>
        <p>Going back undoes every move since you set it.</p>
        <Button onClick={() => play("setCheckpoint")}>Set it here instead</Button>
      </>
    ),
  };
}
