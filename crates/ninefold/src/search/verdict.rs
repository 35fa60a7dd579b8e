use super::{SolveError, reference};
use crate::budget::Stopped;
use crate::grid::{Board, CellSet, Puzzle, Solution};

/// What a setter wants to know about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// There is no solution.
    Unsolvable,
    /// There is exactly one solution.
    #[non_exhaustive]
    Unique {
        /// That solution.
        solution: Solution,
        /// The givens of which any one, alone, can go without allowing another solution.
        redundant: CellSet,
    },
    /// There are several solutions.
    #[non_exhaustive]
    Multiple {
        /// Two of them.
        solutions: [Solution; 2],
        /// The cells where those two differ.
        differing: CellSet,
    },
}

impl Puzzle {
    /// Whether the puzzle is sound, and what would mend or trim it.
    ///
    /// ```
    /// use ninefold::{Puzzle, Verdict};
    ///
    /// let puzzle: Puzzle = "43...1....4.3..1".parse()?;
    /// let Verdict::Unique { redundant, .. } = puzzle.check()? else { panic!() };
    /// assert!(redundant.contains("r1c2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Puzzle::count_solutions`].
    pub fn check(&self) -> Result<Verdict, Stopped> {
        match self.solve() {
            Ok(solution) => {
                let mut redundant = CellSet::EMPTY;
                for cell in self.givens() {
                    if self.without(cell).count_solutions(2)? == 1 {
                        redundant |= cell;
                    }
                }
                Ok(Verdict::Unique { solution, redundant })
            }
            Err(SolveError::Unsolvable) => Ok(Verdict::Unsolvable),
            Err(SolveError::Stopped(stopped)) => Err(stopped),
            Err(SolveError::Multiple) => {
                // The reference solver finds the same two on every machine.
                let found =
                    reference::solutions(self.layout(), Board::new(self), 2, reference::PATIENCE)?;
                let solutions: [Solution; 2] =
                    found.try_into().map_err(|_| Stopped::OutOfBudget)?;
                let differs = |&cell: &_| solutions[0].digit(cell) != solutions[1].digit(cell);
                let differing = self.layout().cells().iter().filter(differs).collect();
                Ok(Verdict::Multiple { solutions, differing })
            }
        }
    }
}
