import { CircleCheck, CircleHelp, Flag, Grip, Lightbulb, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";

import type { GameView } from "../engine";
import { Pressable } from "../ui/Button";
import { ask, offerCheckpoint, play } from "./asking";
import { advanceHint } from "./entry";

export function Tools({ view }: { view: GameView }): VNode {
  // Until it is answered, an exercise has no move to check or to come back from.
  const isAsked = view.exercise?.is_over === false;
  return (
    <div class="tools" role="group" aria-label="Tools">
      <Pressable
        icon={Undo2}
        title="Undo (U)"
        off={view.undoable === 0}
        onClick={() => play("undo")}
      >
        Undo
      </Pressable>
      <Pressable
        icon={Redo2}
        title="Redo (R)"
        off={view.redoable === 0}
        onClick={() => play("redo")}
      >
        Redo
      </Pressable>
      <Pressable
        icon={Grip}
        title="Note every candidate (A)"
        label="Fill notes"
        onClick={() => play("fillNotes")}
      >
        Fill
      </Pressable>
      {!isAsked && (
        <>
          <Pressable
            icon={Flag}
            class={view.hasCheckpoint ? "is-set" : undefined}
            title="Mark a place to come back to (S), or go back to it (B)"
            onClick={offerCheckpoint}
          >
            Checkpoint
          </Pressable>
          <Pressable
            icon={CircleCheck}
            title="Can it still be solved? (C)"
            onClick={() => ask("check")}
          >
            Check
          </Pressable>
        </>
      )}
      <Pressable
        icon={CircleHelp}
        title="What rules each digit out of a cell (W)"
        pressed={view.panel?.kind === "why-not"}
        onClick={() => ask("whyNot")}
      >
        Why not?
      </Pressable>
      <Pressable icon={Lightbulb} class="hint" title="A hint, in stages (I)" onClick={advanceHint}>
        Hint
      </Pressable>
    </div>
  );
}
