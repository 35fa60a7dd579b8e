// Runs searches off the main thread. Each has a worker to itself, so a slow one holds up no other,
// and cancelling is ending the worker.

import { EngineError, WorkerError } from "./failure";
import { compiled } from "./load";
import type { JobReply, JobRequest, Jobs } from "./worker";
// Inline, so that an open page needs no file that an update may have taken away.
import EngineWorker from "./worker?worker&inline";

let spare: Worker | undefined;

function takeWorker(): Worker {
  const worker = spare ?? new EngineWorker();
  spare = undefined;
  return worker;
}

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
  const worker = takeWorker();
  const request: JobRequest = { module: compiled, name, args };
  const reply = await askWorker<JobReply>(worker, request, signal);
  if ("error" in reply) {
    worker.terminate();
    throw new EngineError(reply);
  }
  spare?.terminate();
  spare = worker;
  return reply.value as ReturnType<Jobs[Name]>;
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
