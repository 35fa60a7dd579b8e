import { Copy, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";

import { Board } from "../board/Board";
import { isCancellation } from "../engine/background";
import { DRAFT, type StoredDraft, storedDrafts } from "../storage/drafts";
import { remove } from "../storage/store";
import { Button, Pressable } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { StoredRow } from "../ui/StoredRow";
import { Problem } from "../ui/fields";
import { messageOf, shortDate } from "../ui/text";
import { useTask } from "../ui/use-task";
import { openDesk, takeToDesk } from "./DeskDialog";
import { downloadDraft, readDraft } from "./draft-files";
import { OpenDraft, onDesk, sketchOf } from "./open-draft";

/** The setter's drafts, to open, download or delete. */
export function DraftsDialog(): VNode {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const [drafts, open] = [storedDrafts(), onDesk.value];
  const [problem, setProblem] = useState<string>();
  const reading = useTask();

  // Or a row would open, or download, a version that another tab has since changed.
  useLayoutEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);

  const openFile = async (file: File): Promise<void> => {
    try {
      takeToDesk(await reading.run((signal) => readDraft(file, signal)));
    } catch (error) {
      if (!isCancellation(error)) setProblem(`That file cannot be opened. ${messageOf(error)}`);
    }
  };
  const discard = (id: string): void => {
    remove(DRAFT + id);
    if (open?.id === id) onDesk.value = undefined;
    refresh(undefined);
    document.querySelector("dialog")?.focus();
  };

  return (
    <Dialog title="Your drafts">
      <div class="actions">
        <Button primary icon={Plus} onClick={() => openDesk(new OpenDraft())}>
          New draft
        </Button>
        {open && drafts.some(({ id }) => id === open.id) && (
          <Button
            icon={Copy}
            onClick={() => openDesk(OpenDraft.copyOf(open.sketch, open.options.value))}
          >
            Copy the open one
          </Button>
        )}
        <FileButton label="Open a file" onChoose={(file) => void openFile(file)} />
      </div>
      {problem && <Problem>{problem}</Problem>}
      {drafts.length === 0 && <p>You have no drafts. One is kept from its first change.</p>}
      <ul class="rows">
        {drafts.map((stored) => (
          <DraftRow key={stored.id} stored={stored} onDelete={() => discard(stored.id)} />
        ))}
      </ul>
    </Dialog>
  );
}

function DraftRow({ stored, onDelete }: { stored: StoredDraft; onDelete: () => void }): VNode {
  const sketch = sketchOf(stored.text);
  const name = sketch.details.value.title.trim() || "Untitled";
  const isOpen = onDesk.value?.id === stored.id;
  const reopen = (): void => openDesk(isOpen ? undefined : new OpenDraft(stored));
  return (
    <StoredRow name={name} onDownload={() => downloadDraft(sketch)} onDelete={onDelete}>
      <Pressable class="stored-game" onClick={reopen}>
        <Board drawing={sketch.drafted().drawing} />
        <span>
          <b>{name}</b>
          <small>
            {sketch.offer.name} · {isOpen ? "open now" : shortDate(stored.edited)}
          </small>
        </span>
      </Pressable>
    </StoredRow>
  );
}
