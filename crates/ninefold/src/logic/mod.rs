//! Reasoning: the finders, the order in which they teach, and paths made of their steps.

mod cant_be;
pub(crate) mod catalogue;
mod error;
mod explainer;
mod explanation;
pub(crate) mod finders;
mod ground;
mod judgement;
mod ledger;
mod mistake;
mod moves;
pub(crate) mod narrowing;
mod path;
mod prover;
mod pruning;
mod reliance;
pub(crate) mod scan;
#[cfg(test)]
mod tests;
mod why;

pub use cant_be::{Cause, cant_be};
pub use error::LogicError;
pub use explainer::{Explainer, all_patterns, hurried};
pub use explanation::{Explanation, Hint};
pub use judgement::{Judgement, MoveVerdict, off_grid};
pub(crate) use judgement::{objection, ruled_out};
pub use mistake::Mistake;
pub use moves::{Move, ParseMoveError, read_digit};
pub(crate) use path::Walker;
pub use prover::Prover;
pub use why::{Exclusion, Why};
