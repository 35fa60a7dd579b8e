import { batch, signal } from "@preact/signals";

const MOST_STEPS = 1000;

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A value, with those that undo and redo lead to. */
export class History<Value extends object> {
  readonly present;
  readonly past = signal<Value[]>([]);
  readonly future = signal<Value[]>([]);
  /** How often undo or redo has changed the value. */
  readonly jumps = signal(0);
  #lastStep?: object;

  constructor(value: Value) {
    this.present = signal(value);
  }

  /** Changes in a row that name the same `step` are undone together. */
  record(value: Value, step: object = {}): void {
    const [past, present] = [this.past.peek(), this.present.peek()];
    if (isSame(value, present)) return;
    const earlier = step === this.#lastStep ? past : [...past.slice(1 - MOST_STEPS), present];
    const isBack = step === this.#lastStep && isSame(value, past.at(-1));
    this.#lastStep = isBack ? undefined : step;
    batch(() => {
      this.past.value = isBack ? past.slice(0, -1) : earlier;
      this.present.value = value;
      this.future.value = [];
    });
  }

  undo(): void {
    this.#jump(this.past, this.future);
  }

  redo(): void {
    this.#jump(this.future, this.past);
  }

  #jump(from: typeof this.past, to: typeof this.past): void {
    const value = from.peek().at(-1);
    if (!value) return;
    this.#lastStep = undefined;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.present.peek()];
      this.present.value = value;
      this.jumps.value += 1;
    });
  }
}
