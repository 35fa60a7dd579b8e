import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { range } from "../board/cells";
import { typeDigit } from "../board/figures";
import { digitOf, spell } from "../board/numerals";
import { Button } from "../ui/Button";
import { EditorFrame, type EditorProps } from "./EditorFrame";
import { type Layer, regionLetter, regionOf } from "./sketch";

/** Writes a given or a region's letter in each cell, and moves on to the next. */
export function TypingEditor({ layer, ...props }: EditorProps & { layer: Layer }): VNode {
  const { sketch } = props;
  const { size } = props.offer;
  const isMap = layer === "regions";
  // A signal, since one key may both end a number and be the next digit.
  const selection = useSignal([0]);
  const select = (cells: number[]): void => void (selection.value = cells);
  const selected = selection.value;
  const cursor = selected.at(-1) ?? 0;

  const step = (by: number): number =>
    ((selection.value.at(-1) ?? 0) + by + size * size) % (size * size);
  const enter = (value: number, cells = selection.value, next = step(1)): void => {
    sketch.write(layer, size, cells, value);
    if (cells.length === 1) select([next]);
  };
  const erase = (): void => {
    const isEmpty = selected.length === 1 && !sketch.values(layer, size)[cursor];
    if (isEmpty) enter(0, [step(-1)], step(-1));
    else enter(0, selected, cursor);
  };
  const type = (key: string): boolean => {
    const value =
      (isMap ? regionOf(key) : undefined) ?? (key === "0" ? 0 : digitOf(key) || Infinity);
    if (key === "backspace") enter(0, [step(-1)], step(-1));
    else if (key === "delete") enter(0, selection.value, step(0));
    else if (key === "." || key === " ") enter(0);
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
