import { type ComponentChildren, type VNode, h } from "preact";

import type { Drawing } from "../engine";
import { classes } from "../ui/text";
import { range } from "./cells";

/** The side of a cell, in the drawing's units. */
export const CELL = 100;

export interface BoardProps {
  drawing: Drawing;
  /** Whether rows and columns are numbered, as sentences about them need. */
  numbered?: boolean;
  /** Whether the labels of groups of cells show. They do where the board is numbered. */
  labelled?: boolean;
  /** More to draw on top. */
  effects?: ComponentChildren;
  /** What a screen reader hears, where no `CellGrid` is laid over the board. */
  label?: string;
  children?: ComponentChildren;
}

/** Shows what the engine has painted. */
export function Board(props: BoardProps): VNode {
  const { drawing, numbered, labelled = numbered, label } = props;
  const { before, after } = drawing.margin;
  return (
    <div
      class={classes(
        "board",
        numbered && "numbered",
        labelled && "labelled",
        before + after > 0 && "margined",
      )}
      style={margins(drawing)}
    >
      <svg
        class="picture"
        viewBox={`0 0 ${drawing.size * CELL} ${drawing.size * CELL}`}
        role={label ? "img" : undefined}
        aria-label={label}
        aria-hidden={!label}
      >
        {painted(drawing)}
        {props.effects}
      </svg>
      <Numbers size={drawing.size} />
      {props.children}
    </div>
  );
}

/** A drawing's elements, for an `svg` of the class `picture`. */
export function painted({ elements }: Pick<Drawing, "elements">): ComponentChildren {
  return elements.map(({ tag, attributes, text }) =>
    // An element that stays the same is kept, so that only a new digit is animated.
    h(tag, { key: attributes.join() + text, ...Object.fromEntries(attributes) }, text),
  );
}

/** The room for clues outside the grid, as shares of the board. */
export function margins({ size, margin: { before, after } }: Drawing): Record<string, string> {
  const share = (length: number): string => `${(100 * length) / (before + size + after)}%`;
  return { "--before": share(before), "--after": share(after) };
}

export function Numbers({ size }: { size: number }): VNode {
  return (
    <>
      {["left", "top"].map((side) => (
        <div key={side} class={`numbers ${side}`} aria-hidden="true">
          {range(size).map((index) => (
            <span key={index} data-number={index + 1} />
          ))}
        </div>
      ))}
    </>
  );
}
