use std::fmt;
use std::sync::Arc;

use super::{CELLS, Candidate, Cell, CellSet, Digit, DigitSet, House, Layout, SIDE};
use crate::constraint::Constraint;

/// A grid and its givens, none of them repeated in a house or a cage. It may still have no
/// solution, or several: [`Puzzle::solve`] tells.
///
/// It parses from any supported text format and displays as one line.
///
/// ```
/// use ninefold::Puzzle;
///
/// let puzzle: Puzzle = "4... .1.. ..4. 3..1".parse()?;
/// assert_eq!(puzzle.givens().len(), 5);
/// assert_eq!(puzzle.to_string(), "4....1....4.3..1");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    layout: Layout,
    givens: CellSet,
    /// Each cell's given, or 0.
    values: [u8; CELLS],
    /// The digits that a pencil-mark puzzle allows in each cell, where it rules out more than the
    /// givens do.
    allowed: Option<Arc<[DigitSet; CELLS]>>,
}

/// Why givens do not make a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A house holds a digit twice.
    #[error("{digit} is given twice in {house}, at {first} and {second}")]
    #[non_exhaustive]
    Repeated {
        /// The repeated digit.
        digit: Digit,
        /// A house that holds both cells.
        house: House,
        /// The earlier cell.
        first: Cell,
        /// The later cell.
        second: Cell,
    },
    /// The grid is too small for a cell or a digit.
    #[error("{candidate} does not fit a {size}×{size} grid")]
    #[non_exhaustive]
    OutOfRange {
        /// The cell and digit.
        candidate: Candidate,
        /// The grid's side.
        size: usize,
    },
    /// One cell was given two digits.
    #[error("{0} is given two different digits")]
    TwoDigits(Cell),
    /// Two cells hold one digit, where a constraint such as a cage or anti-knight makes them differ.
    #[error("{digit} is given at both {first} and {second}, which {} forbids", constraint.name())]
    #[non_exhaustive]
    Forbidden {
        /// The repeated digit.
        digit: Digit,
        /// The constraint that forbids it.
        constraint: Constraint,
        /// The earlier cell.
        first: Cell,
        /// The later cell.
        second: Cell,
    },
}

impl Puzzle {
    /// A puzzle with these givens.
    ///
    /// # Errors
    /// A given is repeated in a house or against a constraint, or does not fit the layout.
    pub fn new(
        layout: Layout,
        givens: impl IntoIterator<Item = Candidate>,
    ) -> Result<Self, PuzzleError> {
        let (mut cells, mut values) = (CellSet::EMPTY, [0; CELLS]);
        let mut holding = <super::Candidates>::EMPTY;
        for candidate @ Candidate { cell, digit } in givens {
            if !layout.cells().contains(cell) || !layout.digits().contains(digit) {
                return Err(PuzzleError::OutOfRange { candidate, size: layout.size() });
            }
            if let Some(first) = (holding[digit] & layout.peers(cell)).first() {
                let (both, second) = (CellSet::from(first) | cell, cell);
                if let Some(house) = layout.shared_house(both) {
                    return Err(PuzzleError::Repeated { digit, house, first, second });
                } else if let Some(constraint) = layout.parting(both).cloned() {
                    return Err(PuzzleError::Forbidden { digit, constraint, first, second });
                }
            }
            let value = digit.get() as u8;
            if ![0, value].contains(&std::mem::replace(&mut values[cell.index()], value)) {
                return Err(PuzzleError::TwoDigits(cell));
            }
            holding.insert(candidate);
            cells |= cell;
        }
        Ok(Self { layout, givens: cells, values, allowed: None })
    }

    /// The puzzle that gives these cells of a solution.
    pub(crate) fn from_solution(layout: &Layout, solution: &Solution, givens: CellSet) -> Self {
        let mut values = [0; CELLS];
        givens.iter().for_each(|cell| values[cell.index()] = solution.0[cell.index()]);
        Self { layout: layout.clone(), givens, values, allowed: None }
    }

