import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Offer } from "../engine";
import { Button } from "../ui/Button";
import { counted } from "../ui/text";
import { DraftFrame, type DraftProps } from "./DraftFrame";
import type { Opener } from "./PuzzleInput";
import type { Fields, Sketch } from "./sketch";

export interface EditorProps extends Opener {
  sketch: Sketch;
  offer: Offer;
}

interface Props extends EditorProps, DraftProps {
  /** Whether it is the map of regions that is being painted. */
  isMap?: boolean;
}

/** What all of the editor's tools share: the sketch as a draft, and a way to clear it. */
export function EditorFrame({ sketch, offer, isMap, children, ...props }: Props): VNode {
  const { size } = offer;
  const fields = sketch.fields.value;
  // It holds only while the grid stays as it was.
  const [cleared, setCleared] = useState<{ to: Fields; from: Fields }>();

  const canRestore = cleared?.to === fields;
  const clear = (): void => {
    const empty = isMap ? { regions: "" } : { digits: "", constraints: "" };
    sketch.change(canRestore ? cleared.from : empty);
    setCleared(canRestore ? undefined : { from: fields, to: sketch.fields.value });
  };
  const unpainted = offer.hasMap ? sketch.values("regions", size).filter((one) => !one).length : 0;
  const task = isMap ? "Drag over a region, then press its letter." : "Paint the regions too.";

  return (
    <DraftFrame
      {...props}
      label="The puzzle to type in"
      givens={sketch.givens(offer)}
      original={sketch.original}
      labelled={isMap}
      unfinished={unpainted > 0 ? `${task} ${counted(unpainted, "cell")} to go.` : undefined}
      onMend={(cell, digit) => sketch.write("digits", size, [cell], digit)}
    >
      <Button onClick={clear}>{canRestore ? "Undo clear" : "Clear"}</Button>
      {children}
    </DraftFrame>
  );
}
