use ninefold::internal::has_marks;
use ninefold::{
    Candidate, Cell, CellSet, Digit, DigitSet, Layout, Position, Puzzle, PuzzleError, Solution,
};

use crate::change::{Change, NoteKind};
use crate::game::Refusal;

/// The number of colours that a cell can be painted in.
pub const COLOURS: u8 = 6;

/// All that is written on the grid.
///
/// A digit hides itself in its peers' notes rather than erasing them, so they come back when it
/// goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Writing {
    /// The puzzle before any move.
    start: Position,
    /// In reading order.
    squares: Vec<Square>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Square {
    digit: Option<Digit>,
    centre: DigitSet,
    corner: DigitSet,
    /// What was struck from a full set of notes, or by a hint.
    eliminated: DigitSet,
    colour: u8,
}

impl Writing {
    pub(crate) fn after(puzzle: &Puzzle, changes: &[Change]) -> Self {
        let square = |cell| Square { digit: puzzle.given(cell), ..Square::default() };
        let squares = puzzle.layout().cells().iter().map(square).collect();
        let mut writing = Self { start: puzzle.clone().into(), squares };
        if has_marks(puzzle) {
            writing.fill_notes(writing.empty_cells());
        }
        changes.iter().for_each(|change| writing.apply(change));
        writing
    }

