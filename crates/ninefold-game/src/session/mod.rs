//! A game being played. A front end turns keys into [`Request`]s, runs [`Job`]s, and draws.

mod counting;
mod job;
mod note_places;
mod panel;
mod picture;
mod practising;
mod reading;
mod reply;

use std::time::Duration;

use jiff::Timestamp;
use ninefold::internal::{Failure, FailureKind, Slide, Snapshot, WhyReport};
use ninefold::{Cell, CellSet, Digit, Position, Technique};
use serde::Deserialize;

use self::counting::Subject;
pub use self::job::{Done, Job};
use self::job::{Finding, Question};
pub use self::panel::{Panel, Stage};
pub use self::picture::{NotePlaces, Selection};
use self::practising::Answering;
pub use self::practising::Exercise;
pub use self::reading::Reading;
pub use self::reply::{Remark, Reply, Tone};
use crate::advice::Wish;
use crate::change::NoteKind;
use crate::course::Achievement;
use crate::game::{Game, Move, Refusal};
use crate::save::Save;

/// The settings that bear on play.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Preferences {
    /// Whether a digit may be entered where a house already has it, or against a constraint.
    pub allow_repeats: bool,
    /// Whether a wrong digit is shown at once, which is a hint.
    pub flag_mistakes: bool,
    /// Whether a new game starts with every candidate noted.
    pub auto_notes: bool,
    /// Whether the game fills in the last digits, once only singles are left.
    #[serde(default)]
    pub auto_finish: bool,
}

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Move(Move),
    /// Enters a cell's only note, as [`Move::Place`] would.
    PlaceLoneNote(Cell),
    /// A hint, or the next stage of the one on show. After the last it is carried out.
    Hint,
    /// In place of the hint on show, the easiest step that there is. See [`Advice::has_simpler`](crate::Advice).
    SimplerHint,
    /// In its place, the next step in order of ease.
    AnotherHint,
    /// Answers an exercise with the cells of its pattern.
    Point(CellSet),
    /// Whether the puzzle can still be finished.
    Check,
    /// Shows or hides where the mistakes are that a check found. Showing or mending them is a hint.
    ShowMistakes,
    /// Opens or closes the can't-be lists.
    WhyNot,
    /// The steps that rule one digit, or all, out of a cell. Where it takes any, that is a hint.
    Prove(Cell, Option<Digit>),
    /// Pauses, or plays on.
    Pause,
    Close,
}

/// One open game. It alone decides what counts as a hint, and what is on show.
#[derive(Clone, Debug)]
pub struct Session {
    preferences: Preferences,
    save: Save,
    /// The time played that is too short for the save.
    unsaved_time: Duration,
    panel: Option<Panel>,
    awaited: Option<Job>,
    hinted: Vec<Subject>,
    learned: Vec<Technique>,
    answering: Answering,
}

impl Session {
    pub fn new(save: Save) -> Self {
        Self {
            preferences: Preferences::default(),
            save,
            unsaved_time: Duration::ZERO,
            panel: None,
            awaited: None,
            hinted: Vec::new(),
            learned: Vec::new(),
            answering: Answering::default(),
        }
    }

    /// Applies the player's settings to a game that has just been opened.
    pub fn begin(&mut self, preferences: Preferences) {
        let hints = self.save.facts.hints;
        self.prefer(preferences);
        // The digits that are flagged now may have been counted when they were entered.
        self.save.facts.hints = self.save.facts.hints.min(hints.max(1));
        let game = self.game();
        if preferences.auto_notes && game.undoable() + game.redoable() == 0 {
            // Refused only where the puzzle came with its notes.
            let _ = self.apply(Move::FillNotes);
        }
    }

    /// Takes settings that have changed.
    pub fn prefer(&mut self, preferences: Preferences) -> Reply {
        self.preferences = preferences;
        self.count_flagged()
    }

    /// Has hints keep to the techniques that the player has learned, where those will do.
    pub fn know(&mut self, learned: Vec<Technique>) {
        self.learned = learned;
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The save, as played `now`.
    pub fn save_at(&mut self, now: Timestamp) -> &Save {
        let facts = &mut self.save.facts;
        facts.began = facts.began.or((facts.played == Timestamp::UNIX_EPOCH).then_some(now));
        facts.played = now;
        &self.save
    }

    pub fn game(&self) -> &Game {
        &self.save.game
    }

    /// Takes over what another window has made of this game.
    pub fn catch_up(&mut self, save: Save) {
        let before = std::mem::replace(&mut self.save, save);
        self.catch_up_clock(before.elapsed());
        self.forget_since(&before.game);
    }

    /// Takes over a time that was counted elsewhere, if it is longer.
    pub fn catch_up_clock(&mut self, elapsed: Duration) {
        self.save.set_elapsed(self.save.elapsed().max(elapsed));
    }

    /// What stands beside the board.
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref().filter(|_| self.is_running())
    }

