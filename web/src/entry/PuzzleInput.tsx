import { type Signal, useSignal } from "@preact/signals";
import { Camera, Grid3x3, Image } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

import type { Entry } from "../engine";
import { isCancellation } from "../engine/background";
import { isUnsound } from "../engine/failure";
import { solveSource } from "../solve/source";
import { Button, Pressable } from "../ui/Button";
import { closeDialog, dialog, showDialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Problem, Working } from "../ui/fields";
import { messageOf, sentence } from "../ui/text";
import { useTask } from "../ui/use-task";
import { EditorDialog } from "./EditorDialog";
import { EntryList, type Listing, firstPage, pageAfter } from "./EntryList";
import { isPicture, openPicture, pastedFile } from "./pictures";
import { Sketch } from "./sketch";
import { typed } from "./typed";

export interface Opener {
  /** What will be done with the puzzle. */
  verb: string;
  /** `text` is what was pasted, if that was this puzzle alone; `draft` is for one from a grid. */
  onOpen: (source: string, text?: string, draft?: { hasNotes: boolean }) => void | Promise<void>;
}

interface Props extends Opener {
  pasted?: string | File;
  /** Where its contents are kept, if they are to outlast it. */
  form?: { text: Signal<string>; listing: Signal<Listing | undefined> };
}

/** Takes a puzzle as pasted text, as a file or a picture, or typed into a grid. */
export function PuzzleInput({ verb, onOpen, pasted, form }: Props): VNode {
  const own = {
    text: useSignal(typeof pasted === "string" ? pasted : ""),
    listing: useSignal<Listing>(),
  };
  const { text, listing } = form ?? own;
  const [problem, setProblem] = useState<{ text: string; examine?: () => void }>();
  const field = useId();
  const element = useRef<HTMLDivElement>(null);
  const scanning = useTask();

  const attempt = (action: () => Promise<void>): void => {
    setProblem(undefined);
    action().catch((error: unknown) => {
      if (!isCancellation(error)) setProblem({ text: messageOf(error) });
    });
  };
  const edit = (sketch: Sketch): void =>
    showDialog(<EditorDialog sketch={sketch} verb={verb} onOpen={onOpen} />);
  const open = async (entry: Entry, written?: string): Promise<void> => {
    const { source, problem, givens, details } = entry;
    if (source === null) {
      const examine = givens ? () => edit(Sketch.of(givens, details)) : undefined;
      setProblem({ text: sentence(problem ?? "it cannot be read"), examine });
      return;
    }
    try {
      await onOpen(source, written);
    } catch (error) {
      if (!isUnsound(error)) throw error;
      const examine = (): void => {
        closeDialog();
        solveSource(source, written);
      };
      setProblem({ text: messageOf(error), examine });
    }
  };
  const read = (content: Blob | undefined, written?: string): void =>
    attempt(async () => {
      if (!content) return;
      listing.value = undefined;
      scanning.cancel();
      if (await isPicture(content)) {
        await scanning.run((signal) => openPicture(content, { verb, onOpen }, signal));
        return;
      }
      const found = await firstPage(content);
      if (found.total === 1 && found.entries[0]) await open(found.entries[0], written);
      else listing.value = found;
    });
  const listed = listing.value;
  const hasCamera = matchMedia("(pointer: coarse)").matches;

  useEffect(() => {
    if (pasted instanceof File) read(pasted);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Each file is read once.
  }, [pasted]);
  useEffect(() => {
    const paste = (event: ClipboardEvent): void => {
      const file = pastedFile(event);
      const isCovered = dialog.value && !element.current?.closest("dialog");
      if (!file || isCovered) return;
      event.preventDefault();
      read(file);
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  });

  return (
    <div
      ref={element}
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
        placeholder="A line of cells, a grid, pencil marks, a link, a saved game or a picture"
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      {problem && (
        <Problem>
          {problem.text}{" "}
          {problem.examine && (
            <Pressable class="link" onClick={problem.examine}>
              Show me where
            </Pressable>
          )}
        </Problem>
      )}
      {scanning.isRunning && (
        <div role="status">
          <Working>
            Reading the picture, on this device…{" "}
            <Pressable class="link" onClick={scanning.cancel}>
              Cancel
            </Pressable>
          </Working>
        </div>
      )}
      <div class="actions">
        <Button primary onClick={() => read(new Blob([text.value]), text.value)}>
          {verb}
        </Button>
        <FileButton label="Open a file" onChoose={read} />
        <FileButton
          photo
          icon={hasCamera ? Camera : Image}
          label={hasCamera ? "Take a photo" : "Open a picture"}
          onChoose={read}
        />
        <Button icon={Grid3x3} onClick={() => edit(typed)}>
          Type it in
        </Button>
      </div>
      {listed && (
        <EntryList
          listing={listed}
          onTurn={(skipped) =>
            attempt(async () => {
              listing.value = await pageAfter(skipped, listed);
            })
          }
          onChoose={(entry) => attempt(() => open(entry))}
        />
      )}
    </div>
  );
}
