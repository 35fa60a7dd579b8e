//! A position as fields that read back exactly, for saves and for crossing between threads.

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::grid::{Candidate, DigitSet, Position, Puzzle};

/// A position, for serde.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Snapshot {
    /// The puzzle on one line.
    pub puzzle: String,
    /// For a puzzle stated in pencil marks, which cannot tell a given from a lone candidate.
    pub givens: Option<String>,
    /// The digits entered.
    pub entered: Vec<Candidate>,
    /// The candidates ruled out by anything but the puzzle and the digits.
    pub removed: Vec<Candidate>,
}

impl Snapshot {
    /// The snapshot of a position.
    pub fn of(position: &Position) -> Self {
        let puzzle = position.puzzle();
        Self {
            puzzle: puzzle.to_string(),
            givens: puzzle.has_marks().then(|| puzzle.without_marks().to_string()),
            entered: position.entries().collect(),
            removed: position.eliminations().sorted(),
        }
    }

    /// The position again.
    ///
    /// # Errors
    /// The puzzle's text is damaged.
    pub fn position(&self) -> Result<Position, ReadError> {
        let mut position = Position::from(self.puzzle.parse::<Puzzle>()?);
        if let Some(givens) = &self.givens {
            let marks =
                |cell| position.digit(cell).map_or(position.candidates(cell), DigitSet::from);
            position = givens.parse::<Puzzle>()?.with_marks(marks).into();
        }
        for &entry in &self.entered {
            position.place(entry);
        }
        self.removed.iter().for_each(|&removed| position.eliminate(removed));
        Ok(position)
    }
}
