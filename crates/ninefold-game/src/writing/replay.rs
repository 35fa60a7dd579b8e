//! What each change does. Stored games are replayed by this, so an effect must never alter.

use ninefold::{Candidate, CellSet, Digit, DigitSet};

use super::{COLOURS, Square, Writing};
use crate::change::{Change, NoteKind};

impl Writing {
    pub(crate) fn apply(&mut self, change: &Change) {
        let just_noted = self.just_noted.take();
        match *change {
            Change::Place(candidate) => self.place(candidate),
            Change::Erase { cells } => self.erase(cells),
            Change::ClearNotes { cells } => self.change(cells, |square| {
                *square =
                    Square { digit: square.digit, colours: square.colours, ..Square::default() };
            }),
            Change::Note { cells, digit, kind, on } => {
                cells.iter().for_each(|cell| self.note(Candidate::new(cell, digit), kind, on));
                self.just_noted = (on && kind == NoteKind::Centre).then_some((cells, digit));
            }
            Change::TakeBack { cells, digit } => {
                let slips = just_noted.filter(|noted| noted.1 == digit).unzip().0;
                self.take_back(cells, digit, slips.unwrap_or_default());
            }
            Change::FillNotes { cells, ref without } => {
                self.fill_notes(cells);
                self.rule_out(without);
            }
            Change::Colour { cells, colour: 0 } => self
                .change(cells, |square| (square.colours, square.note_colours) = Default::default()),
            Change::Colour { cells, colour } => self.change(cells, |it| it.colours = bit(colour)),
            Change::MixColour { cells, colour, on } => self.change(cells, |square| {
                square.colours = square.colours & !bit(colour) | if on { bit(colour) } else { 0 }
            }),
            Change::ColourNote { cells, digit, colour } => {
                self.change(cells, |it| it.note_colours[digit.get() - 1] = colour.min(COLOURS))
            }
            Change::Hint { ref place, ref remove, .. }
            | Change::Import { ref place, ref remove } => {
                place.iter().for_each(|&candidate| self.place(candidate));
                // A player who keeps no notes must still see what was ruled out.
                self.fill_notes(match change {
                    Change::Import { .. } if !remove.is_empty() => self.empty_cells(),
                    _ => remove
                        .iter()
                        .map(|gone| gone.cell)
                        .filter(|&cell| self.square(cell).centre.is_empty())
                        .collect(),
                });
                self.rule_out(remove);
            }
            Change::Correct { erase, ref restore } => {
                self.erase(erase);
                // What was struck from an erased cell may be its true digit.
                self.change(erase, |square| square.eliminated = DigitSet::EMPTY);
                restore.iter().for_each(|&candidate| self.note(candidate, NoteKind::Centre, true));
            }
        }
    }

    /// A damaged save may name cells that the grid lacks.
    fn change(&mut self, cells: CellSet, change: impl Fn(&mut Square)) {
        for cell in cells & self.layout().cells() {
            let index = self.index(cell);
            change(&mut self.squares[index]);
        }
    }

    fn rule_out(&mut self, candidates: &[Candidate]) {
        for &Candidate { cell, digit } in candidates {
            self.change(cell.into(), |square| {
                square.eliminated |= digit;
                square.centre -= digit;
                square.corner -= digit;
            });
        }
    }

    fn erase(&mut self, cells: CellSet) {
        self.change(cells & self.start.empty_cells(), |square| square.digit = None);
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let own = self.own(cell.into(), digit.into()).unwrap_or_default();
        self.change(own, |square| square.digit = Some(digit));
    }

    fn note(&mut self, Candidate { cell, digit }: Candidate, kind: NoteKind, on: bool) {
        let is_full = self.is_full(cell);
        self.change(cell.into(), |square| match (kind, on) {
            (NoteKind::Corner, true) => square.corner |= digit,
            (NoteKind::Corner, false) => square.corner -= digit,
            (NoteKind::Centre, true) => {
                square.centre |= digit;
                square.eliminated -= digit;
                square.dropped -= digit;
            }
            (NoteKind::Centre, false) => {
                square.centre -= digit;
                if is_full {
                    square.eliminated |= digit;
                }
            }
        });
    }

    /// In the cells of `slips` the note was written a moment ago, so taking it out means nothing.
    fn take_back(&mut self, cells: CellSet, digit: Digit, slips: CellSet) {
        for cell in cells {
            if self.square(cell).is_filled {
                self.note(Candidate::new(cell, digit), NoteKind::Centre, false);
                continue;
            }
            let is_meant = self.is_pencilled(cell) && !slips.contains(cell);
            self.change(cell.into(), |square| {
                square.centre -= digit;
                if is_meant {
                    square.dropped |= digit;
                }
            });
        }
    }

    pub(super) fn fill_notes(&mut self, cells: CellSet) {
        for cell in cells {
            // What the givens hide is noted too, or stored games would not replay as they did.
            let hidden: DigitSet = self
                .layout()
                .peers(cell)
                .iter()
                .filter_map(|peer| self.start.digit(peer))
                .collect();
            let open = self.start.candidates(cell) | hidden;
            self.change(cell.into(), |square| {
                square.centre |= open - square.eliminated;
                (square.is_filled, square.dropped) = (true, DigitSet::EMPTY);
            });
        }
    }
}

fn bit(colour: u8) -> u8 {
    1 << colour.clamp(1, COLOURS)
}
