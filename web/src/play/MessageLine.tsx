import type { VNode } from "preact";

import { awaitsFigure } from "../board/figures";
import { lettering, respelled } from "../board/numerals";
import type { AnswerBy, GameView, Reading } from "../engine";
import { learnAddress } from "../learn/topics";
import { counted } from "../ui/text";
import { Guide, hasMoreRules } from "./Guide";
import { message } from "./messages";
import { session } from "./table";

const AWAITING = { text: "1…", tone: "plain", serial: -1 } as const;

const HOW_TO_ANSWER: Record<AnswerBy, string> = {
  digit: "Select the cell, then the digit.",
  note: "Select the cell, then the digit to strike.",
  cells: "Tap each cell, or press Space on it. The keypad lights a digit.",
};

/** The answer to the last action, or else something useful about the game. */
export function MessageLine({ view, readings }: { view: GameView; readings: Reading[] }): VNode {
  const said = awaitsFigure() ? AWAITING : message.value;
  return (
    <div class="message">
      <div role="status">
        {said && (
          <p
            key={said.serial}
            class={{ quiet: "unseen", bad: "refusal", good: "plain", plain: "plain" }[said.tone]}
          >
            {respelled(view.variant.size, said.text)}
          </p>
        )}
      </div>
      {hasMoreRules(view) && !view.practice ? (
        <Guide view={view} readings={readings} />
      ) : (
        (!said || said.tone === "quiet") && <Standing view={view} />
      )}
      <p class="main-keys">
        <span>
          <kbd>N</kbd> notes
        </span>
        <span>
          <kbd>U</kbd> undo
        </span>
        <span>
          <kbd>I</kbd> hint
        </span>
        <span>
          <kbd>?</kbd> all keys
        </span>
      </p>
    </div>
  );
}

function Standing({ view }: { view: GameView }): VNode {
  if (view.exercise && !view.exercise.is_over) {
    return session.value?.isWaiting.value ? (
      <p class="working late">Checking…</p>
    ) : (
      <p>
        {HOW_TO_ANSWER[view.exercise.answer_by]}{" "}
        <a href={learnAddress(view.exercise.technique)}>See the lesson</a>
      </p>
    );
  }
  if (view.progress === 0)
    return (
      <p>
        {view.variant.explained[0]} {lettering(view.variant.size)}
      </p>
    );
  const left = view.digits.filter((digit) => digit === null).length;
  return (
    <p class="progress" style={{ "--progress": `${view.progress}%` }}>
      {counted(left, "cell")} to go
    </p>
  );
}
