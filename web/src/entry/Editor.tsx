import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Offer, type ToolView, tools } from "../engine";
import { kindOptions, shapeOptions } from "../engine/variants";
import { Select } from "../ui/fields";
import { ClueEditor } from "./ClueEditor";
import type { EditorProps } from "./EditorFrame";
import { GridRules } from "./GridRules";
import { TypingEditor } from "./TypingEditor";

/** The menus of size, variant and tool, and the grid with the tool that is chosen. */
export function Editor(props: EditorProps): VNode {
  const { sketch } = props;
  const { offer } = sketch;
  const [chosen, choose] = useState<string>();
  const kit = tools(offer.rules);
  const switches = kit.filter(({ gesture, isNamed }) => gesture === "switch" && !isNamed);
  const pens = kit.filter(({ gesture }) => gesture !== "switch");
  // Undo may lead to a variant without regions.
  const isOffered = chosen !== "regions" || offer.hasMap;
  const current = (isOffered ? chosen : undefined) ?? firstTool(offer, pens);
  const tool = pens.find(({ id }) => id === current);
  const key = `${offer.name} ${current}`;

  return (
    <>
      <div class="editor-menus">
        <Select
          legend="Size"
          options={shapeOptions(offer)}
          value={offer.name}
          onChange={(variant) => sketch.change({ variant })}
        />
        <Select
          legend="Variant"
          options={kindOptions(offer)}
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
        <ClueEditor key={key} tool={tool} {...props} />
      ) : (
        <TypingEditor key={key} layer={current === "regions" ? "regions" : "digits"} {...props} />
      )}
    </>
  );
}

/** What a puzzle of this variant needs before its digits. */
function firstTool(offer: Offer, pens: ToolView[]): string {
  return offer.hasMap ? "regions" : (pens.find(({ isNamed }) => isNamed)?.id ?? "digits");
}
