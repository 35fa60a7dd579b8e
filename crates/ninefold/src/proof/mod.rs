//! Steps, the proofs that they carry, and the checker that stands between finders and users.
//!
//! The checker has two halves: `soundness` and `shape`. Both are kept plain on purpose, share no
//! code with the finders, and never see the solution.

mod audit;
mod fillings;
mod flaw;
mod form;
mod names;
mod parse;
mod premise;
pub(crate) mod shape;
mod soundness;
mod step;
mod technique;
#[cfg(test)]
mod tests;

pub(crate) use audit::Audit;
pub use audit::PathFlaw;
pub(crate) use flaw::FlawKind;
pub use flaw::{Flaw, ProofPart};
pub(crate) use form::{Branch, Claim, Graph, Node, Proof, Reason, Set, Truth};
pub use names::{UnknownTechnique, other_technique_names, technique_names};
pub use parse::ParseStepError;
pub(crate) use premise::Premise;
pub use step::Step;
pub use technique::{Family, Technique, TechniqueSet};

use crate::budget::{Budget, Meter};
use crate::grid::Position;

/// Whether the proof supports the step, and is what the step's technique says it is. `is_unique`
/// is asked only if the proof counts on the puzzle's having one solution.
pub(crate) fn check(
    step: &Step,
    position: &Position,
    is_unique: &dyn Fn() -> bool,
    meter: &Meter,
) -> Result<(), Flaw> {
    soundness::check(step, position, is_unique, meter)?;
    shape::check(step, position.layout(), &position.board)
}

/// Whether a step would pass if the puzzle had one solution, so that the sentences can tell it.
pub(crate) fn can_be_told(step: &Step, position: &Position) -> bool {
    check(step, position, &|| true, &Budget::default().meter()).is_ok()
}
