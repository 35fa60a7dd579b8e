//! What a solver claims of one candidate.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Board, Candidate, Digit, parse_digit};

/// A placement or an elimination. It parses from and displays as `r4c3=6` or `r4c3<>6`.
///
/// ```
/// use ninefold::Move;
///
/// let struck: Move = "r4c3<>6".parse()?;
/// assert_eq!(struck, Move::Remove(struck.candidate()));
/// assert_eq!("R12C10 = 12".parse::<Move>()?.to_string(), "r12c10=C");
/// # Ok::<(), ninefold::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The cell holds the digit.
    Place(Candidate),
    /// It does not.
    Remove(Candidate),
}

impl Move {
    /// The cell and the digit.
    pub fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Place(candidate) => Self::Remove(candidate),
            Self::Remove(candidate) => Self::Place(candidate),
        }
    }

    pub(crate) fn is_made_on(self, board: &Board) -> bool {
        let holds = |Candidate { cell, digit }| board.value(cell) == Some(digit);
        match self {
            Self::Place(candidate) => holds(candidate),
            Self::Remove(candidate) => !board.has(candidate) && !holds(candidate),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(candidate) => candidate.fmt(f),
            Self::Remove(Candidate { cell, digit }) => write!(f, "{cell}<>{digit}"),
        }
    }
}

/// A text that is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a move is one cell and one digit: r4c3=6 puts 6 in row 4, column 3, and r4c3<>6 rules it out"
)]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let removal = ["<>", "!=", "≠"].into_iter().find_map(|sign| text.split_once(sign));
        let (cell, digit) = removal.or_else(|| text.split_once('=')).ok_or(ParseMoveError)?;
        let digit = read_digit(digit.trim());
        let (cell, digit) = cell.trim().parse().ok().zip(digit).ok_or(ParseMoveError)?;
        let kind = if removal.is_some() { Self::Remove } else { Self::Place };
        Ok(kind(Candidate::new(cell, digit)))
    }
}

/// A digit as a person types it: above 9, as a letter or a number.
pub fn read_digit(text: &str) -> Option<Digit> {
    text.parse().map_or_else(|_| Digit::new(text.parse().ok()?), parse_digit)
}
