import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { Side } from "../board/numerals";
import { useJob } from "../engine/use-job";
import { PuzzleInput } from "../entry/PuzzleInput";
import { session } from "../play/table";
import { goTo, redirect } from "../shell/route";
import { Button, Pressable } from "../ui/Button";
import { Problem, Working } from "../ui/fields";
import { Sound } from "./Sound";
import { Unsound } from "./Unsound";
import { FORM, form, solveSource, solving } from "./source";

/** It needs subsets, a fish and wings, and so shows what the view can do. */
const EXAMPLE = ".5....9...7.15..2.1..8..73.4....23.............29....8.13..6..9.8..39.1...7....6.";

export function SolveView({ topic }: { topic?: string }): VNode {
  const source = topic === FORM ? "" : solving.value;
  const { value, error, retry, pending } = useJob("examine", source ? [source] : undefined);
  useLayoutEffect(() => {
    if (!source && topic !== FORM) redirect({ view: "solve", topic: FORM });
  }, [source, topic]);

  if (value) {
    const Study = value.solutions.length === 1 ? Sound : Unsound;
    return (
      <Side.Provider value={value.variant.size}>
        <Study key={source} source={source} examination={value} />
      </Side.Provider>
    );
  }
  if (pending) {
    return (
      <div class="empty-table late">
        <Working>Solving…</Working>
        <Button onClick={() => goTo("solve", FORM)}>Cancel</Button>
      </div>
    );
  }
  const open = session.value;
  return (
    <div class="page narrow">
      <div class="page-head">
        <h1>Solve</h1>
        <p>
          Bring any puzzle. See whether it is sound and how hard it is, then follow its solution
          with every step drawn and explained.
        </p>
        {error && <Problem retry={retry}>{error}</Problem>}
      </div>
      <div class="card">
        <PuzzleInput verb="Solve" onOpen={solveSource} form={form} />
      </div>
      <p class="aside">
        Nothing to hand? Try{" "}
        <Pressable class="link" onClick={() => solveSource(EXAMPLE)}>
          an example
        </Pressable>
        {open && (
          <>
            , or{" "}
            <Pressable class="link" onClick={() => solveSource(open.text())}>
              the game you are playing
            </Pressable>
          </>
        )}
        .
      </p>
    </div>
  );
}
