// What strokes, taps and keys do to the constraints of a sketch. It knows gestures, and no rule.

import { batch, signal } from "@preact/signals";

import { cellIndex, cellName, rowAndColumn } from "../board/cells";
import { type Composed, type Drawn, type ToolView, compose } from "../engine";
import type { Sketch } from "./sketch";

/** The clue that was drawn or tapped last. */
interface Hand {
  cells: number[];
  /** Where a copy of the cells starts. */
  copy?: number;
  typed: string;
  /** Its constraint in the sketch. */
  text?: string;
  /** Whether it was picked up from the grid, so that typing starts its number afresh. */
  isOld?: boolean;
}

const LONGEST_NUMBER = 4;

export class Pen {
  readonly cursor = signal(0);
  /** The cells that a pointer, or Shift with the arrows, is passing over. */
  readonly stroke = signal<number[]>([]);
  readonly #held = signal<Hand>();
  /** A clue and the number that is then typed are undone together. */
  #step = {};

  constructor(
    readonly sketch: Sketch,
    readonly tool: ToolView,
  ) {}

  /** None once its constraint has been cleared away. */
  get hand(): Hand | undefined {
    const hand = this.#held.value;
    return hand?.text && !this.sketch.constraints.includes(hand.text) ? undefined : hand;
  }

  compose({ cells, copy, typed }: Hand): Composed {
    const name = (cell: number): string => cellName(this.sketch.offer.size, cell);
    return compose({
      size: this.sketch.offer.size,
      tool: this.tool.id,
      cells: cells.map(name),
      copy: copy === undefined ? undefined : name(copy),
      typed,
    });
  }

  /** Starts a stroke. */
  press(cell: number): void {
    this.cursor.value = cell;
    this.stroke.value = [cell];
  }

  /** Going back along a line shortens it, and an area keeps out of its neighbours. */
  drag(cell: number): void {
    const stroke = this.stroke.value;
    if (cell === stroke.at(-1)) return;
    this.cursor.value = cell;
    if (this.tool.gesture === "area") {
      const owner = this.#clueAt(cell)?.text;
      const isFree = !owner || owner === this.#clueAt(stroke[0] ?? cell)?.text;
      if (isFree && !stroke.includes(cell)) this.stroke.value = [...stroke, cell];
    } else {
      const isBack = cell === stroke.at(-2) && this.tool.gesture !== "copy";
      this.stroke.value = isBack ? stroke.slice(0, -1) : [...stroke, cell];
    }
  }

  /** Ends a stroke. An area that starts in another takes its place. */
  release(): void {
    const cells = this.stroke.value;
    const [first, second] = cells;
    batch(() => {
      this.stroke.value = [];
      if (first === undefined) return;
      const old = this.tool.gesture === "area" ? this.#clueAt(first) : undefined;
      if (second === undefined) this.#tap(first);
      else this.#take({ cells, typed: old?.typed ?? "", text: old?.text, isOld: true });
    });
  }

  /** Adds to the number of the clue in hand, or else of the one at the cursor. */
  type(figure: string): void {
    this.release();
    if (!this.tool.takesNumber) return;
    if (!this.hand) this.#tap(this.cursor.value);
    const { hand } = this;
    if (!hand) return;
    const typed = hand.isOld || hand.typed.length >= LONGEST_NUMBER ? figure : hand.typed + figure;
    if (hand.isOld && hand.typed) this.#step = {};
    this.#hold({ ...hand, typed, isOld: false });
  }

  /** Takes back the last figure typed, or else removes the clue. */
  erase(): void {
    this.release();
    const { hand } = this;
    if (hand?.typed && !hand.isOld) {
      this.#hold({ ...hand, typed: hand.typed.slice(0, -1) });
      return;
    }
    const text = hand?.text ?? this.#clueAt(this.cursor.value)?.text;
    this.#held.value = undefined;
    if (text) this.sketch.swap(text, undefined);
  }

