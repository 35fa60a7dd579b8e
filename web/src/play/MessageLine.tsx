import type { VNode } from "preact";

import type { GameView } from "../engine";
import { Pressable } from "../ui/Button";
import { counted } from "../ui/text";
import { message } from "./messages";
import { begin, similarOrder } from "./starting";

/** The answer to the last action, or else something useful about the game. */
export function MessageLine({ view }: { view: GameView }): VNode {
  const said = message.value;
  return (
    <div class="message">
      <div role="status">
        {said && (
          <p key={said.serial} class={said.tone === "quiet" ? "unseen" : said.tone}>
            {said.text}
          </p>
        )}
      </div>
      {(!said || said.tone === "quiet") && <Standing view={view} />}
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
        <Pressable class="link" onClick={() => begin(similarOrder(view))}>
          try another
        </Pressable>
        .
      </p>
    );
  }
  if (view.progress === 0) return <p>{view.grid.rules}</p>;
  const left = view.squares.filter(({ digit }) => digit === null).length;
  return (
    <p class="progress" style={{ "--progress": `${view.progress}%` }}>
      {counted(left, "cell")} to go
    </p>
  );
}
