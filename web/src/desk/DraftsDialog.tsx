import { Copy, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useReducer } from "preact/hooks";

import { Board } from "../board/Board";
import type { Sketch } from "../entry/sketch";
import { DRAFT, type StoredDraft, storedDrafts } from "../storage/drafts";
import { remove } from "../storage/store";
import { Button, Pressable } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { StoredRow } from "../ui/StoredRow";
import { download } from "../ui/download";
import { shortDate } from "../ui/text";
import { openDesk } from "./DeskDialog";
import { OpenDraft, onDesk, sketchOf } from "./open-draft";

/** As a puzzle's file. One that is no puzzle yet is written out field by field. */
export function downloadDraft(sketch: Sketch): void {
  const fields = { ...sketch.givens, ...sketch.details.value };
  download("ninefold-draft.json", sketch.drafted().source ?? JSON.stringify(fields));
}

/** The setter's drafts, to open, download or delete. */
export function DraftsDialog(): VNode {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const [drafts, open] = [storedDrafts(), onDesk.value];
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
      </div>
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
