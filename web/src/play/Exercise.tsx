import { CircleCheck, CircleDot, CircleX, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { focusBoard } from "../board/CellGrid";
import { cellIndex, range } from "../board/cells";
import type { Cell, Exercise, Feedback, GameView, Mark } from "../engine";
import { take, unitOf } from "../learn/assignments";
import { learnAddress } from "../learn/topics";
import { currentCourse } from "../storage/progress";
import { Button, Pressable } from "../ui/Button";
import { Keys } from "../ui/Keys";
import { useKeys } from "../ui/use-keys";
import { ask } from "./asking";
import { clearSelection, cursor, heldKey, mode, selection } from "./entry";
import type { OpenGame } from "./open-game";
import { checkCells, handlePointingKey, isPointing, light } from "./pointing";
import { begin, practiceGame } from "./starting";
import { game } from "./table";

const ICONS: Record<Mark, LucideIcon> = {
  right: CircleCheck,
  otherwise: CircleDot,
  wrong: CircleX,
};

/** What a practice position asks for, and then where to go from it. */
export function Prompt({ open, exercise }: { open: OpenGame; exercise: Exercise }): VNode {
  const { answer_by, is_over, prompt } = exercise;
  useKeys(handlePointingKey, { capture: true });
  useLayoutEffect(() => {
    if (answer_by === "cells") clearSelection();
    // What follows from a pattern's cells is struck from the notes.
    if (answer_by === "cells" ? is_over : answer_by === "note" && !is_over) mode.value = "centre";
  }, [open, answer_by, is_over]);

  return (
    <section class="prompt" aria-label="Exercise" aria-live="polite">
      {is_over ? <Onwards exercise={exercise} /> : <p>{prompt}</p>}
      {isPointing.value && (
        <Button primary title="Check the selected cells (Enter)" onClick={checkCells}>
          Check
        </Button>
      )}
    </section>
  );
}

function Onwards({ exercise: { technique, task, feedback } }: { exercise: Exercise }): VNode {
  const course = currentCourse();
  const next = unitOf(course, technique) && course.next;
  const another = (): void => begin(practiceGame(technique, task));
  const goOn = next ? () => take(next) : another;
  useKeys((event) => {
    const isPlus = event.key === "+" && !event.ctrlKey && !event.metaKey;
    if (isPlus) goOn();
    return isPlus;
  });
  return (
    <>
      <div>
        {feedback && <Marked feedback={feedback} />}
        <p>
          {next ? (
            <>
              Play on,{" "}
              <Pressable class="link" onClick={another}>
                try another
              </Pressable>
              , or continue with {next.label}.
            </>
          ) : (
            <>
              Play on, or see <a href={learnAddress(technique)}>the lesson</a>.
            </>
          )}
        </p>
      </div>
      <Button primary title={`${next?.label ?? "Another position"} (+)`} onClick={goOn}>
        {next ? "Continue" : "Next position"}
      </Button>
    </>
  );
}

/** What was said to an answer. Its icon and its first words both give its mark. */
export function Marked(props: { feedback: Feedback; children?: ComponentChildren }): VNode {
  const { mark, text } = props.feedback;
  const Icon = ICONS[mark];
  return (
    <p class={`marked is-${mark}`}>
      <Icon aria-hidden="true" /> {text} {props.children}
    </p>
  );
}

export function showWhy(cell: Cell): void {
  cursor.value = cellIndex(game.value?.variant.size ?? 9, cell);
  selection.value = [cursor.value];
  focusBoard();
  ask({ prove: [cell, null] });
}

/** The keypad while cells are the answer. */
export function LightingKeys({ view }: { view: GameView }): VNode {
  const keys = range(view.variant.size).map((index) => ({
    symbol: String(index + 1),
    label: `Light every ${index + 1}`,
    pressed: heldKey.value === index + 1,
  }));
  return <Keys keys={keys} onPress={light} />;
}
