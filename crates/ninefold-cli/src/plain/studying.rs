//! Going through the course, answering exercises, and going over a game.

use ninefold::{Budget, Candidate, CellSet};
use ninefold_game::{Achievement, Activity, Mark, Move, NewGame, Request, Review};

use super::command::Part;
use super::{Plain, answers, teaching};
use crate::learning::{self, Next};
use crate::making::fresh_seed;
use crate::storage::today;

/// What `next` goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Game,
    Course,
    /// The page with this id.
    Page(&'static str),
}

impl Plain {
    pub(super) fn course(&mut self) -> String {
        self.shown = Shown::Course;
        teaching::course(&self.store.progress(), today()) + &self.invitation()
    }

    pub(super) fn learn(&mut self, name: &str) -> String {
        match teaching::page_named(name, today()) {
            Some(id) => self.read(id),
            None => "Invalid input: no lesson has that name; course lists them.\n".to_owned(),
        }
    }

    /// What follows the page or the game on show, or else the course's next assignment.
    pub(super) fn upcoming(&self) -> Option<Next> {
        let (progress, today) = (self.store.progress(), today());
        match self.shown {
            Shown::Page(id) => Next::after_page(id, progress, today),
            Shown::Course => progress.next(today).map(Next::from),
            Shown::Game => Next::after_game(&self.open, &self.store, today),
        }
    }

    pub(super) fn invitation(&self) -> String {
        match self.upcoming() {
            Some(next) => format!("Type next for {}.\n", next.label),
            None => format!("{}\n", learning::FINISHED),
        }
    }

    pub(super) fn go_on(&mut self) -> String {
        let next = self.upcoming();
        if let Shown::Page(id) = self.shown {
            self.store.record(Achievement::Read(id.to_owned()), today());
        }
        let Some(Next { activity, is_in_course, .. }) = next else { return self.course() };
        let new_game = match activity {
            Activity::Read(id) => return self.read(id),
            Activity::Practise(technique, task) => NewGame::Practice(technique, task, fresh_seed()),
            Activity::Solve(technique) => NewGame::Needing(technique, fresh_seed()),
        };
        self.start(new_game, is_in_course)
    }

    fn read(&mut self, id: &'static str) -> String {
        self.shown = Shown::Page(id);
        format!("\n{}\n{}", teaching::page(id).unwrap_or_default(), self.invitation())
    }

    pub(super) fn strike(&mut self, candidate @ Candidate { cell, digit }: Candidate) -> String {
        match teaching::is_candidate(&self.open.session, candidate) {
            true => self.make(Move::Strike(cell.into(), digit)),
            false => self.respelled(&format!("No change: {digit} is not a candidate of {cell}.\n")),
        }
    }

    pub(super) fn point(&mut self, cells: CellSet) -> String {
        match self.open.ask(Request::Point(cells)) {
            Ok(_) => self.marked().unwrap_or_default(),
            Err(refusal) => format!("No change: {refusal}.\n"),
        }
    }

    /// What is said to the answer that was just given, if the request was one.
    pub(super) fn marked(&mut self) -> Option<String> {
        self.open.session.awaited()?;
        Some(self.tell(|open| teaching::feedback(open).unwrap_or_default()))
    }

    /// Enters a digit that was marked right or, for a script, any that is true. False if it is neither.
    pub(super) fn enter_answer(&mut self, digit: Candidate) -> bool {
        match self.open.session.exercise().and_then(|exercise| Some(exercise.feedback?.mark)) {
            Some(Mark::Right) => {}
            Some(Mark::Otherwise) if self.is_scripted => {}
            _ => return false,
        }
        self.open.session.leave_exercise();
        // Refused where the exercise's step has entered it already.
        if self.open.ask(Request::Move(Move::Place(digit))).is_ok() {
            self.save();
        }
        true
    }

    pub(super) fn prove_feedback(&mut self) -> String {
        match teaching::proved_at(&self.open.session) {
            Ok(cell) => self.tell(|open| answers::prove(open, cell)),
            Err(refusal) => format!("No change: {refusal}.\n"),
        }
    }

    /// All that a review says without being asked for more.
    pub(super) fn parting_review(&self) -> String {
        let review = Review::of(self.open.session.game(), Budget::default());
        review.map(|it| self.respelled(&teaching::turning_points(&it))).unwrap_or_default()
    }

    /// Before the end it would give away what a hint does.
    pub(super) fn review(&mut self, part: Part) -> String {
        let game = self.open.session.game();
        if self.is_scripted {
            return "The review is for a terminal, or for --course, once the puzzle is solved.\n"
                .into();
        } else if !game.is_solved() {
            return "The review comes once the puzzle is solved, and the game will stay open for it.\n"
                .into();
        }
        let review =
            match self.review.take().map_or_else(|| Review::of(game, Budget::default()), Ok) {
                Ok(review) => review,
                Err(failure) => return format!("No review: {failure}.\n"),
            };
        let text = teaching::review(&review, part, self.numerals());
        self.review = Some(review);
        text
    }
}
