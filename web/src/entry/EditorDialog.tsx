import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Offer, type ToolView, offers, tools } from "../engine";
import { Dialog } from "../ui/Dialog";
import { ClueEditor } from "./ClueEditor";
import { GridRules } from "./GridRules";
import type { Opener } from "./PuzzleInput";
import { TypingEditor } from "./TypingEditor";
import { type Sketch, typed } from "./sketch";

interface Props extends Opener {
  sketch: Sketch;
}

/** A grid to copy a puzzle into, with the verdict on it at every change. */
export function EditorDialog(props: Props): VNode {
  const { sketch } = props;
  const all = offers();
  const offer = all.find(({ name }) => name === sketch.fields.value.variant) ?? all[0];
  const [chosen, choose] = useState<string>();
  const kit = tools(offer?.rules ?? "classic");
  const switches = kit.filter(({ gesture, isNamed }) => gesture === "switch" && !isNamed);
  const pens = kit.filter(({ gesture }) => gesture !== "switch");
  const current = chosen ?? firstTool(offer, pens);
  const tool = pens.find(({ id }) => id === current);
  const key = `${offer?.name} ${current}`;

  return (
    <Dialog title={sketch === typed ? "Type in a puzzle" : "Edit the puzzle"} class="editor">
      <div class="editor-menus">
        <select
          aria-label="Variant"
          value={offer?.name}
          onChange={(event) => {
            sketch.change({ variant: event.currentTarget.value });
            choose(undefined);
          }}
        >
          {all.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <select
          aria-label="What to enter"
          value={current}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="digits">Digits</option>
          {offer?.hasMap && <option value="regions">Regions</option>}
          <option value="rules">Whole-grid rules</option>
          <optgroup label="Clues">
            {pens.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        </select>
      </div>
      {current === "rules" ? (
        <GridRules sketch={sketch} switches={switches} onDone={() => choose("digits")} />
      ) : tool ? (
        offer && <ClueEditor key={key} offer={offer} tool={tool} {...props} />
      ) : (
        offer && (
          <TypingEditor
            key={key}
            offer={offer}
            layer={current === "regions" ? "regions" : "digits"}
            {...props}
          />
        )
      )}
    </Dialog>
  );
}

/** What a puzzle of this variant needs before its digits. */
function firstTool(offer: Offer | undefined, pens: ToolView[]): string {
  return offer?.hasMap ? "regions" : (pens.find(({ isNamed }) => isNamed)?.id ?? "digits");
}
