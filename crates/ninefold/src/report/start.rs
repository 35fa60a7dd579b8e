//! The position that an answer starts from.

use serde::{Deserialize, Serialize};

use crate::format::Snapshot;
use crate::grid::{Candidate, Position};

/// A [`Snapshot`] under the same names, any of which but `puzzle` may be left out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Start {
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    givens: Option<String>,
    #[serde(default)]
    entered: Vec<Candidate>,
    #[serde(default)]
    removed: Vec<Candidate>,
}

impl Start {
    pub fn of(position: &Position) -> Self {
        let Snapshot { puzzle, givens, entered, removed } = Snapshot::of(position);
        Self { puzzle, givens, entered, removed }
    }

    /// The position again.
    ///
    /// # Errors
    /// The puzzle is damaged, or an entry is no candidate, for the reason given.
    pub fn position(self) -> Result<Position, String> {
        let Self { puzzle, givens, entered, removed } = self;
        let stated = Snapshot { puzzle, givens, entered: Vec::new(), removed: Vec::new() };
        let mut position = stated.position().map_err(|it| super::Failure::from(it).message)?;
        for entry in entered {
            if !position.board.has(entry) {
                return Err(format!("the entry {entry} is no candidate"));
            }
            position.place(entry);
        }
        removed.into_iter().for_each(|removed| position.eliminate(removed));
        Ok(position)
    }
}
