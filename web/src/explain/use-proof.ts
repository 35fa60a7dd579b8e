import { useState } from "preact/hooks";

import type { Reason, Scene, Why } from "../engine";

/** The reason of a can't-be list whose steps are being looked through, if any. */
export interface Proof {
  reason?: Reason;
  /** Which of its steps is on show, from 0. */
  place: number;
  scene?: Scene;
  show: (reason: Reason | undefined, place?: number) => void;
}

export function useProof(why: Why | undefined): Proof {
  const [chosen, choose] = useState<{ reason?: Reason; place: number }>({ place: 0 });
  const reason = why?.reasons.find((one) => one === chosen.reason);
  return {
    reason,
    place: chosen.place,
    scene: why?.steps[reason?.steps[chosen.place] ?? -1],
    show: (next, place = 0) => choose({ reason: next, place }),
  };
}
