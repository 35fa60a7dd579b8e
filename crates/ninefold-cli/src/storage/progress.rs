use anyhow::Result;
use ninefold_game::Progress;

use super::Store;

pub(super) const FILE: &str = "progress.json";

impl Store {
    /// The player's way through the course.
    pub fn progress(&self) -> Progress {
        self.folder(FILE).ok().and_then(|path| self.read(&path).ok()?).unwrap_or_default()
    }

    /// Changes the progress as it is on disk now, which another window may have changed too.
    pub fn change_progress(&self, change: impl FnOnce(&mut Progress)) -> Result<()> {
        self.change(&self.folder(FILE)?, "progress", change)
    }
}
