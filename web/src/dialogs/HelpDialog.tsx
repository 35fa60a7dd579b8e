import type { VNode } from "preact";

import { variantNamed } from "../engine/variants";
import { learnAddress } from "../learn/topics";
import { game } from "../play/table";
import { Dialog } from "../ui/Dialog";

const TIPS = [
  [
    "Write",
    "Select a cell, then a digit. The same digit again takes it out. With the lightning button you pick the digit first, then tap its cells.",
  ],
  [
    "Take notes",
    "Centre notes say what a cell can be; corner notes remind you where a digit can go. Drag over several cells to note them all at once.",
  ],
  [
    "Add up",
    "In a killer, select a cell to see its cage’s combinations. Drag over several to see their sum, where the cages and the rule of 45 fix it.",
  ],
  [
    "Zoom",
    "On a large grid, the magnifier enlarges the board, and a finger then moves it. The keypad marks the notes of the selected cell.",
  ],
  [
    "Get help",
    "A hint first says where to look, then names the technique, then draws it. Stop at whichever stage is enough.",
  ],
  [
    "Come back",
    "Every move is saved on this device, and a new game keeps the old one. After your first visit Ninefold works offline, and your browser can install it as an app.",
  ],
];

const KEYS: [string[], string][] = [
  [["Arrows", "H J K L"], "Move; with Shift, select several cells"],
  [["]", "["], "The next empty cell, the one before"],
  [["1–9"], "Write; with Shift a corner note, with Alt a centre note"],
  [["A–G"], "On a large grid, write 10 to 16. With numbers chosen in Settings, type both figures"],
  [[";"], "Before a letter that is also a digit, to give its command"],
  [["Z"], "Zoom in on a large grid, and out"],
  [["Delete", "0", "X"], "Erase"],
  [["N", "V", "O"], "Centre notes, corner notes, colours; again for digits"],
  [["Space"], "The next of those modes"],
  [["T"], "Then a digit, to colour that note, if Settings allows it; twice for whole cells"],
  [["D"], "Digit first; Enter writes the chosen digit"],
  [["F"], "Keep the selected digit lit"],
  [["A"], "Fill in the notes"],
  [["U", "Ctrl+Z"], "Undo"],
  [["R", "Ctrl+Y"], "Redo"],
  [["S", "B"], "Set the checkpoint, go back to it"],
  [["I"], "Hint, one stage for each press"],
  [["-", "="], "Something simpler, another hint"],
  [["Space", "Enter"], "Where an exercise asks for cells: select one, check them"],
  [["+"], "After an exercise, go on to the next"],
  [["W"], "Why not? Left and right step through a proof"],
  [[".", ",", "/"], "In a long proof: the next line, the one before, unfold or fold"],
  [["Tab"], "From the board to the button of a hint or a check"],
  [["C"], "Check for mistakes"],
  [["P"], "Pause"],
  [["G", "E", "M"], "New game, export, menu"],
  [["Ctrl+V"], "Paste a puzzle, or a picture of one"],
  [["Ctrl+A", "Esc"], "Select all, select none"],
];

export function HelpDialog(): VNode {
  return (
    <Dialog title="How to play">
      <div class="help prose" tabIndex={0} role="group" aria-label="Rules, tips and keys">
        <p>
          <b>The rules.</b> Fill every empty cell with a digit.{" "}
          {(game.value?.variant ?? variantNamed()).explained.join(" ")} There is just one way to do
          it. The button beside a puzzle’s name shows its rules. New to Sudoku?{" "}
          <a href={learnAddress()}>The course</a> starts from nothing.
        </p>
        {TIPS.map(([title, text]) => (
          <p key={title}>
            <b>{title}.</b> {text}
          </p>
        ))}
        <h3 class="eyebrow">Keys</h3>
        <dl>
          {KEYS.map(([keys, effect]) => (
            <div key={effect}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  );
}
