import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { CellGrid, directionOf, focusBoard } from "../board/CellGrid";
import { PrintSheet } from "../board/PrintSheet";
import { ZoomBoard, cellsOf } from "../board/Zoom";
import { cellName } from "../board/cells";
import { numerals } from "../board/numerals";
import { takeToDesk } from "../desk/DeskDialog";
import { type RateReport, draw, write } from "../engine";
import { useJob } from "../engine/use-job";
import { Sketch } from "../entry/sketch";
import { WhyList } from "../explain/WhyList";
import { currentLine, cursorIn } from "../explain/proof-place";
import { useProof } from "../explain/use-proof";
import { useReveal } from "../explain/use-reveal";
import { Button, IconButton, Pressable } from "../ui/Button";
import { Problem, Working } from "../ui/fields";
import { capital } from "../ui/text";
import { useKeys } from "../ui/use-keys";
import { EditButton } from "./EditButton";
import { Heading, type StudyProps } from "./Heading";
import { Walkthrough, isKeyStep } from "./Walkthrough";
import { solveSource, solvingStep } from "./source";

/** A puzzle with one solution: its rating, its steps, and why each cell is what it is. */
export function Sound(props: StudyProps): VNode {
  const { source, examination } = props;
  const { variant, position, details, editable } = examination;
  const [isStopped, setStopped] = useState(false);
  /** 0 is the puzzle as it came, then come the steps, then the end. */
  const place = Number(solvingStep.value);
  const [cursor, setCursor] = useState(0);
  const [isAsking, setAsking] = useState(false);

  const rating = useJob("rate", isStopped ? undefined : [position]);
  const explanation = useJob("explain", isStopped ? undefined : [position]);
  const steps = explanation.value?.steps ?? [];
  const step = steps[place - 1];
  const cell = cellName(variant.size, cursor);
  const why = useJob("why", isAsking ? [step?.position ?? position, cell] : undefined);
  const proof = useProof(why.value);

  const answer = useRef<HTMLElement>(null);
  useReveal(answer, why.value && `${cell} ${proof.slide?.scene.text}`);

  const goToStep = (next: number): void => {
    if (explanation.value)
      solvingStep.value = String(Math.max(0, Math.min(next, steps.length + 1)));
  };
  const stopAsking = (): void => {
    setAsking(false);
    focusBoard();
  };
  useKeys((event) => {
    const by = isAsking ? undefined : directionOf(event)?.[1];
    if (by) goToStep(place + by);
    else if (isAsking && event.key === "Escape") stopAsking();
    else return false;
    return true;
  });

  const slide = isAsking ? proof.slide : step;
  const atEnd = place > steps.length && !isAsking ? explanation.value?.end : undefined;
  const isMarked = position.givens !== null || position.removed.length > 0;
  const drawing = draw(
    {
      position: slide?.position ?? step?.position ?? atEnd ?? position,
      shown:
        isAsking || isMarked || steps.slice(0, place).some(isKeyStep) ? "candidates" : "digits",
      scene: slide?.scene,
      cursor: cursorIn(slide?.scene),
      drawings: details.drawings,
      asked: isAsking ? cell : undefined,
    },
    numerals(),
  );

  return (
    <>
      <div class="study">
        <Heading {...props}>
          {rating.value ? ratingText(rating.value) : rating.pending ? "rating…" : "not rated"}
        </Heading>
        <ZoomBoard
          drawing={drawing}
          numbered
          cursor={cursor}
          subject={slide && (currentLine(slide.scene)?.cells ?? cellsOf(slide.scene))}
        >
          <CellGrid
            drawing={drawing}
            label="Sudoku grid. Choose a cell to ask why it cannot be each digit."
            cursor={cursor}
            selected={isAsking ? [cursor] : []}
            onPick={(picked) => {
              setAsking(!isAsking || picked !== cursor);
              setCursor(picked);
            }}
          />
        </ZoomBoard>
        <div class="study-side">
          {isAsking && (
            <section ref={answer} class="card prose" aria-live="polite">
              <div class="panel-head">
                <h2>Why not? {cell}</h2>
                <IconButton icon={X} label="Back to the steps" onClick={stopAsking} />
              </div>
              {why.pending && <Working>Working it out…</Working>}
              {why.error && <Problem retry={why.retry}>{why.error}</Problem>}
              {why.value && <WhyList why={why.value} proof={proof} />}
            </section>
          )}
          {!isAsking && explanation.value && (
            <Walkthrough explanation={explanation.value} place={place} onChange={goToStep} />
          )}
          {!isAsking && !explanation.value && (
            <div class="card prose">
              {explanation.pending && <Working>Looking for a short path…</Working>}
              {explanation.error && (
                <Problem retry={explanation.retry}>{explanation.error}</Problem>
              )}
              {explanation.kind === "mistake" && (
                <div class="actions">
                  <Button onClick={() => solveSource(write(source, "json", false).text)}>
                    Start from the givens
                  </Button>
                  <EditButton {...props} />
                </div>
              )}
              {!explanation.error && (
                <Button onClick={() => setStopped(!isStopped)}>
                  {isStopped ? "Explain it" : "Cancel"}
                </Button>
              )}
            </div>
          )}
          {variant.explained.length > 1 && (
            <p class="aside">{variant.explained.slice(1).join(" ")}</p>
          )}
          {editable && (
            <p class="aside">
              <Pressable class="link" onClick={() => takeToDesk(Sketch.of(editable, details))}>
                Take it to the setter’s desk
              </Pressable>
            </p>
          )}
        </div>
      </div>
      <PrintSheet title={details.title || variant.name} puzzle={{ ...examination, ...details }} />
    </>
  );
}

function ratingText({ level, er }: RateReport): string {
  return `${capital(level)}, rated ${er.toFixed(1)}`;
}
