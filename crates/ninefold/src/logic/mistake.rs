use std::fmt;

use crate::grid::{Candidate, Position, Solution};

/// Where a position has left the way to its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    wrong: Vec<Candidate>,
    lost: Vec<Candidate>,
}

impl Mistake {
    pub(crate) fn find(position: &Position, solution: &Solution) -> Option<Self> {
        let is_open = |truth: Candidate| {
            position.board.has(truth) || position.digit(truth.cell) == Some(truth.digit)
        };
        if solution.candidates().all(is_open) {
            return None;
        }
        let wrong = position.entries().filter(|&entry| !solution.contains(entry)).collect();
        let eliminated = position.eliminations().sorted().into_iter();
        Some(Self {
            wrong,
            lost: eliminated.filter(|&candidate| solution.contains(candidate)).collect(),
        })
    }

    /// The entered digits that are wrong.
    pub fn wrong_digits(&self) -> &[Candidate] {
        &self.wrong
    }

    /// The true candidates that were eliminated.
    pub fn lost_candidates(&self) -> &[Candidate] {
        &self.lost
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wrong = self
            .wrong
            .iter()
            .map(|Candidate { cell, digit }| format!("the {digit} in {cell} is wrong"));
        let lost = self
            .lost
            .iter()
            .map(|Candidate { cell, digit }| format!("{digit} was wrongly ruled out of {cell}"));
        f.write_str(&wrong.chain(lost).collect::<Vec<_>>().join("; "))
    }
}
