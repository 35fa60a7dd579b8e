// A large grid, enlarged in a window that scrolls.

import { signal } from "@preact/signals";
import { ZoomIn, ZoomOut } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Cell, Scene } from "../engine";
import { IconButton } from "../ui/Button";
import { hasModifier, useKeys } from "../ui/use-keys";
import { Board, type BoardProps, Numbers, margins } from "./Board";
import { cellIndex, rowAndColumn } from "./cells";

/** How many cells the window is wide. The half shows that the grid goes on. */
const IN_VIEW = 7.5;

const isChosen = signal(false);

export function isZoomed(size: number): boolean {
  return size > 9 && isChosen.value;
}

function toggleZoom(): void {
  isChosen.value = !isChosen.value;
}

export function ZoomButton({ size }: { size: number }): VNode | null {
  useKeys((event) => {
    const isZ = size > 9 && event.key.toLowerCase() === "z" && !hasModifier(event);
    if (isZ) toggleZoom();
    return isZ;
  });
  if (size <= 9) return null;
  const [icon, label] = isChosen.value ? [ZoomOut, "Zoom out"] : [ZoomIn, "Zoom in"];
  return <IconButton icon={icon} label={label} title={`${label} (Z)`} onClick={toggleZoom} />;
}

/** The cells that a step is about, starting with those that it changes. */
export function cellsOf({ marks, focus }: Scene, isDrawn = true): Cell[] {
  const changes = marks.filter(([, part]) => part === "placed" || part === "removed");
  return isDrawn ? [...changes, ...marks].map(([{ row, col }]) => `r${row}c${col}`) : focus;
}

interface Props extends BoardProps {
  /** The cell to keep in view. */
  cursor?: number;
  /** Cells to bring into view when they change: all if they fit, or else the first. */
  subject?: Cell[];
}

export function ZoomBoard({ cursor, subject = [], ...props }: Props): VNode {
  const { drawing } = props;
  const { size } = drawing;
  const zoomed = isZoomed(size);
  const element = useRef<HTMLDivElement>(null);
  const names = subject.join();
  const wasZoomed = useRef(false);

  useLayoutEffect(() => {
    if (cursor !== undefined) reveal(element.current, size, [cursor], zoomed && !wasZoomed.current);
    wasZoomed.current = zoomed;
  }, [zoomed, size, cursor]);
  useLayoutEffect(() => {
    const cells = names ? names.split(",").map((name) => cellIndex(size, name)) : [];
    reveal(element.current, size, cells, true);
  }, [zoomed, size, names]);

  if (size <= 9) return <Board {...props} />;
  return (
    <div
      class={zoomed ? "board zoomed" : "board"}
      style={{ ...margins(drawing), "--zoom": Math.max(size / IN_VIEW, 1.5) }}
    >
      <div ref={element} class="window" tabIndex={zoomed && props.label ? 0 : undefined}>
        <Board {...props} numbered={props.numbered && !zoomed} labelled={props.numbered} />
        {zoomed && <Numbers size={size} />}
      </div>
    </div>
  );
}

/** Unless it `centres` them, it scrolls no further than it must, so as not to slide under a finger. */
function reveal(view: HTMLElement | null, size: number, cells: number[], centres: boolean): void {
  const grid = view?.querySelector("svg")?.getBoundingClientRect();
  if (!view || !grid || cells.length === 0) return;
  const [frame, side] = [view.getBoundingClientRect(), grid.width / size];
  const gutter = view.querySelector(".numbers.left")?.clientWidth ?? 0;
  const room = view.clientWidth - gutter;
  const shift = (axis: 0 | 1, offset: number): number => {
    const starts = cells.map((cell) => offset - gutter + rowAndColumn(size, cell)[axis] * side);
    const [from, to] = [Math.min(...starts), Math.max(...starts) + side];
    if (to - from <= room && centres) return (from + to - room) / 2;
    if (to - from <= room) return Math.min(from, 0) + Math.max(to - room, 0);
    const centred = (starts[0] ?? from) + (side - room) / 2;
    return Math.max(from, Math.min(centred, to - room));
  };
  view.scrollBy(shift(1, grid.left - frame.left), shift(0, grid.top - frame.top));
}
