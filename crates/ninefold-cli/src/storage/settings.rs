use anyhow::{Context, Result};
use ninefold::Level;
use ninefold::internal::{Numerals, Variant};
use ninefold_game::{Preferences, Stored, kinds, shapes};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{NO_HOME, Store};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub allow_repeats: bool,
    pub flag_mistakes: bool,
    /// Whether new games start with every candidate noted.
    pub auto_notes: bool,
    pub timer: bool,
    pub highlights: bool,
    pub cant_be: bool,
    pub theme: Theme,
    #[serde(skip_serializing_if = "are_letters")]
    pub numerals: Numerals,
    /// Whether the game fills in the last digits, once only singles are left.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub auto_finish: bool,
    /// Whether a colour joins those that a cell has, instead of replacing them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mix_colours: bool,
    /// Whether the cells with two notes are lit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub highlight_pairs: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub high_contrast: bool,
    /// What the last fresh game was.
    pub level: Level,
    pub variant: String,
}

fn are_letters(numerals: &Numerals) -> bool {
    *numerals == Numerals::Letters
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Light or dark, like the terminal.
    Auto,
    Dark,
    Light,
    /// The terminal's own sixteen colours.
    Terminal,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            allow_repeats: false,
            flag_mistakes: false,
            auto_notes: false,
            timer: true,
            highlights: true,
            cant_be: true,
            theme: Theme::Auto,
            numerals: Numerals::Letters,
            auto_finish: false,
            mix_colours: false,
            highlight_pairs: false,
            high_contrast: false,
            level: Level::Easy,
            variant: Variant::CLASSIC.to_string(),
        }
    }
}

impl Settings {
    pub fn preferences(&self) -> Preferences {
        let &Self { allow_repeats, flag_mistakes, auto_notes, auto_finish, .. } = self;
        Preferences { allow_repeats, flag_mistakes, auto_notes, auto_finish }
    }

    /// Takes from a JSON object each setting that this game knows, with a value that it knows.
    pub(super) fn overlay(&mut self, object: &str) {
        for (name, value) in serde_json::from_str::<Map<String, Value>>(object).unwrap_or_default()
        {
            let mut all = serde_json::json!(self);
            all[name] = value;
            if let Ok(changed) = serde_json::from_value(all) {
                *self = changed;
            }
        }
    }

    /// The variant that the menu of new games is set to.
    pub fn variant(&self) -> Variant {
        let is_set =
            |variant: &Variant| variant.to_string() == self.variant && !variant.levels().is_empty();
        kinds().flat_map(shapes).find(is_set).unwrap_or(Variant::CLASSIC)
    }
}

impl Stored for Settings {
    const FORMAT: &str = "ninefold-settings";
}

impl Store {
    pub fn settings(&self) -> Settings {
        let read = |folder: &std::path::PathBuf| self.read(&folder.join("settings.json")).ok()?;
        self.config.as_ref().and_then(read).unwrap_or_default()
    }

    /// Changes the settings as they are on disk now, which another window may have changed too.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        let path = self.config.as_ref().context(NO_HOME)?.join("settings.json");
        self.change(&path, "settings", change)
    }
}