    pub fn is_paused(&self) -> bool {
        self.save.is_paused && !self.game().is_solved()
    }

    /// Whether time counts.
    pub fn is_running(&self) -> bool {
        !self.save.is_paused && !self.game().is_solved()
    }

    pub fn elapsed(&self) -> Duration {
        self.save.elapsed().saturating_add(self.unsaved_time)
    }

    /// Reports time for which the board could be seen.
    pub fn tick(&mut self, time: Duration) {
        if self.is_running() {
            let elapsed = self.elapsed().saturating_add(time);
            self.save.set_elapsed(elapsed);
            self.unsaved_time = elapsed - self.save.elapsed();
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

    /// The cells that are shown to be wrong.
    pub fn faults(&self) -> CellSet {
        let shown = match self.panel {
            Some(Panel::Mistake { is_shown: true, .. }) => self.game().mistaken_cells(),
            _ => self.flagged_cells(),
        };
        self.game().writing().clashes() | shown
    }

    /// Whether a proof is drawn on every candidate, in place of the player's notes.
    pub fn shows_candidates(&self) -> bool {
        matches!(self.panel(), Some(Panel::Hint { advice, stage: Stage::How }) if advice.scene.needs_candidates())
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
                self.save.is_paused = !self.save.is_paused;
                return Ok(Reply::CHANGED);
            }
            _ if self.save.is_paused && request != Request::Move(Move::Restart) => {
                return Err(Refusal::Nothing("the game is paused"));
            }
            (Request::Move(action), _) => return self.play(action),
            (Request::PlaceLoneNote(cell), _) => {
                return self.play(Move::Place(self.game().writing().lone_note(cell)?));
            }
            (Request::Hint, Some(Panel::Thinking)) => {}
            (Request::Hint, Some(Panel::Hint { stage: stage @ Stage::Where, .. })) => {
                *stage = Stage::Which
            }
            (Request::Hint, Some(Panel::Hint { stage: stage @ Stage::Which, .. })) => {
                *stage = Stage::How;
                return Ok(Reply { is_changed: self.note_hint(), ..self.give_away() });
            }
            (Request::Hint, Some(Panel::Hint { advice, stage: Stage::How })) => {
                let (change, before) = (advice.change.clone(), self.game().clone());
                self.save.game.record(change);
                return Ok(self.moved(&before, None));
            }
            (Request::Hint, _) => {
                let practised =
                    self.save.practised().filter(|_| self.game().position() == self.game().start());
                let wish =
                    practised.map(|technique| Wish::Exercise(technique, self.save.facts.task));
                let known = self.learned.iter().copied().chain(self.save.lesson());
                self.look_for(wish.unwrap_or_else(|| Wish::Onwards(known.collect())));
            }
            (Request::SimplerHint, Some(Panel::Hint { advice, .. })) if advice.has_simpler => {
                self.look_for(Wish::Easiest(None))
            }
            (Request::SimplerHint, _) => return Err(Refusal::Nothing("there is no simpler hint")),
            (Request::AnotherHint, Some(Panel::Hint { advice, .. })) if advice.has_others() => {
                let wish = Wish::Easiest(Some(advice.change.clone()));
                self.look_for(wish);
            }
            (Request::AnotherHint, _) => return Err(Refusal::Nothing("there is no other hint")),
            (Request::Point(cells), _) => return self.point(cells),
            (Request::Check, _) => return Ok(self.check()),
            (Request::ShowMistakes, Some(Panel::Mistake { is_shown, .. })) => {
                self.panel = Some(Panel::mistake(&self.save.game, !*is_shown));
                return Ok(self.count_hint(self.all_mistakes()));
            }
            (Request::ShowMistakes, _) => {
                return Err(Refusal::Nothing("no check has found a mistake"));
            }
            (Request::WhyNot, Some(Panel::WhyNot { .. })) | (Request::Close, _) => self.show(None),
            (Request::WhyNot, _) => self.show(Some(Panel::WHY_NOT)),
            (Request::Prove(cell, digit), _) => {
                let position = self.game().position();
                let open = position.candidates(cell);
                if let Some(proof) = self.feedback_proof(cell).filter(|_| digit.is_none()) {
                    self.show(Some(Panel::WhyNot { asked: Some(cell), proof: Some(Ok(proof)) }));
                    return Ok(self.count_hint(vec![Subject::Cell(position, cell)]));
                } else if open.len() > 1 && digit.is_none_or(|digit| open.contains(digit)) {
                    let panel = Panel::WhyNot { asked: Some(cell), proof: None };
                    self.wait(panel, &position, Question::Why(cell, digit));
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
        let (position, mistakes) = (self.game().position(), self.all_mistakes());
        let subjects;
        let mut reply = Reply::default();
        (self.panel, subjects) = match (job.question, result) {
            (Question::Mark(technique, _), Ok(Finding::Marked(marked))) => {
                return self.marked(technique, marked);
            }
            (Question::Mark(..), Err(Failure { message, .. })) => {
                return Reply::saying(Tone::Bad, format!("That could not be marked: {message}."));
            }
            (question, Ok(Finding::Hint(Some(advice)))) => {
                if question == Question::Hint(Wish::Easiest(Some(advice.change.clone()))) {
                    reply = Reply::saying(Tone::Plain, "There is no other step to offer here.");
                }
                let step = vec![Subject::NextStep(self.game().hint_position())];
                let subjects = if advice.is_correction() { mistakes } else { step };
                (Some(Panel::Hint { advice, stage: Stage::Where }), subjects)
            }
            (Question::Why(cell, _), Ok(Finding::Why(proof))) => {
                (proved(cell, Ok(proof)), vec![Subject::Cell(position, cell)])
            }
            (Question::Why(cell, _), Err(failure)) => {
                // Its words name the wrong digits.
                let tells = failure.error == FailureKind::Mistake;
                (proved(cell, Err(failure)), if tells { mistakes } else { Vec::new() })
            }
            (_, result) => {
                self.panel = None;
                let cause = result.err().map(|Failure { message, .. }| message);
                let cause = cause.as_deref().unwrap_or("no step can be proved here");
                return Reply::saying(Tone::Bad, format!("No hint: {cause}."));
            }
        };
        Reply { is_changed: self.count_hint(subjects).is_changed | self.note_hint(), ..reply }
    }

    fn look_for(&mut self, wish: Wish) {
        self.wait(Panel::Thinking, &self.game().hint_position(), Question::Hint(wish));
    }

    fn show(&mut self, panel: Option<Panel>) {
        (self.panel, self.awaited) = (panel, None);
    }

    fn wait(&mut self, panel: Panel, position: &Position, question: Question) {
        self.panel = Some(panel);
        self.awaited = Some(Job { position: Snapshot::of(position), question });
    }

    fn check(&mut self) -> Reply {
        let is_sound = self.game().mistaken_cells().is_empty();
        self.show((!is_sound).then(|| Panel::mistake(self.game(), false)));
        match is_sound {
            true => Reply::saying(Tone::Good, "So far so good: the puzzle can still be finished."),
            false => Reply::default(),
        }
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        let action = match action {
            Move::Note(cells, digit, NoteKind::Centre) if self.shows_candidates() => {
                Move::Strike(cells, digit)
            }
            action => action,
        };
        if let Some(technique) = self.asked()
            && let Some(answer) = self.answer_in(action, technique)?
        {
            return Ok(self.submit(technique, answer));
        }
        let before = self.game().clone();
        let mended = (action == Move::MendMistakes).then(|| self.all_mistakes());
        self.apply(action)?;
        self.save.is_paused = false;
        if let Some(mistakes) = mended {
            self.count_hint(mistakes);
        }
        Ok(self.moved(&before, Some(action)))
    }

    fn apply(&mut self, action: Move) -> Result<(), Refusal> {
        match action {
            // In practice, the combinations may be the very step that is to be found.
            Move::FillNotes if self.save.facts.practice.is_none() => self.save.game.fill_by_cages(),
            _ => self.save.game.apply(action, self.preferences.allow_repeats),
        }
    }

    /// After `action`, or after a hint that was carried out.
    fn moved(&mut self, before: &Game, action: Option<Move>) -> Reply {
        let is_onwards = self.game().done > before.done && self.game().redoable() == 0;
        let has_changed = || self.game().hint_position() != before.hint_position();
        if self.preferences.auto_finish && is_onwards && has_changed() {
            self.save.game.finish_singles();
        }
        self.forget_since(before);
        self.count_flagged();
        let achievement =
            self.save.lesson().filter(|_| self.game().is_solved()).map(Achievement::Solved);
        Reply { achievement, ..Reply::to_move(action, before, self.game(), self.faults()) }
    }

    /// What was said of one position does not hold for the next.
    fn forget_since(&mut self, before: &Game) {
        let now = self.game();
        let holds = match &self.panel {
            None => true,
            Some(Panel::WhyNot { .. }) => now.position() == before.position(),
            Some(Panel::Mistake { .. }) => now.writing() == before.writing(),
            Some(Panel::Thinking) => now.hint_position() == before.hint_position(),
            Some(Panel::Hint { advice, .. }) => {
                advice.outlasts(before.hint_position(), now.hint_position())
            }
        };
        if !holds {
            self.show(matches!(self.panel, Some(Panel::WhyNot { .. })).then_some(Panel::WHY_NOT));
        }
    }
}
