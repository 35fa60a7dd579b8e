use std::fmt;
use std::str::FromStr;

use super::{Constraint, ConstraintKind, Placing};
use crate::grid::LayoutError;

/// The rules that a puzzle adds to, or changes in, classic Sudoku, by name. Where its cages, lines
/// and dots stand is in its [`Layout::constraints`](crate::Layout::constraints).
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

const _: () = assert!(ConstraintKind::ALL.len() <= u64::BITS as usize, "each kind needs a bit");

impl Rules {
    /// Rows, columns and boxes.
    pub const CLASSIC: Self = Self(0);
    /// Both diagonals hold every digit once.
    pub const X: Self = Self(1);
    /// Four extra boxes hold every digit once.
    pub const WINDOKU: Self = Self(2);
    /// Irregular regions take the place of the boxes.
    pub const JIGSAW: Self = Self(4);
    /// Boxes that are not square stand on their short side.
    pub const TALL_BOXES: Self = Self::of(ConstraintKind::TALL_BOXES);

    pub(crate) const ALL: Self = Self::every(false);
    const HOUSES: Self = Self::every(true);

    const fn every(with_houses_only: bool) -> Self {
        let (mut rules, mut kinds) = (Self::CLASSIC, ConstraintKind::ALL);
        while let [kind, rest @ ..] = kinds {
            if !with_houses_only || kind.0.houses.is_some() {
                rules = rules.and(Self::of(*kind));
            }
            kinds = rest;
        }
        rules
    }

    /// Both sets of rules together.
    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether all of `other` applies.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) const fn of(kind: ConstraintKind) -> Self {
        if let Some(rule) = Self::named(kind.0.rule) { rule } else { Self::CLASSIC }
    }

    /// A rule's bit is the place of its first kind.
    const fn named(rule: &str) -> Option<Self> {
        let mut place = 0;
        while place < ConstraintKind::ALL.len() {
            if ConstraintKind::ALL[place].0.rule.eq_ignore_ascii_case(rule) {
                return Some(Self(1 << place));
            }
            place += 1;
        }
        None
    }

    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.kinds().map(|kind| kind.0.rule)
    }

    /// The first kind of each rule.
    pub(crate) fn kinds(self) -> impl Iterator<Item = ConstraintKind> {
        let kinds = ConstraintKind::ALL.iter().enumerate();
        kinds.filter_map(move |(place, &kind)| (self.0 >> place & 1 == 1).then_some(kind))
    }

    /// All but a jigsaw's, which its map states.
    pub(crate) fn without_map(self) -> Self {
        self.without(Self::JIGSAW)
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Without tall boxes, where the boxes are square or there are none.
    pub(crate) fn on_side(self, size: usize) -> Self {
        let is_moot = self.contains(Self::JIGSAW) || size.isqrt().pow(2) == size;
        if is_moot { self.without(Self::TALL_BOXES) } else { self }
    }

    /// Whether they only add or change houses.
    pub(crate) fn are_houses(self) -> bool {
        Self::HOUSES.contains(self)
    }

    /// The constraints of those that their name alone states.
    pub(crate) fn constraints(self) -> impl Iterator<Item = Constraint> {
        let whole = self.kinds().filter(|kind| kind.0.placing == Placing::Grid);
        whole.map(|kind| Constraint::new(kind, []))
    }
}

impl FromStr for Rules {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        text.split([',', '+']).try_fold(Self::CLASSIC, |rules, name| {
            let name = name.trim().to_ascii_lowercase();
            match Self::named(&name) {
                Some(rule) => Ok(rules.and(rule)),
                None if name == "classic" => Ok(rules),
                None => Err(LayoutError::UnknownRule(name.chars().take(40).collect())),
            }
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<&str> = self.kinds().map(|kind| kind.0.rule).collect();
        if ids.is_empty() { f.write_str("classic") } else { f.write_str(&ids.join(",")) }
    }
}
