import type { Opener } from "../entry/PuzzleInput";
import { goTo } from "../shell/route";
import { closeDialog } from "../ui/Dialog";
import { play } from "./asking";
import { startGame } from "./starting";
import { game } from "./table";

/** Makes a game of a puzzle that was entered. */
export const TO_PLAY: Opener = {
  verb: "Play",
  onOpen: async (source, _text, draft) => {
    await startGame(draft ? { typed: source } : { source });
    // A source has no trace of notes that rule nothing out.
    if (draft?.hasNotes && game.value?.position.removed.length === 0) play("fillNotes");
    closeDialog();
    goTo("play");
  },
};
