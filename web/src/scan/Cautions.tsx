import type { VNode } from "preact";

import type { Recourse } from "../../wasm/scan";
import { EditorDialog } from "../entry/EditorDialog";
import type { Opener } from "../entry/PuzzleInput";
import { Sketch } from "../entry/sketch";
import { Pressable } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { sentence } from "../ui/text";
import type { Sheet } from "./sheet";

interface Props {
  sheet: Sheet;
  opener: Opener;
  onWrongGrid: () => void;
}

/** What the user should know of the whole picture, and what can be done about it. */
export function Cautions({ sheet, opener, onWrongGrid }: Props): VNode {
  const { squares } = sheet.transcript;
  // Once mending has begun, it is the verdict that knows.
  const isMended = sheet.squares.value !== squares;
  const cautions = sheet.transcript.cautions.filter(
    ({ recourse }) => recourse !== "mending" || !isMended,
  );
  const link = (wanted: Recourse, label: string, onClick: () => void): VNode | false =>
    cautions.some(({ recourse }) => recourse === wanted) && (
      <Pressable class="link" onClick={onClick}>
        {label}
      </Pressable>
    );
  const edit = (): void =>
    showDialog(<EditorDialog {...opener} sketch={Sketch.of(sheet.givens)} />);
  const keepsNotes = sheet.keepsNotes.value;

  return (
    <>
      {cautions.length > 0 && (
        <p class="caution" role="alert">
          {cautions.map(({ clause }) => sentence(clause)).join(" ")}{" "}
          {link("editor", "Go on in the editor", edit)}{" "}
          {link("corners", "Mark another", onWrongGrid)}
        </p>
      )}
      {/* A note that was missed would pass for the player's mistake. */}
      {squares.some(({ writing }) => writing === "notes") && (
        <p class="aside">
          {keepsNotes ? "Notes rule out a cell’s other digits." : "The notes are left out."}{" "}
          <Pressable class="link" onClick={() => (sheet.keepsNotes.value = !keepsNotes)}>
            {keepsNotes ? "Leave them out" : "Keep them"}
          </Pressable>
        </p>
      )}
    </>
  );
}
