import { type ComponentChildren, type VNode, h } from "preact";

import type { Drawing } from "../engine";
import { classes } from "../ui/text";
import { range } from "./cells";

/** The side of a cell, in the drawing's units. */
export const CELL = 100;

interface Props {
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
export function Board(props: Props): VNode {
  const { drawing, numbered, labelled = numbered, label } = props;
  const { before, after } = drawing.margin;
  const share = (length: number): string => `${(100 * length) / (before + drawing.size + after)}%`;
  return (
    <div
      class={classes(
        "board",
        numbered && "numbered",
        labelled && "labelled",
        before + after > 0 && "margined",
      )}
      style={{ "--before": share(before), "--after": share(after) }}
    >
      <svg
        class="picture"
        viewBox={`0 0 ${drawing.size * CELL} ${drawing.size * CELL}`}
        role={label ? "img" : undefined}
        aria-label={label}
        aria-hidden={!label}
      >
        {drawing.elements.map(({ tag, attributes, text }) =>
          // An element that stays the same is kept, so that only a new digit is animated.
          h(tag, { key: attributes.join() + text, ...Object.fromEntries(attributes) }, text),
        )}
        {props.effects}
      </svg>
      {["left", "top"].map((side) => (
        <div key={side} class={`numbers ${side}`} aria-hidden="true">
          {range(drawing.size).map((index) => (
            <span key={index} data-number={index + 1} />
          ))}
        </div>
      ))}
      {props.children}
    </div>
  );
}
