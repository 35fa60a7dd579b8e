import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Board, type BoardProps } from "../board/Board";
import { CellGrid, focusBoard } from "../board/CellGrid";
import { CELL, area, middle, range } from "../board/geometry";
import { describeCell, needsCandidates } from "../board/squares";
import type { GameView, Scene, Why } from "../engine";
import { settings } from "../storage/settings";
import { Button } from "../ui/Button";
import { paused, togglePause } from "./clock";
import type { Panel } from "./coach";
import { applyHeldKey, currentDigit, cursor, dragOver, pick, selection } from "./entry";
import { message } from "./messages";
import { faults, ripple } from "./moves";

interface Props {
  view: GameView;
  panel?: Panel;
  why?: Why;
  proofScene?: Scene;
}

export function PlayBoard({ view, panel, why, proofScene }: Props): VNode {
  if (paused.value && !view.solved) return <PausedBoard view={view} />;

  const { grid } = view;
  const hint = panel?.kind === "hint" ? panel : undefined;
  const scene = proofScene ?? (hint?.stage === "how" ? hint.hint.scene : undefined);
  const showsCandidates = scene && (scene === proofScene || needsCandidates(scene));
  const squares = showsCandidates ? scene.squares : view.squares;
  const faulty = panel?.kind === "check" && panel.showsWrong ? view.wrong : faults(view);
  const { notes, highlightDigit } = settings.value;
  const isCentred = notes === "centred" || (notes === "auto" && !view.hasFilledNotes);
  const digit = highlightDigit && !scene && !view.solved ? currentDigit.value : undefined;

  const tints: BoardProps["tints"] = { selected: view.solved ? [] : selection.value };
  if (!scene && !view.solved) {
    tints.house = hint ? [] : housesOfSelection(view);
    tints.same = range(squares.length).filter((cell) => squares[cell]?.digit === digit);
    tints.focus = hint?.hint.scene.focus ?? why?.reasons.flatMap(({ peer }) => peer ?? []);
    tints.fault = faulty;
  }

  return (
    <Board
      grid={grid}
      squares={squares}
      tints={tints}
      scene={scene}
      digit={digit}
      centred={isCentred && !showsCandidates}
      numbered={hint !== undefined || panel?.kind === "why"}
      underlay={<Effects size={grid.size} />}
    >
      <CellGrid
        size={grid.size}
        label="Sudoku grid"
        describe={(cell) =>
          describeCell(grid, squares, cell) + (faulty.includes(cell) ? ", wrong" : "")
        }
        cursor={cursor.value}
        selected={selection.value}
        onPick={pick}
        onDrag={dragOver}
        onRelease={() => {
          // While a cell is being asked about, a tap writes nothing.
          if (panel?.kind !== "why" && !view.solved) applyHeldKey();
        }}
      />
    </Board>
  );
}

function housesOfSelection({ grid }: GameView): number[] {
  if (!settings.value.highlightHouses || selection.value.length !== 1) return [];
  const houses = grid.houses.filter(({ cells }) =>
    selection.value.some((cell) => cells.includes(cell)),
  );
  return [...new Set(houses.flatMap(({ cells }) => cells))];
}

/** The flash on a cell in the way, and the wave through a filled house. */
function Effects({ size }: { size: number }): VNode {
  const [said, wave] = [message.value, ripple.value];
  const delay = (cell: number): string => {
    const [from, to] = [middle(size, wave?.from ?? 0), middle(size, cell)];
    return `${(Math.hypot(to.x - from.x, to.y - from.y) / CELL) * 45}ms`;
  };
  return (
    <>
      {typeof said?.cell === "number" && (
        <path key={`flash ${said.serial}`} class="flash" d={area(size, [said.cell])} />
      )}
      <g key={wave?.serial} class="ripple">
        {wave?.cells.map((cell) => (
          <path key={cell} d={area(size, [cell])} style={{ animationDelay: delay(cell) }} />
        ))}
      </g>
    </>
  );
}

function PausedBoard({ view }: { view: GameView }): VNode {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    cover.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => queueMicrotask(focusBoard);
  }, []);
  return (
    <Board grid={{ ...view.grid, houses: [] }} squares={[]}>
      <div ref={cover} class="pause-cover">
        <h2>Paused</h2>
        <Button primary icon={Play} onClick={togglePause}>
          Carry on
        </Button>
      </div>
    </Board>
  );
}
