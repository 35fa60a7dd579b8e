use std::fs::File;
use std::time::{Duration, Instant};

use ninefold::internal::link_query;
use ninefold_game::{Achievement, Done, Exercise, Refusal, Reply, Request, Save, Session};

/// A session, with its clock and its place in the store.
#[derive(Debug)]
pub struct OpenGame {
    pub session: Session,
    /// What to say on opening it.
    pub remark: Option<&'static str>,
    /// Whether it is an exercise that the course set.
    pub is_in_course: bool,
    /// What the store has yet to record.
    pub(super) achievements: Vec<Achievement>,
    pub(super) id: String,
    pub(super) lock: Option<File>,
    /// Whether nothing is left to write: it is in the statistics, or came solved.
    pub(super) is_over: bool,
    /// Whether it has just been taken in, and the games that give way to it are still stored.
    pub(super) is_new: bool,
    /// Since when the board has been in view, without the session being told.
    seen_since: Option<Instant>,
}

impl OpenGame {
    pub(super) fn new(id: String, lock: Option<File>, save: Save) -> Self {
        Self {
            id,
            lock,
            is_over: save.game.is_solved(),
            is_new: false,
            session: Session::new(save),
            seen_since: None,
            remark: None,
            is_in_course: false,
            achievements: Vec::new(),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn ask(&mut self, request: Request) -> Result<Reply, Refusal> {
        self.set_in_view(self.seen_since.is_some());
        let reply = self.session.ask(request)?;
        self.achievements.extend(reply.achievement.clone());
        Ok(reply)
    }

    pub fn receive(&mut self, done: Done) -> Reply {
        let reply = self.session.receive(done);
        self.achievements.extend(reply.achievement.clone());
        reply
    }

    /// Whether there is something for [`Store::learn_from`](super::Store::learn_from).
    pub fn has_achievements(&self) -> bool {
        !self.achievements.is_empty()
    }

    /// The exercise, while it waits for an answer.
    pub fn open_exercise(&self) -> Option<Exercise> {
        self.session.exercise().filter(|exercise| !exercise.is_over)
    }

    pub fn is_timing(&self) -> bool {
        self.seen_since.is_some() && self.session.is_running()
    }

    pub fn elapsed(&self) -> Duration {
        let untold = self.seen_since.filter(|_| self.is_timing()).map(|since| since.elapsed());
        self.session.elapsed().saturating_add(untold.unwrap_or_default())
    }

    pub fn set_in_view(&mut self, is_in_view: bool) {
        let now = Instant::now();
        if let Some(since) = std::mem::replace(&mut self.seen_since, is_in_view.then_some(now)) {
            self.session.tick(now - since);
        }
    }

    /// How to open the position again, for when it cannot be saved.
    pub fn rescue(&self) -> String {
        let quote = if cfg!(windows) { '"' } else { '\'' };
        let query = link_query(&self.session.game().position());
        format!("to go on with it later: ninefold play {quote}{query}{quote}")
    }

    /// The save as of this moment.
    pub fn save(&mut self) -> &Save {
        self.set_in_view(self.seen_since.is_some());
        self.session.save_at(jiff::Timestamp::now())
    }
}