  /** Moves by a key. The next figure is for another clue, unless this one is still unfinished. */
  moveTo(cell: number): void {
    this.release();
    this.cursor.value = cell;
    if (this.hand?.text) this.#held.value = undefined;
  }

  /** Lets go of the clue in hand. */
  drop(): void {
    this.#held.value = undefined;
  }

  /** Adds to the clue in hand, picks up the one that is there, or starts one. */
  #tap(cell: number): void {
    const [{ hand }, { gesture }, there] = [this, this.tool, this.#clueAt(cell)];
    const isOpen = hand && !hand.typed && !hand.cells.includes(cell) && this.#isWhole(hand);
    const last = hand?.cells.at(-1) ?? cell;
    if (isOpen && gesture === "copy" && hand.copy === undefined) {
      this.#take({ ...hand, copy: cell });
    } else if (isOpen && gesture === "area" && !there) {
      this.#take({ ...hand, cells: [...hand.cells, cell] });
    } else if (
      isOpen &&
      this.#touch(last, cell) &&
      (gesture === "line" || !this.compose(hand).drawn)
    ) {
      this.#take({ ...hand, cells: [...hand.cells, cell] });
    } else if (there && gesture === "cell") {
      this.#held.value = undefined;
      this.erase();
    } else if (there) {
      this.#pickUp(there);
    } else {
      this.#take({ cells: [cell], typed: "" });
    }
  }

  /** Holds a clue whose cells have changed. One that is there already is picked up instead. */
  #take(hand: Hand): void {
    const place = String(this.compose(hand).drawn?.parts);
    const twin = this.#clues().find(({ parts }) => String(parts) === place);
    if (twin) {
      this.#pickUp(twin);
      return;
    }
    this.#step = {};
    this.#hold(hand);
  }

  /** A pasted clue may be more than a stroke can draw, and must not be cut down to one. */
  #isWhole(hand: Hand): boolean {
    return !hand.text || this.compose(hand).drawn?.text === hand.text;
  }

  /**
   * While its number is faulty or half typed, the sketch has the clue without it, if it can. While
   * its cells are faulty, the sketch has the clue as it was.
   */
  #hold(hand: Hand): void {
    const bare = this.compose({ ...hand, typed: "" });
    const sound = [this.compose(hand), bare].find(({ fault }) => !fault);
    const hasFaultyCells = !sound && !bare.is_unfinished;
    const text = hasFaultyCells ? hand.text : sound?.drawn?.text;
    batch(() => {
      this.sketch.swap(hand.text, text, this.#step);
      this.#held.value = { ...hand, text };
    });
  }

  #pickUp(clue: Drawn): void {
    this.#step = {};
    this.#held.value = this.#handOf(clue);
  }

  #handOf({ parts, typed, text }: Drawn): Hand {
    const lists = parts.map((part) => part.map((name) => cellIndex(this.sketch.offer.size, name)));
    const [cells = [], second] = lists;
    if (this.tool.gesture === "copy") return { cells, copy: second?.[0], typed, text, isOld: true };
    return { cells: second ?? cells, typed, text, isOld: true };
  }

  /** Those of this tool. */
  #clues(): Drawn[] {
    return this.sketch.drafted().drawn.filter(({ tool }) => tool === this.tool.id);
  }

  /** A clue outside the grid belongs to the cell beside it. */
  #clueAt(cell: number): Drawn | undefined {
    const name = cellName(this.sketch.offer.size, cell);
    const reach = this.tool.gesture === "inwards" ? 1 : undefined;
    return this.#clues().find(({ parts }) => parts.flat().slice(0, reach).includes(name));
  }

  #touch(a: number, b: number): boolean {
    const [from, to] = [
      rowAndColumn(this.sketch.offer.size, a),
      rowAndColumn(this.sketch.offer.size, b),
    ];
    return Math.max(Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])) === 1;
  }
}
