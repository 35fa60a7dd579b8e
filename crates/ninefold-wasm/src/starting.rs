//! The ways to start a game.

use ninefold::Budget;
use ninefold::internal::Variant;
use ninefold_game::{NewGame, Save, Stored, Task};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Thrown, date, given, parse, source};

/// A new game as a menu or a link words it.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GameRequest {
    Fresh {
        size: usize,
        rules: String,
        level: Option<String>,
        seed: String,
    },
    Daily(String),
    DailyKiller(String),
    Practice {
        technique: String,
        #[serde(default)]
        task: Task,
        seed: String,
    },
    Needing {
        technique: String,
        seed: String,
    },
    Source(String),
    /// The source of a puzzle that the player may have typed in, and so could not easily have again.
    Typed(String),
}

/// Makes a game, and gives its save. A source with the puzzle of `day` is that day's daily game.
#[wasm_bindgen]
pub fn start(request: Ts<GameRequest>, day: &str) -> Result<String, Thrown> {
    let request = given(request)?;
    let is_typed = matches!(request, GameRequest::Typed(_));
    let new_game = match request {
        GameRequest::Fresh { size, rules, level, seed } => {
            let variant = Variant { size, rules: parse(&rules)? };
            let level = match level.as_deref() {
                None => Some(variant.usual_level()),
                Some("any") => None,
                Some(name) => Some(parse(name)?),
            };
            NewGame::Fresh(variant, level, crate::seed(&seed)?)
        }
        GameRequest::Daily(day) => NewGame::Daily(date(&day)?),
        GameRequest::DailyKiller(day) => NewGame::DailyKiller(date(&day)?),
        GameRequest::Practice { technique, task, seed } => {
            NewGame::Practice(parse(&technique)?, task, crate::seed(&seed)?)
        }
        GameRequest::Needing { technique, seed } => {
            NewGame::Needing(parse(&technique)?, crate::seed(&seed)?)
        }
        GameRequest::Source(text) | GameRequest::Typed(text) if Save::is_meant(&text) => {
            return Ok(text);
        }
        GameRequest::Source(text) | GameRequest::Typed(text) => {
            let source::Opened { position, details } = source::open(&text)?;
            let mut save = Save::new(&position, details.title.as_deref())?;
            save.keep(&details);
            save.is_replaceable = !is_typed;
            save.recognise_daily(date(day)?);
            return Ok(save.to_text());
        }
    };
    Ok(new_game.start(&Budget::default())?.to_text())
}
