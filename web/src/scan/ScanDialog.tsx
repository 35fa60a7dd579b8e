import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Guidance } from "../../wasm/scan";
import { isCancellation } from "../engine/background";
import type { Opener } from "../entry/PuzzleInput";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/text";
import { useTask } from "../ui/use-task";
import { CornerEditor } from "./CornerEditor";
import { Proofreader } from "./Proofreader";
import { type Subject, scan } from "./background";
import { Sheet } from "./sheet";
import type { Scanned } from "./worker";

interface Props {
  subject: Subject;
  /** What came of reading it unaided. */
  first: Scanned;
  opener: Opener;
}

/** Leads from a picture to a puzzle: through its corners if need be, and then its review. */
export function ScanDialog({ subject, first: { whole, grid }, opener }: Props): VNode {
  const [sheet, setSheet] = useState(() => (typeof grid === "string" ? null : new Sheet(grid)));
  const [problem, setProblem] = useState(typeof grid === "string" ? grid : undefined);
  const [isDisowned, setDisowned] = useState(false);
  const task = useTask();

  const readAgain = async (guidance: Guidance): Promise<void> => {
    setProblem(undefined);
    try {
      const again = await task.run((signal) => scan(subject, guidance, signal));
      if (typeof again.grid === "string") throw new Error(again.grid);
      setSheet(new Sheet(again.grid));
      setDisowned(false);
    } catch (error) {
      if (!isCancellation(error)) setProblem(messageOf(error));
    }
  };
  const goBack = (): void => {
    task.cancel();
    setProblem(undefined);
    setDisowned(false);
  };

  return sheet && !isDisowned ? (
    <Dialog key="review" title="Check what was read" class="editor proofreader">
      <Proofreader {...opener} sheet={sheet} onWrongGrid={() => setDisowned(true)} />
    </Dialog>
  ) : (
    <Dialog key="corners" title="Mark the grid" class="editor corner-editor">
      <CornerEditor
        picture={whole}
        found={sheet?.transcript.corners}
        problem={problem}
        task={task}
        onRead={(guidance) => void readAgain(guidance)}
        onBack={sheet ? goBack : undefined}
      />
    </Dialog>
  );
}
