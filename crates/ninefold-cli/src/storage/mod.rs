//! Games, results, progress and settings on disk.
//!
//! Each game and each result is a file of its own, replaced whole, so two programs never write the
//! same one and a damaged file costs only itself.

mod backup;
mod games;
mod open_game;
mod progress;
mod settings;

use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use etcetera::{AppStrategy, AppStrategyArgs};
use jiff::civil::Date;
use ninefold::internal::printable;
use ninefold_game::{Achievement, Outcome, Statistics, Stored, StoredError};

pub use self::open_game::OpenGame;
pub use self::settings::{Settings, Theme};
use crate::output::{clear_unfinished, replace};

#[derive(Debug, Default)]
pub struct Store {
    /// Both are missing for a user without a home folder.
    data: Option<PathBuf>,
    config: Option<PathBuf>,
    /// The troubles met so far, and how many of them the player has been told.
    reports: RefCell<Vec<String>>,
    told: Cell<usize>,
    /// Progress in the course that could not be written.
    unrecorded: RefCell<Vec<(Achievement, Date)>>,
}

/// The local calendar date.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

impl Store {
    /// The store under `NINEFOLD_HOME`, or in the platform's usual folders.
    pub fn usual() -> Self {
        let store = match std::env::var_os("NINEFOLD_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Self::at(Path::new(&home)),
            None => {
                let name =
                    AppStrategyArgs { app_name: "ninefold".to_owned(), ..Default::default() };
                let folders = etcetera::choose_app_strategy(name).ok();
                let (data, config) = folders.map(|it| (it.data_dir(), it.config_dir())).unzip();
                Self { data, config, ..Self::default() }
            }
        };
        let folders = ["games", "results", "exports", "backups"]
            .into_iter()
            .flat_map(|name| store.folder(name));
        folders.chain(store.config.clone()).for_each(|folder| clear_unfinished(&folder));
        store
    }

    pub fn at(home: &Path) -> Self {
        let home = Some(home.to_owned());
        Self { data: home.clone(), config: home, ..Self::default() }
    }

    /// The new troubles since this was last asked.
    pub fn take_reports(&self) -> Vec<String> {
        let reports = self.reports.borrow();
        reports[self.told.replace(reports.len())..].to_vec()
    }

    pub fn statistics(&self, today: Date) -> Statistics {
        Statistics::new(&self.outcomes(), today)
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        self.files("results").iter().filter_map(|path| self.read(path).ok()?).collect()
    }

    /// Writes a new file for the player to pass on.
    pub fn export(&self, extension: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder("exports")?.join(format!("{}.{extension}", fresh_id()));
        write(&path, text).map(|()| path)
    }

    fn report(&self, message: String) {
        let (message, mut reports) = (printable(&message).into_owned(), self.reports.borrow_mut());
        if !reports.contains(&message) {
            reports.push(message);
        }
    }

    fn folder(&self, name: &str) -> Result<PathBuf> {
        Ok(self.data.as_ref().context(NO_HOME)?.join(name))
    }

    fn files(&self, folder: &str) -> Vec<PathBuf> {
        let Ok(folder) = self.folder(folder) else { return Vec::new() };
        let entries = fs::read_dir(&folder).inspect_err(|error| {
            if !is_absence(error) {
                self.report(format!("{} cannot be read: {error}.", folder.display()));
            }
        });
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
    }

    /// A file's content, or nothing if there is no such file any more. A damaged one is moved aside.
    /// One that a newer Ninefold wrote stays where that will look for it, and must not be written.
    fn read<T: Stored>(&self, path: &Path) -> Result<Option<T>, Untouchable> {
        let leave = |cause: &dyn std::fmt::Display| {
            self.report(format!("{} is kept as it is, unopened: {cause}.", path.display()));
            Untouchable
        };
        let text = match fs::read(path) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(error) if is_absence(&error) => return Ok(None),
            Err(error) => return Err(leave(&error)),
        };
        match T::from_text(&text) {
            Ok(stored) => Ok(Some(stored)),
            Err(error @ StoredError::Newer(_)) => Err(leave(&error)),
            Err(error @ (StoredError::Damaged(_) | StoredError::Backup)) => {
                let aside = path.with_extension(format!("{}.damaged", fresh_id()));
                fs::rename(path, &aside).map_err(|_| leave(&error))?;
                let name = path.file_name().unwrap_or_default().display();
                self.report(format!(
                    "{name} cannot be opened: {error}. It is kept aside as {}.",
                    aside.display()
                ));
                Ok(None)
            }
        }
    }

    /// Reads, changes and writes a file that all windows share, under the lock of this name.
    fn change<T: Stored + Default>(
        &self,
        path: &Path,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> Result<()> {
        let lock = self.lock_file(name)?;
        lock.lock().unwrap_or_else(|error| self.report_no_lock(&error));
        let stored = self.read(path).map_err(|Untouchable| anyhow!("the file cannot be opened"));
        let mut content = stored?.unwrap_or_default();
        change(&mut content);
        write(path, &content.to_text())
    }

    /// The file whose lock stands for a game or a shared file, which are themselves replaced.
    fn lock_file(&self, name: &str) -> Result<File> {
        let folder = self.folder("locks")?;
        let open = || {
            fs::create_dir_all(&folder)?;
            // Windows cannot lock a file that is open only for appending.
            File::options().create(true).write(true).truncate(false).open(folder.join(name))
        };
        open().with_context(|| format!("cannot write in {}", folder.display()))
    }

    fn report_no_lock(&self, error: &io::Error) {
        self.report(format!(
            "Files cannot be locked here, so play in one window at a time: {error}."
        ));
    }
}

const NO_HOME: &str = "there is no home folder; set NINEFOLD_HOME";

/// A file that is there, but can be neither read nor moved.
#[derive(Debug)]
struct Untouchable;

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn write(path: &Path, text: &str) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    replace(path, text.as_bytes())
}

/// A name that no other file has had.
fn fresh_id() -> String {
    format!("{}-{:012}", jiff::Timestamp::now().strftime("%Y%m%d"), crate::making::fresh_seed())
}

#[cfg(test)]
mod tests;
