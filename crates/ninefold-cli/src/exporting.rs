//! A game as text for the player to pass on.

use std::path::PathBuf;

use anyhow::Result;
use ninefold::internal::printable;
use ninefold::{Format, Writer};
use ninefold_game::{Save, Stored, export_warning};

use crate::storage::Store;

/// The format that is offered first. It keeps the player's digits apart from the givens.
pub const USUAL: Format = Format::Json;

pub struct Export {
    pub text: String,
    /// What the player loses by opening it again.
    pub loss: Option<&'static str>,
    extension: &'static str,
}

impl Export {
    /// Without a format, the whole save.
    pub fn new(save: &Save, format: Option<Format>) -> Result<Self> {
        let Some(format) = format else {
            return Ok(Self { text: save.to_text(), loss: None, extension: "json" });
        };
        let (position, mut writer) = (save.game.position(), Writer::new(format));
        let text = writer.write_with(&position, &save.details())? + &writer.finish();
        let extension = if format == Format::Json { "json" } else { "txt" };
        Ok(Self { loss: export_warning(&position, &text), text, extension })
    }

    /// Writes it to a new file. Gives the sentences that say so.
    pub fn write(&self, store: &Store) -> Vec<String> {
        let written = |path: PathBuf| format!("Written to {}", printable(&path.to_string_lossy()));
        let outcome = store.export(self.extension, &self.text);
        let outcome =
            outcome.map_or_else(|error| format!("No file was written: {error:#}."), written);
        self.loss.map(str::to_owned).into_iter().chain([outcome]).collect()
    }
}
