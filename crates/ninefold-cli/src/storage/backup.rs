//! Everything in one file, and back again.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use ninefold_game::{Backup, Save, Stored};

use super::{Store, fresh_id, is_absence, progress, write};

/// Files as they are, so that those of a newer release are kept too.
fn texts(paths: &[PathBuf]) -> Result<Vec<String>> {
    let read = |path: &PathBuf| match fs::read_to_string(path) {
        Err(error) if is_absence(&error) => None,
        read => Some(read.with_context(|| format!("cannot read {}", path.display()))),
    };
    paths.iter().filter_map(read).collect()
}

impl Store {
    pub fn backup(&self) -> Result<Backup> {
        // Reading them reports the damaged ones, and moves those aside.
        let (_, _, _) = (self.games(), self.outcomes(), self.progress());
        let [games, results] = [self.files("games"), self.files("results")];
        let progress = texts(&Vec::from_iter(self.folder(progress::FILE)))?.pop();
        let settings = self.settings().to_text();
        Ok(Backup::new(&texts(&games)?, &texts(&results)?, &settings, progress.as_deref()))
    }

    /// Writes a backup among the [others](Store::backups), with `label` in its name.
    pub fn keep(&self, backup: &Backup, label: &str) -> Result<PathBuf> {
        let path = self.folder("backups")?.join(format!("{label}-{}.json", fresh_id()));
        write(&path, &backup.to_text()).map(|()| path)
    }

    /// The newest first.
    pub fn backups(&self) -> Vec<PathBuf> {
        let mut paths = self.files("backups");
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
        paths.reverse();
        paths
    }

    /// Adds what is not here yet, and says what that was.
    pub fn restore(&self, backup: &Backup) -> Result<String> {
        let (ids, games): (Vec<String>, Vec<Save>) = self.games().into_iter().unzip();
        let merge = backup.merge(&games, &self.outcomes(), &self.progress());
        for outcome in &merge.new_results {
            write(&self.result_path(&fresh_id())?, &outcome.to_text())?;
        }
        for save in &merge.new_games {
            write(&self.game_path(&fresh_id())?, &save.to_text())?;
        }
        for (index, save) in &merge.continued {
            // A game that is open in another window gets a copy beside it.
            let lock = self.claim(&ids[*index]);
            let id = if lock.is_ok() { ids[*index].clone() } else { fresh_id() };
            write(&self.game_path(&id)?, &save.to_text())?;
        }
        for &index in &merge.finished {
            // There the player may finish it again.
            let _ = self.delete(&ids[index]);
        }
        if let Some(merged) = &merge.progress {
            self.change_progress(|progress| progress.merge(merged)).context(
                "the games and results are restored, but not your progress in the course",
            )?;
        }
        self.change_settings(|settings| settings.overlay(backup.settings()))
            .context("the games and results are restored, but not the settings")?;
        Ok(merge.summary())
    }

    /// Moves all results into a backup, and gives its path; none if there were none.
    pub fn reset_statistics(&self) -> Result<Option<PathBuf>> {
        // Reading them moves aside any that a backup could not hold.
        self.outcomes();
        let paths = self.files("results");
        if paths.is_empty() {
            return Ok(None);
        }
        let kept = self.keep(&Backup::new(&[], &texts(&paths)?, "{}", None), "results")?;
        for path in paths {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(Some(kept))
    }
}
