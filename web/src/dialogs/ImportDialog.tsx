import type { VNode } from "preact";

import { type Opener, PuzzleInput } from "../entry/PuzzleInput";
import { play } from "../play/asking";
import { startGame } from "../play/starting";
import { game } from "../play/table";
import { goTo } from "../shell/route";
import { Dialog, closeDialog } from "../ui/Dialog";

const playSource: Opener["onOpen"] = async (source, _text, draft) => {
  await startGame(draft ? { typed: source } : { source });
  // A source has no trace of notes that rule nothing out.
  if (draft?.hasNotes && game.value?.position.removed.length === 0) play("fillNotes");
  closeDialog();
  goTo("play");
};

export function ImportDialog({ pasted }: { pasted?: string | File }): VNode {
  return (
    <Dialog title="Enter a puzzle">
      <PuzzleInput verb="Play" onOpen={playSource} pasted={pasted} />
    </Dialog>
  );
}
