import type { ComponentChildren, VNode } from "preact";

import { cellName, range } from "../board/cells";
import type { Overlay, Pattern, Redundancy } from "../engine";
import { Button } from "../ui/Button";
import { counted } from "../ui/text";
import { DraftFrame, type DraftProps } from "./DraftFrame";
import type { Opener } from "./PuzzleInput";
import type { Sketch } from "./sketch";
import type { Judged } from "./use-verdict";

/** What the setter's desk adds to the editor. */
interface DeskAids {
  /** None without a symmetry. */
  pattern?: Pattern;
  overlay?: Overlay;
  redundancy?: Redundancy;
  panel: ComponentChildren;
}

export interface EditorProps extends Opener, Pick<Judged, "verdict"> {
  sketch: Sketch;
  desk?: DeskAids;
}

interface Props extends EditorProps, DraftProps {
  /** Whether it is the map of regions that is being painted. */
  isMap?: boolean;
}

/** What all of the editor's tools share: the sketch as a draft, and a way to clear it. */
export function EditorFrame({ sketch, desk, isMap, children, grid, ...props }: Props): VNode {
  const { givens, unpainted } = sketch;
  const { size } = givens;
  const fields = sketch.fields.value;
  const task = isMap ? "Drag over a region, then press its letter." : "Paint the regions too.";

  const partners = grid.selected.flatMap((cell) => desk?.pattern?.partners[cell] ?? []);
  const doubts = range(size * size).map((cell) =>
    desk?.pattern?.lacking.includes(cell) ? "The symmetry needs a given here" : undefined,
  );

  return (
    <DraftFrame
      {...props}
      label={desk ? "The puzzle being set" : "The puzzle to type in"}
      grid={{ ...grid, doubts }}
      givens={givens}
      details={sketch.details.value}
      marks={
        desk && {
          redundancy: desk.redundancy,
          partners: partners.map((cell) => cellName(size, cell)),
        }
      }
      overlay={desk?.overlay}
      panel={desk?.panel}
      labelled={isMap}
      unfinished={unpainted > 0 ? `${task} ${counted(unpainted, "cell")} to go.` : undefined}
      // Moving a given takes two writes, which make one step.
      onMend={(cell, digit) => sketch.write("digits", [cell], digit, fields)}
    >
      <Button
        onClick={() => sketch.change(isMap ? { regions: "" } : { digits: "", constraints: "" })}
      >
        Clear
      </Button>
      {children}
    </DraftFrame>
  );
}
