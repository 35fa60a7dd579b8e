import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { focusBoard } from "../board/CellGrid";
import { cellName } from "../board/geometry";
import type { GameView, Hint, Why } from "../engine";
import type { Job } from "../engine/use-job";
import { LessonLink, SceneText } from "../explain/SceneText";
import { WhyList } from "../explain/WhyList";
import type { Proof } from "../explain/use-proof";
import { Button, IconButton } from "../ui/Button";
import { Problem, Working } from "../ui/fields";
import { counted } from "../ui/text";
import * as coach from "./coach";
import { play } from "./moves";

/** The cell that is being asked about, and the answer so far. */
interface Inquiry {
  cell?: number;
  why?: Why;
  job: Job<Why>;
  proof: Proof;
}

interface Content {
  title: string;
  /** The label and effect of the main button. */
  action?: [string, () => void];
  body: ComponentChildren;
}

interface Props {
  view: GameView;
  panel: coach.Panel;
  inquiry: Inquiry;
}

export function CoachPanel(props: Props): VNode {
  const { title, action, body } = contentOf(props);
  const element = useRef<HTMLElement>(null);

  // On a phone the panel covers the button that opened it, so it takes over the focus.
  useLayoutEffect(() => {
    const panel = element.current;
    if (!document.activeElement?.closest(".cells")) panel?.querySelector("button")?.focus();
    return () => {
      if (panel?.contains(document.activeElement)) focusBoard();
    };
  }, [props.panel.kind]);

  return (
    <section ref={element} class="panel" aria-label="Coach">
      <div class="panel-head">
        <h2>{title}</h2>
        {action && (
          <Button primary onClick={action[1]}>
            {action[0]}
          </Button>
        )}
        <IconButton icon={X} label="Close" onClick={coach.closePanel} />
      </div>
      <div key={title} class="panel-body" tabIndex={0}>
        {body}
      </div>
    </section>
  );
}

function contentOf({ view, panel, inquiry }: Props): Content {
  switch (panel.kind) {
    case "thinking":
      return { title: "Hint", body: <Working>Looking for the simplest step…</Working> };
    case "hint":
      return hintContent(panel.hint, panel.stage);
    case "check":
      return checkContent(view, panel);
    case "why":
      return whyContent(view, inquiry);
    case "checkpoint":
      return checkpointContent();
  }
}

function hintContent({ scene, outlook, corrects }: Hint, stage: coach.HintStage): Content {
  if (stage === "where") {
    const action = corrects ? "Tell me more" : "Which technique?";
    return { title: "Hint", action: [action, coach.advanceHint], body: <p>{scene.clue}</p> };
  }
  const body =
    stage === "what" ? (
      <>
        <p>
          {scene.clue} {corrects && "It must be put right before you can go on."}
        </p>
        <LessonLink scene={scene} withText />
      </>
    ) : (
      <>
        <SceneText scene={scene} outlook={outlook} />
        <LessonLink scene={scene} />
      </>
    );
  const action = stage === "what" ? "Show me" : corrects ? "Put it right" : "Apply";
  return { title: scene.title, action: [action, coach.advanceHint], body };
}

function checkContent(view: GameView, panel: coach.Panel & { kind: "check" }): Content {
  const wrong = view.wrong.map((cell) => cellName(view.grid.size, cell));
  return {
    title: "There is a mistake",
    action: [`Go back ${counted(panel.movesBack, "move")}`, () => play("returnToBeforeMistake")],
    body: (
      <>
        <p>
          The puzzle is sound, but cannot be solved from here.{" "}
          {wrong.length === 0 && "Your digits are right, but a true one was struck from the notes."}
          {panel.showsWrong && `Wrong: ${wrong.join(", ")}.`}
        </p>
        {wrong.length > 0 && (
          <Button onClick={() => (coach.panel.value = { ...panel, showsWrong: !panel.showsWrong })}>
            {panel.showsWrong ? "Hide" : "Show"} the wrong digits
          </Button>
        )}
      </>
    ),
  };
}

function whyContent(view: GameView, { cell, why, job, proof }: Inquiry): Content {
  if (cell === undefined || !why) {
    return {
      title: "Why not?",
      body: <p>Select a cell to see what rules each digit out of it.</p>,
    };
  }
  const canProve = why.remaining.length > 1 && !job.pending && !job.value && !job.error;
  const prove = (): void => {
    focusBoard();
    coach.prove(cell);
  };
  return {
    title: `Why not? ${cellName(view.grid.size, cell)}`,
    action: canProve ? ["Hint for this cell", prove] : undefined,
    body: (
      <>
        {job.pending && <Working>Working out the rest…</Working>}
        {job.error && <Problem>{job.error}</Problem>}
        <WhyList why={why} proof={proof} />
      </>
    ),
  };
}

function checkpointContent(): Content {
  const finishWith = (move: "setCheckpoint" | "returnToCheckpoint") => (): void => {
    coach.closePanel();
    play(move);
  };
  return {
    title: "Checkpoint",
    action: ["Go back to it", finishWith("returnToCheckpoint")],
    body: (
      <>
        <p>Going back undoes every move since you set it.</p>
        <Button onClick={finishWith("setCheckpoint")}>Set it here instead</Button>
      </>
    ),
  };
}
