import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { PrintSheet } from "../board/PrintSheet";
import { ZoomBoard } from "../board/Zoom";
import { digitOf, numerals, spell, useRespelling } from "../board/numerals";
import { type Remedy, draw } from "../engine";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { counted } from "../ui/text";
import { Heading, type StudyProps } from "./Heading";
import { mend } from "./source";

/** A puzzle with no solution and the ways to mend it, or with two of its several. */
export function Unsound(props: StudyProps): VNode {
  const { variant, position, givens, details } = props.examination;
  const { solutions, differing, diagnosis, slip, remedies } = props.examination;
  const [shown, setShown] = useState("0");
  const solution = solutions[Number(shown)];
  const words = useRespelling();
  const focus = diagnosis?.marked ?? differing;
  const drawing = draw({ position, focus, shown: solution ? { solution } : "puzzle" }, numerals());
  const digits = Array.from(solution ?? "", digitOf)
    .map(spell)
    .join(" ");
  return (
    <>
      <div class="study">
        <Heading {...props}>{counted(givens, "given")}</Heading>
        <ZoomBoard
          subject={focus}
          drawing={drawing}
          numbered
          label={
            solution ? `A solution, in reading order: ${digits}` : "The puzzle as it is stated"
          }
        />
        <div class="study-side">
          <div class="card prose">
            {solution ? (
              <>
                <p>
                  Logic alone cannot finish this puzzle. Here are two of its solutions, which differ
                  in the {focus.length} marked cells. If you copied it, look for a clue that you
                  left out.
                </p>
                <Choice
                  legend="Solution"
                  options={[
                    ["0", "First"],
                    ["1", "Second"],
                  ]}
                  value={shown}
                  onChange={setShown}
                />
              </>
            ) : (
              <p>{slip ? `The puzzle has no solution: ${slip}.` : words(diagnosis?.text ?? "")}</p>
            )}
            {remedies.length > 0 && <Remedies remedies={remedies} />}
          </div>
        </div>
      </div>
      <PrintSheet
        title={details.title || variant.name}
        puzzle={{ ...props.examination, ...details }}
      />
    </>
  );
}

function Remedies({ remedies }: { remedies: Remedy[] }): VNode {
  const words = useRespelling();
  return (
    <ol class="remedies" aria-label="Suspects">
      {remedies.map(({ subject, choices }, rank) => (
        <li key={subject}>
          <b>{words(subject)}</b>
          {choices.map(([label, source], index) => (
            <Button
              key={label}
              primary={rank + index === 0}
              label={words(`${subject}: ${label}`)}
              onClick={() => mend(`Mended: ${words(subject)}`, source)}
            >
              {words(label)}
            </Button>
          ))}
        </li>
      ))}
    </ol>
  );
}
