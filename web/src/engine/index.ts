// The library, as far as it answers at once. Whatever may search goes through `background.ts`.

export type * from "../../wasm/engine";
export {
  Game,
  chapters,
  checkOutcome,
  dailyLevel,
  draft,
  draw,
  formats,
  linkQuery,
  offers,
  overlap,
  readLink,
  statistics,
  succeed,
  write,
} from "../../wasm/engine";
