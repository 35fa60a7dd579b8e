use super::characters::{NO_CANDIDATES, is_blank, to_ascii};
use super::table;
use crate::grid::{Digit, DigitSet};
use crate::words::quote;

/// What a notation says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Nothing, or a sign for a blank.
    Blank,
    /// A digit of the puzzle.
    Given(Digit),
    /// A digit of the player's.
    Entered(Digit),
    /// The candidates that are left.
    Marks(DigitSet),
}

impl Entry {
    /// What a field of a table says, if it is a digit or a blank.
    pub fn from_text(text: &str) -> Option<Self> {
        table::entry(&to_ascii(text))
    }

    pub(super) fn from_char(symbol: char) -> Option<Self> {
        Digit::from_char(symbol).map(Self::Given).or(is_blank(symbol).then_some(Self::Blank))
    }

    pub(super) fn digit(self) -> Option<Digit> {
        match self {
            Self::Blank => None,
            Self::Given(digit) | Self::Entered(digit) => Some(digit),
            Self::Marks(digits) => digits.single(),
        }
    }

    /// A group of a pencil-mark grid, such as `278`, `*19#` or `u5`.
    pub(super) fn from_group(group: &str) -> Result<Self, String> {
        let not_candidates = || format!("{} is not a list of candidates", quote(group));
        if group == NO_CANDIDATES {
            return Ok(Self::Marks(DigitSet::EMPTY));
        }
        let mut digits = DigitSet::EMPTY;
        for symbol in group.chars().filter(char::is_ascii_digit) {
            let digit = Digit::from_char(symbol).filter(|&digit| !digits.contains(digit));
            digits |= digit.ok_or_else(not_candidates)?;
        }
        match digits.single() {
            Some(digit) if group.starts_with('u') && group.len() == 2 => Ok(Self::Entered(digit)),
            _ if digits.is_empty() => Err(not_candidates()),
            _ => Ok(Self::Marks(digits)),
        }
    }
}
