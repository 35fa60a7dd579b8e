//! From a move to its effect, or to why it has none.

use ninefold::internal::{clues, combinations};
use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, Puzzle, PuzzleError, Solution};

use super::{COLOURS, Writing};
use crate::change::{Change, NoteKind};
use crate::game::Refusal;

const NO_COLOUR: Refusal = Refusal::Nothing("there is no colour to erase there");

fn known(colour: u8) -> Result<u8, Refusal> {
    (colour <= COLOURS)
        .then_some(colour)
        .ok_or(Refusal::Nothing("colours are numbered from 1 to 6"))
}

impl Writing {
    pub(crate) fn plan_place(
        &self,
        candidate: Candidate,
        allow_repeats: bool,
    ) -> Result<Change, Refusal> {
        self.own(candidate.cell.into(), candidate.digit.into())?;
        if self.digit(candidate.cell) == Some(candidate.digit) {
            return Err(Refusal::Nothing("that digit is already there"));
        }
        self.in_the_way(candidate)
            .filter(|_| !allow_repeats)
            .map_or(Ok(Change::Place(candidate)), Err)
    }

    pub(crate) fn plan_erase(&self, selected: CellSet) -> Result<Change, Refusal> {
        let painted = selected & self.cells_where(|_, square| square.colours > 0);
        let own = self.own(selected, DigitSet::EMPTY);
        let cells = own.clone().unwrap_or_default();
        let noted =
            cells & self.cells_where(|_, it| !(it.centre | it.corner | it.eliminated).is_empty());
        match cells - self.empty_cells() {
            entered if !entered.is_empty() => Ok(Change::Erase { cells: entered }),
            _ if !noted.is_empty() => Ok(Change::ClearNotes { cells: noted }),
            _ if !painted.is_empty() => Ok(Change::Colour { cells: painted, colour: 0 }),
            _ => Err(own.err().unwrap_or(Refusal::Nothing("there is nothing to erase there"))),
        }
    }

    pub(crate) fn plan_note(
        &self,
        selected: CellSet,
        digit: Digit,
        kind: NoteKind,
    ) -> Result<Change, Refusal> {
        let empty = self.own(selected, digit.into())? & self.empty_cells();
        let cells: CellSet =
            empty.iter().filter(|&cell| self.unseen(cell).contains(digit)).collect();
        if cells.is_empty() {
            let blocked =
                empty.first().and_then(|cell| self.in_the_way(Candidate::new(cell, digit)));
            return Err(blocked.unwrap_or(Refusal::Nothing("notes go in empty cells")));
        }
        let on = !cells.iter().all(|cell| self.notes(cell, kind).contains(digit));
        if !on && kind == NoteKind::Centre && cells.iter().any(|cell| self.is_pencilled(cell)) {
            return Ok(Change::TakeBack { cells, digit });
        }
        Ok(Change::Note { cells, digit, kind, on })
    }

    pub(crate) fn plan_strike(&self, selected: CellSet, digit: Digit) -> Result<Change, Refusal> {
        let cells = self.own(selected, digit.into())?.iter();
        let open = cells.filter(|&cell| self.candidates(cell).contains(digit));
        let remove: Vec<_> = open.map(|cell| Candidate::new(cell, digit)).collect();
        if remove.is_empty() {
            return self.plan_note(selected, digit, NoteKind::Centre);
        }
        Ok(Change::striking(remove))
    }

    pub(crate) fn plan_fill(&self, heeds_cages: bool) -> Result<Change, Refusal> {
        let notes = |cell| self.notes(cell, NoteKind::Centre);
        let lacking = self.cells_where(|cell, _| !self.candidates(cell).is_subset(notes(cell)));
        let bare: CellSet = lacking.iter().filter(|&cell| notes(cell).is_empty()).collect();
        let cells = [bare, lacking].into_iter().find(|cells| !cells.is_empty());
        let cells = cells.ok_or(Refusal::Nothing("every candidate is already noted"))?;
        let unfit = |cell| {
            let digits = self.start.candidates(cell) - self.cage_digits(cell) - notes(cell);
            digits.iter().map(move |digit| Candidate::new(cell, digit))
        };
        let without = cells.iter().filter(|_| heeds_cages).flat_map(unfit).collect();
        Ok(Change::FillNotes { cells, without })
    }

