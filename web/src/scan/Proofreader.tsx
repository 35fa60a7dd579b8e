import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Writing } from "../../wasm/scan";
import { focusBoard } from "../board/CellGrid";
import { cellName, range } from "../board/cells";
import { digitOf, spell } from "../board/numerals";
import { useJob } from "../engine/use-job";
import { DraftFrame } from "../entry/DraftFrame";
import type { Opener } from "../entry/PuzzleInput";
import { Button, Pressable } from "../ui/Button";
import { counted } from "../ui/text";
import { Cautions } from "./Cautions";
import { Original } from "./Original";
import type { Sheet } from "./sheet";

const WRITINGS: Record<Writing, { label: string; next: Writing }> = {
  given: { label: "Given", next: "entered" },
  entered: { label: "Player’s", next: "notes" },
  notes: { label: "Notes", next: "given" },
};
const ERASERS = ["backspace", "delete", "0", "."];

interface Props extends Opener {
  sheet: Sheet;
  onWrongGrid: () => void;
}

/** What was read, beside the picture, to be mended cell by cell. */
export function Proofreader({ sheet, onWrongGrid, ...opener }: Props): VNode {
  const { size } = sheet.transcript;
  const squares = sheet.squares.value;
  const doubtful = range(squares.length).filter((cell) => squares[cell]?.remark);
  const [cursor, setCursor] = useState(doubtful[0] ?? 0);
  const verdict = useJob("judge", [sheet.givens]);
  const { writing = "given", remark } = squares[cursor] ?? {};
  const marks = {
    selected: [cursor],
    doubts: squares.map((square) => (square.remark ? `Doubtful: it ${square.remark}` : undefined)),
  };

  const goTo = (cell: number): void => {
    setCursor(cell);
    focusBoard(document.querySelector("dialog") ?? undefined);
  };
  const type = (key: string): boolean => {
    const digit = ERASERS.includes(key) ? 0 : digitOf(key) || Infinity;
    if (key === " ") sheet.change(cursor, { writing: WRITINGS[writing].next });
    else if (digit <= size) sheet.press(cursor, digit);
    else return false;
    return true;
  };
  const prompt = remark
    ? `${cellName(size, cursor)} ${remark}.`
    : doubtful.length > 0
      ? `${counted(doubtful.length, "doubtful cell")}, marked with a question mark.`
      : "Tap a cell to mend it.";
  const nextDoubt = doubtful.find((cell) => cell > cursor) ?? doubtful[0];

  return (
    <>
      <Cautions sheet={sheet} opener={opener} onWrongGrid={onWrongGrid} />
      <Original {...marks} image={sheet.straightened} size={size} onPick={goTo} />
      <DraftFrame
        {...opener}
        label="What was read"
        givens={sheet.givens}
        verdict={verdict}
        attempt={sheet.attempt}
        grid={{ ...marks, cursor, onPick: setCursor }}
        remark={prompt}
        modes={
          <div
            class="segments"
            role="group"
            aria-label="What the cell holds"
            // As on the keypad, a click leaves the keyboard's focus on the board.
            onMouseDown={(event) => event.preventDefault()}
          >
            {Object.entries(WRITINGS).map(([one, { label }]) => (
              <Pressable
                key={one}
                pressed={one === writing}
                onClick={() => sheet.change(cursor, { writing: one as Writing })}
              >
                {label}
              </Pressable>
            ))}
          </div>
        }
        keys={range(size).map((index) => spell(index + 1))}
        onPress={(digit) => sheet.press(cursor, digit)}
        onType={type}
        onMend={(cell, digit) =>
          sheet.change(cell, { writing: "given", digits: digit > 0 ? [digit] : [] })
        }
      >
        <Button onClick={onWrongGrid}>Wrong grid?</Button>
        {sheet.transcript.squares.some((square) => square.remark) && (
          <Button off={nextDoubt === undefined} onClick={() => goTo(nextDoubt ?? cursor)}>
            Next doubt
          </Button>
        )}
      </DraftFrame>
    </>
  );
}
