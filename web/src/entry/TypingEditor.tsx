import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { range } from "../board/cells";
import { typeDigit } from "../board/figures";
import { digitOf, spell } from "../board/numerals";
import { Button } from "../ui/Button";
import { EditorFrame, type EditorProps } from "./EditorFrame";
import { type Layer, regionLetter, regionOf } from "./sketch";

/** Writes a given or a region's letter in each cell, and moves on to the next. */
export function TypingEditor({ layer, ...props }: EditorProps & { layer: Layer }): VNode {
  const { sketch, desk } = props;
  const { size } = sketch.offer;
  const isMap = layer === "regions";
  const partners = isMap ? undefined : desk?.pattern?.partners;
  // A signal, since one key may both end a number and be the next digit.
  const selection = useSignal([0]);
  const select = (cells: number[]): void => void (selection.value = cells);
  const selected = selection.value;
  const cursor = selected.at(-1) ?? 0;

  // Undo and redo lead to the cell that they change.
  const shown = { values: sketch.values(layer), jumps: sketch.history.jumps.value };
  const before = useRef(shown);
  useLayoutEffect(() => {
    const changed = shown.values.findIndex((value, cell) => value !== before.current.values[cell]);
    if (shown.jumps !== before.current.jumps && changed >= 0) select([changed]);
    before.current = shown;
  });

  const step = (by: number): number =>
    ((selection.value.at(-1) ?? 0) + by + size * size) % (size * size);
  const withPartners = (cells: number[]): number[] =>
    cells.flatMap((cell) => [cell, ...(partners?.[cell] ?? [])]);
  const enter = (value: number): void => {
    sketch.write(layer, selection.value, value);
    if (selection.value.length > 1) return;
    const values = sketch.values(layer);
    const empty = withPartners(selection.value).find((cell) => !values[cell]);
    select([empty ?? step(partners ? 0 : 1)]);
  };
  const empty = (cells: number[], next: number): void => {
    sketch.write(layer, withPartners(cells), 0);
    if (cells.length === 1) select([next]);
  };
  const erase = (): void => {
    const isEmpty = selected.length === 1 && !sketch.values(layer)[cursor];
    if (isEmpty && !partners) empty([step(-1)], step(-1));
    else empty(selected, cursor);
  };
  const type = (key: string): boolean => {
    const value = (isMap ? regionOf(key) : undefined) ?? (digitOf(key) || Infinity);
    // A copyist takes back the last digit, and a setter the one that is chosen.
    if (key === "backspace" && desk) erase();
    else if (key === "backspace") empty([step(-1)], step(-1));
    else if (key === "delete") empty(selection.value, step(0));
    else if ([".", " ", "0"].includes(key)) empty(selection.value, step(1));
    else if (value <= size) typeDigit(value, isMap ? 0 : size, enter);
    else return false;
    return true;
  };

  return (
    <EditorFrame
      {...props}
      isMap={isMap}
      grid={{
        cursor,
        selected,
        onPick: (cell, { adds }) => select(adds ? [...selected, cell] : [cell]),
        onDrag: (cell) => {
          if (isMap) select([...selection.value.filter((other) => other !== cell), cell]);
        },
      }}
      keys={range(size).map((index) => (isMap ? regionLetter(index + 1) : spell(index + 1)))}
      onPress={(value) => (value ? enter(value) : erase())}
      onType={type}
    >
      <Button onClick={() => select([step(1)])}>Skip cell</Button>
    </EditorFrame>
  );
}
