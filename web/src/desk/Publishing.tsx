import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Links, links } from "../engine";
import type { Sketch } from "../entry/sketch";
import { Pressable } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Field, LinkField, Problem } from "../ui/fields";
import { messageOf } from "../ui/text";

/** As much as a saved game keeps of a name, and a link of a rule text. */
const LONGEST = { name: 200, ruleText: 4000 };

/** The words that go with a draft, and its links. `solutions` is 2 for several. */
export function Publishing({ sketch, solutions }: { sketch: Sketch; solutions?: number }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { title, author, ruleText, drawings } = sketch.details.value;
  return (
    <details class="publishing" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Title, rules and links</summary>
      <div class="prose">
        <Field label="Title">
          <input
            maxLength={LONGEST.name}
            value={title}
            onInput={(event) => sketch.describe({ title: event.currentTarget.value })}
          />
        </Field>
        <Field label="Author">
          <input
            maxLength={LONGEST.name}
            value={author}
            onInput={(event) => sketch.describe({ author: event.currentTarget.value })}
          />
        </Field>
        <Field label="Rule text">
          <textarea
            rows={3}
            maxLength={LONGEST.ruleText}
            placeholder="For solvers to read. The rules of the clues are stated anyway."
            value={ruleText}
            onInput={(event) => sketch.describe({ ruleText: event.currentTarget.value })}
          />
        </Field>
        {drawings && (
          <p class="aside">
            It came with drawings that are no clues.{" "}
            <Pressable class="link" onClick={() => sketch.describe({ drawings: "" })}>
              Remove them
            </Pressable>
          </p>
        )}
        {isOpen && <DraftLinks sketch={sketch} solutions={solutions} />}
      </div>
    </details>
  );
}

function linksOf(sketch: Sketch): Links | { problem: string } {
  if (sketch.unpainted > 0) return { problem: "Some cells have no region." };
  try {
    return links(sketch.givens, sketch.details.value);
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function DraftLinks({ sketch, solutions }: { sketch: Sketch; solutions?: number }): VNode {
  const made = linksOf(sketch);
  if ("problem" in made) return <p class="problem">It has no link yet. {made.problem}</p>;
  const own = location.origin + location.pathname + made.query;
  return (
    <>
      {solutions !== undefined && solutions !== 1 && (
        <p class="caution">
          It has {solutions === 0 ? "no solution" : "several solutions"}, so Ninefold will not open
          it as a game.
        </p>
      )}
      <LinkField label="Link for Ninefold" link={own} />
      <CopyButton text={own} label="Copy the Ninefold link" />
      {made.sudokupad ? (
        <>
          <LinkField label="Link for SudokuPad" link={made.sudokupad} />
          <CopyButton text={made.sudokupad} label="Copy the SudokuPad link" />
        </>
      ) : (
        <Problem>It is too long for a SudokuPad link.</Problem>
      )}
    </>
  );
}
