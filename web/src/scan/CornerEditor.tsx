import type { TargetedPointerEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Guidance } from "../../wasm/scan";
import { directionOf } from "../board/CellGrid";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { classes } from "../ui/text";
import type { Task } from "../ui/use-task";
import { Pixels } from "./Pixels";
import {
  CORNER_NAMES,
  type Corners,
  type Point,
  couldBeGrid,
  startingCorners,
  withinPicture,
} from "./corners";

/** How far an arrow key moves a corner, alone and with Shift. */
const STEP = 0.01;
const LEAP = 0.05;

const SIZES: [string, string][] = [
  ["", "Any size"],
  ["9", "9×9"],
  ["6", "6×6"],
  ["4", "4×4"],
];

interface Props {
  picture: ImageData;
  /** The corners of the grid that was read, if one was. */
  found?: Corners;
  /** Why the last reading failed. */
  problem?: string;
  task: Task;
  onRead: (guidance: Guidance) => void;
  onBack?: () => void;
}

/** The whole picture, with a handle to drag onto each corner of its grid. */
export function CornerEditor({ picture, found, task, onBack, ...props }: Props): VNode {
  const [corners, setCorners] = useState(() => startingCorners(found));
  const [size, setSize] = useState("");
  const isSound = couldBeGrid(corners);
  const problem = isSound ? props.problem : "The outline is crossed or dented.";
  const move = (index: number, to: Point): void =>
    setCorners((before) => before.with(index, withinPicture(to)) as Corners);

  return (
    <>
      <div class="framing" style={{ "--aspect": picture.width / picture.height }}>
        <Pixels image={picture} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path class="surround" d={`M0,0H1V1H0Z M${corners.join(" ")}Z`} />
          <polygon points={corners.join(" ")} />
        </svg>
        {corners.map((at, index) => (
          <Handle key={index} name={CORNER_NAMES[index]} at={at} onMove={(to) => move(index, to)} />
        ))}
      </div>
      <p class="editor-status" role="status">
        <span class={classes(task.isRunning && "working")}>
          {problem && <span class="refusal">{problem} </span>}
          {task.isRunning
            ? "Reading the picture…"
            : "Drag each ring onto a corner of the grid, or move it with the arrow keys."}
        </span>
      </p>
      <div class="actions">
        {onBack && <Button onClick={onBack}>Back</Button>}
        <Select legend="Size" options={SIZES} value={size} onChange={setSize} />
        <Button
          primary={!task.isRunning}
          off={!isSound && !task.isRunning}
          onClick={() =>
            task.isRunning
              ? task.cancel()
              : props.onRead({ corners, size: Number(size) || undefined })
          }
        >
          {task.isRunning ? "Cancel" : "Read again"}
        </Button>
      </div>
    </>
  );
}

function Handle(props: { name?: string; at: Point; onMove: (to: Point) => void }): VNode {
  const [x, y] = props.at;
  /** From the pointer to the corner, so that a finger need not cover it. */
  const grip = useRef<Point>([0, 0]);
  const locate = ({
    currentTarget,
    clientX,
    clientY,
  }: TargetedPointerEvent<HTMLElement>): Point => {
    const frame = (currentTarget.parentElement ?? currentTarget).getBoundingClientRect();
    return [(clientX - frame.left) / frame.width, (clientY - frame.top) / frame.height];
  };
  const percent = (share: number): string => `${Math.round(share * 100)}%`;

  return (
    <button
      type="button"
      class="handle"
      style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
      aria-label={`${props.name} corner, ${percent(x)} across and ${percent(y)} down`}
      onPointerDown={(event) => {
        const [across, down] = locate(event);
        grip.current = [x - across, y - down];
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        const [across, down] = locate(event);
        props.onMove([across + grip.current[0], down + grip.current[1]]);
      }}
      // Chromium would take a quick stroke for a fling, and the next tap for the end of that.
      onTouchMove={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        const direction = directionOf(event);
        if (!direction) return;
        event.preventDefault();
        const length = event.shiftKey ? LEAP : STEP;
        props.onMove([x + direction[1] * length, y + direction[0] * length]);
      }}
    />
  );
}
