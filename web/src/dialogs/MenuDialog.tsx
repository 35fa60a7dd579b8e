import {
  ChartColumn,
  ClipboardPaste,
  History,
  Keyboard,
  type LucideIcon,
  Printer,
  RotateCcw,
  Settings,
  Share2,
} from "lucide-preact";
import type { VNode } from "preact";

import { play } from "../play/moves";
import { game, session } from "../play/table";
import { route } from "../shell/route";
import { Pressable } from "../ui/Button";
import { Dialog, closeDialog, showDialog } from "../ui/Dialog";
import { GamesDialog } from "./GamesDialog";
import { HelpDialog } from "./HelpDialog";
import { ImportDialog } from "./ImportDialog";
import { SettingsDialog } from "./SettingsDialog";
import { ShareDialog } from "./ShareDialog";
import { StatisticsDialog } from "./StatisticsDialog";

type Item = [LucideIcon, string, () => void];

const GENERAL: Item[] = [
  [History, "Your games", () => showDialog(<GamesDialog />)],
  [ClipboardPaste, "Enter a puzzle", () => showDialog(<ImportDialog />)],
  [ChartColumn, "Statistics", () => showDialog(<StatisticsDialog />)],
  [Settings, "Settings", () => showDialog(<SettingsDialog />)],
  [Keyboard, "How to play", () => showDialog(<HelpDialog />)],
];

export function shareGame(): void {
  if (session.value) showDialog(<ShareDialog source={session.value.text()} isSave />);
}

const SHARE: Item = [Share2, "Share or export", shareGame];
const PRINT: Item = [Printer, "Print", () => print()];
const RESTART: Item = [RotateCcw, "Start again", () => play("restart")];

/** What can be done with the page on show. */
function pageItems(): Item[] {
  if (route.value.view !== "play" || !game.value) return [PRINT];
  return game.value.solved ? [SHARE, PRINT] : [SHARE, PRINT, RESTART];
}

export function MenuDialog(): VNode {
  return (
    <Dialog title="Menu" class="slim">
      {[pageItems(), GENERAL].map((items, index) => (
        <div key={index} class="menu">
          {items.map(([icon, label, run]) => (
            <Pressable
              key={label}
              icon={icon}
              onClick={() => {
                closeDialog();
                run();
              }}
            >
              {label}
            </Pressable>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
