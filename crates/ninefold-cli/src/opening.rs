//! Games from what a player brings: a puzzle in any format, a save, or a backup.

use std::ffi::OsStr;
use std::fs;

use anyhow::{Context, Result};
use ninefold::internal::Failure;
use ninefold::{Details, Position, SolveError};
use ninefold_game::{Backup, Save, Stored};

use crate::input::{Entry, Reading};
use crate::storage::today;

/// No save is this large, so a larger file is left to the reader, which streams it.
const LARGEST_SAVE: u64 = 16 << 20;

/// What an input holds.
pub enum Opened {
    Save(Box<Save>),
    Backup(Backup),
    Puzzle(Box<Entry>),
}

impl Opened {
    /// Reads a file, or the text itself.
    pub fn read(reading: &Reading, input: &OsStr) -> Result<Self> {
        let is_small = |found: fs::Metadata| found.is_file() && found.len() <= LARGEST_SAVE;
        let file = fs::metadata(input).is_ok_and(is_small).then(|| fs::read(input).ok()).flatten();
        let text = String::from_utf8_lossy(file.as_deref().unwrap_or(input.as_encoded_bytes()));
        if Backup::is_meant(&text)
            && let Ok(backup) = Backup::from_text(&text)
        {
            return Ok(Self::Backup(backup));
        }
        if Save::is_meant(&text) {
            let save = Save::from_text(&text).context("that saved game cannot be opened")?;
            return Ok(Self::Save(Box::new(save)));
        }
        Ok(Self::Puzzle(Box::new(reading.first(Some(input.to_owned()))?)))
    }
}

pub fn start(entry: &Entry) -> Result<Save, Failure> {
    Ok(begin(&entry.record.position()?, entry.record.details())?)
}

pub fn begin(position: &Position, details: &Details) -> Result<Save, SolveError> {
    let mut save = Save::new(position, details.title.as_deref())?;
    save.keep(details);
    save.recognise_daily(today());
    Ok(save)
}
