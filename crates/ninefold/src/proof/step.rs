use serde::{Deserialize, Serialize};

use super::{Audit, Flaw, Proof, Technique};
use crate::budget::Budget;
use crate::grid::{Board, Candidate, Candidates, Cells, Layout, Position};
use crate::logic::Move;

/// One deduction: a technique, what it places or removes, and its proof.
///
/// Every step that the library finds has passed its checker. It serializes with `technique`,
/// `place`, `remove` and `proof`, and parses from that JSON. A step that was parsed proves nothing
/// until it has passed [`Step::check`] or [`Position::check_path`].
///
/// ```
/// use ninefold::{Explainer, Position};
///
/// let mut position: Position = "4....1....4.3..1".parse()?;
/// let hint = Explainer::new().hint(&position)?.unwrap();
/// let step = hint.step();
/// step.check(&position)?;
/// position.apply(step);
/// assert_eq!(position.digit(step.placements()[0].cell), Some(step.placements()[0].digit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub(crate) technique: Technique,
    #[serde(default)]
    pub(crate) place: Vec<Candidate>,
    #[serde(default)]
    pub(crate) remove: Vec<Candidate>,
    pub(crate) proof: Proof,
}

impl Step {
    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits placed. Each also leaves its cell's peers, which is not listed as a removal.
    pub fn placements(&self) -> &[Candidate] {
        &self.place
    }

    /// The candidates removed.
    pub fn removals(&self) -> &[Candidate] {
        &self.remove
    }

    /// Checks the proof against a position.
    ///
    /// # Errors
    /// The step does not follow from this position, or is not there what its technique says.
    pub fn check(&self, position: &Position) -> Result<(), Flaw> {
        Audit::new(position.puzzle(), Budget::default()).check(self, position)
    }

    /// What it does: its placements, then its removals.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let placed = self.place.iter().copied().map(Move::Place);
        placed.chain(self.remove.iter().copied().map(Move::Remove))
    }

    pub(crate) fn removed(&self) -> Candidates {
        self.remove.iter().copied().collect()
    }

    pub(crate) fn apply_to<C: Cells>(&self, layout: &Layout, board: &mut Board<C>) {
        self.remove.iter().for_each(|&candidate| board.remove(candidate));
        for &candidate in &self.place {
            if board.has(candidate) {
                board.place(layout, candidate);
            }
        }
    }
}

impl Position {
    /// Makes a step's placements and removals, as far as they are still candidates.
    pub fn apply(&mut self, step: &Step) {
        let (layout, board) = self.parts_mut();
        step.apply_to(layout, board);
    }
}
