import { useEffect, useState } from "preact/hooks";

import { messageOf } from "../ui/text";
import type { FailureKind } from ".";
import { inBackground } from "./background";
import { kindOf } from "./failure";
import type { Jobs } from "./worker";

export interface Job<Value> {
  value?: Value;
  error?: string;
  kind?: FailureKind;
  pending: boolean;
}

/** Runs a job whenever its arguments change, cancelling the one before. None means no job. */
export function useJob<Name extends Exclude<keyof Jobs, "read">>(
  name: Name,
  args: Parameters<Jobs[Name]> | undefined,
): Job<ReturnType<Jobs[Name]>> {
  const key = args && JSON.stringify(args);
  const [done, setDone] = useState<{ key: string; job: Job<ReturnType<Jobs[Name]>> }>();

  useEffect(() => {
    if (key === undefined) return;
    const control = new AbortController();
    inBackground(name, JSON.parse(key) as Parameters<Jobs[Name]>, control.signal).then(
      (value) => setDone({ key, job: { value, pending: false } }),
      (error: unknown) => {
        if (control.signal.aborted) return;
        setDone({ key, job: { error: messageOf(error), kind: kindOf(error), pending: false } });
      },
    );
    return () => control.abort();
  }, [name, key]);

  return done && done.key === key ? done.job : { pending: key !== undefined };
}
