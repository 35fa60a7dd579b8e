// Where things are drawn. A cell is `CELL` units wide, and cells count from 0 in reading order.

import type { Link, Spot } from "../engine";

export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function rowAndColumn(size: number, cell: number): [number, number] {
  return [Math.floor(cell / size), cell % size];
}

export function cellName(size: number, cell: number): string {
  const [row, column] = rowAndColumn(size, cell);
  return `r${row + 1}c${column + 1}`;
}

export function corner(size: number, cell: number): Point {
  const [row, column] = rowAndColumn(size, cell);
  return { x: column * CELL, y: row * CELL };
}

export function middle(size: number, cell: number): Point {
  const { x, y } = corner(size, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

/** The middle of a digit's fixed place, measured from its cell's corner. */
export function fixedPlace(size: number, digit: number): Point {
  const columns = Math.ceil(Math.sqrt(size));
  const [row, column] = rowAndColumn(columns, digit - 1);
  const along = (index: number, count: number): number =>
    CELL / 2 + (index - (count - 1) / 2) * (count > 2 ? 29.5 : 38);
  return { x: along(column, columns), y: along(row, size / columns) };
}

/** A path that fills the cells. */
export function area(size: number, cells: Iterable<number>): string {
  return Array.from(cells, (cell) => {
    const { x, y } = corner(size, cell);
    return `M${x} ${y}h${CELL}v${CELL}h-${CELL}z`;
  }).join("");
}

/** A path along the edges of the cells that face outwards. */
export function outline(size: number, cells: number[]): string {
  const edges = cells.flatMap((cell) => {
    const { x, y } = corner(size, cell);
    const column = cell % size;
    return [
      !cells.includes(cell - size) && `M${x} ${y}h${CELL}`,
      !cells.includes(cell + size) && `M${x} ${y + CELL}h${CELL}`,
      (column === 0 || !cells.includes(cell - 1)) && `M${x} ${y}v${CELL}`,
      (column === size - 1 || !cells.includes(cell + 1)) && `M${x + CELL} ${y}v${CELL}`,
    ];
  });
  return edges.filter(Boolean).join("");
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The curve between a link's nearest ends; nothing if they are too close for an arrow. */
export function arrow(size: number, link: Link): string | undefined {
  const place = ({ cell, digit }: Spot): Point => {
    const [origin, offset] = [corner(size, cell), fixedPlace(size, digit)];
    return { x: origin.x + offset.x, y: origin.y + offset.y };
  };
  const pairs = link.from.flatMap((from) => link.to.map((to) => [place(from), place(to)] as const));
  const [nearest] = pairs.sort((a, b) => distance(...a) - distance(...b));
  if (!nearest || distance(...nearest) < 45) return undefined;

  // A bow keeps the arrow off the candidates in line with its ends. Near an edge it bows inwards.
  const [from, to] = nearest;
  const bow = Math.min(0.3, 34 / distance(from, to));
  const bent = (share: number): Point => ({
    x: (from.x + to.x) / 2 + (from.y - to.y) * share,
    y: (from.y + to.y) / 2 + (to.x - from.x) * share,
  });
  const { x, y } = bent(bow);
  const bend = bent(Math.min(x, y, size * CELL - x, size * CELL - y) < 10 ? -bow : bow);
  const shortened = (end: Point, gap: number): string => {
    const share = gap / distance(end, bend);
    return `${end.x + (bend.x - end.x) * share} ${end.y + (bend.y - end.y) * share}`;
  };
  return `M${shortened(from, 15)}Q${bend.x} ${bend.y} ${shortened(to, 19)}`;
}
