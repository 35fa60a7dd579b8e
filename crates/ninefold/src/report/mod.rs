//! What the commands answer, as serde types. JSON output and WebAssembly both hand these on, so a
//! field here is a promise to scripts.

mod claims;
mod diagnosis;
mod failure;
mod judging;
mod reasoning;
mod row;
mod setting;
mod start;
mod verifying;
mod why;

pub use diagnosis::{Diagnosis, Suspect};
pub use failure::{Failure, FailureKind};
pub use judging::JudgeReport;
pub use reasoning::{BriefStep, ExplainReport, HintReport, Slide, StepReport};
pub use row::{Column, RowReport};
use serde::Serialize;
pub use setting::{MinimizeReport, SurveyReport};
pub use start::Start;
pub use verifying::VerifyReport;
pub use why::{RuledOut, WhyReport};

use crate::grid::{Candidate, Puzzle};
use crate::logic::catalogue::hardest;
use crate::proof::{Step, Technique};
use crate::rating::{Difficulty, Level, Rating};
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

/// How hard a puzzle is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RateReport {
    puzzle: String,
    #[serde(flatten)]
    grade: Grade,
    /// Sudoku Explainer's own name for the hardest step. It knows no constraints.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub se_name: Option<String>,
    /// The hardest technique of our own path, where that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explained: Option<Technique>,
}

/// A rating's numbers, its level, and the technique of its hardest step.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Grade {
    er: Difficulty,
    ep: Difficulty,
    ed: Difficulty,
    level: Level,
    technique: Option<Technique>,
}

impl Grade {
    fn of(rating: Rating) -> Self {
        let (er, ep, ed) = (rating.er(), rating.ep(), rating.ed());
        Self { er, ep, ed, level: rating.level(), technique: rating.technique() }
    }
}

impl RateReport {
    pub fn new(puzzle: &Puzzle, rating: Rating) -> Self {
        Self {
            puzzle: puzzle.to_string(),
            grade: Grade::of(rating),
            se_name: None,
            explained: None,
        }
    }

    /// With the name of the hardest step, and the hardest technique among the `explained` steps.
    pub fn named(puzzle: &Puzzle, rating: Rating, explained: &[Step]) -> Self {
        Self {
            se_name: rating.se_name().filter(|_| puzzle.layout().rules().are_houses()),
            explained: hardest(explained),
            ..Self::new(puzzle, rating)
        }
    }
}
