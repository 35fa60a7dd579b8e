import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { write } from "../engine";
import { EditorDialog } from "../entry/EditorDialog";
import { Sketch } from "../entry/sketch";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import type { StudyProps } from "./Heading";
import { editText, solveSource, solvingText } from "./source";

/** Opens a puzzle in the grid, or as text if it has more than givens. */
export function EditButton({ source, examination }: StudyProps): VNode {
  const { editable, details } = examination;
  const sketch = useMemo(() => editable && Sketch.of(editable, details), [editable, details]);
  const edit = (): void => {
    const onOpen = (edited: string): void => solveSource(edited, solvingText.value);
    if (sketch) showDialog(<EditorDialog sketch={sketch} verb="Solve" onOpen={onOpen} />);
    else editText(solvingText.value || write(source, "marks", true).text);
  };
  return (
    <Button icon={Pencil} onClick={edit}>
      Edit
    </Button>
  );
}
