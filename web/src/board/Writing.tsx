import type { VNode } from "preact";

import type { Mark, Role, Square } from "../engine";
import { classes } from "../ui/text";
import { CELL, type Point, corner, fixedPlace } from "./geometry";

const MIDDLE = CELL / 2;

/** The corners, then the middles of the edges. */
const CORNER_PLACES: Point[] = [
  { x: 16, y: 18 },
  { x: 84, y: 18 },
  { x: 16, y: 83 },
  { x: 84, y: 83 },
  { x: 50, y: 18 },
  { x: 50, y: 83 },
  { x: 33, y: 18 },
  { x: 67, y: 18 },
  { x: 33, y: 83 },
];

interface Props {
  size: number;
  cell: number;
  square: Square;
  marks: Mark[];
  digit?: number;
  centred?: boolean;
  faulty?: boolean;
  /** Whether the scene marks nothing but one candidate. */
  bare?: boolean;
}

/** The digit or the notes of one cell, with the parts that they play in a scene. */
export function Writing(props: Props): VNode {
  const { size, square, marks } = props;
  const { x, y } = corner(size, props.cell);
  const [mark] = marks;
  const proposed = props.bare && mark?.role === "placed" ? mark.spot.digit : null;
  const digit = square.digit ?? proposed;
  const isWrong = square.digit !== null && (props.faulty === true || mark?.role === "removed");

  return (
    <g transform={`translate(${x} ${y})`}>
      {proposed && <circle class="proposal" cx={MIDDLE} cy={MIDDLE} r={39} />}
      {digit ? (
        <text
          key={digit}
          class={classes(
            "digit",
            proposed ? "proposed" : square.given ? "given" : "entered",
            isWrong && "wrong",
          )}
          x={MIDDLE}
          y={MIDDLE}
        >
          {digit}
        </text>
      ) : (
        <Notes {...props} />
      )}
      {isWrong && <path class="squiggle" d="M26 85q6-7 12 0t12 0t12 0t12 0" />}
    </g>
  );
}

function Notes({ size, square, marks, digit: current, centred }: Props): VNode {
  const corners = marks.length > 0 ? [] : square.corner;
  const centres = [...new Set([...square.centre, ...marks.map(({ spot }) => spot.digit)])];
  const cornerPlaces = CORNER_PLACES.slice(0, corners.length).sort(
    (a, b) => a.y - b.y || a.x - b.x,
  );
  // Corner notes would collide with the fixed places.
  const isPacked = (centred === true && marks.length === 0) || corners.length > 0;
  return (
    <>
      {centres.map((digit, index) => (
        <Note
          key={digit}
          kind={!isPacked ? "fixed" : centres.length > 4 ? "crowded" : "packed"}
          digit={digit}
          place={isPacked ? packedPlace(index, centres.length) : fixedPlace(size, digit)}
          role={marks.find(({ spot }) => spot.digit === digit)?.role}
          current={digit === current}
        />
      ))}
      {cornerPlaces.map((place, index) => {
        const digit = corners[index] ?? 0;
        return (
          <Note
            key={-digit}
            kind="corner"
            digit={digit}
            place={place}
            current={digit === current}
          />
        );
      })}
    </>
  );
}

/** Up to four notes stand in one line, and more in two. */
function packedPlace(index: number, count: number): Point {
  if (count <= 4) return { x: MIDDLE + (index - (count - 1) / 2) * 20, y: MIDDLE };
  const upper = Math.ceil(count / 2);
  const [at, length, y] = index < upper ? [index, upper, 39] : [index - upper, count - upper, 62];
  return { x: MIDDLE + (at - (length - 1) / 2) * 17, y };
}

interface NoteProps {
  kind: string;
  digit: number;
  place: Point;
  role?: Role;
  current: boolean;
}

/** Roles differ in shape as well as in colour. */
function Note({ kind, digit, place: { x, y }, role, current }: NoteProps): VNode {
  const rounding = role === "off" || role === "fin" ? 4 : 15;
  return (
    <g class={classes("note", kind, role ? `mark ${role}` : current && "current")}>
      {role && <rect x={x - 15} y={y - 15} width={30} height={30} rx={rounding} />}
      {!role && current && <rect x={x - 11} y={y - 14} width={22} height={28} rx={7} />}
      <text x={x} y={y}>
        {digit}
      </text>
      {role === "removed" && <path d={`M${x - 11} ${y + 11}l22-22`} />}
    </g>
  );
}
