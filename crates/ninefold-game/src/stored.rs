//! The envelope of everything that is stored: a JSON object that names its format and version.

use ninefold::Rules;
use ninefold::internal::{Variant, printable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::backup::Backup;

/// Why stored text cannot be opened. Whoever stores it must then keep it as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    /// It is not what it should be; the text says how.
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// It is a backup, where one game was wanted.
    #[error("it is a backup of many games, and has to be restored")]
    Backup,
    /// It has a format version that this release does not know.
    #[error("it comes from a newer Ninefold (format version {0})")]
    Newer(u64),
}

impl StoredError {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(printable(&cause.to_string()).chars().take(120).collect())
    }
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Label {
    format: String,
    version: u64,
}

/// Something that is stored from one release to the next.
pub trait Stored: Serialize + DeserializeOwned {
    /// The value of the `format` field.
    const FORMAT: &str;
    /// The newest version.
    const VERSION: u64 = 1;

    /// The oldest version that holds all of this. It is written, so that older releases open
    /// whatever they can.
    fn version(&self) -> u64 {
        Self::VERSION
    }

    /// One line of JSON.
    fn to_text(&self) -> String {
        let envelope = Envelope { format: Self::FORMAT, version: self.version(), content: self };
        serde_json::to_string(&envelope).unwrap_or_default() + "\n"
    }

    /// Reads what any release so far has written.
    ///
    /// # Errors
    /// The text is damaged, or from a later release.
    fn from_text(text: &str) -> Result<Self, StoredError> {
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str(text).map_err(StoredError::damaged)? {
            Label { format, .. } if format != Self::FORMAT => Err(match format == Backup::FORMAT {
                true => StoredError::Backup,
                false => StoredError::damaged(format!("its format is not {}", Self::FORMAT)),
            }),
            Label { version, .. } if version > Self::VERSION => Err(StoredError::Newer(version)),
            Label { .. } => serde_json::from_str(text).map_err(StoredError::damaged),
        }
    }

    /// Whether the text was meant as one of these, whole or not.
    fn is_meant(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
            && text.contains(&format!("\"{}\"", Self::FORMAT))
    }
}

/// The oldest version of a save or result that holds this variant. Before 3, a result with any
/// other rule would be counted as classic, and a save of any other size be taken for damaged.
pub(crate) fn version_for(Variant { size, rules }: Variant) -> u64 {
    let has_first_rules = Rules::X.and(Rules::WINDOKU).and(Rules::JIGSAW).contains(rules);
    if has_first_rules && [4, 6, 9].contains(&size) { 1 } else { 3 }
}

/// For fields that are left out while they say nothing.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
