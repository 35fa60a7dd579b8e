import type { VNode } from "preact";

import { PuzzleInput } from "../entry/PuzzleInput";
import { TO_PLAY } from "../play/opener";
import { Dialog } from "../ui/Dialog";

export function ImportDialog({ pasted }: { pasted?: string | File }): VNode {
  return (
    <Dialog title="Enter a puzzle">
      <PuzzleInput {...TO_PLAY} pasted={pasted} />
    </Dialog>
  );
}
