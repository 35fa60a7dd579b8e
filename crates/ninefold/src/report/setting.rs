//! What a setter asks of a puzzle that is not yet as it should be.

use serde::Serialize;

use super::CheckReport;
use crate::grid::{Candidate, Puzzle};
use crate::search::{SolveError, Solver};

/// A puzzle's verdict, and on request what all its solutions amount to.
#[derive(Clone, Debug, Serialize)]
pub struct SurveyReport {
    #[serde(flatten)]
    pub check: CheckReport,
    /// The digits that each cell takes in some solution, in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    /// Any one of these givens would leave exactly one of several solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    deciding: Option<Vec<Candidate>>,
}

impl SurveyReport {
    /// # Errors
    /// The puzzle has no solution, or a search was stopped.
    pub fn of(
        puzzle: &Puzzle,
        with_candidates: bool,
        solver: &mut Solver,
    ) -> Result<Self, SolveError> {
        let check = CheckReport::of(puzzle, solver)?;
        let found = with_candidates.then(|| solver.true_candidates(puzzle)).transpose()?;
        let cells = puzzle.layout().cells().iter();
        Ok(Self {
            check,
            deciding: found.as_ref().map(|found| found.deciding().collect()),
            candidates: found.map(|found| cells.map(|cell| found.of(cell).to_string()).collect()),
        })
    }
}

/// A puzzle with and without its redundant givens.
#[derive(Clone, Debug, Serialize)]
pub struct MinimizeReport {
    puzzle: String,
    minimized: String,
    /// How many are left.
    givens: usize,
    dropped: Vec<Candidate>,
}

impl MinimizeReport {
    pub fn new(puzzle: &Puzzle, minimized: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.to_string(),
            minimized: minimized.to_string(),
            givens: minimized.givens().len(),
            dropped: puzzle.clues().filter(|clue| minimized.given(clue.cell).is_none()).collect(),
        }
    }
}
