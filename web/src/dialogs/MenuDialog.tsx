import {
  Archive,
  ChartColumn,
  ClipboardPaste,
  Files,
  History,
  Keyboard,
  type LucideIcon,
  PencilRuler,
  Printer,
  RotateCcw,
  Settings,
  Share2,
} from "lucide-preact";
import type { VNode } from "preact";

import { openDesk } from "../desk/DeskDialog";
import { HandoutDialog } from "../handout/HandoutDialog";
import { play } from "../play/asking";
import { game, session } from "../play/table";
import { route } from "../shell/route";
import { Button, Pressable } from "../ui/Button";
import { Dialog, closeDialog, showDialog } from "../ui/Dialog";
import { BackupDialog } from "./BackupDialog";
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
  [PencilRuler, "Set a puzzle", () => openDesk()],
  [Files, "Print new puzzles", () => showDialog(<HandoutDialog />)],
  [ChartColumn, "Statistics", () => showDialog(<StatisticsDialog />)],
  [Archive, "Backup", () => showDialog(<BackupDialog />)],
  [Settings, "Settings", () => showDialog(<SettingsDialog />)],
  [Keyboard, "How to play", () => showDialog(<HelpDialog />)],
];

export function shareGame(): void {
  const open = session.value;
  if (open) showDialog(<ShareDialog source={open.text()} daily={game.value?.daily} isSave />);
}

const SHARE: Item = [Share2, "Share or export", shareGame];
const PRINT: Item = [Printer, "Print", () => print()];
const RESTART: Item = [RotateCcw, "Start again", () => showDialog(<RestartDialog />)];

/** What can be done with the page on show. */
function pageItems(): Item[] {
  if (route.value.view !== "play" || !game.value) return [PRINT];
  return game.value.solved ? [SHARE, PRINT] : [SHARE, PRINT, RESTART];
}

function RestartDialog(): VNode {
  const restart = (): void => {
    closeDialog();
    play("restart");
  };
  return (
    <Dialog title="Start again?" class="slim">
      <p>Your next move will then replace all your earlier ones.</p>
      <div class="actions">
        <Button onClick={closeDialog}>Play on</Button>
        <Button primary onClick={restart}>
          Clear the grid
        </Button>
      </div>
    </Dialog>
  );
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
