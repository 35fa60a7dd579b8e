//! Unfinished games. Whoever plays one holds its lock.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ninefold::internal::printable;
use ninefold_game::{Joined, NewGame, Outcome, Save, Stored};

use super::{OpenGame, Store, fresh_id, is_absence, today, write};

impl Store {
    /// Every unfinished game with its id, the last played first.
    pub fn games(&self) -> Vec<(String, Save)> {
        let read = |path: PathBuf| {
            Some((path.file_stem()?.to_str()?.to_owned(), self.read::<Save>(&path).ok()??))
        };
        let mut games: Vec<_> = self.files("games").into_iter().filter_map(read).collect();
        // These were cut off on their way into the statistics.
        for (id, save) in games.extract_if(.., |(_, save)| save.game.is_solved()) {
            let _ = self.finish(&id, &save);
        }
        games.sort_by_key(|(_, save)| Reverse(save.facts.played));
        games
    }

    /// Takes a new game in, joined with any stored one that it overlaps. Scripts count on a fresh
    /// board, so one that is further on is opened only with `may_resume`.
    ///
    /// Nothing is written until it is [saved](Store::save).
    pub fn adopt(&self, save: Save, may_resume: bool) -> OpenGame {
        let join = |stored: &Save| {
            save.join(stored).filter(|joined| may_resume || joined.remark.is_none())
        };
        let mut twins = self.games();
        twins.retain(|(_, stored)| join(stored).is_some());
        twins.sort_by_key(|(_, stored)| Reverse(stored.game.undoable() + stored.game.redoable()));
        // Its last holder may have moved on since the list was read.
        let joined = twins.iter().flat_map(|(id, _)| self.resume(id)).find_map(|stored| {
            let Joined { save, remark } = join(stored.session.save())?;
            let mut open = OpenGame::new(stored.id, stored.lock, save);
            // If it comes solved, the stored game has yet to be finished.
            (open.remark, open.is_over) = (remark, false);
            Some(open)
        });
        let mut open = joined.unwrap_or_else(|| OpenGame::new(fresh_id(), None, save));
        open.is_new = true;
        open
    }

    /// The last unfinished game that is not open elsewhere.
    pub fn resume_last(&self) -> Option<OpenGame> {
        self.games().iter().find_map(|(id, save)| {
            let refused = |error: &_| self.report(format!("{}: {error}.", save.name()));
            self.resume(id).inspect_err(refused).ok()
        })
    }

    /// The id of the unfinished game that a new one would repeat: that daily, or the puzzle that
    /// ends that unit of the course.
    pub fn begun(&self, new_game: NewGame) -> Option<String> {
        let find = |is_it: &dyn Fn(&Save) -> bool| {
            self.games().into_iter().find(|(_, save)| is_it(save)).map(|(id, _)| id)
        };
        match new_game {
            NewGame::Daily(_) | NewGame::DailyKiller(_) => {
                find(&|save| NewGame::daily_of(save) == Some(new_game))
            }
            NewGame::Needing(technique, _) => find(&|save| save.lesson() == Some(technique)),
            NewGame::Fresh(..) | NewGame::Practice(..) => None,
        }
    }

    pub fn resume(&self, id: &str) -> Result<OpenGame> {
        // Read under the lock, or its last holder's final moves could be missed.
        let lock = self.claim(id)?;
        let save = self.read(&self.game_path(id)?).ok().flatten();
        let save = save.context("that game can no longer be opened")?;
        let is_in_course = self.is_assigned(&save, today());
        let mut open = OpenGame::new(id.to_owned(), lock, save);
        open.is_in_course = is_in_course;
        Ok(open)
    }

    /// Writes a game as it stands, or moves it into the statistics if it is solved.
    pub fn save(&self, open: &mut OpenGame) -> Result<()> {
        if open.is_over {
            return Ok(());
        }
        if open.lock.is_none() {
            open.lock = self.claim(&open.id)?;
        }
        write(&self.game_path(&open.id)?, &open.save().to_text())?;
        if open.session.game().is_solved() {
            self.finish(&open.id, open.session.save())?;
            open.is_over = true;
        }
        if std::mem::take(&mut open.is_new) {
            self.make_way(open);
        }
        Ok(())
    }

    /// Drops the games that hold next to nothing, unless they are open elsewhere.
    fn make_way(&self, open: &OpenGame) {
        let gives_way = |stored: &Save| stored.gives_way_to(open.session.save());
        let games = self.games().into_iter().filter(|(id, it)| *id != open.id && gives_way(it));
        for stored in games.flat_map(|(id, _)| self.resume(&id)) {
            if gives_way(stored.session.save()) {
                let _ = self.remove(&stored.id);
            }
        }
    }

    /// The line that names a game's file, if it has one.
    pub fn whereabouts(&self, open: &OpenGame) -> Option<String> {
        let path = self.game_path(&open.id).ok().filter(|path| path.is_file())?;
        Some(format!("The game is saved in {}\n", printable(&path.to_string_lossy())))
    }

    pub fn delete(&self, id: &str) -> Result<()> {
        let _lock = self.claim(id)?;
        self.remove(id)
    }

    /// The result has the game's own id, so doing this twice counts it once.
    fn finish(&self, id: &str, save: &Save) -> Result<()> {
        if let Some(outcome) = Outcome::of(save) {
            write(&self.result_path(id)?, &outcome.to_text())?;
        }
        self.remove(id)
    }

    fn remove(&self, id: &str) -> Result<()> {
        let path = self.game_path(id)?;
        let removed = fs::remove_file(&path);
        let _ = fs::remove_file(self.folder("locks")?.join(id));
        match removed {
            Err(error) if is_absence(&error) => Ok(()),
            removed => removed.with_context(|| format!("cannot remove {}", path.display())),
        }
    }

    /// Where locks cannot be had at all, as in a folder that is read-only, the game still opens.
    pub(super) fn claim(&self, id: &str) -> Result<Option<File>> {
        let Ok(file) = self.lock_file(id) else { return Ok(None) };
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => bail!("that game is open in another window"),
            Err(TryLockError::Error(error)) => {
                self.report_no_lock(&error);
                Ok(None)
            }
        }
    }

    pub(super) fn result_path(&self, id: &str) -> Result<PathBuf> {
        Ok(self.folder("results")?.join(format!("{id}.json")))
    }

    pub(super) fn game_path(&self, id: &str) -> Result<PathBuf> {
        Ok(self.folder("games")?.join(format!("{id}.json")))
    }
}
