import { useEffect, useState } from "preact/hooks";

import { messageOf } from "../ui/text";
import type { FailureKind } from ".";
import { inBackground } from "./background";
import { WorkerError, kindOf } from "./failure";
import type { Jobs } from "./worker";

export interface Job<Value> {
  value?: Value;
  error?: string;
  kind?: FailureKind;
  /** For an error that may pass. */
  retry?: () => void;
  pending: boolean;
}

/** These give up by the clock, so a second try may get further. */
const TIMED: (keyof Jobs)[] = ["judge", "countSolutions", "trueCandidates", "grade", "redundancy"];

/** The last answer to each kind of job, so that a view comes back as it was left. */
const answers = new Map<keyof Jobs, { key: string; job: Job<unknown> }>();

/** Runs a job whenever its arguments change, cancelling the one before. None means no job. */
export function useJob<Name extends Exclude<keyof Jobs, "read" | "count">>(
  name: Name,
  args: Parameters<Jobs[Name]> | undefined,
): Job<ReturnType<Jobs[Name]>> {
  const key = args && JSON.stringify(args);
  const [done, setDone] = useState(answers.get(name));
  const job =
    done?.key === key ? (done?.job as Job<ReturnType<Jobs[Name]>> | undefined) : undefined;
  const isDone = job !== undefined;

  useEffect(() => {
    if (key === undefined || isDone) return;
    const control = new AbortController();
    inBackground(name, JSON.parse(key) as Parameters<Jobs[Name]>, control.signal).then(
      (value) => {
        answers.set(name, { key, job: { value, pending: false } });
        setDone(answers.get(name));
      },
      (error: unknown) => {
        if (control.signal.aborted) return;
        const kind = kindOf(error);
        const mayPass = kind === "gave-up" ? TIMED.includes(name) : error instanceof WorkerError;
        const retry = mayPass ? () => setDone(undefined) : undefined;
        setDone({ key, job: { error: messageOf(error), kind, retry, pending: false } });
      },
    );
    return () => control.abort();
  }, [name, key, isDone]);

  return job ?? { pending: key !== undefined };
}
