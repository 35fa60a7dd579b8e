// The draft on the desk. It is stored at every change, and follows other tabs.

import { batch, computed, signal } from "@preact/signals";

import { EMPTY, NO_DETAILS, Sketch } from "../entry/sketch";
import { DRAFT, type StoredDraft, draftText, storedDrafts } from "../storage/drafts";
import { askForPersistence } from "../storage/persistence";
import { fieldsOf, freshId, onChangeInOtherTab, read, withdraw, write } from "../storage/store";

const USUAL_OPTIONS = { symmetry: "none", showsCandidates: true, showsRedundant: true };

type Options = typeof USUAL_OPTIONS;

export function sketchOf(text: string): Sketch {
  return new Sketch(fieldsOf(text, EMPTY), fieldsOf(text, NO_DETAILS));
}

export class OpenDraft {
  readonly sketch: Sketch;
  readonly options;
  /** Whether it went on as a copy, because another tab had changed it too. */
  readonly hasBranched = signal(false);
  id: string;
  /** What this tab last knew to be stored. */
  #stored?: string;
  #isFollowing = false;

  readonly #content = computed(() => ({
    ...this.sketch.fields.value,
    ...this.sketch.details.value,
    ...this.options.value,
  }));

  /** A blank one is not stored until it changes. */
  constructor(stored?: Pick<StoredDraft, "id" | "text">) {
    this.id = stored?.id ?? freshId();
    this.#stored = stored?.text;
    this.sketch = sketchOf(stored?.text ?? "");
    this.options = signal(fieldsOf(stored?.text ?? "", USUAL_OPTIONS));
    const opened = this.#content.peek();
    this.#content.subscribe((content) => {
      if (content !== opened && !this.#isFollowing) this.#store();
    });
  }

  /** A new draft with the same puzzle. */
  static copyOf({ fields, details }: Sketch, options = USUAL_OPTIONS): OpenDraft {
    const id = freshId();
    const text = draftText({ ...fields.peek(), ...details.peek(), ...options });
    write(DRAFT + id, text);
    return new OpenDraft({ id, text });
  }

  choose(change: Partial<Options>): void {
    this.options.value = { ...this.options.value, ...change };
  }

  /** Takes over what another tab has stored, as a step that can be undone. */
  catchUp(): void {
    const text = storedDrafts().find(({ id }) => id === this.id)?.text;
    if (text === undefined || text === this.#stored) return;
    this.#stored = text;
    this.#isFollowing = true;
    batch(() => {
      this.sketch.history.record(fieldsOf(text, EMPTY));
      this.sketch.describe(fieldsOf(text, NO_DETAILS));
      this.options.value = fieldsOf(text, USUAL_OPTIONS);
    });
    this.#isFollowing = false;
  }

  /** Goes on under a new key, and leaves the old one to another tab's version. */
  branchOff(): void {
    this.id = freshId();
    this.hasBranched.value = true;
    this.#store();
  }

  #store(): void {
    if ((read(DRAFT + this.id) ?? this.#stored) !== this.#stored) {
      this.branchOff();
      return;
    }
    this.#stored = draftText(this.#content.peek());
    write(DRAFT + this.id, this.#stored);
    void askForPersistence();
  }
}

/** It outlasts the desk's dialog, and so does its undo. */
export const onDesk = signal<OpenDraft>();

onChangeInOtherTab((key) => {
  if (!key.startsWith(DRAFT)) return;
  const open = key === DRAFT + (onDesk.value?.id ?? "") ? onDesk.value : undefined;
  // Edits that could not be stored must neither be dropped nor overwrite the other tab's later.
  const unsaved = withdraw(key);
  if (unsaved === undefined) open?.catchUp();
  else if (open) open.branchOff();
  else write(DRAFT + freshId(), unsaved);
});
