import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { focusBoard } from "../board/CellGrid";
import { respelled } from "../board/numerals";
import type { Advice, Cell, Panel, Stage, Why } from "../engine";
import { LessonLink, SceneText } from "../explain/SceneText";
import { WhyList } from "../explain/WhyList";
import type { Proof } from "../explain/use-proof";
import { Button, IconButton } from "../ui/Button";
import { Scroller } from "../ui/Scroller";
import { Problem, Working } from "../ui/fields";
import { counted, messageOf } from "../ui/text";
import { ask, play } from "./asking";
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
  panel: Panel | { kind: "checkpoint" };
  inquiry: Inquiry;
}

export function CoachPanel(props: Props): VNode {
  const { title, action, body } = contentOf(props);
  const element = useRef<HTMLElement>(null);
  const subject = `${title} ${props.inquiry.proof.slide?.scene.text}`;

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
      return hintContent(panel.advice, panel.stage);
    case "mistake":
      return mistakeContent(panel);
    case "why-not":
      return whyContent(panel, inquiry);
    case "checkpoint":
      return checkpointContent();
  }
}

function hintContent({ scene, outlook }: Advice, stage: Stage): Content {
  const corrects = scene.technique === null;
  if (stage === "where") {
    const action = corrects ? "Tell me more" : "Which technique?";
    return { title: "Hint", action: [action, advanceHint], body: <p>{words(scene.clue)}</p> };
  }
  const body =
    stage === "which" ? (
      <>
        <p>
          {words(scene.clue)} {corrects && "It must be put right before you can go on."}
        </p>
        <LessonLink scene={scene} withText />
      </>
    ) : (
      <>
        <SceneText scene={scene} outlook={outlook} />
        <LessonLink scene={scene} />
      </>
    );
  const action = stage === "which" ? "Show me" : corrects ? "Put it right" : "Apply";
  return { title: scene.title, action: [action, advanceHint], body };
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
