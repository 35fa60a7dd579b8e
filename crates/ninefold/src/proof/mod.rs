//! Steps, the proofs that they carry, and the checker that stands between finders and users.

mod checker;
mod form;
mod step;
mod technique;
#[cfg(test)]
mod tests;

pub use checker::Flaw;
pub(crate) use checker::check;
pub(crate) use form::{Branch, Claim, Graph, Node, Proof, Reason, Set, Truth};
pub use step::Step;
pub use technique::{Family, Technique, TechniqueSet, UnknownTechnique};
