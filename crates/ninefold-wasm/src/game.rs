//! A game in play, and the ways to start one.

use jiff::Timestamp;
use ninefold::internal::{self, Advice, NoteKind, Outcome, Save, Stored, Variant, link_query};
use ninefold::{Budget, Candidate, CellSet};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Grid, Square, cell_at, digit_of, index, indices};
use crate::reasoning::Why;
use crate::{Answer, answer, source};

/// A new game to ask for. Seeds are text, because JavaScript's numbers are too short for them.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Fresh { size: usize, rules: String, level: Option<String>, seed: String },
    Daily(String),
    Practice { technique: String, seed: String },
    Source(String),
}

/// Makes a game, and gives its save.
#[wasm_bindgen]
pub fn start(order: Ts<Order>) -> Result<String, JsError> {
    let number = |seed: String| {
        seed.parse().map_err(|_| JsError::new("a seed is a whole number of up to 19 digits"))
    };
    let order = match order.to_rust()? {
        Order::Fresh { size, rules, level, seed } => {
            let variant = Variant { size, rules: rules.parse()? };
            let level = match level.as_deref() {
                None => Some(variant.usual_level()),
                Some("any") => None,
                Some(name) => Some(name.parse()?),
            };
            internal::Order::Fresh(variant, level, number(seed)?)
        }
        Order::Daily(date) => internal::Order::Daily(
            date.parse().map_err(|_| JsError::new("a date is written like 2026-12-25"))?,
        ),
        Order::Practice { technique, seed } => {
            internal::Order::Practice(technique.parse()?, number(seed)?)
        }
        Order::Source(text) if Save::is_meant(&text) => return Ok(text),
        Order::Source(text) => {
            let (position, title) = source::open(&text)?;
            return Ok(Save::new(&position, title.as_deref())?.to_text());
        }
    };
    Ok(order.start(&Budget::default())?.to_text())
}

/// The library's moves. To follow a hint, send its effect and its position.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Place { cell: usize, digit: usize },
    Erase(Vec<usize>),
    Note { cells: Vec<usize>, digit: usize, corner: bool },
    FillNotes,
    Colour { cells: Vec<usize>, colour: u8 },
    Follow { effect: String, position: String },
    Undo,
    Redo,
    SetCheckpoint,
    ReturnToCheckpoint,
    ReturnToBeforeMistake,
    Restart,
}

impl Move {
    fn in_game(self, game: &internal::Game) -> Result<internal::Move, JsError> {
        use internal::Move as To;
        let layout = game.puzzle().layout();
        let set = |cells: Vec<usize>| -> Result<CellSet, JsError> {
            cells.into_iter().map(|cell| cell_at(layout, cell)).collect()
        };
        Ok(match self {
            Self::Place { cell, digit } => {
                To::Place(Candidate::new(cell_at(layout, cell)?, digit_of(digit)?))
            }
            Self::Erase(cells) => To::Erase(set(cells)?),
            Self::Note { cells, digit, corner } => {
                let kind = if corner { NoteKind::Corner } else { NoteKind::Centre };
                To::Note(set(cells)?, digit_of(digit)?, kind)
            }
            Self::FillNotes => To::FillNotes,
            Self::Colour { cells, colour } => To::Colour(set(cells)?, colour),
            Self::Follow { effect, position } => {
                let now = Some(game.position()).filter(|now| link_query(now) == position);
                let advice = now.and_then(|now| Advice::from_effect(&effect, now));
                To::Follow(advice.ok_or_else(|| JsError::new("that hint is out of date"))?.into())
            }
            Self::Undo => To::Undo,
            Self::Redo => To::Redo,
            Self::SetCheckpoint => To::SetCheckpoint,
            Self::ReturnToCheckpoint => To::ReturnToCheckpoint,
            Self::ReturnToBeforeMistake => To::ReturnToBeforeMistake,
            Self::Restart => To::Restart,
        })
    }
}

/// Why a move changed nothing.
#[derive(Debug, Serialize, Tsify)]
pub struct Refusal {
    message: String,
    /// The cell in the way.
    cell: Option<usize>,
}

