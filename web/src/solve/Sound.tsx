import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Board } from "../board/Board";
import { CellGrid, focusBoard } from "../board/CellGrid";
import { PrintSheet } from "../board/PrintSheet";
import { cellName } from "../board/geometry";
import { describeCell, needsCandidates, withoutNotes } from "../board/squares";
import { type Rating, write } from "../engine";
import { useJob } from "../engine/use-job";
import { WhyList } from "../explain/WhyList";
import { useProof } from "../explain/use-proof";
import { Button, IconButton } from "../ui/Button";
import { Problem, Working } from "../ui/fields";
import { capital } from "../ui/text";
import { hasModifier, useKeys } from "../ui/use-keys";
import { Heading, type StudyProps } from "./Heading";
import { Walkthrough } from "./Walkthrough";
import { solveSource } from "./source";

/** A puzzle with one solution: its rating, its steps, and why each cell is what it is. */
export function Sound(props: StudyProps): VNode {
  const { source, examination } = props;
  const { grid } = examination;
  const [isStopped, setStopped] = useState(false);
  /** 0 is the puzzle as it came, then come the steps, then the end. */
  const [place, setPlace] = useState(0);
  const [cursor, setCursor] = useState(0);
  const [isAsking, setAsking] = useState(false);

  const rating = useJob("rate", isStopped ? undefined : [source]);
  const explanation = useJob("explain", isStopped ? undefined : [source]);
  const steps = explanation.value?.steps ?? [];
  const step = steps[place - 1];
  const why = useJob("why", isAsking ? [step?.source ?? source, cursor] : undefined);
  const proof = useProof(why.value);

  const goToStep = (next: number): void => {
    setPlace(Math.max(0, Math.min(next, explanation.value ? steps.length + 1 : 0)));
    setAsking(false);
  };
  useKeys((event) => {
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Escape: place }[event.key];
    if (next === undefined || hasModifier(event)) return false;
    goToStep(next);
    return true;
  });

  const scene = isAsking ? proof.scene : step;
  const atEnd = place > steps.length && !isAsking ? explanation.value?.end : undefined;
  const written = scene?.squares ?? step?.squares ?? atEnd ?? examination.squares;
  const showsCandidates =
    isAsking || examination.marked || steps.slice(0, place).some(needsCandidates);
  const squares = showsCandidates ? written : written.map(withoutNotes);
  const selected = isAsking ? [cursor] : [];
  const peers = scene ? [] : why.value?.reasons.flatMap(({ peer }) => peer ?? []);

  return (
    <>
      <div class="study">
        <Heading {...props}>
          {rating.value ? ratingText(rating.value) : rating.pending ? "rating…" : "not rated"}
        </Heading>
        <Board
          grid={grid}
          squares={squares}
          scene={scene}
          tints={{ selected, focus: peers }}
          numbered
        >
          <CellGrid
            size={grid.size}
            label="Sudoku grid. Choose a cell to ask why it cannot be each digit."
            describe={(cell) => describeCell(grid, squares, cell)}
            cursor={cursor}
            selected={selected}
            onPick={(cell) => {
              setAsking(!isAsking || cell !== cursor);
              setCursor(cell);
            }}
          />
        </Board>
        <div class="study-side">
          {isAsking && (
            <section class="card prose" aria-live="polite">
              <div class="panel-head">
                <h2>Why not? {cellName(grid.size, cursor)}</h2>
                <IconButton
                  icon={X}
                  label="Back to the steps"
                  onClick={() => {
                    setAsking(false);
                    focusBoard();
                  }}
                />
              </div>
              {why.pending && <Working>Working it out…</Working>}
              {why.error && <Problem>{why.error}</Problem>}
              {why.value && <WhyList why={why.value} proof={proof} />}
            </section>
          )}
          {!isAsking && explanation.value && (
            <Walkthrough explanation={explanation.value} place={place} onChange={goToStep} />
          )}
          {!isAsking && !explanation.value && (
            <div class="card prose">
              {explanation.pending && <Working>Looking for a short path…</Working>}
              {explanation.error ? (
                <>
                  <Problem>{explanation.error}</Problem>
                  <Button onClick={() => solveSource(write(source, "json", false))}>
                    Start from the givens
                  </Button>
                </>
              ) : (
                <Button onClick={() => setStopped(!isStopped)}>
                  {isStopped ? "Explain it" : "Cancel"}
                </Button>
              )}
            </div>
          )}
        </div>
      </div>
      <PrintSheet
        title={examination.title ?? grid.variant}
        grid={grid}
        squares={examination.squares}
      />
    </>
  );
}

function ratingText({ level, value }: Rating): string {
  return `${capital(level)}, rated ${value}`;
}
