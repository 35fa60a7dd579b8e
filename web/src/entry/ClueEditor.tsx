import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { range } from "../board/cells";
import { typeDigit } from "../board/figures";
import { digitOf, spell, symbolOf } from "../board/numerals";
import type { ToolView } from "../engine";
import { EditorFrame, type EditorProps } from "./EditorFrame";
import { Pen } from "./pen";

const FIGURES = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
const BY_KEYS = " Shift and the arrows draw too, and Enter taps.";

const hasKeyboard = matchMedia("(pointer: fine)").matches;

/** Draws and erases the constraints of one kind. */
export function ClueEditor({ tool, ...props }: EditorProps & { tool: ToolView }): VNode {
  const [pen] = useState(() => new Pen(props.sketch, tool));
  const jumps = props.sketch.history.jumps.value;
  useLayoutEffect(() => pen.drop(), [pen, jumps]);
  const [{ hand }, stroke, cursor] = [pen, pen.stroke.value, pen.cursor.value];
  const held = hand && stroke.length === 0 ? pen.compose(hand) : undefined;
  const preview = stroke.length > 1 ? pen.compose({ cells: stroke, typed: "" }) : undefined;
  const fault = held?.is_unfinished ? undefined : held?.fault;
  const number = hand?.typed ? `${hand.typed}…` : "Type its number.";

  const { size } = props.sketch.offer;
  const digits = range(size).map((index) => index + 1);
  const keys = tool.takesDigits ? digits.map(spell) : tool.takesNumber ? FIGURES : [];
  const press = (key: number): void =>
    pen.type(tool.takesDigits ? symbolOf(key) : String(key % 10));

  const type = (key: string): boolean => {
    if (tool.takesDigits && digits.includes(digitOf(key))) typeDigit(digitOf(key), size, press);
    else if (FIGURES.includes(key)) pen.type(key);
    else if (key === "backspace" || key === "delete") pen.erase();
    else if (key === "enter" || key === " ") {
      if (stroke.length === 0) pen.press(cursor);
      pen.release();
    } else return false;
    return true;
  };
  const pick = (cell: number, { adds, byKey }: { adds: boolean; byKey: boolean }): void => {
    if (!byKey) pen.press(cell);
    else if (!adds) pen.moveTo(cell);
    else {
      if (stroke.length === 0) pen.press(cursor);
      pen.drag(cell);
    }
  };

  return (
    <EditorFrame
      {...props}
      grid={{
        cursor,
        selected: stroke.length > 0 ? stroke : [cursor, ...(hand?.cells ?? [])],
        onPick: pick,
        onDrag: (cell) => pen.drag(cell),
        onRelease: () => pen.release(),
      }}
      margin={tool.gesture === "inwards" ? 1 : 0}
      preview={preview?.drawn?.text}
      prompt={held?.is_unfinished ? number : tool.instruction + (hasKeyboard ? BY_KEYS : "")}
      fault={fault && hand?.typed ? `With ${hand.typed}, ${fault}` : fault}
      keys={keys}
      onPress={(key) => (key ? press(key) : pen.erase())}
      onType={type}
    />
  );
}
