import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";

import type { Entry } from "../engine";
import { inBackground } from "../engine/background";
import { IconButton, Pressable } from "../ui/Button";
import { sentence } from "../ui/text";

const PAGE = 100;
/** Just past the library's own limit on a document, which it then names. */
const MOST_BYTES = 65 << 20;

/** One page of a file's entries. */
export interface Listing {
  bytes: Uint8Array;
  /** Whether the file goes on beyond `bytes`. */
  isCut: boolean;
  total: number;
  /** How many entries come before the page. */
  skipped: number;
  entries: Entry[];
}

export async function firstPage(file: Blob): Promise<Listing> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const entries = await inBackground("read", [bytes, 0, PAGE]);
  const total = entries.length < PAGE ? entries.length : await inBackground("count", [bytes]);
  return { bytes, isCut: file.size > MOST_BYTES, total, skipped: 0, entries };
}

export async function pageAfter(skipped: number, listing: Listing): Promise<Listing> {
  const entries = await inBackground("read", [listing.bytes, skipped, PAGE]);
  return { ...listing, skipped, entries };
}

interface Props {
  listing: Listing;
  onTurn: (skipped: number) => void;
  onChoose: (entry: Entry) => void;
}

export function EntryList({ listing, onTurn, onChoose }: Props): VNode {
  const { isCut, total, skipped, entries } = listing;
  const turnTo = (number: number): void => onTurn(Math.max(1, Math.min(number, total)) - 1);
  return (
    <>
      <p role="status">
        There are {total.toLocaleString("en-GB")} entries
        {isCut && " in its first 65 MB. Split the file to reach the rest"}. Choose one.
      </p>
      {total > PAGE && (
        <div class="stepper">
          <IconButton
            icon={ChevronLeft}
            label="Earlier puzzles"
            off={skipped === 0}
            onClick={() => turnTo(skipped + 1 - PAGE)}
          />
          <label class="field">
            From number
            <input
              type="number"
              min={1}
              max={total}
              value={skipped + 1}
              onChange={(event) => turnTo(Math.trunc(event.currentTarget.valueAsNumber) || 1)}
            />
          </label>
          <IconButton
            icon={ChevronRight}
            label="Later puzzles"
            off={skipped + PAGE >= total}
            onClick={() => turnTo(skipped + 1 + PAGE)}
          />
        </div>
      )}
      <ul key={skipped} class="rows entries">
        {entries.map((entry, index) => (
          <li key={index}>
            <Pressable off={!entry.source && !entry.givens} onClick={() => onChoose(entry)}>
              <b>{entry.details.title || `Puzzle ${skipped + index + 1}`}</b>
              <small>{entry.problem ? sentence(entry.problem) : `Line ${entry.line}`}</small>
            </Pressable>
          </li>
        ))}
      </ul>
    </>
  );
}
