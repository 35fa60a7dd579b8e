import { Info, Pause, Play, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";

import { ZoomButton } from "../board/Zoom";
import { RulesDialog } from "../dialogs/RulesDialog";
import { reportStorageFault } from "../shell/warnings";
import { settings } from "../storage/settings";
import { storageFault } from "../storage/store";
import { IconButton, Pressable } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { Titled } from "../ui/Titled";
import { duration } from "../ui/text";
import { ask } from "./asking";
import type { OpenGame } from "./open-game";

export function StatusBar({ open }: { open: OpenGame }): VNode {
  const { name, author, variant, rule_text, solved, paused } = open.view.value;
  const [, title, level = name] = /^(.*) · (.*)$/s.exec(name) ?? [];
  return (
    <div class="status">
      <h1>
        <Titled title={title}>{level}</Titled>
      </h1>
      <IconButton
        class="rules-button"
        icon={Info}
        label="Rules"
        onClick={() =>
          showDialog(<RulesDialog name={name} author={author} variant={variant} text={rule_text} />)
        }
      />
      {storageFault.value && (
        <Pressable class="not-saved" icon={TriangleAlert} onClick={reportStorageFault}>
          Not saved
        </Pressable>
      )}
      <ZoomButton size={variant.size} />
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
