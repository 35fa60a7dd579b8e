// Links into the site. Whatever one carries becomes a game of its own.

import { type GameRequest, readLink } from "../engine";
import { inBackground } from "../engine/background";
import { WorkerError, isUnsound } from "../engine/failure";
import { beginning } from "../play/starting";
import { editText, solveSource } from "../solve/source";
import { messageOf, today } from "../ui/text";
import { notify } from "./notices";
import { route } from "./route";

export async function openLink(): Promise<void> {
  const query = location.search;
  const parameters = new URLSearchParams(query);
  const request = requestIn(parameters);
  if (!request && !parameters.has("puzzle") && !parameters.has("load")) return;
  // Or a reload would open it again.
  history.replaceState(null, "", location.pathname + location.hash);
  if (request) {
    // The game before should not flash up, but a long search must show its Cancel button.
    await Promise.race([beginning(request), new Promise((resolve) => setTimeout(resolve, 1500))]);
    return;
  }
  const link = location.origin + location.pathname + query;
  try {
    const source = readLink(query);
    const save = route.value.view === "solve" ? undefined : await gameOf(source, parameters);
    if (save) await beginning({ source: save });
    else solveSource(source);
  } catch (error) {
    const text = `The link cannot be opened. ${messageOf(error)}`;
    const action =
      error instanceof WorkerError
        ? { label: "Try again", run: () => location.assign(link + location.hash) }
        : { label: "Edit", run: () => editText(link) };
    notify({ subject: "link", tone: "problem", text, action });
  }
}

/** None for a puzzle without exactly one solution. */
function gameOf(source: string, parameters: URLSearchParams): Promise<string | undefined> {
  return inBackground("start", [{ source }, dayIn(parameters)]).catch((error: unknown) => {
    if (isUnsound(error)) return undefined;
    throw error;
  });
}

function dayIn(parameters: URLSearchParams, key = "daily"): string {
  const day = parameters.get(key) ?? "";
  return day === "" ? today() : day;
}

function requestIn(parameters: URLSearchParams): GameRequest | undefined {
  if (parameters.has("daily") && !parameters.has("puzzle")) return { daily: dayIn(parameters) };
  if (parameters.has("daily-killer")) return { dailyKiller: dayIn(parameters, "daily-killer") };
  const seed = parameters.get("seed");
  if (seed === null) return undefined;
  const size = Number.parseInt(parameters.get("size") ?? "9") >>> 0;
  const rules = parameters.get("rules") ?? "classic";
  return { fresh: { size, rules, level: parameters.get("level"), seed } };
}
