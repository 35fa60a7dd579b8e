//! How far the puzzle in the editor is from having one solution.

use ninefold::{Budget, CellSet, Puzzle, Solver, Stopped};

/// Solutions are counted up to here.
const MOST: u64 = 10_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    solutions: u64,
    /// The cells in which solutions differ.
    pub in_doubt: CellSet,
}

impl Survey {
    /// The work that each of its searches is given: a second or two.
    pub const WORK: u64 = 30_000_000;

    pub fn of(puzzle: &Puzzle, budget: Budget) -> Result<Self, Stopped> {
        let mut solver = Solver::new().budget(budget);
        let solutions = solver.count(puzzle, MOST)?;
        Ok(Self { solutions, in_doubt: solver.true_candidates(puzzle)?.in_doubt() })
    }

    pub fn count(&self) -> String {
        match self.solutions {
            0 => "no solution".to_owned(),
            1 => "one solution".to_owned(),
            MOST => format!("{MOST} solutions or more"),
            several => format!("{several} solutions"),
        }
    }
}
