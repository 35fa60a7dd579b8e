// Drafts as files, out and in.

import { inBackground } from "../engine/background";
import { Sketch } from "../entry/sketch";
import { checkDraft, draftText, isDraft } from "../storage/drafts";
import { download } from "../ui/download";
import { sketchOf } from "./open-draft";

/** About as much as a browser will store. */
const MOST_BYTES = 5 << 20;

/** As a puzzle's file. One that is no puzzle yet is written as it is stored. */
export function downloadDraft(sketch: Sketch): void {
  const fields = { ...sketch.fields.value, ...sketch.details.value };
  download("ninefold-draft.json", sketch.drafted().source ?? draftText(fields));
}

/** The draft in a download, or the one puzzle in any file. Throws if there is neither. */
export async function readDraft(file: File, signal: AbortSignal): Promise<Sketch> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  if (isDraft(text)) {
    checkDraft(text);
    return sketchOf(text);
  }
  const [entry, another] = await inBackground("read", [bytes, 0, 2], signal);
  if (!entry || another) throw new Error("it must hold one puzzle");
  if (entry.givens) return Sketch.of(entry.givens, entry.details);
  if (!entry.source) throw new Error(entry.problem ?? "it cannot be read");
  const { editable, details } = await inBackground("examine", [entry.source], signal);
  if (!editable) throw new Error("it holds more than givens and clues");
  return Sketch.of(editable, details);
}
