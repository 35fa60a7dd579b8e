import { Eraser } from "lucide-preact";
import type { VNode } from "preact";

import { Pressable } from "./Button";
import { classes } from "./text";

export interface Key {
  symbol: string;
  label?: string;
  class?: string;
  /** Small print in the key's corner. */
  badge?: string;
  pressed?: boolean;
  /** In place of the keypad's `onPress`. */
  onClick?: () => void;
}

interface Props {
  keys: Key[];
  class?: string;
  erasing?: boolean;
  /** Gets a key's number from 1, or 0 for the eraser. */
  onPress: (key: number) => void;
}

/** A keypad with an eraser. A click leaves the keyboard's focus on the board. */
export function Keys({ keys, erasing, onPress, ...props }: Props): VNode {
  const count = keys.length;
  const across = Math.ceil(Math.sqrt(count || 1));
  return (
    <div
      class={classes(
        "keys",
        count % 2 === 0 && "even",
        count > 4 && "folds",
        count > 10 && "many",
        props.class,
      )}
      style={{
        "--count": count,
        "--half": Math.floor(count / 2) + 1,
        "--across": across,
        "--down": Math.ceil(count / across),
      }}
      role="group"
      aria-label="Keypad"
      onMouseDown={(event) => event.preventDefault()}
    >
      {keys.map(({ symbol, badge, ...key }, index) => (
        <Pressable key={index} onClick={() => onPress(index + 1)} {...key}>
          <span data-badge={badge}>{symbol}</span>
        </Pressable>
      ))}
      <Pressable
        class="eraser"
        icon={Eraser}
        label="Erase"
        pressed={erasing}
        onClick={() => onPress(0)}
      />
    </div>
  );
}
