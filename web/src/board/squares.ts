// Views of a board's cells that differ only in what they leave out.

import type { Grid, Scene, Square } from "../engine";
import { rowAndColumn } from "./geometry";

export const BLANK: Square = { digit: null, given: false, centre: [], corner: [], colour: null };

export function givensOnly(squares: Square[]): Square[] {
  return squares.map((square) => (square.given ? withoutNotes(square) : BLANK));
}

export function withoutNotes({ digit, given }: Square): Square {
  return { ...BLANK, digit, given };
}

/** Whether a scene cannot be followed without the candidates. */
export function needsCandidates(scene: Scene): boolean {
  return scene.technique !== null && scene.marks.some(({ role }) => role !== "placed");
}

/** A cell for a screen reader, with the houses that its row and column do not tell. */
export function describeCell(grid: Grid, squares: Square[], cell: number): string {
  const { digit, given, centre, corner, colour } = squares[cell] ?? BLANK;
  const [row, column] = rowAndColumn(grid.size, cell);
  const houses = grid.houses.filter(
    ({ kind, cells }) => kind !== "line" && kind !== "box" && cells.includes(cell),
  );
  return [
    `Row ${row + 1}, column ${column + 1}: ${digit ?? "empty"}`,
    given && "given",
    centre.length > 0 && `notes ${centre.join(" ")}`,
    corner.length > 0 && `corner notes ${corner.join(" ")}`,
    colour && `colour ${colour}`,
    ...houses.map(({ name }) => name),
  ]
    .filter(Boolean)
    .join(", ");
}
