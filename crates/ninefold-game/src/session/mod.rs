//! A game being played. A front end turns keys into [`Request`]s, runs [`Job`]s, and draws.

mod job;
mod panel;
mod picture;
mod reply;

use std::time::Duration;

use jiff::Timestamp;
use ninefold::internal::{Failure, FailureKind, Slide, Snapshot, WhyReport};
use ninefold::{Cell, CellSet, Digit, Position};
use serde::Deserialize;

pub use self::job::{Done, Job};
use self::job::{Finding, Question};
pub use self::panel::{Panel, Stage};
pub use self::picture::{NotePlaces, Selection};
pub use self::reply::{Remark, Reply, Tone};
use crate::game::{Game, Move, Refusal};
use crate::save::Save;

/// The settings that bear on play.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Preferences {
    /// Whether a digit may be entered where a house already has it.
    pub allow_repeats: bool,
    /// Whether a wrong digit is shown at once.
    pub flag_mistakes: bool,
    /// Whether a new game starts with every candidate noted.
    pub auto_notes: bool,
}

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Move(Move),
    /// A hint, or the next stage of the one on show. After the last it is carried out.
    Hint,
    /// Whether the puzzle can still be finished.
    Check,
    /// Shows or hides the wrong digits that a check found. Showing them is a hint.
    ShowWrongDigits,
    /// Opens or closes the can't-be lists.
    WhyNot,
    /// The steps that rule one digit, or all, out of a cell. Where it takes any, that is a hint.
    Prove(Cell, Option<Digit>),
    /// Pauses, or plays on.
    Pause,
    Close,
}

/// What a hint was about. Seeing the same again is no new hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    NextStep,
    Cell(Cell),
}

/// One open game. It alone decides what counts as a hint, and what is on show.
#[derive(Clone, Debug)]
pub struct Session {
    /// They may change at any time.
    pub preferences: Preferences,
    save: Save,
    /// The time played beyond the save's whole seconds.
    part_of_a_second: Duration,
    is_paused: bool,
    panel: Option<Panel>,
    awaited: Option<Job>,
    hinted: Vec<(Position, Subject)>,
}

impl Session {
    pub fn new(save: Save) -> Self {
        Self {
            preferences: Preferences::default(),
            save,
            part_of_a_second: Duration::ZERO,
            is_paused: false,
            panel: None,
            awaited: None,
            hinted: Vec::new(),
        }
    }

    /// Applies the player's settings to a game that has just been opened.
    pub fn begin(&mut self, preferences: Preferences) {
        self.preferences = preferences;
        if preferences.auto_notes && self.game().is_untouched() {
            // Refused only where the puzzle came with its notes.
            let _ = self.save.game.apply(Move::FillNotes, false);
        }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The save, as played `now`.
    pub fn save_at(&mut self, now: Timestamp) -> &Save {
        self.save.facts.played = now;
        &self.save
    }

    pub fn game(&self) -> &Game {
        &self.save.game
    }

    /// Takes over what another window has made of this game.
    pub fn catch_up(&mut self, save: Save) {
        let before = std::mem::replace(&mut self.save, save);
        self.save.facts.seconds = self.save.facts.seconds.max(before.facts.seconds);
        self.forget_since(&before.game);
    }

    /// What stands beside the board.
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref().filter(|_| self.is_running())
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused && !self.game().is_solved()
    }

