import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Board, CELL } from "../board/Board";
import { CellGrid, focusBoard } from "../board/CellGrid";
import { ZoomBoard, cellsOf, isZoomed } from "../board/Zoom";
import { cellIndex, cellName, rowAndColumn } from "../board/cells";
import { numerals } from "../board/numerals";
import { type Cell, type Slide, draw } from "../engine";
import { currentLine, cursorIn } from "../explain/proof-place";
import { settings } from "../storage/settings";
import { Button } from "../ui/Button";
import { ask } from "./asking";
import { currentDigit, cursor, dragOver, pick, release, selection } from "./entry";
import { message, ripple } from "./messages";
import type { OpenGame } from "./open-game";
import { isPointing, pointAt } from "./pointing";

const hasTouch = matchMedia("(any-pointer: coarse)").matches;

/** With a `slide` of a proof, that is drawn in place of the game. */
export function PlayBoard({ open, ...props }: { open: OpenGame; slide?: Slide }): VNode {
  const { variant, panel, paused, solved, drawings, exercise } = open.view.value;
  const { notes, highlightDigit, highlightHouses, highlightPairs } = settings.value;
  const cells = selection.value.map((cell) => cellName(variant.size, cell));
  const asked = cells.length > 0 ? cellName(variant.size, cursor.value) : undefined;
  const scene = panel?.kind === "hint" ? panel.advice.scene : props.slide?.scene;
  const line = paused ? undefined : currentLine(scene);
  const slide = props.slide ?? (scene && line && { scene, position: open.hintPosition() });
  const figure = { cursor: cursorIn(scene), asked: props.slide && asked, drawings };
  const drawing = slide
    ? draw({ ...slide, ...figure, shown: "candidates" }, numerals())
    : open.draw({
        cells,
        cursor: asked ?? null,
        digit: highlightDigit ? (currentDigit.value ?? null) : null,
        lights_peers: highlightHouses,
        lights_pairs: highlightPairs,
        notes: notes === "centred" || notes === "auto" ? notes : "fixed",
      });
  const hinted = panel?.kind === "hint" ? cellsOf(panel.advice.scene, panel.stage === "how") : [];
  // A finger moves an enlarged board, and cannot also select.
  const pans = isZoomed(variant.size) && hasTouch;

  if (paused) {
    return (
      <Board drawing={drawing}>
        <PauseCover />
      </Board>
    );
  }
  return (
    <ZoomBoard
      drawing={drawing}
      cursor={cursor.value}
      subject={line?.cells ?? (slide ? cellsOf(slide.scene) : hinted)}
      numbered={exercise?.is_over === false || panel?.kind === "hint" || panel?.kind === "why-not"}
      effects={<Effects size={variant.size} />}
    >
      <CellGrid
        drawing={drawing}
        label="Sudoku grid"
        cursor={cursor.value}
        selected={selection.value}
        onPick={isPointing.value ? pointAt : pick}
        onDrag={pans ? undefined : dragOver}
        onRelease={(time) => {
          // While a cell is being asked about, a tap writes nothing.
          if (panel?.kind !== "why-not" && !solved && !isPointing.value) release(time);
        }}
      />
    </ZoomBoard>
  );
}

/** The flash on a cell in the way, and the wave through a filled house. */
function Effects({ size }: { size: number }): VNode {
  const [said, wave] = [message.value, ripple.value];
  const square = (cell: Cell): { x: number; y: number; width: number; height: number } => {
    const [row, column] = rowAndColumn(size, cellIndex(size, cell));
    return { x: column * CELL, y: row * CELL, width: CELL, height: CELL };
  };
  const delay = (cell: Cell): string => {
    const [from, to] = [square(wave?.from ?? cell), square(cell)];
    return `${(Math.hypot(to.x - from.x, to.y - from.y) / CELL) * 45}ms`;
  };
  return (
    <>
      {said?.cell && <rect key={`flash ${said.serial}`} class="flash" {...square(said.cell)} />}
      <g key={wave?.serial} class="ripple">
        {wave?.cells.map((cell) => (
          <rect key={cell} {...square(cell)} style={{ animationDelay: delay(cell) }} />
        ))}
      </g>
    </>
  );
}

function PauseCover(): VNode {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    cover.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => queueMicrotask(focusBoard);
  }, []);
  return (
    <div ref={cover} class="pause-cover">
      <h2>Paused</h2>
      <Button primary icon={Play} onClick={() => ask("pause")}>
        Carry on
      </Button>
    </div>
  );
}
