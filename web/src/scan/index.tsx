// The way into the picture reader, which is a download of its own.

import type { Opener } from "../entry/PuzzleInput";
import { keep, recall } from "../storage/downloads";
import { showDialog } from "../ui/Dialog";
import { ScanDialog } from "./ScanDialog";
import { type Subject, scan } from "./background";

const SCRIPT = "ninefold-scan-script";

/** The service worker serves the copy offline. It may not have been there to see the download. */
async function keepScript(): Promise<void> {
  if (await recall(SCRIPT, import.meta.url)) return;
  const script = await fetch(import.meta.url);
  if (script.ok) await keep(SCRIPT, import.meta.url, script);
}

keepScript().catch(() => undefined);

/** Reads a picture, and shows what came of it. Rejects if it cannot be decoded. */
export async function review(subject: Subject, opener: Opener, signal: AbortSignal): Promise<void> {
  const first = await scan(subject, {}, signal);
  showDialog(<ScanDialog subject={subject} first={first} opener={opener} />);
}
