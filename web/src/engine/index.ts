// The library, as far as it answers at once. Whatever may search goes through `background.ts`.

export type * from "../../wasm/engine";
export {
  Session,
  backUp,
  chapters,
  checkOutcome,
  compose,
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
  readLink,
  respell,
  restore,
  statistics,
  tools,
  write,
} from "../../wasm/engine";
