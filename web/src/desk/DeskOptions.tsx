import type { VNode } from "preact";

import { Field, Select, Switch } from "../ui/fields";
import type { OpenDraft } from "./open-draft";

/** The label of each of the library's symmetries. */
const SYMMETRIES = {
  none: "None",
  rotational: "Half turn",
  quarter: "Quarter turn",
  mirror: "Left to right",
  diagonal: "Across the diagonal",
};

/** How givens are placed, and which findings are drawn on the grid. */
export function DeskOptions({ draft }: { draft: OpenDraft }): VNode {
  const { symmetry, showsCandidates, showsRedundant } = draft.options.value;
  return (
    <div class="desk-options">
      <Field label="Symmetry" inline>
        <Select
          legend="Symmetry"
          options={Object.entries(SYMMETRIES)}
          value={symmetry}
          onChange={(symmetry) => draft.choose({ symmetry })}
        />
      </Field>
      <Switch
        label="Show true candidates"
        detail="Deciding givens are lit: each makes it unique."
        on={showsCandidates}
        onChange={(showsCandidates) => draft.choose({ showsCandidates })}
      />
      <Switch
        label="Mark redundant clues"
        on={showsRedundant}
        onChange={(showsRedundant) => draft.choose({ showsRedundant })}
      />
    </div>
  );
}
