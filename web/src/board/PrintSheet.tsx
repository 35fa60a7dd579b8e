import type { VNode } from "preact";

import { type GameView, draw } from "../engine";
import { Board } from "./Board";
import { lettering, numerals } from "./numerals";

interface Props {
  title: string;
  puzzle: Pick<GameView, "variant" | "position" | "drawings">;
}

/** What is printed in place of the page: the puzzle alone. */
export function PrintSheet({ title, puzzle: { variant, position, drawings } }: Props): VNode {
  return (
    <div class="print-sheet">
      <h2>{title}</h2>
      <Board drawing={draw({ position, shown: "puzzle", drawings }, numerals())} />
      <p>
        {variant.explained.join(" ")} {lettering(variant.size)}
      </p>
    </div>
  );
}
