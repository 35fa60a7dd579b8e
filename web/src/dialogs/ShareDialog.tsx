import { Download, Save, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Export as Written, formats, linkQuery, write } from "../engine";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { download, downloadSave } from "../ui/download";
import { Field, LinkField, Problem, Switch } from "../ui/fields";
import { messageOf } from "../ui/text";

/** The label and file ending of each of the library's formats. */
const FORMATS: Record<string, [string, string] | undefined> = {
  line: ["One line (givens only)", "txt"],
  grid: ["Grid (givens only)", "txt"],
  marks: ["Pencil marks", "txt"],
  sukaku: ["Sukaku", "txt"],
  sdk: ["SudoCue and SadMan", "sdk"],
  sdm: ["SudoCue collection", "sdm"],
  ss: ["Simple Sudoku", "ss"],
  opensudoku: ["OpenSudoku", "opensudoku"],
  hodoku: ["HoDoKu", "txt"],
  csv: ["CSV", "csv"],
  json: ["JSON", "json"],
  fpuzzles: ["f-puzzles", "json"],
  "fpuzzles-link": ["f-puzzles link", "txt"],
  "sudokupad-link": ["SudokuPad link", "txt"],
};

interface Props {
  source: string;
  isSave?: boolean;
  /** The date whose daily puzzle it is. */
  daily?: string | null;
}

export function ShareDialog({ source, isSave, daily }: Props): VNode {
  const [withProgress, setWithProgress] = useState(false);
  const hasProgress = linkQuery(source, true) !== linkQuery(source, false);
  const query = linkQuery(source, withProgress) + (daily ? `&daily=${daily}` : "");
  const link = location.origin + location.pathname + query;

  return (
    <Dialog title="Share or export">
      {hasProgress && (
        <Switch
          label="Include progress"
          detail="The digits entered, and the candidates ruled out."
          on={withProgress}
          onChange={setWithProgress}
        />
      )}
      <LinkField label="Link" link={link} />
      <div class="actions">
        <CopyButton text={link} label="Copy link" primary />
        {"share" in navigator && (
          // It rejects when the player changes their mind.
          <Button
            icon={Share2}
            onClick={() => void navigator.share({ url: link }).catch(() => null)}
          >
            Send
          </Button>
        )}
      </div>
      <Export source={source} withProgress={withProgress} />
      {isSave && (
        <>
          <p class="aside">
            A save holds every move and note. It opens here on any device, and in a terminal with{" "}
            <code>ninefold play FILE</code>.
          </p>
          <Button icon={Save} onClick={() => downloadSave(source)}>
            Download the save
          </Button>
        </>
      )}
    </Dialog>
  );
}

function written(...args: Parameters<typeof write>): Written & { problem?: string } {
  try {
    return write(...args);
  } catch (error) {
    return { text: "", warning: null, problem: messageOf(error) };
  }
}

function Export({ source, withProgress }: { source: string; withProgress: boolean }): VNode {
  const [chosen, setFormat] = useState<string>();
  const format = chosen ?? (withProgress ? "json" : "line");
  const { text, warning, problem } = written(source, format, withProgress);
  const fileName = `ninefold-puzzle.${FORMATS[format]?.[1] ?? "txt"}`;
  return (
    <>
      <Field label="Format">
        <select value={format} onChange={(event) => setFormat(event.currentTarget.value)}>
          {formats().map((name) => (
            <option key={name} value={name}>
              {FORMATS[name]?.[0] ?? name}
            </option>
          ))}
        </select>
      </Field>
      {problem ? (
        <Problem>{problem}</Problem>
      ) : (
        <>
          <textarea readOnly wrap="off" rows={3} aria-label="The puzzle as text" value={text} />
          {warning && <Problem>{warning}</Problem>}
          <div class="actions">
            <CopyButton text={text} label="Copy text" />
            <Button icon={Download} onClick={() => download(fileName, text)}>
              Download text
            </Button>
          </div>
        </>
      )}
    </>
  );
}
