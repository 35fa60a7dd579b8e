import { useState } from "preact/hooks";

import type { RuledOut, Slide, Why } from "../engine";

/** The reason of a can't-be list whose steps are being looked through, if any. */
export interface Proof {
  reason?: RuledOut;
  /** Which of its steps is on show, from 0. */
  place: number;
  slide?: Slide;
  show: (reason: RuledOut | undefined, place?: number) => void;
}

export function useProof(why: Why | undefined): Proof {
  const [chosen, choose] = useState<{ key?: string; place: number }>({ place: 0 });
  // The engine hands out a fresh copy of a list each time.
  const keyOf = (one?: RuledOut): string => JSON.stringify([why?.row, why?.col, one]);
  const reason = why?.ruled_out.find((one) => keyOf(one) === chosen.key);
  return {
    reason,
    place: chosen.place,
    slide: why?.steps[reason?.steps[chosen.place] ?? -1],
    show: (next, place = 0) => choose({ key: keyOf(next), place }),
  };
}
