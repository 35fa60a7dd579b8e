use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::SIDE;
use super::set::bit_set;
use crate::constraint::ConstraintKind;

/// A group of cells that holds every digit once. [`Layout::cells_of`](crate::Layout::cells_of)
/// gives its cells.
///
/// ```
/// use ninefold::{HouseKind, Layout};
///
/// let layout = Layout::classic();
/// let row = layout.houses().iter().find(|house| house.kind() == HouseKind::Row).unwrap();
/// assert_eq!(row.to_string(), "row 1");
/// assert_eq!(layout.cells_of(row).len(), 9);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The shape of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A rectangular box, numbered in reading order.
    Box,
    /// A jigsaw's irregular box.
    Region,
    /// A column.
    Column,
    /// A row.
    Row,
    /// The main diagonal (1) or the anti-diagonal (2).
    Diagonal,
    /// One of windoku's four extra boxes.
    Window,
}

/// Each kind has `SIDE` slots, in the order in which the finders scan houses.
const KINDS: [HouseKind; 6] = {
    use HouseKind::*;
    [Box, Region, Column, Row, Diagonal, Window]
};

impl House {
    /// The length of any table with an entry for each house.
    pub(crate) const SLOTS: usize = KINDS.len() * SIDE;

    pub(crate) const fn nth(kind: HouseKind, offset: usize) -> Self {
        Self::from_index(kind as usize * SIDE + offset)
    }

    /// The house's shape.
    pub const fn kind(self) -> HouseKind {
        KINDS[self.index() / SIDE]
    }

    /// The house's number among those of its kind, from 1.
    pub const fn number(self) -> usize {
        self.index() % SIDE + 1
    }

    fn noun(self) -> &'static str {
        ["box", "region", "column", "row", "diagonal", "window"][self.kind() as usize]
    }

    /// The letter by which a jigsaw's region is known.
    pub(crate) const fn letter(self) -> char {
        (b'A' + (self.index() % SIDE) as u8) as char
    }

    /// Whether this is a box or a jigsaw's region.
    pub(crate) fn is_block(self) -> bool {
        HouseSet::BLOCKS.contains(self)
    }

    pub(crate) fn is_line(self) -> bool {
        HouseSet::LINES.contains(self)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match ConstraintKind::houses_of(self.kind()) {
            Some(houses) => f.write_str(&(houses.name)(*self)),
            None => write!(f, "{} {}", self.noun(), self.number()),
        }
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{} {}", self.noun(), self.number()))
    }
}

impl<'de> Deserialize<'de> for House {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let parts = name.split_once(' ').map(|(noun, number)| (noun, number.parse()));
        let is_named = |house: &Self| parts == Some((house.noun(), Ok(house.number())));
        let found = (0..Self::SLOTS).map(Self::from_index).find(is_named);
        found.ok_or_else(|| de::Error::custom(format!("no house is called {name:?}")))
    }
}

bit_set! {
    /// A set of houses, with the operators `|`, `&`, `^` and `-`.
    pub HouseSet(u128) of House
}

impl HouseSet {
    pub(crate) const ROWS: Self = Self::of_kind(HouseKind::Row);
    pub(crate) const COLUMNS: Self = Self::of_kind(HouseKind::Column);
    pub(crate) const LINES: Self = Self(Self::ROWS.0 | Self::COLUMNS.0);
    pub(crate) const BLOCKS: Self =
        Self(Self::of_kind(HouseKind::Box).0 | Self::of_kind(HouseKind::Region).0);

    pub(crate) const fn of_kind(kind: HouseKind) -> Self {
        Self::numbered(kind, !0)
    }

    /// The houses of a kind that have a bit, the lowest being for number 1.
    #[inline]
    pub(crate) const fn numbered(kind: HouseKind, bits: u16) -> Self {
        Self((bits as u128) << (kind as usize * SIDE))
    }
}
