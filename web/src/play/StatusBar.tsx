import { Pause, Play, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";

import { reportStorageFault } from "../shell/warnings";
import { settings } from "../storage/settings";
import { storageFault } from "../storage/store";
import { IconButton, Pressable } from "../ui/Button";
import { duration } from "../ui/text";
import { ask } from "./asking";
import type { OpenGame } from "./open-game";

export function StatusBar({ open }: { open: OpenGame }): VNode {
  const { name, solved, paused } = open.view.value;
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
        icon={paused ? Play : Pause}
        label={paused ? "Resume" : "Pause"}
        off={solved}
        onClick={() => ask("pause")}
      />
    </div>
  );
}

/** On its own, so that a tick draws nothing else again. */
function Timer({ open }: { open: OpenGame }): VNode {
  return (
    <span class="timer" role="timer" aria-label="Time">
      {duration(open.seconds.value)}
    </span>
  );
}
