import type { VNode } from "preact";

import { awaitsFigure } from "../board/figures";
import { lettering, respelled } from "../board/numerals";
import type { GameView, Reading } from "../engine";
import { Pressable } from "../ui/Button";
import { counted } from "../ui/text";
import { Guide, hasMoreRules } from "./Guide";
import { message } from "./messages";
import { begin, similarGame } from "./starting";

const AWAITING = { text: "1…", tone: "plain", serial: -1 } as const;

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
  if (view.practice) {
    return (
      <p>
        Find <a href={`#/learn/${view.practice}`}>the technique</a>, then play on or{" "}
        <Pressable class="link" onClick={() => begin(similarGame(view))}>
          try another
        </Pressable>
        .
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
