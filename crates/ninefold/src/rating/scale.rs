use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A value on Sudoku Explainer's scale, which runs in tenths from 1.0 to about 12.
///
/// ```
/// use ninefold::Difficulty;
///
/// let difficulty: Difficulty = "7.2".parse()?;
/// assert_eq!((difficulty.tenths(), difficulty.to_string().as_str()), (72, "7.2"));
/// # Ok::<(), ninefold::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(pub(crate) u16);

impl Difficulty {
    /// The value `tenths` / 10.
    pub const fn from_tenths(tenths: u16) -> Self {
        Self(tenths)
    }

    /// The value times ten.
    pub const fn tenths(self) -> u16 {
        self.0
    }

    /// This value raised for a chain of `nodes`: a tenth for each of 4, 6, 8, 12, 16, 24, … that
    /// their number less two exceeds.
    pub(super) fn with_length(self, nodes: u32) -> Self {
        Self(self.0 + (0..40).take_while(|&tenths| nodes > Self::most_nodes(tenths)).count() as u16)
    }

    /// The most nodes that a chain can have and add only so many tenths.
    pub(super) fn most_nodes(tenths: u16) -> u32 {
        (if tenths.is_multiple_of(2) { 4 } else { 6 } << (tenths.min(40) / 2)) + 2
    }
}

/// Text that is no rating or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseRatingError(&'static str);

impl FromStr for Difficulty {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        match (whole.parse::<u8>(), tenth.as_bytes()) {
            (Ok(whole), [tenth @ b'0'..=b'9']) => {
                Ok(Self(u16::from(whole) * 10 + u16::from(tenth - b'0')))
            }
            _ => {
                Err(ParseRatingError("a rating is a number with at most one decimal, such as 7.2"))
            }
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl Serialize for Difficulty {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 10.0)
    }
}

impl<'de> Deserialize<'de> for Difficulty {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self((f64::deserialize(deserializer)? * 10.0).round() as u16))
    }
}

/// A named band of the scale. It parses from and displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Scanning boxes is enough, and at least four ninths of the cells are given.
    Beginner,
    /// Hidden singles are enough.
    Easy,
    /// Naked singles and intersections.
    Medium,
    /// Subsets, fish and wings.
    Hard,
    /// Uniqueness and short chains.
    Expert,
    /// Long and forcing chains.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name that `--level` takes.
    pub const fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    pub(crate) fn range(self) -> RangeInclusive<Difficulty> {
        let (least, most) =
            [(0, 12), (0, 15), (16, 28), (29, 44), (45, 70), (71, u16::MAX)][self as usize];
        Difficulty(least)..=Difficulty(most)
    }

    /// The fewest givens of a beginner's puzzle with this many cells.
    pub(crate) const fn beginner_givens(cells: usize) -> usize {
        (cells * 4).div_ceil(9)
    }

    pub(super) fn of(hardest: Difficulty, givens: usize, cells: usize) -> Self {
        let is_open =
            |level: &Self| *level != Self::Beginner || givens >= Self::beginner_givens(cells);
        Self::ALL
            .iter()
            .copied()
            .filter(is_open)
            .find(|level| level.range().contains(&hardest))
            .unwrap_or(Self::Extreme)
    }
}

impl FromStr for Level {
    type Err = ParseRatingError;

    fn from_str(name: &str) -> Result<Self, ParseRatingError> {
        let level = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
        level.copied().ok_or(ParseRatingError(
            "the levels are beginner, easy, medium, hard, expert and extreme",
        ))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
