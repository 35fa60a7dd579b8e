import { useLayoutEffect, useState } from "preact/hooks";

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
  const [chosen, choose] = useState<{ digit?: number; place: number }>({ place: 0 });
  useLayoutEffect(() => choose({ place: 0 }), [why?.row, why?.col, why?.steps.length]);
  const reason = why?.ruled_out.find(({ digit }) => digit === chosen.digit);
  return {
    reason,
    place: chosen.place,
    slide: why?.steps[reason?.steps[chosen.place] ?? -1],
    show: (next, place = 0) => choose({ digit: next?.digit, place }),
  };
}
