import { numerals } from "../board/numerals";
import type { Count, Givens, Grading, Redundancy, TrueCandidates } from "../engine";
import { type Job, useJob } from "../engine/use-job";
import type { Sketch } from "../entry/sketch";
import { type Judged, useVerdict } from "../entry/use-verdict";

/** Each job holds only what is true of the sketch as it is now. */
export interface Analysis extends Pick<Judged, "verdict"> {
  count: Job<Count>;
  candidates: Job<TrueCandidates>;
  grade: Job<Grading>;
  redundancy: Job<Redundancy>;
}

/** The verdict comes first. Then two searches run at a time, so a slow one holds up little. */
export function useAnalysis(sketch: Sketch): Analysis {
  const { givens, verdict } = useVerdict(sketch);
  const solutions = verdict.value?.solutions ?? 0;
  const when = (isDue: boolean): [Givens] | undefined => (isDue && givens ? [givens] : undefined);
  const count = useJob("countSolutions", when(solutions > 1));
  const candidates = useJob(
    "trueCandidates",
    solutions > 0 && givens ? [givens, numerals()] : undefined,
  );
  const grade = useJob("grade", when(solutions === 1));
  const redundancy = useJob("redundancy", when(solutions === 1 && !candidates.pending));
  const isWaiting = solutions === 1 && candidates.pending;
  return {
    verdict,
    count,
    candidates,
    grade,
    redundancy: isWaiting ? { pending: true } : redundancy,
  };
}
