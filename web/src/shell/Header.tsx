import { ChartColumn, Menu, Plus, Settings } from "lucide-preact";
import type { VNode } from "preact";

import { MenuDialog } from "../dialogs/MenuDialog";
import { NewGameDialog } from "../dialogs/NewGameDialog";
import { SettingsDialog } from "../dialogs/SettingsDialog";
import { StatisticsDialog } from "../dialogs/StatisticsDialog";
import { Button, IconButton } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { capital } from "../ui/text";
import { VIEWS, addressOf, route } from "./route";

export function Header(): VNode {
  return (
    <header class="header">
      <div class="brand">
        <img src="icon.svg" alt="" width="28" height="28" />
        <span class="wide-only">Ninefold</span>
      </div>
      <nav aria-label="Views">
        {VIEWS.map((view) => (
          <a
            key={view}
            href={addressOf({ view })}
            aria-current={view === route.value.view ? "page" : undefined}
          >
            {capital(view)}
          </a>
        ))}
      </nav>
      <div class="header-actions">
        <Button icon={Plus} label="New game" onClick={() => showDialog(<NewGameDialog />)}>
          <span>
            New<span class="wide-only"> game</span>
          </span>
        </Button>
        <IconButton
          class="wide-only"
          icon={ChartColumn}
          label="Statistics"
          onClick={() => showDialog(<StatisticsDialog />)}
        />
        <IconButton
          class="wide-only"
          icon={Settings}
          label="Settings"
          onClick={() => showDialog(<SettingsDialog />)}
        />
        <IconButton icon={Menu} label="Menu" onClick={() => showDialog(<MenuDialog />)} />
      </div>
    </header>
  );
}
