import { Printer } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { isCancellation } from "../engine/background";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { counted, messageOf } from "../ui/text";
import { useTask } from "../ui/use-task";
import { Choices } from "./Choices";
import { Pages } from "./Pages";
import { type Wish, changeWish, made, makePuzzles, offer, style, wish } from "./handout";

/** Makes a sheet of new puzzles. While it is open, printing gives the sheet. */
export function HandoutDialog(): VNode {
  const task = useTask();
  const [problem, setProblem] = useState<string>();
  const [{ level, count }, puzzles] = [wish.value, made.value];
  const isReady = puzzles.length > 0 && !task.isRunning;
  const shortfall = puzzles.length < count ? ` of ${count}` : "";

  const ask = (change: Partial<Wish>): void => {
    task.cancel();
    setProblem(undefined);
    changeWish(change);
  };
  const make = async (): Promise<void> => {
    setProblem(undefined);
    try {
      if (!(await task.run(makePuzzles))) setProblem("No more different puzzles were found.");
    } catch (error) {
      if (!isCancellation(error)) setProblem(messageOf(error));
    }
  };

  return (
    <>
      <Dialog title="Print new puzzles" class="handout-form">
        <Choices onWish={ask} />
        {problem && <Problem>{problem}</Problem>}
        <div class="handout-progress" role="status">
          {task.isRunning && (
            <>
              <progress aria-label="Puzzles made" max={count} value={puzzles.length} />
              {puzzles.length} of {count} made…
            </>
          )}
          {isReady && `${counted(puzzles.length, "puzzle")}${shortfall}, ready to print.`}
        </div>
        <div class="actions">
          <Button
            primary={!isReady && !task.isRunning}
            onClick={task.isRunning ? task.cancel : () => void make()}
          >
            {task.isRunning ? "Cancel" : isReady ? "Make others" : "Make the puzzles"}
          </Button>
          <Button primary={isReady} icon={Printer} off={!isReady} onClick={() => print()}>
            Print
          </Button>
        </div>
        <div class="handout-preview" role="img" aria-label="The first page">
          <Pages
            offer={offer.value}
            level={level}
            puzzles={puzzles.slice(0, style.value.perPage)}
            style={{ ...style.value, hasSolutions: false }}
          />
        </div>
      </Dialog>
      {isReady && (
        <div class="handout">
          <Pages offer={offer.value} level={level} puzzles={puzzles} style={style.value} />
        </div>
      )}
    </>
  );
}
