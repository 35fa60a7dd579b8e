//! Takes the redundant givens out of a setter's puzzle.

use super::Symmetry;
use super::random::Random;
use crate::grid::Puzzle;
use crate::search::{SolveError, Solver};

impl Puzzle {
    /// The same puzzle, less givens until no further one can go. Givens that are each other's
    /// images under `symmetry` go together or stay together. The result is always the same.
    ///
    /// ```
    /// use ninefold::{Puzzle, Symmetry};
    ///
    /// let full: Puzzle = "4312213412433421".parse()?;
    /// let minimal = full.minimize(Symmetry::None)?;
    /// assert!(minimal.givens().len() <= 6);
    /// assert_eq!(minimal.solve()?, full.solve()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Puzzle::solve`].
    pub fn minimize(&self, symmetry: Symmetry) -> Result<Self, SolveError> {
        Solver::new().minimize(self, symmetry)
    }
}

impl Solver {
    /// The same as [`Puzzle::minimize`].
    ///
    /// # Errors
    /// There is no solution, or several, or a search was stopped.
    pub fn minimize(&mut self, puzzle: &Puzzle, symmetry: Symmetry) -> Result<Puzzle, SolveError> {
        self.solve(puzzle)?;
        let mut orbits = symmetry.orbits(puzzle.layout());
        // In reading order, the top of the grid would lose all its givens.
        Random::new(0, 0, 0).shuffle(&mut orbits);
        let mut least = puzzle.clone();
        for orbit in orbits.into_iter().map(|orbit| orbit & puzzle.givens()) {
            let fewer = orbit.iter().fold(least.clone(), |rest, cell| rest.without(cell));
            if !orbit.is_empty() && self.count(&fewer, 2)? == 1 {
                least = fewer;
            }
        }
        Ok(least)
    }
}
