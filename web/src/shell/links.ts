// Links into the site. Whatever one carries becomes a game of its own.

import type { Order } from "../engine";
import { inBackground } from "../engine/background";
import { beginning } from "../play/starting";
import { solveSource } from "../solve/source";
import { messageOf, today } from "../ui/text";
import { notify } from "./notices";
import { route } from "./route";

export async function openLink(): Promise<void> {
  const query = location.search;
  const parameters = new URLSearchParams(query);
  const order = orderIn(parameters);
  const carried = parameters.get("puzzle") ?? parameters.get("load");
  if (!order && carried === null) return;
  // Or a reload would open it again.
  history.replaceState(null, "", location.pathname + location.hash);
  if (order) {
    // The game before should not flash up, but a long search must show its Cancel button.
    await Promise.race([beginning(order), new Promise((resolve) => setTimeout(resolve, 1500))]);
    return;
  }
  try {
    // The whole link has the rules and the progress; the bare value gets the better diagnosis.
    const source = await readOne(location.origin + query).catch(async (error: unknown) => {
      if (String(error).includes("only an id")) return readOne(carried ?? "");
      throw error;
    });
    const { solutions } = await inBackground("examine", [source]);
    if (route.value.view === "solve" || solutions.length !== 1) solveSource(source);
    else await beginning({ source });
  } catch (error) {
    const text = `The link cannot be opened. ${messageOf(error)}`;
    notify({ subject: "link", tone: "problem", text });
  }
}

function orderIn(parameters: URLSearchParams): Order | undefined {
  const [seed, date] = [parameters.get("seed"), parameters.get("daily")];
  if (date !== null) return { daily: date || today() };
  if (seed === null) return undefined;
  const size = Number.parseInt(parameters.get("size") ?? "9") >>> 0;
  const rules = parameters.get("rules") ?? "classic";
  return { fresh: { size, rules, level: parameters.get("level"), seed } };
}

async function readOne(text: string): Promise<string> {
  const [entry] = await inBackground("read", [new TextEncoder().encode(text), 1]);
  if (!entry?.source) throw new Error(entry?.problem?.replace(/^line 1: /, ""));
  return entry.source;
}
