import { useLayoutEffect, useState } from "preact/hooks";

export interface Task {
  isRunning: boolean;
  /** Starts some work in place of any before it. */
  run: <Value>(work: (signal: AbortSignal) => Promise<Value>) => Promise<Value>;
  cancel: () => void;
}

/** Work that the user can cancel, and that ends when its component goes. */
export function useTask(): Task {
  const [running, setRunning] = useState<AbortController>();
  useLayoutEffect(() => () => running?.abort(), [running]);
  return {
    isRunning: running !== undefined,
    run: (work) => {
      const control = new AbortController();
      setRunning(control);
      return work(control.signal).finally(() =>
        setRunning((current) => (current === control ? undefined : current)),
      );
    },
    cancel: () => {
      running?.abort();
      setRunning(undefined);
    },
  };
}