/// All that is shown of a game.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    name: String,
    /// The name of the tally that it counts in.
    tally: String,
    level: String,
    rating: Option<String>,
    daily: Option<String>,
    /// The id of the technique that it was opened to practise.
    practice: Option<String>,
    /// When it was last played, in milliseconds since 1970.
    played: i64,
    seconds: u64,
    hints: u32,
    grid: Grid,
    squares: Vec<Square>,
    /// Equal for two games if they have the same puzzle.
    puzzle: String,
    /// Equal for two games if they have the same puzzle, digits and eliminations.
    position: String,
    /// For each digit from 1, how many more times it must be placed.
    remaining: Vec<usize>,
    repeats: Vec<usize>,
    wrong: Vec<usize>,
    progress: usize,
    solved: bool,
    undoable: usize,
    redoable: usize,
    has_checkpoint: bool,
    has_filled_notes: bool,
}

/// A game with its facts.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(Save);

#[wasm_bindgen]
impl Game {
    /// Opens a save, or throws why it cannot be opened.
    #[wasm_bindgen(constructor)]
    pub fn new(save: &str) -> Result<Self, JsError> {
        Ok(Self(Save::from_text(save)?))
    }

    /// Its save.
    pub fn text(&self) -> String {
        self.0.to_text()
    }

    /// What to keep for the statistics, once it is solved.
    pub fn outcome(&self) -> Option<String> {
        Outcome::of(&self.0).map(|outcome| outcome.to_text())
    }

    /// What to show.
    pub fn view(&self) -> Answer<GameView> {
        let Save { game, facts } = &self.0;
        let (layout, sheet) = (game.puzzle().layout(), game.sheet());
        answer(GameView {
            name: self.0.name(),
            tally: Variant::of(layout).with_level(facts.level),
            level: facts.level.to_string(),
            rating: facts.rating.map(|rating| rating.to_string()),
            daily: facts.daily.map(|date| date.to_string()),
            practice: self.0.practised().map(|technique| technique.id().to_owned()),
            played: facts.played.as_millisecond(),
            seconds: facts.seconds,
            hints: facts.hints,
            grid: Grid::of(layout),
            squares: Square::of_game(game),
            puzzle: link_query(&game.puzzle().clone().into()),
            position: link_query(&game.position()),
            remaining: layout.digits().iter().map(|digit| sheet.remaining(digit)).collect(),
            repeats: indices(layout, sheet.repeats()),
            wrong: indices(layout, game.wrong_cells()),
            progress: game.progress(),
            solved: game.is_solved(),
            undoable: game.undoable(),
            redoable: game.redoable(),
            has_checkpoint: game.has_checkpoint(),
            has_filled_notes: game.has_filled_notes(),
        })
    }

    /// Makes a move, or says why not.
    pub fn apply(
        &mut self,
        action: Ts<Move>,
        allow_repeats: bool,
    ) -> Result<Option<Ts<Refusal>>, JsError> {
        let game = &mut self.0.game;
        game.allow_repeats = allow_repeats;
        let Err(refusal) = game.apply(action.to_rust()?.in_game(game)?) else { return Ok(None) };
        let cell = match refusal {
            internal::Refusal::Given(cell) | internal::Refusal::Repeated { cell, .. } => {
                Some(index(game.puzzle().layout(), cell))
            }
            _ => None,
        };
        answer(Refusal { message: refusal.to_string(), cell }).map(Some)
    }

    /// How many changes would have to be undone to make the position solvable.
    #[wasm_bindgen(js_name = changesSinceMistake)]
    pub fn changes_since_mistake(&self) -> usize {
        self.0.game.changes_since_mistake()
    }

    /// A cell's can't-be list as the position shows it.
    #[wasm_bindgen(js_name = cantBe)]
    pub fn cant_be(&self, cell: usize) -> Answer<Why> {
        answer(Why::at_sight(&self.0.game.position(), cell)?)
    }

    /// Records the time spent on it, and the present in milliseconds since 1970.
    #[wasm_bindgen(js_name = setClock)]
    pub fn set_clock(&mut self, seconds: f64, now: f64) -> Result<(), JsError> {
        self.0.facts.seconds = seconds as u64;
        self.0.facts.played = Timestamp::from_millisecond(now as i64)?;
        Ok(())
    }

    /// Records that a hint was looked at.
    #[wasm_bindgen(js_name = countHint)]
    pub fn count_hint(&mut self) {
        self.0.facts.hints = self.0.facts.hints.saturating_add(1);
    }

    /// Records the rating of a puzzle that started without one.
    #[wasm_bindgen(js_name = setRating)]
    pub fn set_rating(&mut self, value: &str) -> Result<(), JsError> {
        self.0.facts.rating = Some(value.parse()?);
        Ok(())
    }
}
