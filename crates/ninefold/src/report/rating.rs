//! A puzzle's rating.

use serde::Serialize;

use crate::grid::Puzzle;
use crate::logic::catalogue::hardest;
use crate::proof::{Step, Technique};
use crate::rating::{Difficulty, Level, Rating};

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
    pub(super) fn of(rating: Rating) -> Self {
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
