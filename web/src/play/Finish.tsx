import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { StatisticsDialog } from "../dialogs/StatisticsDialog";
import type { GameView } from "../engine";
import { currentStatistics } from "../storage/games";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { Figures } from "../ui/fields";
import { counted, duration } from "../ui/text";
import { begin, similarOrder } from "./starting";

export function Finish({ view }: { view: GameView }): VNode {
  const element = useRef<HTMLElement>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), []);

  return (
    <section ref={element} class="finish" tabIndex={-1} aria-label="Solved">
      <div class="finish-head">
        <Trophy aria-hidden="true" />
        <div>
          <h2>Solved!</h2>
          <p>{praise(view)}</p>
        </div>
      </div>
      <Figures
        figures={{ Time: duration(view.seconds), Hints: view.hints, Rating: view.rating ?? "…" }}
      />
      <div class="actions">
        <Button primary onClick={() => begin(similarOrder(view))}>
          Play another
        </Button>
        <Button onClick={() => showDialog(<StatisticsDialog />)}>See statistics</Button>
      </div>
    </section>
  );
}

function praise(view: GameView): string {
  if (view.practice) return "Practice does not count in your statistics.";
  const { tallies, streak } = currentStatistics();
  const tally = tallies.find(({ name }) => name === view.tally);
  if (!tally?.solved) return "Every cell is in place.";
  if (view.daily && streak > 1) return `${counted(streak, "daily puzzle")} in a row.`;
  if (tally.solved === 1) return "Your first at this level.";
  if (view.hints === 0 && view.seconds === tally.best) return "Your best time at this level.";
  const best = tally.best === null ? "" : ` Your best is ${duration(tally.best)}.`;
  return `That makes ${tally.solved} at this level.${best}`;
}
