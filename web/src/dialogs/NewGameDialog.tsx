import { CalendarCheck, CalendarDays, ClipboardPaste, History } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type GameRequest, dailyLevel } from "../engine";
import { canBeMade, kindsLike, levelsOf, shapeOptions, variantNamed } from "../engine/variants";
import { begin, freshGame } from "../play/starting";
import { currentStatistics } from "../storage/results";
import { changeSettings, settings } from "../storage/settings";
import { Button, Pressable } from "../ui/Button";
import { Dialog, closeDialog, showDialog } from "../ui/Dialog";
import { Choice, Select } from "../ui/fields";
import { capital, shortDate, today } from "../ui/text";
import { GamesDialog } from "./GamesDialog";
import { ImportDialog } from "./ImportDialog";

/** What each level takes with houses alone, and with more rules. */
const LEVELS: Record<string, [string, string]> = {
  beginner: ["Plenty of givens", "A gentle start"],
  easy: ["Scanning is enough", "One clue at a time"],
  medium: ["A few notes help", "A few notes help"],
  hard: ["Pairs, fish and wings", "Clues work together"],
  expert: ["Short chains", "Short chains"],
  extreme: ["Long chains", "Long chains"],
};

function choose(request: GameRequest): void {
  closeDialog();
  begin(request);
}

export function NewGameDialog(): VNode {
  const [variant, setVariant] = useState(settings.value.variant);
  const offer = variantNamed(variant);
  const levels = levelsOf(offer);
  const all = kindsLike(offer, canBeMade);
  const isStandard = offer.group === variantNamed().group;

  return (
    <Dialog title="New game">
      <Dailies />
      <div class="segments" role="group" aria-label="Kind of puzzle">
        {[...new Set(all.map(({ group }) => group))].map((group) => (
          <Pressable
            key={group}
            pressed={group === offer.group}
            onClick={() => setVariant(all.find((one) => one.group === group)?.name ?? variant)}
          >
            {group}
          </Pressable>
        ))}
      </div>
      <Choice
        legend="Variant"
        options={all
          .filter(({ group }) => group === offer.group)
          .map(({ name, kind }) => [name, kind])}
        value={offer.name}
        onChange={setVariant}
      />
      <div class="size-and-rules">
        <Select
          legend="Size"
          options={shapeOptions(offer, canBeMade)}
          value={offer.name}
          onChange={setVariant}
        />
        <p class="aside rules">{offer.explained.at(-1)}</p>
      </div>
      <div class="levels" role="group" aria-label="Level">
        {Object.entries(LEVELS).map(([level, needs], rank) => (
          <Pressable
            key={level}
            off={!levels.includes(level)}
            onClick={() => {
              changeSettings({ variant: offer.name, level });
              choose(freshGame(offer, level));
            }}
          >
            <b>{capital(level)}</b>
            <small>
              {levels.includes(level) ? needs[isStandard ? 0 : 1] : "Not for this variant"}
            </small>
            <i style={{ "--rank": rank + 1 }} />
          </Pressable>
        ))}
      </div>
      <div class="actions">
        <Button icon={ClipboardPaste} onClick={() => showDialog(<ImportDialog />)}>
          Enter a puzzle
        </Button>
        <Button icon={History} onClick={() => showDialog(<GamesDialog />)}>
          Your games
        </Button>
      </div>
    </Dialog>
  );
}

function Dailies(): VNode {
  const { solved_today, killer_solved_today, streak } = currentStatistics();
  const date = shortDate(new Date());
  const level = capital(dailyLevel(today()));
  const daily = (name: string, isSolved: boolean, request: GameRequest): VNode => (
    <Pressable
      class="daily"
      icon={isSolved ? CalendarCheck : CalendarDays}
      onClick={() => choose(request)}
    >
      <span>
        <b>{name}</b>
        <small>
          {date} · {isSolved ? "solved" : level}
        </small>
      </span>
    </Pressable>
  );
  return (
    <div class="dailies">
      {daily("Daily puzzle", solved_today, { daily: today() })}
      {daily("Daily killer", killer_solved_today, { dailyKiller: today() })}
      {streak > 1 && <small>{streak} in a row</small>}
    </div>
  );
}
