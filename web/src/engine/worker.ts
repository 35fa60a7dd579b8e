import {
  type Failure,
  count,
  countSolutions,
  examine,
  example,
  explain,
  grade,
  initSync,
  judge,
  nextPuzzle,
  rate,
  read,
  redundancy,
  review,
  start,
  trueCandidates,
  why,
  work,
} from "../../wasm/engine";

const jobs = {
  count,
  countSolutions,
  examine,
  example,
  explain,
  grade,
  judge,
  nextPuzzle,
  rate,
  read,
  redundancy,
  review,
  start,
  trueCandidates,
  why,
  work,
};

export type Jobs = typeof jobs;

export interface JobRequest {
  module: WebAssembly.Module | undefined;
  name: keyof Jobs;
  args: unknown[];
}

export type JobReply = { value: unknown } | Failure;

function run({ module, name, args }: JobRequest): JobReply {
  try {
    if (module) initSync({ module });
    return { value: Reflect.apply(jobs[name], undefined, args) };
  } catch (thrown) {
    // The engine throws failures, and the browser errors of its own.
    return thrown instanceof Error
      ? { error: "gave-up", message: thrown.message }
      : (thrown as Failure);
  }
}

addEventListener("message", (event: MessageEvent<JobRequest>) => postMessage(run(event.data)));
