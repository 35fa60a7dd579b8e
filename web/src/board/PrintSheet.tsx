import type { VNode } from "preact";

import { type Offer, type Snapshot, draw } from "../engine";
import { Board } from "./Board";

/** What is printed in place of the page: the puzzle alone. */
export function PrintSheet(props: { title: string; variant: Offer; position: Snapshot }): VNode {
  return (
    <div class="print-sheet">
      <h2>{props.title}</h2>
      <Board drawing={draw({ position: props.position, shown: "puzzle" })} />
      <p>{props.variant.explained.join(" ")}</p>
    </div>
  );
}
