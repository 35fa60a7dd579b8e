import type { VNode } from "preact";

import type { Grid, House } from "../engine";
import { CELL, area, corner, middle, outline, range } from "./geometry";

/** The ruling of a grid. Each kind of house has a line of its own, so none needs colour. */
export function Lines({ grid: { size, houses } }: { grid: Grid }): VNode {
  const side = size * CELL;
  const ruling = range(size - 1)
    .map((line) => `M0 ${(line + 1) * CELL}h${side}M${(line + 1) * CELL} 0v${side}`)
    .join("");
  const walls = houses
    .filter(({ kind }) => kind === "box" || kind === "region")
    .map(({ cells }) => outline(size, cells));
  return (
    <g>
      {houses.map((house) => (
        <ExtraHouse key={house.name} size={size} house={house} />
      ))}
      <path class="ruling" d={ruling} />
      <path
        class={houses.some(({ kind }) => kind === "region") ? "walls irregular" : "walls"}
        d={walls.join("")}
      />
    </g>
  );
}

function ExtraHouse({ size, house }: { size: number; house: House }): VNode | null {
  const [first = 0, last = 0] = [house.cells[0], house.cells.at(-1)];
  if (house.kind === "window") {
    const [from, to, inset] = [corner(size, first), corner(size, last), 5];
    const side = to.x - from.x + CELL - 2 * inset;
    return (
      <g class="window">
        <path d={area(size, house.cells)} />
        <rect x={from.x + inset} y={from.y + inset} width={side} height={side} rx={10} />
      </g>
    );
  }
  if (house.kind === "diagonal") {
    const [from, to] = [middle(size, first), middle(size, last)];
    const [down, across] = [CELL / 2, (Math.sign(to.x - from.x) * CELL) / 2];
    return (
      <g class="diagonal">
        <path d={area(size, house.cells)} />
        <line x1={from.x - across} y1={from.y - down} x2={to.x + across} y2={to.y + down} />
      </g>
    );
  }
  return null;
}

/** The letters by which sentences name a jigsaw's regions, in the cells that `pick` chooses. */
export function RegionLetters(props: { grid: Grid; pick?: (cells: number[]) => number[] }): VNode {
  const { grid, pick = (cells: number[]): number[] => cells } = props;
  const regions = grid.houses.filter(({ kind }) => kind === "region");
  return (
    <g class="region-letters">
      {regions.flatMap(({ name, cells }) =>
        pick(cells).map((cell) => {
          const { x, y } = corner(grid.size, cell);
          return (
            <text key={cell} x={x + 17} y={y + 19}>
              {name.at(-1)}
            </text>
          );
        }),
      )}
    </g>
  );
}
