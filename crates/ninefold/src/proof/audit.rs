//! Checks steps that come from anywhere, within a bound on the work.

use std::cell::OnceCell;

use super::{Flaw, Step, check};
use crate::budget::{Budget, Meter};
use crate::grid::{Position, Puzzle};
use crate::search::Solver;

/// The first step of a path that does not follow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("step {} (index {index}): {flaw}", index + 1)]
pub struct PathFlaw {
    index: usize,
    flaw: Box<Flaw>,
}

impl PathFlaw {
    /// The step's place in the path, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// What is wrong with it.
    pub fn flaw(&self) -> Flaw {
        *self.flaw
    }
}

/// The checking of some steps on one puzzle.
pub(crate) struct Audit<'a> {
    puzzle: &'a Puzzle,
    budget: Budget,
    meter: Meter,
    /// Whether the puzzle has one solution, once a step has counted on that.
    is_unique: OnceCell<bool>,
}

impl<'a> Audit<'a> {
    /// The budget holds for all the steps together, and again for the proof of uniqueness.
    pub fn new(puzzle: &'a Puzzle, budget: Budget) -> Self {
        Self { puzzle, meter: budget.meter(), budget, is_unique: OnceCell::new() }
    }

    /// `position` is one of its puzzle.
    pub fn check(&self, step: &Step, position: &Position) -> Result<(), Flaw> {
        let prove = || Solver::new().budget(self.budget.clone()).solve(self.puzzle).is_ok();
        check(step, position, &|| *self.is_unique.get_or_init(prove), &self.meter)
    }
}

impl Position {
    /// Checks steps one after another from this position, and gives the one that they reach. The
    /// puzzle is solved only if a step counts on its having one solution, and then only once.
    ///
    /// ```
    /// use ninefold::{Position, Step};
    ///
    /// let start: Position = "4....1....4.3..1".parse()?;
    /// let step: Step = r#"{
    ///     "technique": "naked-single",
    ///     "place": [{"row": 2, "col": 1, "digit": 2}],
    ///     "proof": {"form": "single", "of": {"kind": "cell", "cell": "r2c1"}}
    /// }"#.parse()?;
    /// assert_eq!(start.check_path(&[step.clone()])?.empty_cells().len(), 10);
    /// assert_eq!(start.check_path(&[step.clone(), step]).unwrap_err().index(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A step does not follow, or is not what its technique says, or the default [`Budget`] ran out.
    pub fn check_path(&self, steps: &[Step]) -> Result<Self, PathFlaw> {
        let (audit, mut position) = (Audit::new(self.puzzle(), Budget::default()), self.clone());
        for (index, step) in steps.iter().enumerate() {
            audit.check(step, &position).map_err(|flaw| PathFlaw { index, flaw: flaw.into() })?;
            position.apply(step);
        }
        Ok(position)
    }
}
