import { FileUp, Grid3x3 } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";

import type { Entry } from "../engine";
import { inBackground, isCancellation } from "../engine/background";
import { Button, Pressable } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { messageOf, sentence } from "../ui/text";
import { EditorDialog } from "./EditorDialog";

const MOST_ENTRIES = 200;
/** Just past the library's own limit on a document, which it then names. */
const MOST_BYTES = 65 << 20;

export interface Opener {
  /** What will be done with the puzzle. */
  verb: string;
  onOpen: (source: string) => void | Promise<void>;
}

/** Takes a puzzle as pasted text, as a file, or typed into a grid. */
export function PuzzleInput({ verb, onOpen, pasted = "" }: Opener & { pasted?: string }): VNode {
  const [text, setText] = useState(pasted);
  const [entries, setEntries] = useState<Entry[]>([]);
  const [problem, setProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const field = useId();

  const attempt = (action: () => Promise<void>): void => {
    setProblem(undefined);
    action().catch((error: unknown) => {
      if (!isCancellation(error)) setProblem(messageOf(error));
    });
  };
  const open = async (entry: Entry): Promise<void> => {
    if (entry.source === null) throw new Error(entry.problem ?? "it cannot be read");
    await onOpen(entry.source);
  };
  const read = (content: Blob | undefined): void =>
    attempt(async () => {
      if (!content) return;
      setEntries([]);
      const bytes = new Uint8Array(await content.slice(0, MOST_BYTES).arrayBuffer());
      const found = await inBackground("read", [bytes, MOST_ENTRIES]);
      if (found.length === 1 && found[0]) await open(found[0]);
      else setEntries(found);
    });

  return (
    <div
      class="puzzle-input"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        read(event.dataTransfer.files[0]);
      }}
    >
      <label class="eyebrow" for={field}>
        Paste a puzzle
      </label>
      <textarea
        id={field}
        rows={6}
        spellcheck={false}
        autocapitalize="off"
        placeholder="A line of cells, a grid, pencil marks, a link or a saved game"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {problem && <Problem>{problem}</Problem>}
      <div class="actions">
        <Button primary onClick={() => read(new Blob([text]))}>
          {verb}
        </Button>
        <Button icon={FileUp} onClick={() => picker.current?.click()}>
          Open a file
        </Button>
        <Button
          icon={Grid3x3}
          onClick={() => showDialog(<EditorDialog verb={verb} onOpen={onOpen} />)}
        >
          Type it in
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          read(currentTarget.files?.[0]);
          // Or choosing the same file again, once it is mended, would do nothing.
          currentTarget.value = "";
        }}
      />
      {entries.length > 0 && (
        <Entries entries={entries} onChoose={(entry) => attempt(() => open(entry))} />
      )}
    </div>
  );
}

function Entries(props: { entries: Entry[]; onChoose: (entry: Entry) => void }): VNode {
  const { entries, onChoose } = props;
  return (
    <>
      <p role="status">
        {entries.length === MOST_ENTRIES ? "These are its first" : "There are"} {entries.length}{" "}
        entries. Choose one.
      </p>
      <ul class="rows entries">
        {entries.map((entry, index) => (
          <li key={index}>
            <Pressable off={entry.source === null} onClick={() => onChoose(entry)}>
              <b>{entry.title ?? `Puzzle ${index + 1}`}</b>
              <small>{entry.problem ? sentence(entry.problem) : `Line ${entry.line}`}</small>
            </Pressable>
          </li>
        ))}
      </ul>
    </>
  );
}