    /// The grid and its rules.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The digit given in a cell.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        Digit::new(usize::from(self.values[cell.index()]))
    }

    /// The cells that hold a given.
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    pub(crate) fn clues(&self) -> impl Iterator<Item = Candidate> {
        self.givens.iter().filter_map(|cell| Some(Candidate::new(cell, self.given(cell)?)))
    }

    /// The digits that the puzzle's statement allows in a cell, before any deduction.
    #[inline]
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        match (self.given(cell), &self.allowed) {
            (Some(digit), _) => digit.into(),
            (None, Some(allowed)) => allowed[cell.index()],
            (None, None) => self.layout.digits(),
        }
    }

    /// Whether pencil marks are part of the puzzle's statement.
    pub(crate) fn has_marks(&self) -> bool {
        self.allowed.is_some()
    }

    /// The same puzzle with its empty cells limited to `marks`.
    pub(crate) fn with_marks(mut self, marks: impl Fn(Cell) -> DigitSet) -> Self {
        let mut allowed = [DigitSet::EMPTY; CELLS];
        let mut rules_out_more = false;
        for cell in self.layout.cells() - self.givens() {
            let seen: DigitSet =
                self.layout.peers(cell).iter().filter_map(|peer| self.given(peer)).collect();
            // A digit that a peer already rules out is no restriction of the marks' own.
            allowed[cell.index()] = (marks(cell) | seen) & self.layout.digits();
            rules_out_more |= allowed[cell.index()] != self.layout.digits();
        }
        self.allowed = rules_out_more.then(|| Arc::new(allowed));
        self
    }

    /// The givens alone.
    pub(crate) fn without_marks(&self) -> Self {
        Self { allowed: None, ..self.clone() }
    }

    /// The same puzzle with `cell` left blank.
    pub(crate) fn without(&self, cell: Cell) -> Self {
        let mut puzzle = self.clone();
        (puzzle.values[cell.index()], puzzle.givens) = (0, self.givens - cell);
        if let Some(allowed) = &mut puzzle.allowed {
            Arc::make_mut(allowed)[cell.index()] = self.layout.digits();
        }
        puzzle
    }

    /// The same puzzle with `cell` left blank, and limited to `digits`.
    pub(crate) fn limited(&self, cell: Cell, digits: DigitSet) -> Self {
        let mut puzzle = self.without(cell);
        let allowed = puzzle.allowed.get_or_insert_with(|| Arc::new([self.layout.digits(); CELLS]));
        Arc::make_mut(allowed)[cell.index()] = digits;
        puzzle
    }

    /// The same givens and marks, on a layout that has some of this one's constraints.
    pub(crate) fn under(&self, layout: Layout) -> Self {
        Self { layout, ..self.clone() }
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}

/// A completed grid. It displays as its digits in reading order.
///
/// ```
/// use ninefold::{Cell, Puzzle};
///
/// let solution = "4....1....4.3..1".parse::<Puzzle>()?.solve()?;
/// assert_eq!(solution.to_string(), "4312213412433421");
/// assert_eq!(solution.digit(Cell::new(1, 2).unwrap()).map(|digit| digit.get()), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution([u8; CELLS]);

impl Solution {
    /// The digit in a cell; none if the cell lies outside the grid.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(usize::from(self.0[cell.index()]))
    }

    /// From the values of the first so many cells, with 0 outside the grid.
    pub(crate) fn from_values<const COUNT: usize>(values: [u8; COUNT]) -> Self {
        let mut all = [0; CELLS];
        all[..COUNT].copy_from_slice(&values);
        Self(all)
    }

    /// Every cell of the grid.
    pub(crate) fn cells(&self) -> CellSet {
        let size = (0..SIDE).take_while(|&across| self.0[Cell::at(0, across).index()] != 0).count();
        CellSet::square(size)
    }

    #[inline]
    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self.digit(candidate.cell) == Some(candidate.digit)
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.cells().iter().filter_map(|cell| Some(Candidate::new(cell, self.digit(cell)?)))
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.candidates().map(|placed| placed.digit.to_char()).collect::<String>())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
