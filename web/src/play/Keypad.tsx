import { CopyPlus, Zap } from "lucide-preact";
import type { VNode } from "preact";

import { range } from "../board/cells";
import { spell } from "../board/numerals";
import type { GameView } from "../engine";
import { settings } from "../storage/settings";
import { IconButton, Pressable } from "../ui/Button";
import { type Key, Keys } from "../ui/Keys";
import { capital, classes } from "../ui/text";
import * as entry from "./entry";

const MODE_TITLES: Record<entry.Mode, string> = {
  digit: "Digits",
  centre: "Centre notes: what a cell can be (N)",
  corner: "Corner notes: where a digit can go (V)",
  colour: "Colours (O)",
};

export function Modes(): VNode {
  return (
    <div class="modes">
      <div class="segments" role="group" aria-label="What the keys write">
        {entry.MODES.map((mode) => (
          <Pressable
            key={mode}
            title={MODE_TITLES[mode]}
            pressed={entry.mode.value === mode}
            onClick={() => entry.setMode(mode)}
          >
            {capital(mode)}
          </Pressable>
        ))}
      </div>
      <IconButton
        icon={Zap}
        label="Digit first"
        pressed={settings.value.digitFirst}
        onClick={entry.toggleDigitFirst}
      />
      <IconButton
        icon={CopyPlus}
        label="Select several cells"
        pressed={entry.selectingSeveral.value}
        onClick={entry.toggleSelectingSeveral}
      />
    </div>
  );
}

/** The keys that say what colours go on. */
function targetKeys(): Key[] {
  const target = entry.colourTarget.value;
  const digit = typeof target === "number" ? spell(target) : undefined;
  return [
    {
      symbol: "Cell",
      class: "target",
      pressed: target === "cells",
      onClick: () => entry.aimColours("cells"),
    },
    {
      symbol: digit ? `Note ${digit}` : "Note",
      class: "target",
      pressed: digit !== undefined,
      onClick: () => entry.aimColours("asked"),
    },
  ];
}

/** Notes on a large grid are small, so the keys of those that are `noted` in the cell stand out. */
export function Keypad({ view, noted }: { view: GameView; noted: number[] }): VNode {
  const { digitFirst, showRemaining, colourNotes } = settings.value;
  const target = entry.colourTarget.value;
  const mode = target === "asked" ? "centre" : entry.mode.value;
  const isHeld = (key: number): boolean | undefined =>
    digitFirst ? entry.heldKey.value === key : undefined;

  const keys = range(mode === "colour" ? entry.COLOURS : view.variant.size).map((index) => {
    const [key, left = 0] = [index + 1, view.remaining[index]];
    const counts = mode !== "colour" && showRemaining;
    const marksNotes = mode !== "colour" && (view.variant.size > 9 || target === "asked");
    return {
      symbol: spell(key),
      label:
        mode === "colour" ? `Colour ${key}` : counts ? `${spell(key)}, ${left} left` : undefined,
      class: classes(
        mode === "colour" && `colour-${key}`,
        counts && left === 0 && "done",
        marksNotes && noted.includes(key) && "noted",
      ),
      badge: counts ? (left > 0 ? String(left) : "✓") : undefined,
      pressed: isHeld(key),
    };
  });

  return (
    <Keys
      class={`writes-${mode}`}
      keys={mode === "colour" && colourNotes ? [...keys, ...targetKeys()] : keys}
      erasing={isHeld(entry.ERASER)}
      onPress={entry.pressKey}
    />
  );
}
