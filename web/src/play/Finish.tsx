import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { StatisticsDialog } from "../dialogs/StatisticsDialog";
import { REVIEW } from "../learn/Review";
import { take } from "../learn/assignments";
import { goTo } from "../shell/route";
import { currentCourse } from "../storage/progress";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { Figures } from "../ui/fields";
import { duration } from "../ui/text";
import type { OpenGame } from "./open-game";
import { begin, similarGame } from "./starting";

export function Finish({ open }: { open: OpenGame }): VNode {
  const view = open.view.value;
  const element = useRef<HTMLElement>(null);
  const next = view.lesson ? currentCourse().next : undefined;
  useEffect(() => element.current?.focus({ preventScroll: true }), []);

  return (
    <section ref={element} class="finish" tabIndex={-1} aria-label="Solved">
      <div class="finish-head">
        <Trophy aria-hidden="true" />
        <div>
          <h2>Solved!</h2>
          <p>{next ? `Next in the course: ${next.label}.` : open.standing().join(" ")}</p>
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
        {view.lesson ? (
          <Button primary onClick={() => take(next)}>
            Continue
          </Button>
        ) : (
          <Button primary onClick={() => begin(similarGame(view))}>
            Play another
          </Button>
        )}
        <Button label="Review the game" onClick={() => goTo("play", REVIEW)}>
          Review
        </Button>
        <Button label="See statistics" onClick={() => showDialog(<StatisticsDialog />)}>
          Statistics
        </Button>
      </div>
    </section>
  );
}
