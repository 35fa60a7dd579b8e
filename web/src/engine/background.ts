// Runs searches off the main thread. Each has a worker to itself, so a slow one holds up no other,
// and cancelling is ending the worker.

import { EngineError, WorkerError } from "./failure";
import { compiled } from "./load";
import type { JobReply, JobRequest, Jobs } from "./worker";
// Inline, so that an open page needs no file that an update may have taken away.
import EngineWorker from "./worker?worker&inline";

/** As many as a view runs at once. */
const MOST_SPARES = 2;
const spares: Worker[] = [];

/** Gives a worker's reply. If it fails to start, or `signal` cancels it, the worker is ended. */
export function askWorker<Reply>(
  worker: Worker,
  request: unknown,
  signal?: AbortSignal,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      signal?.removeEventListener("abort", cancel);
      worker.terminate();
      reject(error);
    };
    const cancel = (): void => fail(signal?.reason as Error);

    signal?.addEventListener("abort", cancel);
    worker.onerror = () => fail(new WorkerError());
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      signal?.removeEventListener("abort", cancel);
      resolve(data);
    };
    worker.postMessage(request);
  });
}

/** Gives the job's answer, or rejects with its error or with the reason of `signal`. */
export async function inBackground<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  signal?: AbortSignal,
): Promise<ReturnType<Jobs[Name]>> {
  signal?.throwIfAborted();
  const worker = spares.pop() ?? new EngineWorker();
  const request: JobRequest = { module: compiled, name, args };
  const reply = await askWorker<JobReply>(worker, request, signal);
  if ("error" in reply) {
    worker.terminate();
    throw new EngineError(reply);
  }
  if (spares.push(worker) > MOST_SPARES) spares.shift()?.terminate();
  return reply.value as ReturnType<Jobs[Name]>;
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
