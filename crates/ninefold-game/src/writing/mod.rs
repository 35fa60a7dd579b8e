mod plan;
mod replay;

use ninefold::internal::{Breach, breaches, has_marks};
use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, Layout, Position, Puzzle, Solution};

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
    /// The centre note that the last change wrote, if it wrote one.
    just_noted: Option<(CellSet, Digit)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Square {
    digit: Option<Digit>,
    centre: DigitSet,
    corner: DigitSet,
    /// Whether the centre notes were filled in for the player.
    is_filled: bool,
    /// What was struck from such notes, or by a hint.
    eliminated: DigitSet,
    /// What was taken out of a full set of the player's own notes. It rules nothing out.
    dropped: DigitSet,
    /// A bit for each colour, from bit 1.
    colours: u8,
    /// For each digit, the colour of its note or 0.
    note_colours: [u8; 16],
}

impl Writing {
    pub(crate) fn after(puzzle: &Puzzle, changes: &[Change]) -> Self {
        let square = |cell| Square { digit: puzzle.given(cell), ..Square::default() };
        let squares = puzzle.layout().cells().iter().map(square).collect();
        let mut writing = Self { start: puzzle.clone().into(), squares, just_noted: None };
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

    /// Whether a cell's notes were filled in and show every candidate, so that a missing one is
    /// seen to be ruled out.
    pub fn shows_candidates(&self, cell: Cell) -> bool {
        self.square(cell).is_filled && self.is_full(cell)
    }

    /// A cell's colours, from 1.
    pub fn colours(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        let colours = self.square(cell).colours;
        (1..=COLOURS).filter(move |colour| colours >> colour & 1 == 1)
    }

    /// The first of them.
    pub fn colour(&self, cell: Cell) -> Option<u8> {
        self.colours(cell).next()
    }

    /// The colour of a note that shows.
    pub(crate) fn note_colour(&self, Candidate { cell, digit }: Candidate) -> Option<u8> {
        let colour = self.square(cell).note_colours[digit.get() - 1];
        (colour > 0 && self.all_notes(cell).contains(digit)).then_some(colour)
    }

    /// The notes of either kind that show in a cell.
    pub fn all_notes(&self, cell: Cell) -> DigitSet {
        self.notes(cell, NoteKind::Centre) | self.notes(cell, NoteKind::Corner)
    }

    pub(crate) fn has_notes(&self) -> bool {
        self.empty_cells().iter().any(|cell| !self.all_notes(cell).is_empty())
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

    /// The cells whose digit stands twice in a house, or breaks another constraint.
    pub fn clashes(&self) -> CellSet {
        let repeats = self.cells_where(|cell, square| {
            square.digit.is_some_and(|digit| self.seen(cell).contains(digit))
        });
        let broken = breaches(self.layout(), &|cell| self.digit(cell));
        broken.iter().fold(repeats, |cells, breach| cells | breach.cells)
    }

    /// A constraint other than a house that this digit breaks, or would break.
    pub(crate) fn breach_by(&self, Candidate { cell, digit }: Candidate) -> Option<Breach> {
        let with_it = |other| if other == cell { Some(digit) } else { self.digit(other) };
        breaches(self.layout(), &with_it).into_iter().find(|breach| breach.cells.contains(cell))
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

    /// The position, less what the player has rightly dropped from full sets of their own notes.
    pub(crate) fn pencilled_position(&self, solution: &Solution) -> Position {
        let mut position = self.position();
        for (cell, &Square { dropped, .. }) in self.each() {
            let is_right = solution.digit(cell).is_some_and(|truth| !dropped.contains(truth));
            if !dropped.is_empty() && is_right && self.is_pencilled(cell) {
                dropped.iter().for_each(|digit| position.eliminate(Candidate::new(cell, digit)));
            }
        }
        position
    }

    /// The position that the right digits make, with or without what was rightly struck or dropped.
    pub(crate) fn sound_position(&self, solution: &Solution, with_strikes: bool) -> Position {
        let mut position = self.start.clone();
        for (cell, square) in self.each() {
            let Some(truth) = solution.digit(cell) else { continue };
            if square.digit == Some(truth) {
                position.place(Candidate::new(cell, truth));
            }
            let struck =
                ((square.eliminated | square.dropped) - truth).iter().filter(|_| with_strikes);
            struck.for_each(|digit| position.eliminate(Candidate::new(cell, digit)));
        }
        position
    }

    /// The cells, filled or not, whose true digit is ruled out.
    pub(crate) fn lost_cells(&self, solution: &Solution) -> CellSet {
        self.cells_where(|cell, _| self.has_lost(cell, solution))
    }

    pub(crate) fn wrong_cells(&self, solution: &Solution) -> CellSet {
        self.cells_where(|cell, it| it.digit.is_some() && it.digit != solution.digit(cell))
    }

    /// The empty cells whose true digit is ruled out.
    pub(crate) fn spoilt_cells(&self, solution: &Solution) -> CellSet {
        self.lost_cells(solution) & self.empty_cells()
    }

    /// The cells that stand in the way of finishing: the wrong and the spoilt.
    pub(crate) fn mistaken_cells(&self, solution: &Solution) -> CellSet {
        self.wrong_cells(solution) | self.spoilt_cells(solution)
    }

    fn has_lost(&self, cell: Cell, solution: &Solution) -> bool {
        solution.digit(cell).is_some_and(|truth| self.square(cell).eliminated.contains(truth))
    }

    fn is_full(&self, cell: Cell) -> bool {
        self.candidates(cell).is_subset(self.notes(cell, NoteKind::Centre))
    }

    /// Whether the player has noted each of a cell's candidates by hand, now or earlier.
    fn is_pencilled(&self, cell: Cell) -> bool {
        let Square { is_filled, dropped, .. } = self.square(cell);
        !is_filled && self.candidates(cell).is_subset(self.notes(cell, NoteKind::Centre) | dropped)
    }

    fn seen(&self, cell: Cell) -> DigitSet {
        self.layout().peers(cell).iter().filter_map(|peer| self.digit(peer)).collect()
    }

    /// The digits that an empty cell does not see.
    pub fn unseen(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() {
            DigitSet::EMPTY
        } else {
            self.layout().digits() - self.seen(cell)
        }
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        (self.unseen(cell) & self.start.candidates(cell)) - self.square(cell).eliminated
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
}
