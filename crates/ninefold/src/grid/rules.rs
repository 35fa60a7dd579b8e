use std::fmt;
use std::str::FromStr;

use super::LayoutError;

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
pub struct Rules(u32);

impl Rules {
    /// Rows, columns and boxes.
    pub const CLASSIC: Self = Self(0);
    /// Both diagonals hold every digit once.
    pub const X: Self = Self(1);
    /// Four extra boxes hold every digit once.
    pub const WINDOKU: Self = Self(2);
    /// Irregular regions take the place of the boxes.
    pub const JIGSAW: Self = Self(4);

    const NAMES: [(Self, &str); 3] =
        [(Self::X, "x"), (Self::WINDOKU, "windoku"), (Self::JIGSAW, "jigsaw")];

    /// Both sets of rules together.
    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether all of `other` applies.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromStr for Rules {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        text.split([',', '+']).try_fold(Self::CLASSIC, |rules, name| {
            let name = name.trim().to_lowercase();
            match Self::NAMES.iter().find(|(_, known)| *known == name) {
                Some(&(rule, _)) => Ok(rules.and(rule)),
                None if name == "classic" => Ok(rules),
                None => Err(LayoutError::UnknownRule(name.chars().take(40).collect())),
            }
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = Self::NAMES.iter().filter(|(rule, _)| self.contains(*rule));
        let names: Vec<&str> = used.map(|(_, name)| *name).collect();
        if names.is_empty() { f.write_str("classic") } else { f.write_str(&names.join(",")) }
    }
}
