import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

import type { Grid, Mark, Scene, Square } from "../engine";
import { classes } from "../ui/text";
import { Lines, RegionLetters } from "./Lines";
import { Writing } from "./Writing";
import { CELL, area, arrow, corner, outline, range } from "./geometry";

/** Why some cells are tinted. Later tints are drawn over earlier ones. */
const TINTS = ["house", "same", "focus", "selected", "fault"] as const;

export interface BoardProps {
  grid: Grid;
  squares: Square[];
  tints?: Partial<Record<(typeof TINTS)[number], number[]>>;
  /** The digit that stands out among the notes. */
  digit?: number;
  /** Whether centre notes are packed into the middle, rather than each in its fixed place. */
  centred?: boolean;
  /** Whether rows and columns are numbered, as they are with any scene. */
  numbered?: boolean;
  scene?: Scene;
  /** More to draw under the lines and digits. */
  underlay?: ComponentChildren;
  /** What a screen reader hears, where no `CellGrid` is laid over the board. */
  label?: string;
  children?: ComponentChildren;
}

export function Board(props: BoardProps): VNode {
  const { grid, squares, tints = {}, scene, label } = props;
  const { size } = grid;
  const marksIn = (cell: number): Mark[] =>
    scene?.marks.filter(({ spot }) => spot.cell === cell) ?? [];

  const isNumbered = scene !== undefined || props.numbered;
  // A cell with a digit has no notes for a letter to run into.
  const roomyCell = (cells: number[]): number[] =>
    [...cells.filter((cell) => squares[cell]?.digit), ...cells].slice(0, 1);

  return (
    <div class={classes("board", isNumbered && "numbered")}>
      <svg
        viewBox={`0 0 ${size * CELL} ${size * CELL}`}
        role={label ? "img" : undefined}
        aria-label={label}
        aria-hidden={!label}
      >
        {!scene &&
          TINTS.map((tint) => (
            <path key={tint} class={`tint ${tint}`} d={area(size, tints[tint] ?? [])} />
          ))}
        {!scene &&
          squares.map(
            ({ colour }, cell) =>
              colour && <Paint key={cell} size={size} cell={cell} colour={colour} />,
          )}
        {scene?.houses.map(({ cells, role }, index) => (
          <path key={index} class={`tint ${role}`} d={area(size, cells)} />
        ))}
        {scene && <path class="tint pattern" d={area(size, scene.cells)} />}
        {props.underlay}
        <Lines grid={grid} />
        {isNumbered && <RegionLetters grid={grid} pick={roomyCell} />}
        <Border kind="focus" size={size} cells={tints.focus} />
        <Border kind="selected" size={size} cells={tints.selected} />
        {scene && <Arrows size={size} scene={scene} />}
        {squares.map((square, cell) => (
          <Writing
            key={cell}
            size={size}
            cell={cell}
            square={square}
            marks={marksIn(cell)}
            digit={props.digit}
            centred={props.centred}
            faulty={tints.fault?.includes(cell)}
            bare={scene?.marks.length === 1}
          />
        ))}
      </svg>
      {["left", "top"].map((side) => (
        <div key={side} class={`numbers ${side}`} aria-hidden="true">
          {range(size).map((index) => (
            <span key={index} data-number={index + 1} />
          ))}
        </div>
      ))}
      {props.children}
    </div>
  );
}

/** A cell's colour, with as many pips as its number for those who cannot tell the hues apart. */
function Paint({ size, cell, colour }: { size: number; cell: number; colour: number }): VNode {
  const { x, y } = corner(size, cell);
  return (
    <g class={`paint colour-${colour}`}>
      <path d={area(size, [cell])} />
      {range(colour).map((pip) => (
        <circle key={pip} cx={x + CELL / 2 + (pip - (colour - 1) / 2) * 11} cy={y + 92} r={3} />
      ))}
    </g>
  );
}

/** A line around some cells, on their inside. */
function Border(props: { kind: string; size: number; cells?: number[] }): VNode {
  const { kind, size, cells = [] } = props;
  const clip = useId();
  return (
    <>
      <clipPath id={clip}>
        <path d={area(size, cells)} />
      </clipPath>
      <path class={`border ${kind}`} d={outline(size, cells)} clip-path={`url(#${clip})`} />
    </>
  );
}

function Arrows({ size, scene }: { size: number; scene: Scene }): VNode {
  const head = useId();
  return (
    <g class="arrows">
      <marker
        id={head}
        viewBox="0 0 6 6"
        refX="4"
        refY="3"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0L6 3L0 6z" />
      </marker>
      {scene.links.map((link, index) => {
        const curve = arrow(size, link);
        const kind = link.strong ? "strong" : "weak";
        return (
          curve && (
            <path key={index} class={`arrow ${kind}`} d={curve} marker-end={`url(#${head})`} />
          )
        );
      })}
    </g>
  );
}
