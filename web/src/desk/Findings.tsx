import type { ComponentChildren, VNode } from "preact";

import type { Count, Redundancy, TrueCandidates } from "../engine";
import type { Job } from "../engine/use-job";
import { Pressable } from "../ui/Button";
import { TryAgain } from "../ui/fields";
import { capital, counted, listed } from "../ui/text";
import type { Analysis } from "./use-analysis";

const MOST_NAMED = 4;

/** What is known of a draft so far. */
export function Findings(props: { analysis: Analysis; onExplain: () => void }): VNode {
  const { verdict, count, candidates, grade, redundancy } = props.analysis;
  const solutions = verdict.value?.solutions;
  const isBusy = [verdict, count, candidates, grade, redundancy].some(({ pending }) => pending);
  const untilUnique = solutions === undefined ? undefined : "Once it has one solution";

  return (
    <dl class="findings" aria-live="polite" aria-busy={isBusy}>
      {solutions === 2 ? (
        <Finding name="Solutions" job={count} known="Several." tell={countText} />
      ) : (
        <Finding name="Solutions" job={verdict} tell={() => (solutions ? "One" : "None")} />
      )}
      <Finding name="In doubt" job={candidates} tell={doubtText} />
      <Finding
        name="Level"
        job={grade}
        idle={untilUnique}
        tell={({ level, rating, hardest }) => (
          <>
            {capital(level)}, rated {rating.toFixed(1)}.{" "}
            {hardest && (
              <>
                Hardest:{" "}
                <Pressable class="link" title="Show every step" onClick={props.onExplain}>
                  {hardest}
                </Pressable>
              </>
            )}
          </>
        )}
      />
      <Finding name="Redundant" job={redundancy} idle={untilUnique} tell={redundancyText} />
    </dl>
  );
}

interface FindingProps<Value> {
  name: string;
  job: Job<Value | undefined>;
  tell: (value: Value) => ComponentChildren;
  /** What is known while the job has no answer. */
  known?: string;
  /** What stands there while there is nothing to work on. */
  idle?: string;
}

function Finding<Value>({ name, job, tell, known, idle = "–" }: FindingProps<Value>): VNode {
  const { value, pending, error, kind, retry } = job;
  return (
    <div>
      <dt>{name}</dt>
      {value !== undefined ? (
        <dd>{tell(value)}</dd>
      ) : (
        <dd class="unknown">
          {known} {pending && <span class="working">Still working…</span>}
          {kind === "gave-up" ? "The search gave up." : error}{" "}
          {retry && <TryAgain onClick={retry} />}
          {!pending && !error && idle}
        </dd>
      )}
    </div>
  );
}

function countText({ found, has_more }: Count): string {
  return `${has_more ? "More than " : ""}${found.toLocaleString("en-GB")}`;
}

function doubtText({ cells_in_doubt, deciding }: TrueCandidates): string {
  if (cells_in_doubt === 0) return "No cell";
  const cells = counted(cells_in_doubt, "cell");
  if (deciding === 0) return cells;
  return `${cells}. ${counted(deciding, "deciding given")}`;
}

function redundancyText({ givens, clues }: Redundancy): ComponentChildren {
  if (givens.length + clues.length === 0) return "Nothing: it is minimal";
  const amounts = [
    ...(givens.length > 0 ? [counted(givens.length, "given")] : []),
    ...(clues.length > 0 ? [counted(clues.length, "clue")] : []),
  ];
  const more = clues.length > MOST_NAMED ? [`${clues.length - MOST_NAMED} more`] : [];
  return (
    <>
      {listed(amounts)}
      {givens.length + clues.length > 1 && " (any one can go)"}
      <small>{listed([...clues.slice(0, MOST_NAMED), ...more])}</small>
    </>
  );
}
