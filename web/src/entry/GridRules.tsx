import type { VNode } from "preact";

import type { ToolView } from "../engine";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import type { Sketch } from "./sketch";

interface Props {
  sketch: Sketch;
  switches: ToolView[];
  onDone: () => void;
}

/** The rules that have no place on the grid, each with a switch. */
export function GridRules({ sketch, switches, onDone }: Props): VNode {
  return (
    <>
      <div class="grid-rules">
        {switches.map(({ id, name, sentence }) => (
          <Switch
            key={id}
            label={name}
            detail={sentence}
            on={sketch.constraints.includes(id)}
            onChange={(on) => sketch.swap(id, on ? id : undefined)}
          />
        ))}
      </div>
      <Button primary onClick={onDone}>
        Back to the grid
      </Button>
    </>
  );
}
