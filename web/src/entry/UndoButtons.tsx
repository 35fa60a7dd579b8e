import { Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { IconButton } from "../ui/Button";
import { hasModifier } from "../ui/use-keys";
import type { Sketch } from "./sketch";

function jumpFor(event: KeyboardEvent): "undo" | "redo" | undefined {
  const [key, target] = [event.key.toLowerCase(), event.target as Element];
  if (!hasModifier(event)) return key === "u" && target.closest(".cells") ? "undo" : undefined;
  // A text field has an undo of its own.
  if (event.altKey || target.matches("input:not([type=checkbox]), textarea")) return undefined;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** Undo and redo for a sketch, with their keys. */
export function UndoButtons({ sketch: { history } }: { sketch: Sketch }): VNode {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const jump = jumpFor(event);
      if (!jump) return;
      event.preventDefault();
      history[jump]();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [history]);

  return (
    // As on the keypad, a click leaves the keyboard's focus on the board.
    <div class="undo-buttons" onMouseDown={(event) => event.preventDefault()}>
      <IconButton
        icon={Undo2}
        label="Undo"
        off={history.past.value.length === 0}
        onClick={() => history.undo()}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        off={history.future.value.length === 0}
        onClick={() => history.redo()}
      />
    </div>
  );
}