    /// Whether time counts.
    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.game().is_solved()
    }

    pub fn elapsed(&self) -> Duration {
        Duration::from_secs(self.save.facts.seconds).saturating_add(self.part_of_a_second)
    }

    /// Reports time for which the board could be seen.
    pub fn tick(&mut self, time: Duration) {
        if self.is_running() {
            let elapsed = self.elapsed().saturating_add(time);
            self.save.facts.seconds = elapsed.as_secs();
            self.part_of_a_second = Duration::new(0, elapsed.subsec_nanos());
        }
    }

    /// The search that the panel waits for. Any other that is under way can be called off.
    pub fn awaited(&self) -> Option<&Job> {
        self.awaited.as_ref()
    }

    /// The search for the rating, if the game started without one.
    pub fn rating_job(&self) -> Option<Job> {
        let position = Snapshot::of(&self.game().puzzle().clone().into());
        self.save.facts.rating.is_none().then_some(Job { position, question: Question::Rating })
    }

    /// A cell's can't-be list: as far as it was proved, or else as the position shows it.
    pub fn cant_be(&self, cell: Cell) -> WhyReport<Slide> {
        match &self.panel {
            Some(Panel::WhyNot { asked, proof: Some(Ok(proof)) }) if *asked == Some(cell) => {
                (**proof).clone()
            }
            _ => WhyReport::at_sight(&self.game().position(), cell),
        }
    }

    /// The cells whose digit is shown to be wrong.
    pub fn faults(&self) -> CellSet {
        let is_shown = matches!(self.panel, Some(Panel::Mistake { is_shown: true, .. }));
        let flags = self.preferences.flag_mistakes || is_shown;
        self.game().writing().repeats()
            | if flags { self.game().wrong_cells() } else { CellSet::EMPTY }
    }

    /// Does what the player asks.
    ///
    /// # Errors
    /// It is against the rules or has nothing to act on. Nothing has then changed.
    pub fn ask(&mut self, request: Request) -> Result<Reply, Refusal> {
        if self.game().is_solved() {
            return Err(Refusal::Nothing("the puzzle is solved"));
        }
        match (request, &mut self.panel) {
            (Request::Pause, _) => {
                self.is_paused = !self.is_paused;
                return Ok(Reply::CHANGED);
            }
            _ if self.is_paused && request != Request::Move(Move::Restart) => {
                return Err(Refusal::Nothing("the game is paused"));
            }
            (Request::Move(action), _) => {
                let before = self.game().clone();
                self.save.game.apply(action, self.preferences.allow_repeats)?;
                self.is_paused = false;
                return Ok(self.moved(&before, Some(action)));
            }
            (Request::Hint, Some(Panel::Thinking)) => {}
            (Request::Hint, Some(Panel::Hint { stage: stage @ Stage::Where, .. })) => {
                *stage = Stage::Which
            }
            (Request::Hint, Some(Panel::Hint { stage: stage @ Stage::Which, .. })) => {
                *stage = Stage::How
            }
            (Request::Hint, Some(Panel::Hint { advice, stage: Stage::How })) => {
                let (change, before) = (advice.change.clone(), self.game().clone());
                self.save.game.record(change);
                return Ok(self.moved(&before, None));
            }
            (Request::Hint, _) => {
                let practised =
                    self.save.practised().filter(|_| self.game().position() == self.game().start());
                self.wait(Panel::Thinking, Question::Hint(practised));
            }
            (Request::Check, _) => return Ok(self.check()),
            (Request::ShowWrongDigits, Some(Panel::Mistake { is_shown, wrong, .. }))
                if !wrong.is_empty() =>
            {
                *is_shown = !*is_shown;
                // A hint here would show just the same.
                return Ok(self.count_hint(Subject::NextStep));
            }
            (Request::ShowWrongDigits, _) => {
                return Err(Refusal::Nothing("no check has found a wrong digit"));
            }
            (Request::WhyNot, Some(Panel::WhyNot { .. })) | (Request::Close, _) => self.show(None),
            (Request::WhyNot, _) => self.show(Some(Panel::WHY_NOT)),
            (Request::Prove(cell, digit), _) => {
                let open = self.game().position().candidates(cell);
                if open.len() > 1 && digit.is_none_or(|digit| open.contains(digit)) {
                    self.wait(
                        Panel::WhyNot { asked: Some(cell), proof: None },
                        Question::Why(cell, digit),
                    );
                } else {
                    self.show(Some(Panel::WHY_NOT));
                }
            }
        }
        Ok(Reply::default())
    }

    /// Takes in a job that has ended. One that nothing waits for any more changes nothing.
    pub fn receive(&mut self, Done { job, result }: Done) -> Reply {
        if let Ok(Finding::Rating(rating)) = result {
            self.save.facts.rating =
                self.save.facts.rating.or((self.rating_job() == Some(job)).then_some(rating));
            return Reply::CHANGED;
        }
        if self.awaited.take_if(|awaited| *awaited == job).is_none() {
            return Reply::default();
        }
        let proved = |cell, proof| Some(Panel::WhyNot { asked: Some(cell), proof: Some(proof) });
        let subject;
        (self.panel, subject) = match (job.question, result) {
            (_, Ok(Finding::Hint(Some(advice)))) => {
                (Some(Panel::Hint { advice, stage: Stage::Where }), Some(Subject::NextStep))
            }
            (Question::Why(cell, _), Ok(Finding::Why(proof))) => {
                (proved(cell, Ok(proof)), Some(Subject::Cell(cell)))
            }
            (Question::Why(cell, _), Err(failure)) => {
                // Its words name the wrong digits.
                let tells = failure.error == FailureKind::Mistake;
                (proved(cell, Err(failure)), tells.then_some(Subject::NextStep))
            }
            (_, result) => {
                self.panel = None;
                let cause = result.err().map(|Failure { message, .. }| message);
                let cause = cause.as_deref().unwrap_or("no step can be proved here");
                return Reply::saying(Tone::Bad, format!("No hint: {cause}."));
            }
        };
        subject.map(|subject| self.count_hint(subject)).unwrap_or_default()
    }

    fn show(&mut self, panel: Option<Panel>) {
        (self.panel, self.awaited) = (panel, None);
    }

    fn wait(&mut self, panel: Panel, question: Question) {
        self.panel = Some(panel);
        self.awaited = Some(Job { position: Snapshot::of(&self.game().position()), question });
    }

    fn count_hint(&mut self, subject: Subject) -> Reply {
        let hint = (self.game().position(), subject);
        if self.hinted.contains(&hint) {
            return Reply::default();
        }
        self.hinted.push(hint);
        self.save.facts.hints = self.save.facts.hints.saturating_add(1);
        Reply::CHANGED
    }

    fn check(&mut self) -> Reply {
        let (moves, wrong) = (self.game().changes_since_mistake(), self.game().wrong_cells());
        self.show((moves > 0).then_some(Panel::Mistake { moves, wrong, is_shown: false }));
        match moves {
            0 => Reply::saying(Tone::Good, "So far so good: the puzzle can still be finished."),
            _ => Reply::default(),
        }
    }

    /// After `action`, or after a hint that was carried out.
    fn moved(&mut self, before: &Game, action: Option<Move>) -> Reply {
        self.forget_since(before);
        Reply::to_move(action, before, self.game(), self.faults())
    }

    /// What was said of one position does not hold for the next.
    fn forget_since(&mut self, before: &Game) {
        let has_moved = self.game().position() != before.position();
        match self.panel {
            Some(Panel::WhyNot { .. }) if has_moved => self.show(Some(Panel::WHY_NOT)),
            Some(Panel::Mistake { .. }) if self.game().done != before.done => self.show(None),
            _ if has_moved => self.show(None),
            _ => {}
        }
    }
}
