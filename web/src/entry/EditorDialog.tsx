import type { VNode } from "preact";

import { takeToDesk } from "../desk/DeskDialog";
import { Pressable } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Editor } from "./Editor";
import type { Opener } from "./PuzzleInput";
import { UndoButtons } from "./UndoButtons";
import type { Sketch } from "./sketch";
import { typed } from "./typed";
import { useVerdict } from "./use-verdict";

/** A grid to copy a puzzle into, with the verdict on it at every change, and never its solution. */
export function EditorDialog(props: Opener & { sketch: Sketch }): VNode {
  const { sketch } = props;
  const { verdict } = useVerdict(sketch);
  return (
    <Dialog
      title={sketch === typed ? "Type in a puzzle" : "Edit the puzzle"}
      class="editor"
      tools={<UndoButtons sketch={sketch} />}
    >
      <Editor {...props} verdict={verdict} />
      <p class="aside to-desk">
        <Pressable class="link" onClick={() => takeToDesk(sketch)}>
          Take it to the setter’s desk
        </Pressable>
        , which shows solutions.
      </p>
    </Dialog>
  );
}
