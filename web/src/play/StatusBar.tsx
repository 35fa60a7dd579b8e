import { Pause, Play, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";

import { reportStorageFault } from "../shell/warnings";
import { settings } from "../storage/settings";
import { storageFault } from "../storage/store";
import { IconButton, Pressable } from "../ui/Button";
import { duration } from "../ui/text";
import { paused, togglePause } from "./clock";
import type { Session } from "./session";

export function StatusBar({ open }: { open: Session }): VNode {
  const { name, solved } = open.view.value;
  return (
    <div class="status">
      <h1 title={name}>{name}</h1>
      {storageFault.value && (
        <Pressable class="not-saved" icon={TriangleAlert} onClick={reportStorageFault}>
          Not saved
        </Pressable>
      )}
      {settings.value.showTimer && <Timer open={open} />}
      <IconButton
        icon={paused.value ? Play : Pause}
        label={paused.value ? "Resume" : "Pause"}
        off={solved}
        onClick={togglePause}
      />
    </div>
  );
}

/** On its own, so that a tick draws nothing else again. */
function Timer({ open }: { open: Session }): VNode {
  return (
    <span class="timer" role="timer" aria-label="Time">
      {duration(open.seconds.value)}
    </span>
  );
}
