use super::{Change, NoteKind, Refusal};
use crate::grid::{
    CELLS, Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Layout, Position, Puzzle,
    Solution,
};

/// The number of colours that a cell can be painted in.
pub const COLOURS: u8 = 6;

/// All that is written on the grid.
///
/// A digit hides itself in its peers' notes rather than erasing them, so they come back when it
/// goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    puzzle: Puzzle,
    /// Given and entered digits.
    filled: Candidates,
    centre: Candidates,
    corner: Candidates,
    /// What was struck from a full set of notes, or by a hint.
    eliminated: Candidates,
    colours: [u8; CELLS],
}

impl Sheet {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (filled, none) = (puzzle.clues().collect(), Candidates::EMPTY);
        let mut sheet = Self {
            puzzle: puzzle.clone(),
            filled,
            centre: none,
            corner: none,
            eliminated: none,
            colours: [0; CELLS],
        };
        if puzzle.has_marks() {
            sheet.fill_notes(sheet.empty_cells());
        }
        sheet
    }

    pub(super) fn after(puzzle: &Puzzle, changes: &[Change]) -> Self {
        let mut sheet = Self::new(puzzle);
        changes.iter().for_each(|change| sheet.apply(change));
        sheet
    }

    fn layout(&self) -> &Layout {
        self.puzzle.layout()
    }

    /// The digit given or entered in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.filled.digits_in(cell).first()
    }

    /// The notes that show in a cell.
    pub fn notes(&self, cell: Cell, kind: NoteKind) -> DigitSet {
        let written = if kind == NoteKind::Centre { &self.centre } else { &self.corner };
        written.digits_in(cell) & self.unseen(cell)
    }

    /// A cell's colour, from 1.
    pub fn colour(&self, cell: Cell) -> Option<u8> {
        Some(self.colours[cell.index()]).filter(|colour| *colour > 0)
    }

    /// The cells without a digit.
    pub fn empty_cells(&self) -> CellSet {
        self.layout().cells() - self.filled.cells()
    }

    /// How many more times a digit must be placed.
    pub fn remaining(&self, digit: Digit) -> usize {
        self.layout().size().saturating_sub(self.filled[digit].len())
    }

    /// The cells whose digit stands twice in a house.
    pub fn repeats(&self) -> CellSet {
        self.filled
            .iter()
            .filter(|&filled| self.in_the_way(filled).is_some())
            .map(|filled| filled.cell)
            .collect()
    }

    pub(super) fn position(&self) -> Position {
        let mut position = Position::from(self.puzzle.clone());
        for filled in self.filled.iter() {
            position.place(filled);
        }
        position.board.remove_all(&self.eliminated);
        position
    }

    pub(super) fn agrees_with(&self, solution: &Solution) -> bool {
        let lost = |candidate: Candidate| {
            solution.contains(candidate) && self.digit(candidate.cell).is_none()
        };
        self.filled.iter().all(|filled| solution.contains(filled))
            && !self.eliminated.iter().any(lost)
    }

    /// The digits that an empty cell does not see.
    fn unseen(&self, cell: Cell) -> DigitSet {
        let is_unseen = |&digit: &Digit| !self.filled[digit].intersects(self.layout().peers(cell));
        let digits = if self.empty_cells().contains(cell) {
            self.layout().digits()
        } else {
            DigitSet::EMPTY
        };
        digits.iter().filter(is_unseen).collect()
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        (self.unseen(cell) & self.puzzle.allowed(cell)) - self.eliminated.digits_in(cell)
    }

    fn in_the_way(&self, Candidate { cell, digit }: Candidate) -> Option<Refusal> {
        let other = (self.filled[digit] & self.layout().peers(cell)).first()?;
        let house = self.layout().shared_house(CellSet::from(cell) | other)?;
        Some(Refusal::Repeated { digit, cell: other, house })
    }

    /// The cells that are the player's to change.
    fn own(&self, cells: CellSet, digits: DigitSet) -> Result<CellSet, Refusal> {
        if !cells.is_subset(self.layout().cells()) || !digits.is_subset(self.layout().digits()) {
            return Err(Refusal::OutOfRange(self.layout().size()));
        }
        let own = cells - self.puzzle.givens();
        match cells.first() {
            None => Err(Refusal::Nothing("no cell is selected")),
            Some(given) if own.is_empty() => Err(Refusal::Given(given)),
            Some(_) => Ok(own),
        }
    }

    pub(super) fn plan_place(
        &self,
        candidate: Candidate,
        allow_repeats: bool,
    ) -> Result<Change, Refusal> {
        self.own(candidate.cell.into(), candidate.digit.into())?;
        if self.filled.contains(candidate) {
            return Err(Refusal::Nothing("that digit is already there"));
        }
        self.in_the_way(candidate)
            .filter(|_| !allow_repeats)
            .map_or(Ok(Change::Place(candidate)), Err)
    }

    pub(super) fn plan_erase(&self, selected: CellSet) -> Result<Change, Refusal> {
        let painted: CellSet =
            selected.iter().filter(|&cell| self.colour(cell).is_some()).collect();
        let own = self.own(selected, DigitSet::EMPTY);
        let cells = own.unwrap_or_default();
        let noted = cells & (self.centre | self.corner | self.eliminated).cells();
        match cells & self.filled.cells() {
            entered if !entered.is_empty() => Ok(Change::Erase { cells: entered }),
            _ if !noted.is_empty() => Ok(Change::ClearNotes { cells: noted }),
            _ if !painted.is_empty() => Ok(Change::Colour { cells: painted, colour: 0 }),
            _ => Err(own.err().unwrap_or(Refusal::Nothing("there is nothing to erase there"))),
        }
    }

    pub(super) fn plan_note(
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
        Ok(Change::Note { cells, digit, kind, on })
    }

    pub(super) fn plan_fill(&self) -> Result<Change, Refusal> {
        let notes = |cell| self.notes(cell, NoteKind::Centre);
        let lacking: CellSet = self
            .empty_cells()
            .iter()
            .filter(|&cell| !self.candidates(cell).is_subset(notes(cell)))
            .collect();
        let bare: CellSet = lacking.iter().filter(|&cell| notes(cell).is_empty()).collect();
        let cells = [bare, lacking].into_iter().find(|cells| !cells.is_empty());
        cells
            .map(|cells| Change::FillNotes { cells })
            .ok_or(Refusal::Nothing("every candidate is already noted"))
    }

    pub(super) fn plan_colour(&self, selected: CellSet, colour: u8) -> Result<Change, Refusal> {
        let cells = selected & self.layout().cells();
        if cells.is_empty() || !(1..=COLOURS).contains(&colour) {
            return Err(Refusal::Nothing("colours are numbered from 1 to 6"));
        }
        let clears = cells.iter().all(|cell| self.colour(cell) == Some(colour));
        Ok(Change::Colour { cells, colour: if clears { 0 } else { colour } })
    }

    pub(super) fn apply(&mut self, change: &Change) {
        let digits = self.layout().digits();
        let everything = |cells: CellSet| Candidates::of(cells, digits);
        match change {
            Change::Place(candidate) => self.place(*candidate),
            Change::Erase { cells } => self.erase(*cells),
            Change::ClearNotes { cells } => {
                for written in [&mut self.centre, &mut self.corner, &mut self.eliminated] {
                    *written -= everything(*cells);
                }
            }
            Change::Note { cells, digit, kind, on } => {
                cells.iter().for_each(|cell| self.note(Candidate::new(cell, *digit), *kind, *on));
            }
            Change::FillNotes { cells } => self.fill_notes(*cells),
            Change::Colour { cells, colour } => {
                cells.iter().for_each(|cell| self.colours[cell.index()] = (*colour).min(COLOURS));
            }
            Change::Hint { place, remove, .. } | Change::Import { place, remove } => {
                place.iter().for_each(|&candidate| self.place(candidate));
                let removed: Candidates = remove.iter().copied().collect();
                self.eliminated |= removed;
                // A player who keeps no notes must still see what was ruled out.
                let is_import = matches!(change, Change::Import { .. }) && !removed.is_empty();
                self.fill_notes(if is_import {
                    self.empty_cells()
                } else {
                    removed.cells() - self.centre.cells()
                });
                self.centre -= removed;
                self.corner -= removed;
            }
            Change::Correct { erase, restore } => {
                self.erase(*erase);
                // What was struck from an erased cell may be its true digit.
                self.eliminated -= everything(*erase);
                restore.iter().for_each(|&candidate| self.note(candidate, NoteKind::Centre, true));
            }
        }
    }

    fn erase(&mut self, cells: CellSet) {
        self.filled -= Candidates::of(cells - self.puzzle.givens(), self.layout().digits());
    }

    fn place(&mut self, candidate: Candidate) {
        if self.own(candidate.cell.into(), candidate.digit.into()).is_ok() {
            self.erase(candidate.cell.into());
            self.filled.insert(candidate);
        }
    }

    fn note(&mut self, candidate: Candidate, kind: NoteKind, on: bool) {
        match (kind, on) {
            (NoteKind::Corner, true) => self.corner.insert(candidate),
            (NoteKind::Corner, false) => self.corner.remove(candidate),
            (NoteKind::Centre, true) => {
                self.centre.insert(candidate);
                self.eliminated.remove(candidate);
            }
            (NoteKind::Centre, false) => {
                if self.candidates(candidate.cell).is_subset(self.notes(candidate.cell, kind)) {
                    self.eliminated.insert(candidate);
                }
                self.centre.remove(candidate);
            }
        }
    }

    fn fill_notes(&mut self, cells: CellSet) {
        for cell in cells & self.layout().cells() {
            self.centre |=
                Candidates::of(cell, self.puzzle.allowed(cell) - self.eliminated.digits_in(cell));
        }
    }
}
