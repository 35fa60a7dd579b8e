// The library, as far as it answers at once. Whatever may search goes through `background.ts`.

export type * from "../../wasm/engine";
export {
  Session,
  achieve,
  backUp,
  chapters,
  checkOutcome,
  compose,
  course,
  dailyLevel,
  draft,
  draw,
  follow,
  formats,
  givesWay,
  join,
  levels,
  linkQuery,
  offers,
  primer,
  readLink,
  respell,
  restore,
  statistics,
  tools,
  write,
} from "../../wasm/engine";
