// Tells the player whenever something of theirs is not safely stored.

import { effect } from "@preact/signals";

import { GamesDialog } from "../dialogs/GamesDialog";
import { session } from "../play/table";
import { storageFault } from "../storage/store";
import { unreadable } from "../storage/unreadable";
import { showDialog } from "../ui/Dialog";
import { downloadSave } from "../ui/download";
import { counted } from "../ui/text";
import { dismiss, notify } from "./notices";

export function reportUnreadable(): void {
  const found = unreadable();
  const [first] = found;
  if (!first) return;
  notify({
    subject: "unreadable",
    tone: "problem",
    text:
      found.length === 1
        ? `A ${first.kind} cannot be opened, and has been kept aside. ${first.cause}`
        : `${counted(found.length, "stored item")} cannot be opened, and have been kept aside.`,
    action: { label: "Review", run: () => showDialog(<GamesDialog />) },
  });
}

export function reportStorageFault(): void {
  notify({
    subject: "storage",
    tone: "problem",
    text: `The browser’s storage is ${storageFault.peek() ?? "failing"}. You can play on, but nothing is being saved.`,
    action: { label: "Download game", run: downloadCurrentGame },
  });
}

function downloadCurrentGame(): void {
  if (session.value) downloadSave(session.value.text());
}

effect(() => {
  if (!storageFault.value) {
    dismiss("storage");
    return;
  }
  reportStorageFault();
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  return () => removeEventListener("beforeunload", askFirst);
});
