import type { VNode } from "preact";

import { type Settings, changeSettings, settings } from "../storage/settings";
import { Dialog } from "../ui/Dialog";
import { Choice, Switch } from "../ui/fields";

type Switchable = {
  [K in keyof Settings]: Settings[K] extends boolean ? K : never;
}[keyof Settings];
type Row = [name: Switchable, label: string, detail?: string];

const READING: Row[] = [
  ["largeDigits", "Larger digits"],
  ["highContrast", "High contrast", "It is always on if your device asks for it."],
];

const PLAY: Row[] = [
  [
    "allowRepeats",
    "Allow repeated digits",
    "They are marked, not refused. So is a broken cage or line.",
  ],
  ["flagMistakes", "Flag wrong digits at once", "Each one that is flagged counts as a hint."],
  ["autoNotes", "Start new games with notes filled in"],
  ["highlightHouses", "Highlight the row, column and box"],
  ["highlightDigit", "Highlight the same digit"],
  ["showRemaining", "Show how many of each digit remain"],
  ["showTimer", "Show the timer"],
];

const EXTRAS: Row[] = [
  ["highlightPairs", "Highlight cells with two notes"],
  ["doubleTap", "Double tap to enter a lone note", "On a keyboard, press Enter."],
  ["autoFinish", "Finish when only singles are left"],
  ["mixColours", "Several colours in a cell"],
  ["colourNotes", "Colour single notes", "Under Colour, press Note and its digit, then a colour."],
];

function Switches({ title, rows }: { title: string; rows: Row[] }): VNode {
  return (
    <div>
      <h3 class="eyebrow">{title}</h3>
      {rows.map(([name, label, detail]) => (
        <Switch
          key={name}
          label={label}
          detail={detail}
          on={settings.value[name]}
          onChange={(on) => changeSettings({ [name]: on })}
        />
      ))}
    </div>
  );
}

export function SettingsDialog(): VNode {
  return (
    <Dialog title="Settings">
      <Choice
        legend="Theme"
        options={[
          ["system", "System"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        legend="Centre notes"
        options={[
          ["auto", "Centred until filled in"],
          ["centred", "Always centred"],
          ["fixed", "In fixed places"],
        ]}
        value={settings.value.notes}
        onChange={(notes) => changeSettings({ notes })}
      />
      <Choice
        legend="Digits above 9"
        options={[
          ["letters", "Letters, A to G"],
          ["numbers", "Numbers, 10 to 16"],
        ]}
        value={settings.value.numerals}
        onChange={(numerals) => changeSettings({ numerals })}
      />
      <Switches title="Play" rows={PLAY} />
      <Switches title="Easier to read" rows={READING} />
      <Switches title="Extras" rows={EXTRAS} />
    </Dialog>
  );
}
