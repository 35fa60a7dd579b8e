//! What happened beside the moves in force, kept for the review. Its serialised form is part of the
//! save format.

use ninefold::{Candidate, Solution};
use serde::{Deserialize, Serialize};

use crate::change::Change;
use crate::writing::Writing;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Aside {
    /// How many of the changes in force came before it.
    pub at: usize,
    pub kind: AsideKind,
    /// What the hint would do, or what the mistake did.
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AsideKind {
    /// A hint that gave away where to look, or which technique.
    Glanced,
    /// A hint, or the answer to "why not?", that was shown in full.
    Shown,
    /// A mistake that was undone.
    Undone,
}

/// The first mistake that some changes make on `writing`, as a change that needs none of the others.
pub(crate) fn first_mistake(
    mut writing: Writing,
    changes: &[Change],
    solution: &Solution,
) -> Option<Change> {
    changes.iter().find_map(|change| {
        let lost = writing.lost_cells(solution);
        writing.apply(change);
        match change {
            Change::Place(it) => {
                (solution.digit(it.cell) != Some(it.digit)).then(|| change.clone())
            }
            _ => {
                let cell = (writing.lost_cells(solution) - lost).first()?;
                Some(Change::striking(vec![Candidate::new(cell, solution.digit(cell)?)]))
            }
        }
    })
}
