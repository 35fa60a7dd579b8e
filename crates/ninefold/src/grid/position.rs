use std::fmt;

use super::{Board, Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Layout, Puzzle};

/// A puzzle part-way through: its givens, the digits entered since, and the candidates left.
/// It may hold mistakes.
///
/// It parses from any supported text format.
///
/// ```
/// use ninefold::{Candidate, Cell, Digit, Position};
///
/// let mut position: Position = "4....1....4.3..1".parse()?;
/// let cell = Cell::new(1, 2).unwrap();
/// assert_eq!(position.candidates(cell).to_string(), "23");
///
/// position.eliminate(Candidate::new(cell, Digit::new(2).unwrap()));
/// assert_eq!(position.candidates(cell).to_string(), "3");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    pub(crate) board: Board,
}

impl Position {
    /// The puzzle that this position belongs to.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The grid and its rules.
    #[inline]
    pub fn layout(&self) -> &Layout {
        self.puzzle.layout()
    }

    /// The digit given or entered in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.board.value(cell)
    }

    /// The digits not yet ruled out for an empty cell; none for a filled one.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.board.options(cell)
    }

    /// The cells still to fill.
    pub fn empty_cells(&self) -> CellSet {
        self.board.empty()
    }

    /// Enters a digit, right or wrong, and takes it out of the cell's peers.
    /// Returns `false`, changing nothing, unless the cell is empty and the grid has that digit.
    pub fn place(&mut self, candidate: Candidate) -> bool {
        let fits = self.board.empty().contains(candidate.cell)
            && self.layout().digits().contains(candidate.digit);
        if fits {
            self.board.place(self.puzzle.layout(), candidate);
        }
        fits
    }

    /// Rules a candidate out, rightly or wrongly.
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.board.remove(candidate);
    }

    pub(crate) fn parts_mut(&mut self) -> (&Layout, &mut Board) {
        (self.puzzle.layout(), &mut self.board)
    }

    /// The digits entered since the start.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Candidate> {
        let cells = (self.layout().cells() - self.puzzle.givens()).iter();
        cells.filter_map(|cell| Some(Candidate::new(cell, self.digit(cell)?)))
    }

    /// The candidates ruled out by something other than the puzzle and the digits on the board.
    pub(crate) fn eliminations(&self) -> Candidates {
        let mut plain = Board::new(&self.puzzle);
        self.entries().for_each(|entry| plain.place(self.layout(), entry));
        *plain.candidates() - *self.board.candidates()
    }
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        Self { board: Board::new(&puzzle), puzzle }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("puzzle", &self.puzzle)
            .field("entries", &self.entries().collect::<Vec<_>>())
            .field("eliminations", &self.eliminations())
            .finish()
    }
}
