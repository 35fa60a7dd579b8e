import { CircleCheck, FolderOpen, Play, Share2, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

import { ShareDialog } from "../dialogs/ShareDialog";
import type { Examination } from "../engine";
import { begin } from "../play/starting";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { solutionsOf } from "./solutions";
import { solveSource } from "./source";

export interface StudyProps {
  source: string;
  examination: Examination;
}

const VERDICTS = ["No solution", "One solution", "More than one solution"];

/** The verdict on a puzzle, and what can be done with it. */
export function Heading(props: StudyProps & { children: ComponentChildren }): VNode {
  const { source, examination } = props;
  const count = solutionsOf(examination.check).length;
  const isSound = count === 1;
  const Icon = isSound ? CircleCheck : TriangleAlert;
  return (
    <>
      <div class="study-head">
        <h1 class={isSound ? "verdict" : "verdict bad"}>
          <Icon aria-hidden="true" />
          {VERDICTS[count]}
        </h1>
        <p class="facts" role="status">
          {[examination.title, examination.variant.name].filter(Boolean).join(" · ")} ·{" "}
          {props.children}
        </p>
      </div>
      <div class="study-actions actions">
        {isSound && (
          <Button icon={Play} onClick={() => begin({ source })}>
            Play it
          </Button>
        )}
        <Button icon={Share2} onClick={() => showDialog(<ShareDialog source={source} />)}>
          Share
        </Button>
        <Button icon={FolderOpen} label="Another puzzle" onClick={() => solveSource("")}>
          Another
        </Button>
      </div>
    </>
  );
}
