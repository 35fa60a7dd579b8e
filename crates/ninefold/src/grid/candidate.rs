use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Cell, Cells, Digit};

/// A digit in a cell, whether still possible, placed or removed.
///
/// ```
/// use ninefold::{Candidate, Cell, Digit};
///
/// let candidate = Candidate::new(Cell::new(4, 3).unwrap(), Digit::new(6).unwrap());
/// assert_eq!(candidate.to_string(), "r4c3=6");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The length of a table with an entry for each candidate of this width.
    pub(crate) const fn slots<C: Cells>() -> usize {
        C::SIDE * C::SIDE * C::SIDE
    }

    #[inline]
    pub(crate) const fn slot<C: Cells>(self) -> usize {
        self.cell.index() * C::SIDE + self.digit.index()
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Candidate")]
struct Fields {
    row: usize,
    col: usize,
    digit: Digit,
}

impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Fields { row: self.cell.row(), col: self.cell.col(), digit: self.digit }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Candidate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields { row, col, digit } = Fields::deserialize(deserializer)?;
        let cell = Cell::new(row, col).ok_or_else(|| de::Error::custom("no grid has that cell"))?;
        Ok(Self { cell, digit })
    }
}
