import { Fragment, type VNode } from "preact";
import { useContext } from "preact/hooks";

import { Side, digitOf, numerals, spell } from "../board/numerals";
import type { GameView, Reading } from "../engine";

/** Whether a game has rules besides its houses. */
export function hasMoreRules({ variant }: GameView): boolean {
  return variant.explained.length > 1;
}

/** What the constraints say of the selection, and their rules. */
export function Guide({ view, readings }: { view: GameView; readings: Reading[] }): VNode {
  const rules = view.variant.explained.slice(1);
  return (
    <div class="guide" tabIndex={0} role="group" aria-label="Clues and rules">
      <div aria-live="polite">
        {readings.map((reading, index) => (
          <ReadingLine
            key={index}
            reading={reading}
            isRule={rules.some((rule) => rule.endsWith(reading.detail))}
          />
        ))}
      </div>
      {rules.map((rule) => (
        <p key={rule} class="rule">
          {rule}
        </p>
      ))}
    </div>
  );
}

/** A detail that `isRule` only stands in for the rules, where they have no room. */
function ReadingLine({ reading, isRule }: { reading: Reading; isRule: boolean }): VNode {
  const { label, detail, combinations } = reading;
  const hasNumbers = useContext(Side) > 9 && numerals() === "numbers";
  const spelled = (digits: string): string[] => Array.from(digits, digitOf).map(spell);
  return (
    <p class="reading">
      <b>{label}</b>
      {combinations?.length ? ": " : ". "}
      {combinations?.length === 0 && "No combination is left. "}
      {combinations?.map((digits) => (
        <Fragment key={digits}>
          <span class="combination" role="img" aria-label={spelled(digits).join(" ") + ","}>
            {hasNumbers ? spelled(digits).join("+") : digits}
          </span>{" "}
        </Fragment>
      ))}
      {!isRule && <span class="working-out">{detail}</span>}
      {isRule && !combinations && (
        <span class="detail" aria-hidden="true">
          {detail}
        </span>
      )}
    </p>
  );
}
