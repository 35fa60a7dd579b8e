//! A new puzzle with what a data set wants to know of it.

use serde::{Deserialize, Serialize};

use super::Failure;
use super::rating::Grade;
use crate::budget::Budget;
use crate::grid::{Position, Puzzle};
use crate::logic::Explainer;
use crate::proof::Step;
use crate::search::Solver;

/// What a row may have beside its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Column {
    Solution,
    Rating,
    Steps,
}

impl Column {
    pub const NAMES: [&str; 3] = ["solution", "rating", "steps"];

    /// # Errors
    /// No column has this name.
    pub fn named(name: String) -> Result<Self, serde_json::Error> {
        serde_json::from_value(name.into())
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct RowReport<S> {
    seed: u64,
    /// Its place among the seed's puzzles, from 0.
    index: u64,
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<S>>,
}

impl<S: for<'a> From<(Position, &'a Step)>> RowReport<S> {
    /// # Errors
    /// A search was stopped.
    pub fn of(
        puzzle: &Puzzle,
        (seed, index): (u64, u64),
        columns: &[Column],
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let [solution, rating, steps] =
            [Column::Solution, Column::Rating, Column::Steps].map(|it| columns.contains(&it));
        let solve = || Solver::new().budget(budget.clone()).solve(puzzle);
        let explain = || Explainer::new().budget(budget.clone()).explain(&puzzle.clone().into());
        let path = steps.then(explain).transpose()?;
        Ok(Self {
            seed,
            index,
            puzzle: puzzle.to_string(),
            solution: solution.then(solve).transpose()?.map(|it| it.to_string()),
            rating: rating.then(|| puzzle.rate_within(budget)).transpose()?.map(Grade::of),
            solved: path.as_ref().map(|path| path.is_solved()),
            steps: path.map(|path| path.walk().map(S::from).collect()),
        })
    }
}
