import { CircleCheck, FolderOpen, Info, Play, Share2, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

import { ZoomButton } from "../board/Zoom";
import { RulesDialog } from "../dialogs/RulesDialog";
import { ShareDialog } from "../dialogs/ShareDialog";
import type { Examination } from "../engine";
import { begin } from "../play/starting";
import { Button, IconButton, Pressable } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { Titled } from "../ui/Titled";
import { capital } from "../ui/text";
import { EditButton } from "./EditButton";
import { VERDICTS } from "./solutions";
import { mended, solveSource, solvingText, takeAnother } from "./source";

export interface StudyProps {
  source: string;
  examination: Examination;
}

/** The verdict on a puzzle, and what can be done with it. */
export function Heading(props: StudyProps & { children: ComponentChildren }): VNode {
  const { source, examination } = props;
  const { variant, details } = examination;
  const { title, author, ruleText } = details;
  const lastMend = mended.value;
  const count = examination.solutions.length;
  const isSound = count === 1;
  const Icon = isSound ? CircleCheck : TriangleAlert;
  return (
    <>
      <div class="study-head">
        <div class={isSound ? "verdict" : "verdict bad"}>
          <Icon aria-hidden="true" />
          <h1>{capital(VERDICTS[count] ?? "")}</h1>
          <IconButton
            icon={Info}
            label="Rules"
            onClick={() =>
              showDialog(
                <RulesDialog
                  name={title || variant.name}
                  author={author}
                  variant={variant}
                  text={ruleText}
                />,
              )
            }
          />
          <ZoomButton size={variant.size} />
        </div>
        <p class="facts" role="status">
          <Titled title={title}>
            {variant.name} · {props.children}
          </Titled>
        </p>
        {lastMend?.after === source && (
          <p class="aside">
            {lastMend.text}.{" "}
            <Pressable class="link" onClick={() => solveSource(lastMend.before, solvingText.value)}>
              Undo
            </Pressable>
          </p>
        )}
      </div>
      <div class="study-actions actions">
        {isSound ? (
          <Button icon={Play} onClick={() => begin({ typed: source })}>
            Play it
          </Button>
        ) : (
          <EditButton source={source} examination={examination} />
        )}
        <Button icon={Share2} onClick={() => showDialog(<ShareDialog source={source} />)}>
          Share
        </Button>
        <Button icon={FolderOpen} label="Another puzzle" onClick={takeAnother}>
          Another
        </Button>
      </div>
    </>
  );
}
