//! The vocabulary of Sudoku: cells, digits, houses, layouts, puzzles and positions.

mod board;
mod candidate;
mod candidates;
mod cell;
mod cell_set;
mod digit;
mod geometry;
mod house;
mod layout;
mod numerals;
mod position;
mod puzzle;
mod set;
mod width;

pub(crate) use board::Board;
pub use candidate::Candidate;
pub(crate) use candidates::Candidates;
pub use cell::{Cell, ParseCellError};
pub use cell_set::CellSet;
pub use digit::{Digit, DigitSet, parse_digit};
pub use house::{House, HouseKind, HouseSet};
pub use layout::{Layout, LayoutError};
pub use numerals::Numerals;
pub use position::Position;
pub use puzzle::{Puzzle, PuzzleError, Solution};
pub(crate) use width::{Cells, CornerSet, LayoutIn, in_width};

pub use crate::constraint::Rules;

/// The side of the largest grid. Smaller grids sit in its top left corner.
pub(crate) const SIDE: usize = 16;
/// The length of any table with an entry for each cell.
pub(crate) const CELLS: usize = SIDE * SIDE;
/// The side of the corner that holds a classic grid. Its cells are numbered first.
pub(crate) const CORNER_SIDE: usize = 9;
pub(crate) const CORNER_CELLS: usize = CORNER_SIDE * CORNER_SIDE;
