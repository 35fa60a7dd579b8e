import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { CellGrid, type CellGridProps } from "../board/CellGrid";
import { Pixels } from "./Pixels";

interface Props extends Pick<CellGridProps, "selected" | "doubts" | "onPick"> {
  image: ImageData;
  size: number;
}

/** The straightened picture. Keys and screen readers use the board beside it. */
export function Original({ image, size, ...grid }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [cursor = 0] = grid.selected;

  // A small phone has room for only some rows.
  useLayoutEffect(() => {
    const frame = element.current;
    const middle = (Math.floor(cursor / size) + 0.5) / size;
    frame?.scrollTo(0, middle * frame.scrollHeight - frame.clientHeight / 2);
  }, [cursor, size]);

  return (
    <div ref={element} class="original" aria-hidden="true" tabIndex={-1}>
      <div>
        <Pixels image={image} />
        <CellGrid {...grid} drawing={{ size, cells: [] }} label="The picture" cursor={-1} />
      </div>
    </div>
  );
}
