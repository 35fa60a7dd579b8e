use std::fs::File;
use std::time::{Duration, Instant};

use ninefold::internal::Save;

/// An open game, with its clock and its place in the store.
#[derive(Debug)]
pub struct Kept {
    pub save: Save,
    pub(super) id: String,
    pub(super) lock: Option<File>,
    /// Whether nothing is left to write: it is in the statistics, or came solved.
    pub(super) is_over: bool,
    banked: Duration,
    running_since: Option<Instant>,
}

impl Kept {
    pub(super) fn new(id: String, lock: Option<File>, save: Save) -> Self {
        let (is_over, banked) = (save.game.is_solved(), Duration::from_secs(save.facts.seconds));
        Self { save, id, lock, is_over, banked, running_since: None }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn elapsed(&self) -> Duration {
        let running = self.running_since.map(|since| since.elapsed());
        self.banked.saturating_add(running.unwrap_or_default())
    }

    pub fn is_timing(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_timing(&mut self, runs: bool) {
        if runs != self.is_timing() {
            self.banked = self.elapsed();
            self.running_since = runs.then(Instant::now);
        }
    }

    /// Brings the facts up to this moment.
    pub fn stamp(&mut self) {
        self.save.facts.seconds = self.elapsed().as_secs();
        self.save.facts.played = jiff::Timestamp::now();
    }
}
