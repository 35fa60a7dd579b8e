import { Files } from "lucide-preact";
import type { VNode } from "preact";

import { pattern } from "../engine";
import { Editor } from "../entry/Editor";
import { UndoButtons } from "../entry/UndoButtons";
import type { Sketch } from "../entry/sketch";
import { TO_PLAY } from "../play/opener";
import { solveSource } from "../solve/source";
import { storedDrafts } from "../storage/drafts";
import { storageFault } from "../storage/store";
import { Button, Pressable } from "../ui/Button";
import { Dialog, closeDialog, showDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { useMore } from "../ui/use-more";
import { DeskOptions } from "./DeskOptions";
import { DraftsDialog } from "./DraftsDialog";
import { Findings } from "./Findings";
import { Publishing } from "./Publishing";
import { downloadDraft } from "./draft-files";
import { OpenDraft, onDesk } from "./open-draft";
import { useAnalysis } from "./use-analysis";

/** Without a draft, it shows the one that was last worked on. */
export function openDesk(draft = onDesk.value ?? new OpenDraft(storedDrafts()[0])): void {
  onDesk.value = draft;
  showDialog(<DeskDialog draft={draft} />);
}

/** Opens a copy of a sketch as a new draft. */
export function takeToDesk(sketch: Sketch): void {
  openDesk(OpenDraft.copyOf(sketch));
}

/** The editor with a setter's tools. */
function DeskDialog({ draft }: { draft: OpenDraft }): VNode {
  const { sketch } = draft;
  const { symmetry, showsCandidates, showsRedundant } = draft.options.value;
  const analysis = useAnalysis(sketch);
  const { verdict, candidates, redundancy } = analysis;
  const more = useMore();

  const explain = (): void => {
    closeDialog();
    solveSource(sketch.drafted().source ?? "");
  };
  const panel = (
    <div class="desk-panel">
      <Findings analysis={analysis} onExplain={explain} />
      <DeskOptions draft={draft} />
    </div>
  );

  return (
    <Dialog
      title="Set a puzzle"
      class="editor desk"
      tools={
        <>
          <Button class="drafts" icon={Files} onClick={() => showDialog(<DraftsDialog />)}>
            Drafts
          </Button>
          <UndoButtons sketch={sketch} />
        </>
      }
    >
      {storageFault.value && (
        <Problem>
          The browser’s storage is {storageFault.value}, so this draft is not being kept.{" "}
          <Pressable class="link" onClick={() => downloadDraft(sketch)}>
            Download it
          </Pressable>
        </Problem>
      )}
      {draft.hasBranched.value && (
        <p class="caution" role="alert">
          Another tab changed this draft too. Both versions are under Drafts.
        </p>
      )}
      <Editor
        {...TO_PLAY}
        sketch={sketch}
        verdict={verdict}
        desk={{
          pattern: pattern(sketch.givens, symmetry),
          overlay: showsCandidates ? candidates.value?.overlay : undefined,
          redundancy: showsRedundant ? redundancy.value : undefined,
          panel,
        }}
      />
      <Publishing sketch={sketch} solutions={verdict.value?.solutions} />
      {more.end}
      {more.button}
    </Dialog>
  );
}
