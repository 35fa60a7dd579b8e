// The library, as far as it answers at once. Whatever may search goes through `background.ts`.

export type * from "../../wasm/engine";
export {
  Session,
  chapters,
  checkOutcome,
  dailyLevel,
  draft,
  draw,
  formats,
  join,
  linkQuery,
  offers,
  readLink,
  statistics,
  write,
} from "../../wasm/engine";
