//! Steps, the proofs that they carry, and the checker that stands between finders and users.
//!
//! The checker has two halves: `soundness` and `shape`. Both are kept plain on purpose, share no
//! code with the finders, and never see the solution.

mod fillings;
mod flaw;
mod form;
mod names;
mod premise;
pub(crate) mod shape;
mod soundness;
mod step;
mod technique;
#[cfg(test)]
mod tests;

pub use flaw::{Flaw, ProofPart};
pub(crate) use form::{Branch, Claim, Graph, Node, Proof, Reason, Set, Truth};
pub use names::{UnknownTechnique, other_technique_names, technique_names};
pub(crate) use premise::Premise;
pub use step::Step;
pub use technique::{Family, Technique, TechniqueSet};

use crate::grid::Position;
use crate::search::Unique;

/// Whether the proof supports the step, and is what the step's technique says it is.
pub(crate) fn check(step: &Step, position: &Position, unique: Option<&Unique>) -> Result<(), Flaw> {
    soundness::check(step, position, unique)?;
    shape::check(step, position.layout(), &position.board)
}
