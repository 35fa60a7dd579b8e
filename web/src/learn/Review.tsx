import { Check, Dices, Lightbulb, type LucideIcon, TriangleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { directionOf } from "../board/CellGrid";
import { ZoomBoard, ZoomButton, cellsOf } from "../board/Zoom";
import { Side, numerals, useRespelling } from "../board/numerals";
import { type Moment, type MomentKind, type Review as Report, type Slide, draw } from "../engine";
import { useJob } from "../engine/use-job";
import { LessonLink, SceneText } from "../explain/SceneText";
import { Stepper } from "../explain/Stepper";
import { cursorIn } from "../explain/proof-place";
import { useReveal } from "../explain/use-reveal";
import type { OpenGame } from "../play/open-game";
import { addressOf } from "../shell/route";
import { Pressable } from "../ui/Button";
import { Problem, Switch, Working } from "../ui/fields";
import { useKeys } from "../ui/use-keys";
import { learnAddress, topics } from "./topics";

/** The page in Play. */
export const REVIEW = "review";

const ICONS: Record<MomentKind, LucideIcon> = {
  found: Check,
  misled: TriangleAlert,
  leap: Dices,
  mistake: X,
  hint: Lightbulb,
};

/** One slide of a moment. */
interface Stop {
  moment: Moment;
  slide: Slide;
}

interface Place {
  showsAll: boolean;
  slide?: Slide;
}

/** So that the way back from a lesson leads to where the reader was. */
const places = new WeakMap<OpenGame, Place>();

/** A solved game, gone over. */
export function Review({ open }: { open: OpenGame }): VNode {
  const { name, variant, position, drawings } = open.view.value;
  const { value: report, error, retry, pending } = useJob("review", [open.lastText()]);
  const [place, setPlace] = useState(places.get(open) ?? { showsAll: false });
  const change = (part: Partial<Place>): void => {
    places.set(open, { ...place, ...part });
    setPlace({ ...place, ...part });
  };

  const all = report?.moments ?? [];
  const turns = all.filter((moment) => moment.is_turning_point);
  const moments = place.showsAll || turns.length === 0 ? all : turns;
  const stops = moments.flatMap((moment) => moment.slides.map((slide) => ({ moment, slide })));
  const found = stops.findIndex(({ slide }) => slide === place.slide);
  const index = Math.max(found, 0);
  const stop = stops[index];
  const goTo = (next: number): void => change({ slide: (stops[next] ?? stop)?.slide });

  const words = useRef<HTMLElement>(null);
  useReveal(words, place.slide && stop && `${stop.moment.number} ${stop.slide.scene.text}`);
  useKeys((event) => {
    const by = directionOf(event)?.[1];
    if (by) goTo(index + by);
    return Boolean(by);
  });

  const figure = stop ? { ...stop.slide, cursor: cursorIn(stop.slide.scene) } : { position };
  return (
    <Side.Provider value={variant.size}>
      <article class="study review">
        <div class="study-head">
          <p class="eyebrow">
            <a href={addressOf({ view: "play" })}>Back to the game</a>
          </p>
          <div class="panel-head">
            <h1>Review: {name}</h1>
            <ZoomButton size={variant.size} />
          </div>
          {pending && <Working>Going over your game…</Working>}
          {error && <Problem retry={retry}>{error}</Problem>}
          {report && <Summary report={report} />}
        </div>
        <ZoomBoard
          drawing={draw({ ...figure, shown: "digits", drawings }, numerals())}
          numbered
          subject={stop && cellsOf(stop.slide.scene)}
          label="The board at this point, which the text describes"
        />
        {stop && (
          <div class="study-side">
            <section ref={words} class="card prose walkthrough" aria-label="Explanation">
              <Stepper
                label={labelOf(stop)}
                place={index}
                last={stops.length - 1}
                onChange={goTo}
              />
              <StopText stop={stop} />
            </section>
            <section class="card moments" aria-label="Moves">
              <h2 class="eyebrow">{moments === all ? "Every digit" : "Turning points"}</h2>
              {turns.length > 0 && turns.length < all.length && (
                <Switch
                  label="Show the reasoning for every digit"
                  on={place.showsAll}
                  onChange={(showsAll) => change({ showsAll })}
                />
              )}
              <Moments
                moments={moments}
                shown={stop.moment}
                onPick={({ slides: [slide] }) => change({ slide })}
              />
            </section>
          </div>
        )}
      </article>
    </Side.Provider>
  );
}

function labelOf({ moment: { number, slides }, slide }: Stop): string {
  const part = slides.length > 1 ? `: ${slides.indexOf(slide) + 1} of ${slides.length}` : "";
  return `Move ${number}${part}`;
}

function Summary({ report: { summary, lesson } }: { report: Report }): VNode {
  const topic = topics().find(({ id }) => id === lesson?.[0]);
  return (
    <>
      <p>{summary}</p>
      {topic && (
        <p>
          {lesson?.[1]} <a href={learnAddress(topic.id)}>Lesson: {topic.name}</a>
        </p>
      )}
    </>
  );
}

function StopText({ stop: { moment, slide } }: { stop: Stop }): VNode {
  const words = useRespelling();
  const { scene } = slide;
  // Of a digit that was reasoned out, the title has said it all.
  const isIntroduced = slide === moment.slides[0] && moment.kind !== "found";
  return (
    <div class="prose" aria-live="polite">
      <h2>{words(moment.title)}</h2>
      {isIntroduced && <p>{words(moment.text)}</p>}
      {scene.technique && (
        <>
          <h3>{scene.title}</h3>
          <SceneText scene={scene} />
          <LessonLink scene={scene} />
        </>
      )}
    </div>
  );
}

interface MomentsProps {
  moments: Moment[];
  shown: Moment;
  onPick: (moment: Moment) => void;
}

function Moments({ moments, shown, onPick }: MomentsProps): VNode {
  const words = useRespelling();
  return (
    <ol>
      {moments.map((moment) => (
        <li key={`${moment.number} ${moment.kind}`} class={`is-${moment.kind}`}>
          <Pressable
            icon={ICONS[moment.kind]}
            pressed={moment === shown}
            onClick={() => onPick(moment)}
          >
            <span>{words(moment.title)}</span> <small>move {moment.number}</small>
          </Pressable>
        </li>
      ))}
    </ol>
  );
}
