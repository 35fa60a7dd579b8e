import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { StatisticsDialog } from "../dialogs/StatisticsDialog";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { Figures } from "../ui/fields";
import { duration } from "../ui/text";
import type { OpenGame } from "./open-game";
import { begin, similarGame } from "./starting";

export function Finish({ open }: { open: OpenGame }): VNode {
  const view = open.view.value;
  const element = useRef<HTMLElement>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), []);

  return (
    <section ref={element} class="finish" tabIndex={-1} aria-label="Solved">
      <div class="finish-head">
        <Trophy aria-hidden="true" />
        <div>
          <h2>Solved!</h2>
          <p>{open.standing().join(" ")}</p>
        </div>
      </div>
      <Figures
        figures={{
          Time: duration(view.seconds),
          Hints: view.hints,
          Rating: view.rating?.toFixed(1) ?? "…",
        }}
      />
      <div class="actions">
        <Button primary onClick={() => begin(similarGame(view))}>
          Play another
        </Button>
        <Button onClick={() => showDialog(<StatisticsDialog />)}>See statistics</Button>
      </div>
    </section>
  );
}