    fn layout(&self) -> &Layout {
        self.start.layout()
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row() - 1) * self.layout().size() + cell.col() - 1
    }

    fn square(&self, cell: Cell) -> Square {
        let is_on_grid = self.layout().cells().contains(cell);
        if is_on_grid { self.squares[self.index(cell)] } else { Square::default() }
    }

    fn each(&self) -> impl Iterator<Item = (Cell, &Square)> {
        self.layout().cells().iter().zip(&self.squares)
    }

    fn cells_where(&self, holds: impl Fn(Cell, &Square) -> bool) -> CellSet {
        self.each().filter(|&(cell, square)| holds(cell, square)).map(|(cell, _)| cell).collect()
    }

    /// The digit given or entered in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.square(cell).digit
    }

    /// The notes that show in a cell.
    pub fn notes(&self, cell: Cell, kind: NoteKind) -> DigitSet {
        let Square { centre, corner, .. } = self.square(cell);
        self.unseen(cell) & if kind == NoteKind::Centre { centre } else { corner }
    }

    /// A cell's colour, from 1.
    pub fn colour(&self, cell: Cell) -> Option<u8> {
        Some(self.square(cell).colour).filter(|colour| *colour > 0)
    }

    pub fn empty_cells(&self) -> CellSet {
        self.cells_where(|_, square| square.digit.is_none())
    }

    /// The cells that hold a digit.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells_where(|_, square| square.digit == Some(digit))
    }

    /// How many more times a digit must be placed.
    pub fn remaining(&self, digit: Digit) -> usize {
        self.layout().size().saturating_sub(self.cells_with(digit).len())
    }

    /// The cells whose digit stands twice in a house.
    pub fn repeats(&self) -> CellSet {
        self.cells_where(|cell, square| {
            square.digit.is_some_and(|digit| self.seen(cell).contains(digit))
        })
    }

    pub(crate) fn position(&self) -> Position {
        let mut position = self.start.clone();
        for (cell, square) in self.each() {
            square.digit.map(|digit| position.place(Candidate::new(cell, digit)));
            square
                .eliminated
                .iter()
                .for_each(|digit| position.eliminate(Candidate::new(cell, digit)));
        }
        position
    }

    pub(crate) fn agrees_with(&self, solution: &Solution) -> bool {
        self.each().all(|(cell, square)| match (square.digit, solution.digit(cell)) {
            (None, Some(truth)) => !square.eliminated.contains(truth),
            (written, truth) => written == truth,
        })
    }

    fn seen(&self, cell: Cell) -> DigitSet {
        self.layout().peers(cell).iter().filter_map(|peer| self.digit(peer)).collect()
    }

    /// The digits that an empty cell does not see.
    fn unseen(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() {
            DigitSet::EMPTY
        } else {
            self.layout().digits() - self.seen(cell)
        }
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        (self.unseen(cell) & self.start.candidates(cell)) - self.square(cell).eliminated
    }

    fn in_the_way(&self, wanted @ Candidate { cell, digit }: Candidate) -> Option<Refusal> {
        let other = (self.cells_with(digit) & self.layout().peers(cell)).first()?;
        // The library knows which rule the two would break.
        match Puzzle::new(self.layout().clone(), [Candidate::new(other, digit), wanted]) {
            Err(PuzzleError::Repeated { house, .. }) => {
                Some(Refusal::Repeated { digit, cell: other, house })
            }
            _ => None,
        }
    }

    /// The cells that are the player's to change.
    fn own(&self, cells: CellSet, digits: DigitSet) -> Result<CellSet, Refusal> {
        if !cells.is_subset(self.layout().cells()) || !digits.is_subset(self.layout().digits()) {
            return Err(Refusal::OutOfRange(self.layout().size()));
        }
        let own = cells & self.start.empty_cells();
        match cells.first() {
            None => Err(Refusal::Nothing("no cell is selected")),
            Some(given) if own.is_empty() => Err(Refusal::Given(given)),
            Some(_) => Ok(own),
        }
    }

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
        let painted = selected & self.cells_where(|_, square| square.colour > 0);
        let own = self.own(selected, DigitSet::EMPTY);
        let cells = own.unwrap_or_default();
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
        Ok(Change::Note { cells, digit, kind, on })
    }

    pub(crate) fn plan_fill(&self) -> Result<Change, Refusal> {
        let notes = |cell| self.notes(cell, NoteKind::Centre);
        let lacking = self.cells_where(|cell, _| !self.candidates(cell).is_subset(notes(cell)));
        let bare: CellSet = lacking.iter().filter(|&cell| notes(cell).is_empty()).collect();
        let cells = [bare, lacking].into_iter().find(|cells| !cells.is_empty());
        cells
            .map(|cells| Change::FillNotes { cells })
            .ok_or(Refusal::Nothing("every candidate is already noted"))
    }

    pub(crate) fn plan_colour(&self, selected: CellSet, colour: u8) -> Result<Change, Refusal> {
        let cells = selected & self.layout().cells();
        if cells.is_empty() || !(1..=COLOURS).contains(&colour) {
            return Err(Refusal::Nothing("colours are numbered from 1 to 6"));
        }
        let clears = cells.iter().all(|cell| self.colour(cell) == Some(colour));
        Ok(Change::Colour { cells, colour: if clears { 0 } else { colour } })
    }

    pub(crate) fn apply(&mut self, change: &Change) {
        match *change {
            Change::Place(candidate) => self.place(candidate),
            Change::Erase { cells } => self.erase(cells),
            Change::ClearNotes { cells } => self.change(cells, |square| {
                *square =
                    Square { digit: square.digit, colour: square.colour, ..Square::default() };
            }),
            Change::Note { cells, digit, kind, on } => {
                cells.iter().for_each(|cell| self.note(Candidate::new(cell, digit), kind, on));
            }
            Change::FillNotes { cells } => self.fill_notes(cells),
            Change::Colour { cells, colour } => {
                self.change(cells, |square| square.colour = colour.min(COLOURS))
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
                for &Candidate { cell, digit } in remove {
                    self.change(cell.into(), |square| {
                        square.eliminated |= digit;
                        square.centre -= digit;
                        square.corner -= digit;
                    });
                }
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

    fn erase(&mut self, cells: CellSet) {
        self.change(cells & self.start.empty_cells(), |square| square.digit = None);
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let own = self.own(cell.into(), digit.into()).unwrap_or_default();
        self.change(own, |square| square.digit = Some(digit));
    }

    fn note(&mut self, Candidate { cell, digit }: Candidate, kind: NoteKind, on: bool) {
        let is_full = self.candidates(cell).is_subset(self.notes(cell, NoteKind::Centre));
        self.change(cell.into(), |square| match (kind, on) {
            (NoteKind::Corner, true) => square.corner |= digit,
            (NoteKind::Corner, false) => square.corner -= digit,
            (NoteKind::Centre, true) => {
                square.centre |= digit;
                square.eliminated -= digit;
            }
            (NoteKind::Centre, false) => {
                square.centre -= digit;
                if is_full {
                    square.eliminated |= digit;
                }
            }
        });
    }

    fn fill_notes(&mut self, cells: CellSet) {
        for cell in cells {
            // What the givens hide is noted too, or stored games would not replay as they did.
            let hidden: DigitSet = self
                .layout()
                .peers(cell)
                .iter()
                .filter_map(|peer| self.start.digit(peer))
                .collect();
            let open = self.start.candidates(cell) | hidden;
            self.change(cell.into(), |square| square.centre |= open - square.eliminated);
        }
    }
}
