//! The effects of moves. Their serialised form is part of the save format.

use serde::{Deserialize, Serialize};

use ninefold::{Candidate, CellSet, Digit, Step, Technique};

/// Where in its cell a note is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    /// The digits that a cell can be. Striking one that was filled in rules it out.
    Centre,
    /// A reminder that rules nothing out.
    Corner,
}

/// The effect of one move. A hint is kept as what it did, so better finders never alter a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Change {
    Place(#[serde(with = "short")] Candidate),
    Erase {
        cells: CellSet,
    },
    ClearNotes {
        cells: CellSet,
    },
    /// Taking a centre note out of a full set rules it out.
    Note {
        cells: CellSet,
        digit: Digit,
        kind: NoteKind,
        on: bool,
    },
    /// Takes a centre note out, which rules it out only where the notes were filled in.
    TakeBack {
        cells: CellSet,
        digit: Digit,
    },
    FillNotes {
        cells: CellSet,
        /// What is ruled out instead of noted.
        #[serde(default, skip_serializing_if = "Vec::is_empty", with = "shorts")]
        without: Vec<Candidate>,
    },
    Colour {
        cells: CellSet,
        colour: u8,
    },
    /// Adds a colour to those that the cells have, or takes it from them.
    MixColour {
        cells: CellSet,
        colour: u8,
        on: bool,
    },
    /// Paints one candidate in each cell, or with 0 clears it.
    ColourNote {
        cells: CellSet,
        digit: Digit,
        colour: u8,
    },
    /// Without a technique, the player struck a candidate that a proof had drawn, or the game filled
    /// in the last singles.
    Hint {
        technique: String,
        #[serde(with = "shorts")]
        place: Vec<Candidate>,
        #[serde(with = "shorts")]
        remove: Vec<Candidate>,
    },
    /// Takes mistakes back.
    Correct {
        erase: CellSet,
        #[serde(with = "shorts")]
        restore: Vec<Candidate>,
    },
    /// Progress that came with the puzzle.
    Import {
        #[serde(with = "shorts")]
        place: Vec<Candidate>,
        #[serde(with = "shorts")]
        remove: Vec<Candidate>,
    },
}

impl Change {
    /// A step, taken as a hint.
    pub(crate) fn of(step: &Step) -> Self {
        let (place, remove) = (step.placements().to_vec(), step.removals().to_vec());
        Self::Hint { technique: step.technique().id().to_owned(), place, remove }
    }

    pub(crate) fn striking(remove: Vec<Candidate>) -> Self {
        Self::Hint { technique: String::new(), place: Vec::new(), remove }
    }

    pub(crate) fn hinted_technique(&self) -> Option<Technique> {
        if let Self::Hint { technique, .. } = self { technique.parse().ok() } else { None }
    }

    /// The oldest version of a save that holds it.
    pub(crate) fn version(&self) -> u64 {
        match self {
            Self::MixColour { .. } | Self::ColourNote { .. } => 4,
            Self::TakeBack { .. } => 2,
            _ => 1,
        }
    }

    /// Whether it only lays out what the player starts from.
    pub(crate) fn sets_up(&self) -> bool {
        matches!(self, Self::Import { .. } | Self::FillNotes { .. })
    }
}

/// A candidate as `"r4c3=6"` or `"r12c10=G"`.
mod short {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use ninefold::Candidate;
    use ninefold::internal::parse_digit;

    pub fn serialize<S: Serializer>(candidate: &Candidate, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(candidate)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Candidate, D::Error> {
        let text = String::deserialize(from)?;
        let read = text.split_once('=').and_then(|(cell, digit)| {
            Some(Candidate::new(cell.parse().ok()?, parse_digit(digit.parse().ok()?)?))
        });
        read.ok_or_else(|| de::Error::custom("a move names no cell and digit"))
    }
}

mod shorts {
    use serde::{Deserialize, Deserializer, Serializer};

    use ninefold::Candidate;

    pub fn serialize<S: Serializer>(candidates: &[Candidate], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(candidates.iter().map(Candidate::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Candidate>, D::Error> {
        #[derive(Deserialize)]
        struct Short(#[serde(with = "super::short")] Candidate);
        Ok(Vec::<Short>::deserialize(from)?.into_iter().map(|short| short.0).collect())
    }
}
