import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Board } from "../board/Board";
import { CellGrid, type CellGridProps, focusBoard } from "../board/CellGrid";
import { cellName } from "../board/cells";
import { numerals, respelled } from "../board/numerals";
import { type Offer, type Place, type Suspect, draft } from "../engine";
import { useJob } from "../engine/use-job";
import { VERDICTS } from "../solve/solutions";
import { Button, Pressable } from "../ui/Button";
import { closeDialog } from "../ui/Dialog";
import { Keys } from "../ui/Keys";
import { counted, messageOf, sentence } from "../ui/text";
import { hasModifier } from "../ui/use-keys";
import type { Opener } from "./PuzzleInput";
import type { Fields, Sketch } from "./sketch";

export interface EditorProps extends Opener {
  sketch: Sketch;
  offer: Offer;
}

interface Props extends EditorProps {
  grid: Omit<CellGridProps, "drawing" | "label">;
  /** Whether it is the map of regions that is being painted. */
  isMap?: boolean;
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
  /** A further button. */
  children: ComponentChildren;
}

/** What all of the editor's tools share: the board, the verdict, the keypad and the way out. */
export function EditorFrame(props: Props): VNode {
  const { sketch, offer, grid, isMap, preview, margin = 0 } = props;
  const { size } = offer;
  const fields = sketch.fields.value;
  // Both hold only while the grid stays as it was.
  const [failure, setFailure] = useState<{ of: Fields; text: string }>();
  const [cleared, setCleared] = useState<{ to: Fields; from: Fields }>();
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    queueMicrotask(() => {
      if (element.current && !document.activeElement?.matches("select"))
        focusBoard(element.current);
    });
  }, []);

  const givens = sketch.givens(offer);
  const unpainted = offer.hasMap ? sketch.values("regions", size).filter((one) => !one).length : 0;
  const verdict = useJob("judge", unpainted > 0 ? undefined : [givens]);
  const diagnosis = verdict.value?.diagnosis;
  const drafted = draft({
    givens: preview ? { ...givens, constraints: [...givens.constraints, preview] } : givens,
    selected: grid.selected.map((cell) => cellName(size, cell)),
    suspects: diagnosis?.marked ?? [],
    original: sketch.original,
    numerals: numerals(),
  });
  const { before, after } = drafted.drawing.margin;
  const drawing = {
    ...drafted.drawing,
    margin: { before: Math.max(before, margin), after: Math.max(after, margin) },
  };
  const source = unpainted > 0 ? null : drafted.source;

  const canRestore = cleared?.to === fields;
  const clear = (): void => {
    const empty = isMap ? { regions: "" } : { digits: "", constraints: "" };
    sketch.change(canRestore ? cleared.from : empty);
    setCleared(canRestore ? undefined : { from: fields, to: sketch.fields.value });
  };
  const type = (event: KeyboardEvent): void => {
    if (hasModifier(event) || !(event.target as Element).closest(".cells")) return;
    if (!props.onType(event.key.toLowerCase())) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const submit = async (text: string): Promise<void> => {
    try {
      await props.onOpen(text, undefined, true);
      closeDialog();
    } catch (error) {
      setFailure({ of: fields, text: messageOf(error) });
    }
  };
  const mend = ({ row, col, given, mends: [likeliest] }: Suspect): void => {
    const write = (place: Place, digit: number): void =>
      sketch.write("digits", size, [(place.row - 1) * size + place.col - 1], digit);
    write({ row, col }, likeliest?.kind === "change" ? likeliest.digit : 0);
    if (likeliest?.kind === "move") write(likeliest, given ?? 0);
  };

  const suspect = props.fault ? undefined : diagnosis?.suspects.find(({ unique }) => unique);
  const fault =
    props.fault ??
    verdict.value?.slip ??
    (suspect ? diagnosis?.failure.message : unpainted === 0 && drafted.problem);
  const problem = fault
    ? sentence(respelled(size, fault))
    : failure?.of === fields
      ? failure.text
      : undefined;
  const [digits, clues] = [
    givens.digits.filter(Boolean).length,
    drafted.drawn.filter(({ parts }) => parts.flat().length > 0).length,
  ];
  const contents = [
    (digits > 0 || clues === 0) && counted(digits, "given"),
    clues > 0 && counted(clues, "clue"),
    // Most rules that are switched on leave no mark on the grid.
    ...sketch.constraints.filter((one) => !one.includes("=")),
  ];
  const solutions = (verdict.value && VERDICTS[verdict.value.solutions]) ?? "…";
  const advice = diagnosis?.marked.length ? " Check the marked cells." : "";
  const status =
    unpainted > 0
      ? `${isMap ? "Drag over a region, then press its letter." : "Paint the regions too."} ${counted(unpainted, "cell")} to go.`
      : `${contents.filter(Boolean).join(", ")}: ${solutions}${verdict.value ? "." : ""}${advice}`;

  return (
    <>
      <div ref={element} class="editor-board" onKeyDownCapture={type}>
        <Board drawing={drawing} labelled={isMap}>
          <CellGrid drawing={drawing} label="The puzzle to type in" {...grid} />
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
        </span>
      </p>
      <Keys
        class={props.keys.length === 10 ? "figures-pad" : undefined}
        keys={props.keys.map((symbol) => ({ symbol }))}
        onPress={props.onPress}
      />
      <div class="actions">
        <Button onClick={clear}>{canRestore ? "Undo clear" : "Clear"}</Button>
        {props.children}
        <Button primary off={!source} onClick={() => void submit(source ?? "")}>
          {props.verb}
        </Button>
      </div>
    </>
  );
}
