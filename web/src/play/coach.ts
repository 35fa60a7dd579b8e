// The panel beside the board: hints, checks, can't-be lists and the checkpoint.

import { computed, effect, signal } from "@preact/signals";

import type { Hint } from "../engine";
import { inBackground, isCancellation } from "../engine/background";
import { messageOf } from "../ui/text";
import { cursor, selection } from "./entry";
import { say } from "./messages";
import { play } from "./moves";
import { game, session } from "./table";

export const HINT_STAGES = ["where", "what", "how"] as const;
export type HintStage = (typeof HINT_STAGES)[number];

export type Panel =
  | { kind: "thinking"; control: AbortController }
  | { kind: "hint"; hint: Hint; stage: HintStage }
  | { kind: "check"; movesBack: number; showsWrong: boolean }
  /** `proving` is set once the player asks for more than the position shows. */
  | { kind: "why"; proving?: { source: string; cell: number } }
  | { kind: "checkpoint" };

export const panel = signal<Panel>();

/** The position whose hint was last counted, so that a second look at it is free. */
let countedFor: string | undefined;

function show(next: Panel | undefined): void {
  const previous = panel.peek();
  panel.value = next;
  if (previous?.kind === "thinking") previous.control.abort();
}

export function closePanel(): void {
  show(undefined);
}

function countHint(subject: string): void {
  if (countedFor !== subject) session.value?.countHint();
  countedFor = subject;
}

/** Asks for a hint, or takes the one on show a stage further. */
export function advanceHint(): void {
  const current = panel.value;
  if (current?.kind === "thinking") return;
  if (current?.kind !== "hint") {
    void findHint();
    return;
  }
  const { hint } = current;
  const stage = HINT_STAGES[HINT_STAGES.indexOf(current.stage) + 1];
  if (stage) {
    show({ ...current, stage });
    return;
  }
  closePanel();
  play({ follow: { effect: hint.effect, position: hint.position } });
  const placed = hint.scene.marks.find(({ role }) => role === "placed")?.spot.cell;
  if (placed === undefined) return;
  cursor.value = placed;
  selection.value = [placed];
}

async function findHint(): Promise<void> {
  if (!session.value) return;
  const control = new AbortController();
  show({ kind: "thinking", control });
  try {
    const hint = await inBackground("hint", [session.value.text()], control.signal);
    show(hint && { kind: "hint", hint, stage: "where" });
    if (hint) countHint(hint.position);
  } catch (error) {
    if (isCancellation(error)) return;
    closePanel();
    say(messageOf(error), "refusal");
  }
}

export function check(): void {
  const movesBack = session.value?.changesSinceMistake() ?? 0;
  show(movesBack > 0 ? { kind: "check", movesBack, showsWrong: false } : undefined);
  if (movesBack === 0) say("All is well so far: the puzzle can still be solved from here.");
}

export function toggleWhy(): void {
  show(panel.value?.kind === "why" ? undefined : { kind: "why" });
}

/** Works out what rules out a cell's other candidates. That gives its digit away, so it is a hint. */
export function prove(cell: number): void {
  if (!session.value) return;
  countHint(`${position.value} ${cell}`);
  show({ kind: "why", proving: { source: session.value.text(), cell } });
}

export function offerCheckpoint(): void {
  if (game.value?.hasCheckpoint) show({ kind: "checkpoint" });
  else play("setCheckpoint");
}

const position = computed(() => game.value?.position);
const moves = computed(() => game.value?.undoable);

// What was said of one position does not hold for the next.
position.subscribe(() => show(panel.peek()?.kind === "why" ? { kind: "why" } : undefined));
moves.subscribe(() => {
  if (panel.peek()?.kind === "check") closePanel();
});
effect(() => {
  if (session.value) closePanel();
});
