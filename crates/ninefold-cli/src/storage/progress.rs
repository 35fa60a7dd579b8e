use anyhow::Result;
use jiff::civil::Date;
use ninefold_game::{Achievement, Activity, Progress, Save};

use super::{OpenGame, Store};

pub(super) const FILE: &str = "progress.json";

impl Store {
    /// The player's way through the course, with whatever could not be written.
    pub fn progress(&self) -> Progress {
        let stored = self.folder(FILE).ok().and_then(|path| self.read(&path).ok()?);
        let mut progress = stored.unwrap_or_default();
        self.catch_up(&mut progress);
        progress
    }

    /// Changes the progress as it is on disk now, which another window may have changed too.
    pub fn change_progress(&self, change: impl FnOnce(&mut Progress)) -> Result<()> {
        self.change(&self.folder(FILE)?, "progress", change)
    }

    /// If writing fails the course still goes on, and the next achievement tries again.
    pub fn record(&self, achievement: Achievement, today: Date) {
        self.unrecorded.borrow_mut().push((achievement, today));
        match self.change_progress(|progress| self.catch_up(progress)) {
            Ok(()) => self.unrecorded.borrow_mut().clear(),
            Err(error) => {
                self.report(format!("Your progress in the course is not saved: {error:#}."))
            }
        }
    }

    /// Records what was achieved in a game, and tells it what its player has learned.
    pub fn learn_from(&self, open: &mut OpenGame, today: Date) {
        open.achievements.drain(..).for_each(|achievement| self.record(achievement, today));
        open.session.know(self.progress().learned());
    }

    /// Whether a stored game is an exercise that the course is waiting for.
    pub(super) fn is_assigned(&self, save: &Save, today: Date) -> bool {
        save.practised().is_some_and(|technique| {
            let next = self.progress().next(today).map(|next| next.activity);
            matches!(next, Some(Activity::Practise(wanted, _)) if wanted == technique)
        })
    }

    fn catch_up(&self, progress: &mut Progress) {
        for (achievement, date) in self.unrecorded.borrow().iter() {
            progress.record(achievement, *date);
        }
    }
}
