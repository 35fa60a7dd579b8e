use std::ops::ControlFlow;

use super::{SolveError, Solver, reference, up_to};
use crate::budget::Stopped;
use crate::constraint::{Constraint, ConstraintKind};
use crate::grid::{Board, Candidate, CellSet, Layout, Puzzle, Solution};

/// The guesses after which the plain solver leaves it to the general one to find two solutions.
const PATIENCE: u64 = 20_000;

/// What a setter wants to know about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "callers match on the solutions themselves")]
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
        /// The constraints of which any one, alone, can go and leave just this solution. A jigsaw's
        /// regions are never among them, nor is any rule of a puzzle that has only X, windoku and
        /// jigsaw rules.
        redundant_constraints: Vec<Constraint>,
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
        Solver::new().check(self)
    }
}

impl Solver {
    /// The same as [`Puzzle::check`].
    ///
    /// # Errors
    /// A search was stopped. There is one for each given and constraint, each with the whole budget.
    pub fn check(&mut self, puzzle: &Puzzle) -> Result<Verdict, Stopped> {
        match self.solve(puzzle) {
            Ok(solution) => Ok(Verdict::Unique {
                redundant: self.redundant_givens(puzzle)?,
                redundant_constraints: self.redundant_constraints(puzzle, &solution)?,
                solution,
            }),
            Err(SolveError::Unsolvable) => Ok(Verdict::Unsolvable),
            Err(SolveError::Stopped(stopped)) => Err(stopped),
            Err(SolveError::Multiple) => {
                let solutions = self.two_solutions(puzzle)?;
                let differs = |&cell: &_| solutions[0].digit(cell) != solutions[1].digit(cell);
                let differing = puzzle.layout().cells().iter().filter(differs).collect();
                Ok(Verdict::Multiple { solutions, differing })
            }
        }
    }

    fn redundant_givens(&mut self, puzzle: &Puzzle) -> Result<CellSet, Stopped> {
        let mut redundant = CellSet::EMPTY;
        for Candidate { cell, digit } in puzzle.clues() {
            // Any other solution would differ in this cell.
            if self.count(&puzzle.limited(cell, puzzle.layout().digits() - digit), 1)? == 0 {
                redundant |= cell;
            }
        }
        Ok(redundant)
    }

    fn redundant_constraints(
        &mut self,
        puzzle: &Puzzle,
        solution: &Solution,
    ) -> Result<Vec<Constraint>, Stopped> {
        let (layout, mut redundant) = (puzzle.layout(), Vec::new());
        let is_optional = |constraint: &&Constraint| {
            !layout.rules().are_houses() && constraint.kind() != ConstraintKind::JIGSAW
        };
        for constraint in layout.constraints().iter().filter(is_optional) {
            let Ok(rest) = layout.without(constraint) else { continue };
            if self.is_only_solution(puzzle, &rest, solution)? {
                redundant.push(constraint.clone());
                continue;
            }
            // X may need only one of its diagonals.
            let pieces = constraint.kind().0.pieces.map_or(Vec::new(), |it| it(layout.size()));
            for piece in &pieces {
                let others = pieces.iter().filter(|other| *other != piece).cloned();
                if let Ok(rest) = rest.with(others)
                    && self.is_only_solution(puzzle, &rest, solution)?
                {
                    redundant.push(piece.clone());
                }
            }
        }
        Ok(redundant)
    }

    /// Whether the givens have this solution and no other under another layout.
    fn is_only_solution(
        &mut self,
        puzzle: &Puzzle,
        layout: &Layout,
        solution: &Solution,
    ) -> Result<bool, Stopped> {
        // Where a dot goes, a negative rule takes its place, and may forbid the solution.
        let mut is_alone = layout.is_met_by(solution);
        if is_alone {
            self.each_solution(&puzzle.under(layout.clone()), &mut |found| {
                is_alone = found == *solution;
                if is_alone { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
        }
        Ok(is_alone)
    }

    /// They are the same on every machine, which the vector solver's are not.
    fn two_solutions(&mut self, puzzle: &Puzzle) -> Result<[Solution; 2], Stopped> {
        let layout = puzzle.layout();
        let plainly = || reference::solutions(layout, Board::new(puzzle), 2, PATIENCE).ok();
        let mut found = layout.rules().are_houses().then(plainly).flatten().unwrap_or_default();
        if found.is_empty() {
            self.each_solution(puzzle, &mut up_to(2, |solution| found.push(solution)))?;
        }
        found.try_into().map_err(|_| Stopped::OutOfBudget)
    }
}
