use super::Mistake;
use crate::budget::Stopped;
use crate::proof::Flaw;
use crate::search::SolveError;

/// Why a position gets no deductions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogicError {
    /// No grid fits the givens.
    #[error("{}", SolveError::Unsolvable)]
    Unsolvable,
    /// More than one grid fits the givens.
    #[error("{}", SolveError::Multiple)]
    Multiple,
    /// The puzzle is sound, but the position is not.
    #[error("{0}")]
    Mistake(Mistake),
    /// The search ended early. This never means that there is no step.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The checker refused a step. That is a defect in this library, and worth reporting.
    #[error("a step was withheld because {0}")]
    Unproven(#[from] Flaw),
}

impl From<SolveError> for LogicError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Unsolvable => Self::Unsolvable,
            SolveError::Multiple => Self::Multiple,
            SolveError::Stopped(stopped) => Self::Stopped(stopped),
        }
    }
}
