//! What is done with stored games and results. They pass as their text.

use ninefold::internal::Failure;
use ninefold_game::{Backup, Outcome, Save, Statistics, Stored};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::open;
use crate::{Answer, Thrown, answer, date, learning};

/// The one game that two saves amount to, and what to say of it.
#[derive(Debug, Serialize, Tsify)]
pub struct Joined {
    save: String,
    remark: Option<&'static str>,
}

/// Joins a save that is being opened with a stored one, unless both must be kept.
#[wasm_bindgen]
pub fn join(opened: &str, stored: &str) -> Result<Option<Ts<Joined>>, Thrown> {
    let joined = open(opened)?.join(&open(stored)?);
    joined
        .map(|joined| answer(Joined { save: joined.save.to_text(), remark: joined.remark }))
        .transpose()
}

pub fn readable(outcomes: &[String]) -> Vec<Outcome> {
    outcomes.iter().flat_map(|text| Outcome::from_text(text)).collect()
}

/// Whether a stored game is dropped when the `next` is opened.
#[wasm_bindgen(js_name = givesWay)]
pub fn gives_way(stored: &str, next: &str) -> Result<bool, Thrown> {
    Ok(open(stored)?.gives_way_to(&open(next)?))
}

/// Throws why a stored outcome cannot be read, if it cannot.
#[wasm_bindgen(js_name = checkOutcome)]
pub fn check_outcome(text: &str) -> Result<(), Thrown> {
    Ok(Outcome::from_text(text).map(drop).map_err(Failure::invalid)?)
}

/// Adds up those of the stored outcomes that can be read.
#[wasm_bindgen]
pub fn statistics(outcomes: Vec<String>, today: &str) -> Answer<Statistics> {
    answer(Statistics::new(&readable(&outcomes), date(today)?))
}

/// The text of a backup.
#[wasm_bindgen(js_name = backUp)]
pub fn back_up(
    games: Vec<String>,
    outcomes: Vec<String>,
    settings: &str,
    progress: Option<String>,
) -> String {
    Backup::new(&games, &outcomes, settings, progress.as_deref()).to_text()
}

/// What to store, in order to restore a backup.
#[derive(Debug, Serialize, Tsify)]
pub struct Restored {
    /// Each save, with the index of any stored game that it replaces.
    games: Vec<(Option<usize>, String)>,
    /// The indices of the stored games to remove.
    finished: Vec<usize>,
    outcomes: Vec<String>,
    progress: Option<String>,
    settings: String,
    summary: String,
}

/// Merges a backup with the unfinished `games` and the `outcomes` and `progress` that are stored.
#[wasm_bindgen]
pub fn restore(
    backup: &str,
    games: Vec<String>,
    outcomes: Vec<String>,
    progress: Option<String>,
) -> Answer<Restored> {
    let backup = Backup::from_text(backup).map_err(Failure::invalid)?;
    let games = games.iter().map(|text| open(text)).collect::<Result<Vec<Save>, _>>()?;
    let merge = backup.merge(&games, &readable(&outcomes), &learning::progress(progress)?);
    let continued = merge.continued.iter().map(|(index, save)| (Some(*index), save.to_text()));
    answer(Restored {
        games: continued.chain(merge.new_games.iter().map(|save| (None, save.to_text()))).collect(),
        outcomes: merge.new_results.iter().map(Stored::to_text).collect(),
        progress: merge.progress.as_ref().map(Stored::to_text),
        settings: backup.settings().to_owned(),
        summary: merge.summary(),
        finished: merge.finished,
    })
}
