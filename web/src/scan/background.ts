import type { Guidance } from "../../wasm/scan";
import { askWorker } from "../engine/background";
import type { ScanReply, ScanRequest, Scanned } from "./worker";
import ScanWorker from "./worker?worker&inline";

export type Subject = Omit<ScanRequest, "guidance">;

/** Each picture has a worker to itself, since only ending it gives the memory back. */
export async function scan(
  subject: Subject,
  guidance: Guidance,
  signal: AbortSignal,
): Promise<Scanned> {
  signal.throwIfAborted();
  const worker = new ScanWorker();
  const request: ScanRequest = { ...subject, guidance };
  const reply = await askWorker<ScanReply>(worker, request, signal);
  worker.terminate();
  if ("refusal" in reply) throw new Error(reply.refusal);
  return reply;
}
