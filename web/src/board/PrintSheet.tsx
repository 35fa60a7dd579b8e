import type { VNode } from "preact";

import type { Grid, Square } from "../engine";
import { Board } from "./Board";
import { givensOnly } from "./squares";

/** What is printed in place of the page: the puzzle alone. */
export function PrintSheet(props: { title: string; grid: Grid; squares: Square[] }): VNode {
  return (
    <div class="print-sheet">
      <h2>{props.title}</h2>
      <Board grid={props.grid} squares={givensOnly(props.squares)} />
      <p>{props.grid.rules}</p>
    </div>
  );
}
