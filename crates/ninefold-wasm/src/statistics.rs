//! Finished games in sum.

use ninefold::internal::{self, Outcome, Stored};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Answer, answer};

/// The games of one variant and level. Times are in seconds.
#[derive(Debug, Serialize, Tsify)]
struct Tally {
    name: String,
    solved: usize,
    unaided: usize,
    best: Option<u64>,
    average: Option<u64>,
}

/// The library's statistics.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    tallies: Vec<Tally>,
    dailies: usize,
    streak: usize,
    solved_today: bool,
}

/// Throws why a stored outcome cannot be read, if it cannot.
#[wasm_bindgen(js_name = checkOutcome)]
pub fn check_outcome(text: &str) -> Result<(), JsError> {
    Outcome::from_text(text)?;
    Ok(())
}

/// Adds up those of the stored outcomes that can be read.
#[wasm_bindgen]
pub fn statistics(outcomes: Vec<String>, today: &str) -> Answer<Statistics> {
    let outcomes: Vec<_> = outcomes.iter().flat_map(|text| Outcome::from_text(text)).collect();
    let internal::Statistics { levels, dailies, streak, solved_today } =
        internal::Statistics::new(&outcomes, today.parse()?);
    let tallies = levels.into_iter().map(|tally| Tally {
        name: tally.name,
        solved: tally.solved,
        unaided: tally.unaided,
        best: tally.best_seconds,
        average: tally.average_seconds,
    });
    answer(Statistics { tallies: tallies.collect(), dailies, streak, solved_today })
}
