import type { VNode } from "preact";

import type { Offer } from "../engine";
import { Dialog } from "../ui/Dialog";

interface Props {
  /** The puzzle's name in full, which its page may have had to cut short. */
  name: string;
  author?: string | null;
  variant: Offer;
  /** The setter's own words. */
  text?: string | null;
}

export function RulesDialog({ name, author, variant, text }: Props): VNode {
  const [houses, ...others] = variant.explained;
  return (
    <Dialog title="Rules">
      <div class="prose" tabIndex={0} role="group" aria-label="This puzzle">
        <h3>{name}</h3>
        {author && (
          <p class="aside">
            Set by <bdi>{author}</bdi>
          </p>
        )}
        <p>Fill every empty cell with a digit. {houses}</p>
        {others.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {text && (
          <>
            <h3 class="eyebrow">In the setter’s words</h3>
            <p class="rule-text">{text}</p>
          </>
        )}
      </div>
    </Dialog>
  );
}
