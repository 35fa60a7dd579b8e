import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

import { PrintSheet } from "../board/PrintSheet";
import { cellName } from "../board/cells";
import { Side } from "../board/numerals";
import { ImportDialog } from "../dialogs/ImportDialog";
import { NewGameDialog } from "../dialogs/NewGameDialog";
import { pastedFile } from "../entry/pictures";
import { useProof } from "../explain/use-proof";
import { REVIEW, Review } from "../learn/Review";
import { redirect } from "../shell/route";
import { Button } from "../ui/Button";
import { dialog, showDialog } from "../ui/Dialog";
import { classes } from "../ui/text";
import { useKeys } from "../ui/use-keys";
import { CoachPanel } from "./CoachPanel";
import { LightingKeys, Prompt } from "./Exercise";
import { Finish } from "./Finish";
import { hasMoreRules } from "./Guide";
import { Keypad, Modes } from "./Keypad";
import { MessageLine } from "./MessageLine";
import { PlayBoard } from "./PlayBoard";
import { StatusBar } from "./StatusBar";
import { Tools } from "./Tools";
import { freshFeedback, offersCheckpoint } from "./asking";
import { useClock } from "./clock";
import { cursor, drawsProof, selection } from "./entry";
import { handleKey } from "./keys";
import type { OpenGame } from "./open-game";
import { isPointing } from "./pointing";
import { begin, making, similarGame } from "./starting";
import { session } from "./table";

export function PlayView({ topic }: { topic?: string }): VNode {
  const open = session.value;
  const isReviewing = topic === REVIEW && open?.view.value.solved;
  useEffect(() => {
    if (topic === REVIEW && !isReviewing) redirect({ view: "play" });
  }, [topic, isReviewing]);
  useKeys(handleKey);
  useEffect(() => {
    if (!session.peek() && !making.peek()) begin(similarGame());
    document.addEventListener("paste", offerPasted);
    return () => document.removeEventListener("paste", offerPasted);
  }, []);
  if (!open) return <EmptyTable />;
  return isReviewing ? <Review open={open} /> : <Table open={open} />;
}

function offerPasted(event: ClipboardEvent): void {
  const pasted = pastedFile(event) ?? event.clipboardData?.getData("text");
  if (pasted && !dialog.value) showDialog(<ImportDialog pasted={pasted} />);
}

/** A clicked button takes no focus, or Space and Enter would press it again. */
function keepKeysOnBoard(event: MouseEvent): void {
  if (!(event.target as Element).closest("button")) return;
  event.preventDefault();
  document.querySelector<HTMLElement>(":is(button, a):focus")?.blur();
}

function EmptyTable(): VNode {
  return (
    <div class="empty-table">
      <h1>Ready when you are</h1>
      <Button primary onClick={() => showDialog(<NewGameDialog />)}>
        Choose a puzzle
      </Button>
    </div>
  );
}

function Table({ open }: { open: OpenGame }): VNode {
  useClock(open);
  const view = open.view.value;
  const feedback = freshFeedback.value;
  const panel = view.panel ?? (feedback && ({ kind: "feedback", feedback } as const));
  const shown = offersCheckpoint.value ? ({ kind: "checkpoint" } as const) : panel;
  const isAsking = shown?.kind === "why-not" && selection.value.length > 0;
  const cell = isAsking ? cellName(view.variant.size, cursor.value) : undefined;
  const why = cell === undefined ? undefined : open.cantBe(cell);
  const readings = open.readings(selection.value.map((one) => cellName(view.variant.size, one)));
  const isOne = selection.value.length === 1;
  const proof = useProof(why);
  useLayoutEffect(() => {
    drawsProof.value = proof.slide !== undefined;
  }, [proof.slide]);

  return (
    <Side.Provider value={view.variant.size}>
      <div
        class={classes(
          "table",
          hasMoreRules(view) && "with-guide",
          view.exercise && !view.solved && "with-prompt",
          view.variant.size > 10 && "many-keys",
        )}
        style={{ "--size": view.variant.size }}
        onMouseDown={keepKeysOnBoard}
      >
        <StatusBar open={open} />
        <PlayBoard open={open} slide={proof.slide} />
        {view.solved ? (
          <Finish open={open} />
        ) : (
          <div class={shown ? "deck has-panel" : "deck"} inert={view.paused}>
            {/* First, so that it is one Tab from the board. */}
            <div class="panel-place" aria-live="polite">
              {shown && <CoachPanel panel={shown} inquiry={{ cell, why, proof }} />}
            </div>
            {view.exercise && <Prompt open={open} exercise={view.exercise} />}
            {isPointing.value ? (
              <LightingKeys view={view} />
            ) : (
              <>
                <Modes />
                <Keypad
                  view={view}
                  noted={isOne ? open.notes(cellName(view.variant.size, cursor.value)) : []}
                />
              </>
            )}
            <Tools view={view} />
            <MessageLine view={view} readings={readings} />
          </div>
        )}
      </div>
      <PrintSheet title={view.name} puzzle={view} />
    </Side.Provider>
  );
}
