//! What a setter asks of a puzzle that is not yet as it should be.

use serde::Serialize;

use crate::grid::{Candidate, Puzzle};
use crate::search::{SolveError, Solver, Verdict};

/// Whether a puzzle has one solution or several, each as its digits in reading order.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum CheckReport {
    Unique {
        puzzle: String,
        solution: String,
        givens: usize,
        /// Whether no given and no constraint can go.
        minimal: bool,
        /// Those of which any one can go.
        redundant: Vec<Candidate>,
        /// Likewise, each as in a puzzle's line. Only a puzzle with more than houses has the field.
        #[serde(skip_serializing_if = "Option::is_none")]
        redundant_constraints: Option<Vec<String>>,
    },
    Multiple {
        puzzle: String,
        /// Two of them.
        solutions: [String; 2],
        /// The cells where those differ.
        differing: Vec<Place>,
    },
}

/// A cell, by its row and column from 1.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Place {
    row: usize,
    col: usize,
}

impl CheckReport {
    /// Checks a puzzle.
    ///
    /// # Errors
    /// It has no solution, or the search was stopped.
    pub fn of(puzzle: &Puzzle, solver: &mut Solver) -> Result<Self, SolveError> {
        Ok(match solver.check(puzzle)? {
            Verdict::Unique { solution, redundant, redundant_constraints } => Self::Unique {
                puzzle: puzzle.to_string(),
                solution: solution.to_string(),
                givens: puzzle.givens().len(),
                minimal: redundant.is_empty() && redundant_constraints.is_empty(),
                redundant: puzzle.clues().filter(|clue| redundant.contains(clue.cell)).collect(),
                redundant_constraints: (!puzzle.layout().rules().are_houses())
                    .then(|| redundant_constraints.iter().map(ToString::to_string).collect()),
            },
            Verdict::Multiple { solutions, differing } => Self::Multiple {
                puzzle: puzzle.to_string(),
                solutions: solutions.map(|solution| solution.to_string()),
                differing: differing
                    .iter()
                    .map(|cell| Place { row: cell.row(), col: cell.col() })
                    .collect(),
            },
            Verdict::Unsolvable => return Err(SolveError::Unsolvable),
        })
    }
}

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
        let found = match &check {
            _ if !with_candidates => None,
            CheckReport::Unique { solution, .. } => {
                Some((solution.chars().map(String::from).collect(), Vec::new()))
            }
            CheckReport::Multiple { .. } => {
                let (found, cells) = (solver.true_candidates(puzzle)?, puzzle.layout().cells());
                let candidates = cells.iter().map(|cell| found.of(cell).to_string());
                Some((candidates.collect(), found.deciding().collect()))
            }
        };
        let (candidates, deciding) = found.unzip();
        Ok(Self { check, candidates, deciding })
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
