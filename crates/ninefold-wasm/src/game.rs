//! A game in play.

use std::time::Duration;

use jiff::Timestamp;
use ninefold::internal::{Failure, Snapshot};
use ninefold::{Budget, Cell, CellSet, Digit};
use ninefold_game::{
    Exercise, Facts, Job, Outcome, Panel, Preferences, Reading, Reply, Request, Save, Selection,
    Statistics, Stored,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::catalogue::Offer;
use crate::drawing::Drawing;
use crate::keeping::readable;
use crate::reasoning::Why;
use crate::{Answer, Thrown, answer, date, given, learning, parse};

/// Runs a session's job, and gives what the session is to receive.
#[wasm_bindgen]
pub fn work(job: &str) -> Result<String, Thrown> {
    let job: Job = serde_json::from_str(job).map_err(Failure::invalid)?;
    Ok(serde_json::to_string(&job.run(Budget::default())).map_err(Failure::invalid)?)
}

/// All that is shown of a game, apart from its board.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    name: String,
    #[serde(flatten)]
    facts: Facts,
    variant: Offer,
    position: Snapshot,
    /// As a figure takes them.
    drawings: Option<String>,
    /// In reading order.
    digits: Vec<Option<Digit>>,
    givens: CellSet,
    /// For each digit from 1, how many more times it must be placed.
    remaining: Vec<usize>,
    progress: usize,
    solved: bool,
    paused: bool,
    panel: Option<Panel>,
    exercise: Option<Exercise>,
    undoable: usize,
    redoable: usize,
    has_checkpoint: bool,
    is_before_checkpoint: bool,
}

/// A session. Its jobs, and what comes of them, pass as text.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Session(ninefold_game::Session);

pub fn open(save: &str) -> Result<Save, Failure> {
    Save::from_text(save).map_err(Failure::invalid)
}

#[wasm_bindgen]
impl Session {
    /// Opens a save, or throws why it cannot be opened.
    #[wasm_bindgen(constructor)]
    pub fn new(save: &str) -> Result<Self, Thrown> {
        Ok(Self(ninefold_game::Session::new(open(save)?)))
    }

    /// Its save, as last played or as played `now`, in milliseconds since 1970.
    pub fn text(&mut self, now: Option<f64>) -> String {
        let now = now.and_then(|now| Timestamp::from_millisecond(now as i64).ok());
        now.map(|now| self.0.save_at(now).to_text()).unwrap_or_else(|| self.0.save().to_text())
    }

    /// What to keep for the statistics, once it is solved.
    pub fn outcome(&self) -> Option<String> {
        Outcome::of(self.0.save()).map(|outcome| outcome.to_text())
    }

    /// How it compares with the stored outcomes, once it is solved.
    pub fn standing(&self, outcomes: Vec<String>, today: &str) -> Result<Vec<String>, Thrown> {
        Ok(Statistics::standing(self.0.save(), &readable(&outcomes), date(today)?))
    }

    pub fn view(&self) -> Answer<GameView> {
        let (save, game) = (self.0.save(), self.0.game());
        let (layout, writing) = (game.puzzle().layout(), game.writing());
        answer(GameView {
            name: save.name(),
            facts: save.facts.clone(),
            variant: Offer::of_layout(layout),
            position: Snapshot::of(&game.position()),
            drawings: save.drawings.as_ref().map(ToString::to_string),
            digits: layout.cells().iter().map(|cell| writing.digit(cell)).collect(),
            givens: game.puzzle().givens(),
            remaining: layout.digits().iter().map(|digit| writing.remaining(digit)).collect(),
            progress: game.progress(),
            solved: game.is_solved(),
            paused: self.0.is_paused(),
            panel: self.0.panel().cloned(),
            exercise: self.0.exercise(),
            undoable: game.undoable(),
            redoable: game.redoable(),
            has_checkpoint: game.has_checkpoint(),
            is_before_checkpoint: game.is_before_checkpoint(),
        })
    }

    pub fn draw(&self, selection: Ts<Selection>, numerals: &str) -> Answer<Drawing> {
        let picture = self.0.picture(&given(selection)?).spelled(crate::numerals(Some(numerals)));
        answer(Drawing::of(&picture, self.0.game().puzzle().layout()))
    }

    /// The position that a hint is drawn on.
    #[wasm_bindgen(js_name = hintPosition)]
    pub fn hint_position(&self) -> Answer<Snapshot> {
        answer(Snapshot::of(&self.0.game().hint_position()))
    }

    /// The digits that are noted in a cell, in either way. A pause hides them.
    pub fn notes(&self, cell: &str) -> Result<Vec<u8>, Thrown> {
        let notes = self.0.game().writing().all_notes(parse(cell)?);
        Ok(notes.iter().filter(|_| self.0.is_running()).map(|digit| digit.get() as u8).collect())
    }

    /// What the constraints say of the selected cells.
    pub fn readings(&self, cells: Vec<String>) -> Result<Vec<Ts<Reading>>, Thrown> {
        let cells = cells.iter().map(|cell| parse::<Cell>(cell)).collect::<Result<_, _>>()?;
        self.0.readings(cells).into_iter().map(answer).collect()
    }

    #[wasm_bindgen(js_name = cantBe)]
    pub fn cant_be(&self, cell: &str) -> Answer<Why> {
        answer(Why(self.0.cant_be(parse(cell)?)))
    }

    pub fn begin(&mut self, preferences: Ts<Preferences>) -> Result<(), Thrown> {
        self.0.begin(given(preferences)?);
        Ok(())
    }

    pub fn prefer(&mut self, preferences: Ts<Preferences>) -> Answer<Reply> {
        answer(self.0.prefer(given(preferences)?))
    }

    /// Has hints keep to what the stored progress says that the player has learned.
    pub fn know(&mut self, progress: Option<String>) {
        self.0.know(learning::progress(progress).unwrap_or_default().learned());
    }

    /// A refusal is a reply that changes nothing.
    pub fn ask(&mut self, request: Ts<Request>) -> Answer<Reply> {
        answer(self.0.ask(given(request)?).unwrap_or_else(Reply::from))
    }

    pub fn awaited(&self) -> Option<String> {
        serde_json::to_string(self.0.awaited()?).ok()
    }

    #[wasm_bindgen(js_name = ratingJob)]
    pub fn rating_job(&self) -> Option<String> {
        serde_json::to_string(&self.0.rating_job()?).ok()
    }

    pub fn receive(&mut self, done: &str) -> Answer<Reply> {
        answer(self.0.receive(serde_json::from_str(done).map_err(Failure::invalid)?))
    }

    pub fn tick(&mut self, milliseconds: u32) {
        self.0.tick(Duration::from_millis(milliseconds.into()));
    }

    /// Moves the clock on to so many milliseconds, if it is behind, and gives its time.
    #[wasm_bindgen(js_name = catchUpClock)]
    pub fn catch_up_clock(&mut self, milliseconds: f64) -> f64 {
        self.0.catch_up_clock(Duration::from_millis(milliseconds as u64));
        self.0.elapsed().as_millis() as f64
    }

    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, save: &str) -> Result<(), Thrown> {
        self.0.catch_up(open(save)?);
        Ok(())
    }
}
