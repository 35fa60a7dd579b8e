import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { Board, CELL, painted } from "../board/Board";
import { CellGrid, type CellGridProps, focusBoard } from "../board/CellGrid";
import { cellName } from "../board/cells";
import { numerals, respelled } from "../board/numerals";
import { type Draft, type Overlay, type Place, type Suspect, draft } from "../engine";
import { isCancellation } from "../engine/background";
import { VERDICTS } from "../solve/solutions";
import { Button, Pressable } from "../ui/Button";
import { closeDialog } from "../ui/Dialog";
import { Keys } from "../ui/Keys";
import { counted, messageOf, sentence } from "../ui/text";
import { hasModifier } from "../ui/use-keys";
import type { Opener } from "./PuzzleInput";
import type { Judged } from "./use-verdict";

export interface DraftProps extends Opener {
  grid: Omit<CellGridProps, "drawing" | "label">;
  /** The margin to leave for outside clues, so that the first does not move the grid. */
  margin?: number;
  /** A constraint that is shown while it is being drawn. */
  preview?: string;
  /** What to do next. */
  prompt?: string;
  /** What is wrong with the last thing that was entered. */
  fault?: string | null;
  /** The symbols of the keypad. */
  keys: string[];
  /** Gets a key's place from 1, or 0 for the eraser. */
  onPress: (key: number) => void;
  /** Gets a key that is typed on the board, in lower case, and says whether it took it. */
  onType: (key: string) => boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

interface Props extends DraftProps, Pick<Draft, "givens" | "attempt" | "details" | "marks"> {
  label: string;
  verdict: Judged["verdict"];
  /** Digits that were painted apart from the rest. */
  overlay?: Overlay;
  /** Whether the regions' letters show. */
  labelled?: boolean;
  /** What must be done before there can be a verdict. */
  unfinished?: string;
  /** A line under the verdict, which no fault displaces. */
  remark?: string;
  /** What stands between the verdict and the keypad. */
  modes?: ComponentChildren;
  /** What stands between the keypad and the buttons. */
  panel?: ComponentChildren;
  /** Writes a given, or 0 for none. */
  onMend: (cell: number, digit: number) => void;
}

/** A puzzle that is being made up: its board, the verdict, the keypad and the way out. */
export function DraftFrame(props: Props): VNode {
  const { givens, verdict, grid, unfinished, preview, overlay, margin = 0 } = props;
  const { size } = givens;
  // It holds only while the puzzle stays as it was.
  const [failure, setFailure] = useState<{ of: string; text: string }>();
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    queueMicrotask(() => {
      if (element.current && !document.activeElement?.matches("select"))
        focusBoard(element.current);
    });
  }, []);

  const diagnosis = verdict.value?.diagnosis;
  const drafted = draft({
    givens: preview ? { ...givens, constraints: [...givens.constraints, preview] } : givens,
    attempt: props.attempt,
    selected: grid.selected.map((cell) => cellName(size, cell)),
    suspects: diagnosis?.marked ?? [],
    details: props.details,
    marks: props.marks,
    numerals: numerals(),
  });
  const { before, after } = drafted.drawing.margin;
  const drawing = {
    ...drafted.drawing,
    cells: drafted.drawing.cells.map((words, cell) =>
      [words, overlay?.cells[cell]].filter(Boolean).join(", "),
    ),
    margin: { before: Math.max(before, margin), after: Math.max(after, margin) },
  };
  const overlaid = useMemo(
    () =>
      overlay && (
        <svg
          class="picture overlay"
          viewBox={`0 0 ${size * CELL} ${size * CELL}`}
          aria-hidden="true"
        >
          {painted(overlay)}
        </svg>
      ),
    [overlay, size],
  );
  const source = unfinished ? null : drafted.source;

  const type = (event: KeyboardEvent): void => {
    if (hasModifier(event) || !(event.target as Element).closest(".cells")) return;
    if (!props.onType(event.key.toLowerCase())) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const submit = async (text: string): Promise<void> => {
    try {
      await props.onOpen(text, undefined, { hasNotes: Boolean(props.attempt?.notes.length) });
      closeDialog();
    } catch (error) {
      if (!isCancellation(error)) setFailure({ of: text, text: messageOf(error) });
    }
  };
  const mend = ({ row, col, given, mends: [likeliest] }: Suspect): void => {
    const write = (place: Place, digit: number): void =>
      props.onMend((place.row - 1) * size + place.col - 1, digit);
    write({ row, col }, likeliest?.kind === "change" ? likeliest.digit : 0);
    if (likeliest?.kind === "move") write(likeliest, given ?? 0);
  };

  const suspect = props.fault ? undefined : diagnosis?.suspects.find(({ unique }) => unique);
  const fault =
    props.fault ??
    verdict.value?.slip ??
    (suspect ? diagnosis?.failure.message : !unfinished && drafted.problem);
  const problem = fault
    ? sentence(respelled(size, fault))
    : failure?.of === source
      ? failure.text
      : undefined;
  const [digits, clues] = [givens.digits.filter(Boolean).length, drafted.drawn.length];
  const contents = [
    (digits > 0 || clues === 0) && counted(digits, "given"),
    clues > 0 && counted(clues, "clue"),
    // Most rules that are switched on leave no mark on the grid.
    ...givens.constraints.filter((one) => !one.includes("=")),
  ];
  const solutions = (verdict.value && VERDICTS[verdict.value.solutions]) ?? "…";
  const advice = diagnosis?.marked.length ? " Check the marked cells." : "";
  const status =
    unfinished ??
    `${contents.filter(Boolean).join(", ")}: ${solutions}${verdict.value ? "." : ""}${advice}`;

  return (
    <>
      <div ref={element} class="editor-board" onKeyDownCapture={type}>
        <Board drawing={drawing} labelled={props.labelled}>
          {overlaid}
          <CellGrid drawing={drawing} label={props.label} {...grid} />
        </Board>
      </div>
      <p class={problem ? "editor-status refusal" : "editor-status"} role="status">
        <span>
          {problem ?? verdict.error ?? [props.prompt, status].filter(Boolean).join(" ")}{" "}
          {suspect && (
            <Pressable class="link" onClick={() => mend(suspect)}>
              Mend it
            </Pressable>
          )}
          {props.remark && <small>{props.remark}</small>}
        </span>
      </p>
      {props.modes}
      <Keys
        class={props.keys.length === 10 ? "figures-pad" : undefined}
        keys={props.keys.map((symbol) => ({ symbol }))}
        onPress={props.onPress}
      />
      {props.panel}
      <div class="actions">
        {props.children}
        <Button primary off={!source} onClick={() => void submit(source ?? "")}>
          {props.verb}
        </Button>
      </div>
    </>
  );
}
