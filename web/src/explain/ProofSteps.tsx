import { ChevronDown, ChevronRight, ChevronUp, Undo2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { useRespelling } from "../board/numerals";
import { type Scene, follow } from "../engine";
import { IconButton, Pressable } from "../ui/Button";
import { classes, counted } from "../ui/text";
import { hasModifier, useKeys } from "../ui/use-keys";
import { LineLegend } from "./Legend";
import { type ProofMove, currentLine, leaveProof, moveIn, placeIn } from "./proof-place";

type Keys = Record<string, ProofMove | undefined>;

const ANYWHERE: Keys = { ".": "forward", ",": "back", "/": "toggle" };
const WITH_FOCUS: Keys = {
  ArrowDown: "forward",
  ArrowUp: "back",
  ArrowRight: "unfold",
  ArrowLeft: "fold",
  Home: "overview",
};

interface Props {
  scene: Scene;
  /** What is said of the whole step, while no line is current. */
  children: ComponentChildren;
}

/** A proof's numbered lines, and the means to have them drawn one at a time. */
export function ProofSteps({ scene, children }: Props): VNode {
  const { lines, text } = scene;
  const words = useRespelling();
  const overview = useMemo(() => follow({ lines }, "overview"), [lines]);
  const { cursor, in_view, folded } = placeIn(scene) ?? overview;
  const [line, current] = [currentLine(scene), cursor.current ?? -1];
  const last = lines.length - 1;
  const whole = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLOListElement>(null);
  const hadFocus = useRef(false);
  const go = (move: ProofMove): void => {
    // The row that has the focus may be about to be folded away.
    hadFocus.current = list.current?.contains(document.activeElement) ?? false;
    moveIn(scene, move);
  };

  useLayoutEffect(() => () => leaveProof(text), [text]);
  useKeys(
    (event) => {
      const hasFocus = whole.current?.contains(document.activeElement);
      const focused = event.key === "End" ? last : WITH_FOCUS[event.key];
      const move = ANYWHERE[event.key] ?? (hasFocus ? focused : undefined);
      if (move === undefined || hasModifier(event)) return false;
      go(move);
      return true;
    },
    { capture: true },
  );

  // Only the list moves, so that the buttons above it stay under the finger.
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>("[tabindex='0']");
    if (!box || !row) return;
    if (hadFocus.current) row.focus({ preventScroll: true });
    hadFocus.current = false;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row.offsetTop);
  }, [current]);

  const isOpen = (index: number): boolean | undefined =>
    folded.includes(index) ? false : cursor.open.includes(index) || undefined;
  const opening = isOpen(current) === false ? "Open its proof" : "Fold the proof";
  return (
    <div ref={whole} class="proof prose" role="group" aria-label="Proof">
      <div class="stepper">
        <IconButton
          icon={Undo2}
          label="The whole step"
          off={!line}
          onClick={() => go("overview")}
        />
        <span>
          {line ? `Line ${line.number} of ${lines[last]?.number}` : "Follow it line by line"}
        </span>
        <IconButton icon={ChevronUp} label="Previous line" off={!line} onClick={() => go("back")} />
        <IconButton
          icon={ChevronDown}
          label="Next line"
          class="forward"
          off={current === last}
          onClick={() => go("forward")}
        />
      </div>
      <div class="prose" aria-live="polite">
        {line ? (
          <p class="current-line">
            <b>{line.number}.</b> {words(line.text)}
          </p>
        ) : (
          children
        )}
      </div>
      {line && (line.depth > 0 || isOpen(current) !== undefined) && (
        <Pressable class="link" onClick={() => go("toggle")}>
          {opening}
        </Pressable>
      )}
      {line && <LineLegend />}
      <ol ref={list} aria-label={`The proof, in ${counted(lines.length, "line")}`} aria-live="off">
        {in_view.map((index) => (
          <li key={index} style={{ "--depth": lines[index]?.depth }}>
            <button
              type="button"
              class={classes(line?.from.includes(index) && "cited")}
              tabIndex={index === Math.max(current, 0) ? 0 : -1}
              aria-current={index === current ? "step" : undefined}
              aria-expanded={isOpen(index)}
              onClick={() => {
                go(index);
                if (isOpen(index) !== undefined) go("toggle");
              }}
            >
              <b>{lines[index]?.number}.</b> <span>{words(lines[index]?.text ?? "")}</span>
              {isOpen(index) !== undefined && <ChevronRight aria-hidden="true" />}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
