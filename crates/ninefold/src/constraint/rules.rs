use std::fmt;
use std::str::FromStr;

use super::{Constraint, KINDS, Kind};
use crate::grid::LayoutError;

/// The rules that a puzzle adds to, or changes in, classic Sudoku.
///
/// ```
/// use ninefold::Rules;
///
/// let rules: Rules = "x,windoku".parse()?;
/// assert_eq!(rules, Rules::X.and(Rules::WINDOKU));
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(u64);

impl Rules {
    /// Rows, columns and boxes.
    pub const CLASSIC: Self = Self(0);
    /// Both diagonals hold every digit once.
    pub const X: Self = Self(1);
    /// Four extra boxes hold every digit once.
    pub const WINDOKU: Self = Self(2);
    /// Irregular regions take the place of the boxes.
    pub const JIGSAW: Self = Self(4);

    /// Both sets of rules together.
    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether all of `other` applies.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) fn of(kind: &Kind) -> Self {
        Self(KINDS.iter().position(|known| known.id == kind.id).map_or(0, |place| 1 << place))
    }

    pub(crate) fn kinds(self) -> impl Iterator<Item = &'static Kind> {
        let kinds = KINDS.iter().enumerate();
        kinds.filter_map(move |(place, kind)| (self.0 >> place & 1 == 1).then_some(kind))
    }

    /// Those that their name alone states.
    pub(crate) fn without_maps(self) -> Self {
        let named = self.kinds().filter(|kind| kind.build.is_some());
        named.map(Self::of).fold(Self::CLASSIC, Self::and)
    }

    /// The constraints of those that their name alone states.
    pub(crate) fn build(self, size: usize) -> Result<Constraints, LayoutError> {
        self.kinds().filter_map(|kind| Some(kind.build?(size).map(|built| (kind, built)))).collect()
    }
}

pub(crate) type Constraints = Vec<(&'static Kind, Box<dyn Constraint>)>;

impl FromStr for Rules {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        text.split([',', '+']).try_fold(Self::CLASSIC, |rules, name| {
            let name = name.trim().to_ascii_lowercase();
            match KINDS.iter().find(|kind| kind.id == name) {
                Some(kind) => Ok(rules.and(Self::of(kind))),
                None if name == "classic" => Ok(rules),
                None => Err(LayoutError::UnknownRule(name.chars().take(40).collect())),
            }
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<&str> = self.kinds().map(|kind| kind.id).collect();
        if ids.is_empty() { f.write_str("classic") } else { f.write_str(&ids.join(",")) }
    }
}
