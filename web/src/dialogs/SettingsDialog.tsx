import type { VNode } from "preact";

import { changeSettings, settings } from "../storage/settings";
import { Dialog } from "../ui/Dialog";
import { Choice, Switch } from "../ui/fields";

const SWITCHES = [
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
] as const;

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
      <div>
        {SWITCHES.map(([name, label, detail]) => (
          <Switch
            key={name}
            label={label}
            detail={detail}
            on={settings.value[name]}
            onChange={(on) => changeSettings({ [name]: on })}
          />
        ))}
      </div>
    </Dialog>
  );
}
