//! What a setter asks of a puzzle that is not yet as it should be.

use serde::Serialize;

use crate::grid::{Candidate, Layout, Puzzle};
use crate::search::TrueCandidates;

/// What all the solutions of a puzzle amount to.
#[derive(Clone, Debug, Serialize)]
pub struct CandidatesReport {
    /// The digits that each cell takes in some solution, in reading order.
    candidates: Vec<String>,
    /// Any one of these givens would leave exactly one of several solutions.
    deciding: Vec<Candidate>,
}

impl CandidatesReport {
    pub fn new(layout: &Layout, found: &TrueCandidates) -> Self {
        Self {
            candidates: layout.cells().iter().map(|cell| found.of(cell).to_string()).collect(),
            deciding: found.deciding().collect(),
        }
    }
}

/// A puzzle with and without its redundant givens.
#[derive(Clone, Debug, Serialize)]
pub struct MinimizeReport {
    puzzle: String,
    minimized: String,
    /// How many are left.
    givens: usize,
    removed: Vec<Candidate>,
}

impl MinimizeReport {
    pub fn new(puzzle: &Puzzle, minimized: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.to_string(),
            minimized: minimized.to_string(),
            givens: minimized.givens().len(),
            removed: puzzle.clues().filter(|clue| minimized.given(clue.cell).is_none()).collect(),
        }
    }
}
