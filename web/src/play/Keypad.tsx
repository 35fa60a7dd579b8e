import { CopyPlus, Zap } from "lucide-preact";
import type { VNode } from "preact";

import { range } from "../board/cells";
import { spell } from "../board/numerals";
import type { GameView } from "../engine";
import { settings } from "../storage/settings";
import { IconButton, Pressable } from "../ui/Button";
import { Keys } from "../ui/Keys";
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

/** Notes on a large grid are small, so the keys of those that are `noted` in the cell stand out. */
export function Keypad({ view, noted }: { view: GameView; noted: number[] }): VNode {
  const { digitFirst, showRemaining } = settings.value;
  const mode = entry.mode.value;
  const isHeld = (key: number): boolean | undefined =>
    digitFirst ? entry.heldKey.value === key : undefined;

  const keys = range(mode === "colour" ? entry.COLOURS : view.variant.size).map((index) => {
    const [key, left = 0] = [index + 1, view.remaining[index]];
    const counts = mode !== "colour" && showRemaining;
    const isNoted = mode !== "colour" && view.variant.size > 9 && noted.includes(key);
    return {
      symbol: spell(key),
      label:
        mode === "colour" ? `Colour ${key}` : counts ? `${spell(key)}, ${left} left` : undefined,
      class: classes(
        mode === "colour" && `colour-${key}`,
        counts && left === 0 && "done",
        isNoted && "noted",
      ),
      badge: counts ? (left > 0 ? String(left) : "✓") : undefined,
      pressed: isHeld(key),
    };
  });

  return (
    <Keys
      class={`writes-${mode}`}
      keys={keys}
      erasing={isHeld(entry.ERASER)}
      onPress={entry.pressKey}
    />
  );
}