    /// The digits in the combinations of a cell's cages. The player's own digits have no say, or
    /// a wrong one would rule out the truth.
    fn cage_digits(&self, cell: Cell) -> DigitSet {
        let cages = clues(self.layout(), cell).filter_map(|it| Some((it.cells, it.cage_sum?)));
        cages.fold(self.layout().digits(), |digits, (cells, sum)| {
            digits & DigitSet::from_iter(combinations(&self.start, cells, sum))
        })
    }

    pub(crate) fn lone_note(&self, cell: Cell) -> Result<Candidate, Refusal> {
        let digit = self.notes(cell, NoteKind::Centre).single();
        Ok(Candidate::new(cell, digit.ok_or(Refusal::Nothing("that cell has no lone note"))?))
    }

    pub(crate) fn plan_colour(&self, selected: CellSet, colour: u8) -> Result<Change, Refusal> {
        let (cells, colour) = (selected & self.layout().cells(), known(colour)?);
        let painted = self.cells_where(|_, it| it.colours > 0 || it.note_colours != [0; 16]);
        if colour == 0 && !cells.intersects(painted) || cells.is_empty() {
            return Err(NO_COLOUR);
        }
        let clears = cells.iter().all(|cell| self.colours(cell).eq([colour]));
        // Colour 0 would take the notes' colours with it.
        if clears && cells.iter().any(|cell| self.square(cell).note_colours != [0; 16]) {
            return Ok(Change::MixColour { cells, colour, on: false });
        }
        Ok(Change::Colour { cells, colour: if clears { 0 } else { colour } })
    }

    /// Where no cell has another colour this is plain painting, which an older release can read.
    pub(crate) fn plan_mix(&self, selected: CellSet, colour: u8) -> Result<Change, Refusal> {
        let (cells, colour) = (selected & self.layout().cells(), known(colour)?);
        if colour == 0 || cells.iter().all(|cell| self.colours(cell).all(|it| it == colour)) {
            return self.plan_colour(cells, colour);
        }
        let on = !cells.iter().all(|cell| self.colours(cell).any(|it| it == colour));
        Ok(Change::MixColour { cells, colour, on })
    }

    pub(crate) fn plan_note_colour(
        &self,
        selected: CellSet,
        digit: Digit,
        colour: u8,
    ) -> Result<Change, Refusal> {
        let cells = selected & self.cells_where(|cell, _| self.all_notes(cell).contains(digit));
        if cells.is_empty() {
            return Err(Refusal::Nothing("that digit is not noted there"));
        }
        let has = |cell| self.note_colour(Candidate::new(cell, digit)).unwrap_or(0) == colour;
        match (known(colour)?, cells.iter().all(has)) {
            (0, true) => Err(NO_COLOUR),
            (colour, clears) => {
                Ok(Change::ColourNote { cells, digit, colour: if clears { 0 } else { colour } })
            }
        }
    }

    /// Takes back every mistake, and nothing else.
    pub(crate) fn plan_mend(&self, solution: &Solution) -> Result<Change, Refusal> {
        let (wrong, lost) = (self.wrong_cells(solution), self.spoilt_cells(solution));
        if wrong.is_empty() && lost.is_empty() {
            return Err(Refusal::Nothing("there is no mistake"));
        }
        let truth = |cell| Some(Candidate::new(cell, solution.digit(cell)?));
        // A wrong digit may stand over notes from which the true one was struck.
        let covered = wrong.iter().filter(|&cell| self.has_lost(cell, solution));
        let restore = lost.iter().chain(covered).filter_map(truth).collect();
        Ok(Change::Correct { erase: wrong, restore })
    }

    fn in_the_way(&self, wanted @ Candidate { cell, digit }: Candidate) -> Option<Refusal> {
        let layout = self.layout();
        // The library knows which house the two would share, if any.
        let repeat =
            |other| match Puzzle::new(layout.clone(), [Candidate::new(other, digit), wanted]) {
                Err(PuzzleError::Repeated { house, .. }) => {
                    Some(Refusal::Repeated { digit, cell: other, house })
                }
                _ => None,
            };
        let repeated = (self.cells_with(digit) & layout.peers(cell)).iter().find_map(repeat);
        repeated.or_else(|| Some(Refusal::Breaks(cell, self.breach_by(wanted)?)))
    }
}
