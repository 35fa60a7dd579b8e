import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { PrintSheet } from "../board/PrintSheet";
import { ImportDialog } from "../dialogs/ImportDialog";
import { NewGameDialog } from "../dialogs/NewGameDialog";
import { useJob } from "../engine/use-job";
import { useProof } from "../explain/use-proof";
import { Button } from "../ui/Button";
import { dialog, showDialog } from "../ui/Dialog";
import { useKeys } from "../ui/use-keys";
import { CoachPanel } from "./CoachPanel";
import { Finish } from "./Finish";
import { Keypad, Modes } from "./Keypad";
import { MessageLine } from "./MessageLine";
import { PlayBoard } from "./PlayBoard";
import { StatusBar } from "./StatusBar";
import { Tools } from "./Tools";
import { paused, useClock } from "./clock";
import { panel } from "./coach";
import { cursor, selection } from "./entry";
import { handleKey } from "./keys";
import type { Session } from "./session";
import { begin, making, similarOrder } from "./starting";
import { session } from "./table";

export function PlayView(): VNode {
  useKeys(handleKey);
  useEffect(() => {
    if (!session.peek() && !making.peek()) begin(similarOrder());
    document.addEventListener("paste", offerPasted);
    return () => document.removeEventListener("paste", offerPasted);
  }, []);
  return session.value ? <Table open={session.value} /> : <EmptyTable />;
}

function offerPasted({ clipboardData }: ClipboardEvent): void {
  const pasted = clipboardData?.getData("text");
  if (pasted && !dialog.value) showDialog(<ImportDialog pasted={pasted} />);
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

function Table({ open }: { open: Session }): VNode {
  useClock(open);
  const view = open.view.value;
  const shown = paused.value || view.solved ? undefined : panel.value;

  const cell = shown?.kind === "why" && selection.value.length > 0 ? cursor.value : undefined;
  const proving = shown?.kind === "why" && shown.proving?.cell === cell ? shown.proving : undefined;
  const job = useJob("why", proving && [proving.source, proving.cell]);
  const proof = useProof(job.value);
  const why = cell === undefined ? undefined : (job.value ?? open.cantBe(cell));

  return (
    <>
      <div class="table" style={{ "--size": view.grid.size }}>
        <StatusBar open={open} />
        <PlayBoard view={view} panel={shown} why={why} proofScene={proof.scene} />
        {view.solved ? (
          <Finish view={view} />
        ) : (
          <div class={shown ? "deck has-panel" : "deck"} inert={paused.value}>
            <Modes />
            <Keypad view={view} />
            <Tools view={view} />
            <MessageLine view={view} />
            <div class="panel-place" aria-live="polite">
              {shown && (
                <CoachPanel view={view} panel={shown} inquiry={{ cell, why, job, proof }} />
              )}
            </div>
          </div>
        )}
      </div>
      <PrintSheet title={view.name} grid={view.grid} squares={view.squares} />
    </>
  );
}
