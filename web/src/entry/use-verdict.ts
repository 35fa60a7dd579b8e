import type { Givens, Verdict } from "../engine";
import { type Job, useJob } from "../engine/use-job";
import type { Sketch } from "./sketch";

export interface Judged {
  /** None while some cell has yet to be given its region. */
  givens?: Givens;
  verdict: Job<Verdict | undefined>;
}

/** Whether a sketch has no solution, one or several, after each change. */
export function useVerdict(sketch: Sketch): Judged {
  const givens = sketch.unpainted === 0 ? sketch.givens : undefined;
  return { givens, verdict: useJob("judge", givens && [givens]) };
}
