import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { range } from "../board/cells";
import { Button } from "../ui/Button";
import { EditorFrame, type EditorProps } from "./EditorFrame";
import { type Layer, regionLetter, regionOf } from "./sketch";

/** Writes a given or a region's letter in each cell, and moves on to the next. */
export function TypingEditor({ layer, ...props }: EditorProps & { layer: Layer }): VNode {
  const { sketch } = props;
  const { size } = props.offer;
  const isMap = layer === "regions";
  const [selected, select] = useState([0]);
  const cursor = selected.at(-1) ?? 0;

  const step = (by: number): number => (cursor + by + size * size) % (size * size);
  const enter = (value: number, cells = selected, next = step(1)): void => {
    sketch.write(layer, size, cells, value);
    if (cells.length === 1) select([next]);
  };
  const erase = (): void => {
    const isEmpty = selected.length === 1 && !sketch.values(layer, size)[cursor];
    if (isEmpty) enter(0, [step(-1)], step(-1));
    else enter(0, selected, cursor);
  };
  const type = (key: string): boolean => {
    const value = (isMap ? regionOf(key) : undefined) ?? Number(key);
    if (key === "backspace") enter(0, [step(-1)], step(-1));
    else if (key === "delete") enter(0, selected, cursor);
    else if (key === "." || key === " ") enter(0);
    else if (value <= size) enter(value);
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
          if (isMap) select((now) => [...now.filter((other) => other !== cell), cell]);
        },
      }}
      keys={range(size).map((index) => (isMap ? regionLetter(index + 1) : String(index + 1)))}
      onPress={(value) => (value ? enter(value) : erase())}
      onType={type}
    >
      <Button onClick={() => select([step(1)])}>Skip cell</Button>
    </EditorFrame>
  );
}
