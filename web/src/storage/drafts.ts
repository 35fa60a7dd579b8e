// The drafts of the setter's desk, each under a key of its own.

import { fieldsOf, namesUnder, read } from "./store";

export const DRAFT = "desk/";

const LABEL = { format: "ninefold-web-draft", version: 1 };

export interface StoredDraft {
  id: string;
  text: string;
  edited: Date;
}

export function draftText(fields: object): string {
  return JSON.stringify({ ...LABEL, edited: new Date(), ...fields });
}

export function isDraft(text: string): boolean {
  return fieldsOf(text, { format: "" }).format === LABEL.format;
}

/** Throws why a stored draft cannot be opened, if it cannot. */
export function checkDraft(text: string): void {
  if (!isDraft(text)) throw new Error("it is damaged");
  const { version } = fieldsOf(text, { version: 0 });
  if (version > LABEL.version) {
    throw new Error(`it comes from a newer Ninefold (format version ${version})`);
  }
}

/** Every draft that can be opened, the last edited first. */
export function storedDrafts(): StoredDraft[] {
  const drafts = namesUnder(DRAFT).flatMap((id) => {
    const text = read(DRAFT + id) ?? "";
    try {
      checkDraft(text);
      return { id, text, edited: new Date(Date.parse(fieldsOf(text, { edited: "" }).edited) || 0) };
    } catch {
      return [];
    }
  });
  return drafts.sort((a, b) => b.edited.getTime() - a.edited.getTime());
}
