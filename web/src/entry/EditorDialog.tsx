import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Offer, type ToolView, tools } from "../engine";
import { kindsLike, shapesOf, variantNamed } from "../engine/variants";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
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
  const offer = variantNamed(sketch.fields.value.variant);
  const [chosen, choose] = useState<string>();
  const kit = tools(offer.rules);
  const switches = kit.filter(({ gesture, isNamed }) => gesture === "switch" && !isNamed);
  const pens = kit.filter(({ gesture }) => gesture !== "switch");
  const current = chosen ?? firstTool(offer, pens);
  const tool = pens.find(({ id }) => id === current);
  const key = `${offer.name} ${current}`;

  return (
    <Dialog title={sketch === typed ? "Type in a puzzle" : "Edit the puzzle"} class="editor">
      <div class="editor-menus">
        <Select
          legend="Size"
          options={shapesOf(offer).map(({ name, shape }) => [name, shape])}
          value={offer.name}
          onChange={(variant) => sketch.change({ variant })}
        />
        <Select
          legend="Variant"
          options={kindsLike(offer).map(({ name, kind }) => [name, kind])}
          value={offer.name}
          onChange={(variant) => {
            sketch.change({ variant });
            choose(undefined);
          }}
        />
        <select
          aria-label="What to enter"
          value={current}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="digits">Digits</option>
          {offer.hasMap && <option value="regions">Regions</option>}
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
        <ClueEditor key={key} offer={offer} tool={tool} {...props} />
      ) : (
        <TypingEditor
          key={key}
          offer={offer}
          layer={current === "regions" ? "regions" : "digits"}
          {...props}
        />
      )}
    </Dialog>
  );
}

/** What a puzzle of this variant needs before its digits. */
function firstTool(offer: Offer, pens: ToolView[]): string {
  return offer.hasMap ? "regions" : (pens.find(({ isNamed }) => isNamed)?.id ?? "digits");
}
