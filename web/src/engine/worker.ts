import {
  examine,
  example,
  explain,
  hint,
  initSync,
  rate,
  read,
  start,
  why,
} from "../../wasm/engine";

const jobs = { examine, example, explain, hint, rate, read, start, why };

export type Jobs = typeof jobs;

export interface JobRequest {
  module: WebAssembly.Module | undefined;
  name: keyof Jobs;
  args: unknown[];
}

export type JobReply = { value: unknown } | { error: string };

function work({ module, name, args }: JobRequest): JobReply {
  try {
    if (module) initSync({ module });
    return { value: Reflect.apply(jobs[name], undefined, args) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", (event: MessageEvent<JobRequest>) => postMessage(work(event.data)));
