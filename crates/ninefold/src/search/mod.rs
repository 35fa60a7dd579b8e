//! Solving and counting by trial.

pub(crate) mod general;
mod lanes;
pub(crate) mod reference;
mod solver;
#[cfg(test)]
mod tests;
mod true_candidates;
mod verdict;

use std::ops::ControlFlow;

pub use lanes::{Counted, Engine};
pub use solver::Solver;
pub use true_candidates::TrueCandidates;
pub use verdict::Verdict;

use crate::budget::{Budget, Stopped};
use crate::grid::{Puzzle, Solution};

/// Why a puzzle has no one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No grid fits the givens.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// More than one grid fits the givens.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// The search ended without an answer.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Evidence that a puzzle has exactly one solution. Only this module can make it, and it does not
/// tell the solution.
#[derive(Clone, Debug)]
pub(crate) struct Unique(Puzzle);

impl Unique {
    pub fn prove(puzzle: &Puzzle, budget: &Budget) -> Result<(Self, Solution), SolveError> {
        let solution = Solver::new().budget(budget.for_solving()).solve(puzzle)?;
        Ok((Self(puzzle.clone()), solution))
    }

    pub fn is_about(&self, puzzle: &Puzzle) -> bool {
        self.0 == *puzzle
    }
}

/// A visitor that shows `each` the first `limit` solutions, or at least one.
pub(crate) fn up_to(
    limit: u64,
    mut each: impl FnMut(Solution),
) -> impl FnMut(Solution) -> ControlFlow<()> {
    let mut count = 0;
    move |solution| {
        each(solution);
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Puzzle {
    /// The solution, with the assurance that there is no other.
    ///
    /// ```
    /// use ninefold::{Puzzle, SolveError};
    ///
    /// let puzzle: Puzzle = "4....1....4.3..1".parse()?;
    /// assert_eq!(puzzle.solve()?.to_string(), "4312213412433421");
    ///
    /// let loose: Puzzle = "4...............".parse()?;
    /// assert_eq!(loose.solve(), Err(SolveError::Multiple));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no solution, or several, or as for [`Puzzle::count_solutions`].
    pub fn solve(&self) -> Result<Solution, SolveError> {
        Solver::new().solve(self)
    }

    /// The number of solutions, or `limit` if there are at least that many.
    ///
    /// ```
    /// let empty: ninefold::Puzzle = "................".parse()?;
    /// assert_eq!(empty.count_solutions(1000)?, 288);
    /// assert_eq!(empty.count_solutions(10)?, 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The search spent the default [`Budget`](crate::Budget), some minutes' work, without finding
    /// a further solution or proving that there is none. [`Solver::budget`] sets another, and lets
    /// you cancel.
    pub fn count_solutions(&self, limit: u64) -> Result<u64, Stopped> {
        Solver::new().count(self, limit)
    }
}
