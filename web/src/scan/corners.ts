// The corners of a grid in a picture: clockwise, as shares of its width and height.

import type { Transcript } from "../../wasm/scan";

export type Corners = Transcript["corners"];
export type Point = Corners[number];

export const CORNER_NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];

const INSET: Corners = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];

export function withinPicture(point: Point): Point {
  return point.map((share) => Math.max(0, Math.min(share, 1))) as Point;
}

/** They begin at the picture's top left, as their names do, however the grid is turned. */
export function startingCorners(found = INSET): Corners {
  const distances = found.map(([x, y]) => x + y);
  const first = distances.indexOf(Math.min(...distances));
  return [...found.slice(first), ...found.slice(0, first)].map(withinPicture) as Corners;
}

/** Whether the outline turns right at each of them, as a square's does from any angle. */
export function couldBeGrid([a, b, c, d]: Corners): boolean {
  const turnsRight = ([x0, y0]: Point, [x1, y1]: Point, [x2, y2]: Point): boolean =>
    (x1 - x0) * (y2 - y1) > (y1 - y0) * (x2 - x1);
  return turnsRight(a, b, c) && turnsRight(b, c, d) && turnsRight(c, d, a) && turnsRight(d, a, b);
}
