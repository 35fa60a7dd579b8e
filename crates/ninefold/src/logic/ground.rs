//! What is known of a position's solutions before any finder sees it.

use super::{LogicError, Mistake};
use crate::budget::{Budget, Meter};
use crate::grid::{Candidate, Position, Puzzle, Solution};
use crate::proof::{self, Family, Step, Technique, TechniqueSet};
use crate::search::{SolveError, Solver, Unique};

/// Evidence that a position agrees with a solution of its puzzle.
#[derive(Debug)]
pub(super) struct Ground {
    /// None unless steps may rest on there being one solution.
    unique: Option<Unique>,
    /// The techniques that can be used on it.
    pub techniques: TechniqueSet,
    /// The checker's.
    meter: Meter,
}

impl Ground {
    /// That of a puzzle with one solution, which comes with it.
    pub fn of_puzzle(puzzle: &Puzzle, budget: &Budget) -> Result<(Self, Solution), SolveError> {
        let (unique, solution) = Unique::prove(puzzle, budget)?;
        let meter = budget.checking_meter();
        Ok((Self { unique: Some(unique), techniques: TechniqueSet::ALL, meter }, solution))
    }

    /// Lets only sound positions of sound puzzles through.
    pub fn of(position: &Position, budget: &Budget) -> Result<(Self, Solution), LogicError> {
        let (ground, solution) = Self::of_puzzle(position.puzzle(), budget)?;
        agree(position, &solution).map(|()| (ground, solution))
    }

    /// As [`Ground::of`], for a puzzle that may have several solutions.
    pub fn of_unfinished(position: &Position, budget: &Budget) -> Result<Self, LogicError> {
        let mut solver = Solver::new().budget(budget.for_solving());
        let mut techniques = TechniqueSet::ALL.without(Family::Uniqueness);
        let solution = match solver.solve(position.puzzle()) {
            Err(SolveError::Multiple) => {
                // They would spend the whole budget on the candidates that some solution has.
                techniques = techniques.without(Technique::NestedChain);
                nearest_solution(position, &mut solver)?
            }
            solved => solved?,
        };
        agree(position, &solution)?;
        Ok(Self { unique: None, techniques, meter: budget.checking_meter() })
    }

    pub fn check(&self, step: &Step, position: &Position) -> Result<(), LogicError> {
        let is_unique = || self.unique.as_ref().is_some_and(|it| it.is_about(position.puzzle()));
        // A checker that was stopped has found no fault.
        proof::check(step, position, &is_unique, &self.meter)
            .map_err(|flaw| self.meter.spend(0).map_or_else(Into::into, |()| flaw.into()))
    }

    /// Takes the steps from the start, checking each, and gives the position that they reach.
    pub fn replay(&self, start: &Position, steps: &[Step]) -> Result<Position, LogicError> {
        let mut position = start.clone();
        for step in steps {
            self.check(step, &position)?;
            position.apply(step);
        }
        Ok(position)
    }
}

fn agree(position: &Position, solution: &Solution) -> Result<(), LogicError> {
    Mistake::find(position, solution).map_or(Ok(()), |mistake| Err(LogicError::Mistake(mistake)))
}

/// A solution that has each entry and elimination of the position, unless those before forbid it.
fn nearest_solution(position: &Position, solver: &mut Solver) -> Result<Solution, SolveError> {
    let mut narrowed = position.puzzle().clone();
    let mut nearest = solver.any_solution(&narrowed)?.ok_or(SolveError::Unsolvable)?;
    let entries = position.entries().map(|entry| (entry, true));
    let eliminations = position.eliminations().sorted().into_iter().map(|gone| (gone, false));
    for (claim @ Candidate { cell, digit }, is_true) in entries.chain(eliminations) {
        let allowed = narrowed.allowed(cell);
        let tried = narrowed.limited(cell, if is_true { allowed & digit } else { allowed - digit });
        if nearest.contains(claim) == is_true {
            narrowed = tried;
        } else if let Some(solution) = solver.any_solution(&tried)? {
            (narrowed, nearest) = (tried, solution);
        }
    }
    Ok(nearest)
}
