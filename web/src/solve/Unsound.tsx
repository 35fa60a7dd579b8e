import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Board } from "../board/Board";
import { PrintSheet } from "../board/PrintSheet";
import { draw } from "../engine";
import { Choice } from "../ui/fields";
import { counted } from "../ui/text";
import { Heading, type StudyProps } from "./Heading";
import { solutionsOf } from "./solutions";

/** A puzzle with no solution, or with two of its several. */
export function Unsound(props: StudyProps): VNode {
  const { variant, position, givens, check, title } = props.examination;
  const [shown, setShown] = useState("0");
  const solution = solutionsOf(check)[Number(shown)];
  const focus =
    check && "differing" in check ? check.differing.map(({ row, col }) => `r${row}c${col}`) : [];
  return (
    <>
      <div class="study">
        <Heading {...props}>{counted(givens, "given")}</Heading>
        <Board
          drawing={draw({ position, shown: solution ? { solution } : "puzzle", focus })}
          numbered
          label={solution ? `A solution, in reading order: ${solution}` : "The puzzle’s givens"}
        />
        <div class="study-side">
          <div class="card prose">
            <p>
              {solution
                ? `Logic alone cannot finish this puzzle. Here are two of its solutions, which differ in the ${focus.length} marked cells. If you copied it, look for a given that you left out.`
                : "No grid fits these givens. If you copied the puzzle, look for a wrong digit, or one in the wrong cell."}
            </p>
            {solution && (
              <Choice
                legend="Solution"
                options={[
                  ["0", "First"],
                  ["1", "Second"],
                ]}
                value={shown}
                onChange={setShown}
              />
            )}
          </div>
        </div>
      </div>
      <PrintSheet title={title ?? variant.name} variant={variant} position={position} />
    </>
  );
}
