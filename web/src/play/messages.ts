import { signal } from "@preact/signals";

export interface Message {
  text: string;
  /** "quiet" is for screen readers only, since the board shows it. */
  tone: "plain" | "refusal" | "quiet";
  /** Differs for each message, so that a repeated one is heard again. */
  serial: number;
  /** The cell in the way, which flashes. */
  cell?: number | null;
}

/** The game's answer to the player's last action. */
export const message = signal<Message>();

let serial = 0;

export function say(text: string, tone: Message["tone"] = "plain", cell?: number | null): void {
  message.value = { text, tone, cell, serial: ++serial };
}
