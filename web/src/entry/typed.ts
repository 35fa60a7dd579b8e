// The puzzle that is being typed in. It is stored, so that closing the editor loses nothing.

import { onChangeInOtherTab, readFields, write } from "../storage/store";
import { EMPTY, Sketch } from "./sketch";

const KEY = "draft";

let stored = readFields(KEY, EMPTY);

export const typed = new Sketch(stored);

typed.fields.subscribe((fields) => {
  if (fields !== stored) write(KEY, JSON.stringify(fields));
  stored = fields;
});

onChangeInOtherTab((key) => {
  if (key !== KEY) return;
  stored = readFields(KEY, EMPTY);
  typed.history.record(stored);
});
