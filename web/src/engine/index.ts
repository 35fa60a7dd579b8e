// The library, as far as it answers at once. Whatever may search goes through `background.ts`.

export type * from "../../wasm/engine";
export {
  Game,
  chapters,
  checkOutcome,
  dailyLevel,
  draft,
  formats,
  linkQuery,
  offers,
  statistics,
  write,
} from "../../wasm/engine";
