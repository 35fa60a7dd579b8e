//! Reasoning: the finders, the order in which they teach, and paths made of their steps.

mod cant_be;
pub(crate) mod catalogue;
mod explainer;
mod explanation;
pub(crate) mod finders;
mod ledger;
mod mistake;
pub(crate) mod narrowing;
mod path;
mod pruning;
pub(crate) mod scan;
#[cfg(test)]
mod tests;
mod why;

pub use cant_be::{Cause, cant_be};
pub use explainer::{Explainer, LogicError};
pub use explanation::{Explanation, Hint};
pub use mistake::Mistake;
pub(crate) use path::Walker;
pub use why::{Exclusion, Why};
