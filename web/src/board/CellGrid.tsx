import type { TargetedPointerEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Drawing } from "../engine";
import { hasModifier } from "../ui/use-keys";
import { range, rowAndColumn } from "./cells";

/** How far from a cell's middle a drag takes it in, so that a diagonal one skips the corners. */
const REACH = 0.46;
/** How far a finger may slide, in cells, and still be tapping. */
const SLIDE = 0.45;

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  k: [-1, 0],
  j: [1, 0],
  h: [0, -1],
  l: [0, 1],
};

/** The rows and columns by which a key moves; none for other keys. */
export function directionOf(event: KeyboardEvent): [number, number] | undefined {
  return hasModifier(event) ? undefined : DIRECTIONS[event.key.toLowerCase()];
}

/** The cell that a key leads to from `cursor`, wrapping at the edges; none for other keys. */
export function cellAfterKey(
  event: KeyboardEvent,
  size: number,
  cursor: number,
): number | undefined {
  if (hasModifier(event)) return undefined;
  const [row, column] = rowAndColumn(size, cursor);
  if (event.key === "Home") return row * size;
  if (event.key === "End") return row * size + size - 1;
  const step = directionOf(event);
  return step && ((row + step[0] + size) % size) * size + ((column + step[1] + size) % size);
}

/** Puts the keyboard on the current cell of the first grid in `within`. */
export function focusBoard(within: ParentNode = document): void {
  within.querySelector<HTMLElement>(".cells [tabindex='0']")?.focus({ preventScroll: true });
}

export interface CellGridProps {
  drawing: Pick<Drawing, "size" | "cells">;
  label: string;
  cursor: number;
  selected: number[];
  /** What is doubtful about each cell, if anything. Such a cell gets a question mark. */
  doubts?: (string | undefined)[];
  /** A cell was pressed, or reached by a key; `adds` if Shift, Ctrl or Command was held. */
  onPick: (cell: number, how: { adds: boolean; byKey: boolean }) => void;
  /** With these, several cells can be selected, and a touch drags instead of scrolling. */
  onDrag?: (cell: number) => void;
  /** The pointer was lifted, at this time in milliseconds. */
  onRelease?: (time: number) => void;
}

/** The board as pointers, keys and screen readers meet it: an unseen grid over the drawing. */
export function CellGrid(props: CellGridProps): VNode {
  const { cursor, onPick, onDrag } = props;
  const { size, cells } = props.drawing;
  const element = useRef<HTMLDivElement>(null);
  /** Where the pointer was last seen, in cells, while it is down. */
  const pointer = useRef<{ x: number; y: number; isDragging?: true } | undefined>(undefined);

  useLayoutEffect(() => {
    if (element.current?.contains(document.activeElement)) focusBoard(element.current);
  }, [cursor]);

  const locate = (event: TargetedPointerEvent<HTMLElement>): { x: number; y: number } => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    return {
      x: ((event.clientX - left) / width) * size,
      y: ((event.clientY - top) / width) * size,
    };
  };

  const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
    const [from, to] = [pointer.current, locate(event)];
    if (!from || !event.isPrimary) return;
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    if (!from.isDragging && distance < SLIDE) return;
    pointer.current = { ...to, isDragging: true };
    // A quick stroke is reported in leaps, so the way between is walked.
    const steps = Math.ceil(distance * 4);
    for (const step of range(steps)) {
      const share = (step + 1) / steps;
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < size;
      if (isOnBoard && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH) {
        onDrag?.(Math.floor(y) * size + Math.floor(x));
      }
    }
  };

  const press = (event: TargetedPointerEvent<HTMLElement>, cell: number): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.focus({ preventScroll: true });
    onPick(cell, { adds: event.shiftKey || event.ctrlKey || event.metaKey, byKey: false });
  };

  return (
    <div
      ref={element}
      class={onDrag ? "cells draggable" : "cells"}
      role="grid"
      aria-label={props.label}
      aria-multiselectable={onDrag !== undefined || props.selected.length > 1}
      onKeyDown={(event) => {
        const cell = cellAfterKey(event, size, cursor);
        if (cell === undefined) return;
        event.preventDefault();
        onPick(cell, { adds: event.shiftKey, byKey: true });
      }}
      onPointerDown={(event) => {
        if (!onDrag || event.button !== 0 || !event.isPrimary) return;
        pointer.current = locate(event);
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      // The pressed cell has the focus, which the captured click would take away.
      onMouseDown={onDrag && ((event) => event.preventDefault())}
      onPointerMove={drag}
      // Chromium would take a quick stroke for a fling, and the next tap for the end of that.
      onTouchMove={(event) => {
        if (onDrag && event.touches.length === 1 && event.cancelable) event.preventDefault();
      }}
      onPointerUp={(event) => {
        if (!event.isPrimary || !pointer.current) return;
        pointer.current = undefined;
        props.onRelease?.(event.timeStamp);
      }}
      onLostPointerCapture={(event) => {
        if (event.target === event.currentTarget) pointer.current = undefined;
      }}
    >
      {range(size).map((row) => (
        <div key={row} role="row">
          {range(size).map((column) => {
            const cell = row * size + column;
            const doubt = props.doubts?.[cell];
            return (
              <div
                key={cell}
                role="gridcell"
                tabIndex={cell === cursor ? 0 : -1}
                class={doubt && "doubtful"}
                aria-label={doubt ? `${cells[cell]}. ${doubt}` : cells[cell]}
                aria-selected={props.selected.includes(cell)}
                onPointerDown={onDrag && ((event) => press(event, cell))}
                onClick={(event) => {
                  // A screen reader clicks without a pointer.
                  if (onDrag && event.detail > 0) return;
                  onPick(cell, { adds: event.shiftKey, byKey: false });
                  props.onRelease?.(event.timeStamp);
                }}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
