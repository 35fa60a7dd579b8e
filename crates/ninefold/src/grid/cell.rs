use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{CELLS, CORNER_CELLS, CORNER_SIDE, SIDE};

/// A place in the grid, written `r4c3` for row 4, column 3. Cells sort in reading order.
///
/// ```
/// use ninefold::Cell;
///
/// let cell: Cell = "r4c3".parse()?;
/// assert_eq!((cell.row(), cell.col()), (4, 3));
/// assert_eq!(Cell::new(4, 3), Some(cell));
/// # Ok::<(), ninefold::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell(u8);

/// For each index, the cell's place in the reading order of the largest grid. The 9×9 corner is
/// numbered first, so that its sets and tables are the start of the whole grid's.
static PLACES: [u8; CELLS] = {
    let (mut places, mut place) = ([0; CELLS], 0);
    while place < CELLS {
        places[Cell::at(place / SIDE, place % SIDE).index()] = place as u8;
        place += 1;
    }
    places
};

impl Cell {
    /// The cell in this row and column, both counted from 1, if any supported grid has it.
    pub fn new(row: usize, col: usize) -> Option<Self> {
        let side = 1..=SIDE;
        (side.contains(&row) && side.contains(&col)).then(|| Self::at(row - 1, col - 1))
    }

    /// The row, counted from 1 at the top.
    pub const fn row(self) -> usize {
        self.place() / SIDE + 1
    }

    /// The column, counted from 1 at the left.
    pub const fn col(self) -> usize {
        self.place() % SIDE + 1
    }

    /// The cell that lies so far down and across, on a grid of this side.
    pub(crate) fn moved(self, (down, across): (isize, isize), size: usize) -> Option<Self> {
        let (row, col) =
            (self.row().checked_add_signed(down)?, self.col().checked_add_signed(across)?);
        Self::new(row, col).filter(|_| row.max(col) <= size)
    }

    /// How far down and across another cell lies.
    pub(crate) fn step_to(self, other: Self) -> (isize, isize) {
        (other.row() as isize - self.row() as isize, other.col() as isize - self.col() as isize)
    }

    /// The cell at these offsets from the top left corner.
    pub(crate) const fn at(down: usize, across: usize) -> Self {
        let (corner, outer) = Self::counts_before(down, across);
        let is_corner = down < CORNER_SIDE && across < CORNER_SIDE;
        Self::from_index(if is_corner { corner } else { CORNER_CELLS + outer })
    }

    /// How many cells are read before these offsets: in the corner, and outside it.
    #[inline]
    pub(super) const fn counts_before(down: usize, across: usize) -> (usize, usize) {
        let corner = match (down < CORNER_SIDE, across < CORNER_SIDE) {
            (true, true) => down * CORNER_SIDE + across,
            (true, false) => (down + 1) * CORNER_SIDE,
            (false, _) => CORNER_CELLS,
        };
        (corner, down * SIDE + across - corner)
    }

    #[inline]
    const fn place(self) -> usize {
        PLACES[self.index()] as usize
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

impl Ord for Cell {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.place().cmp(&other.place())
    }
}

impl PartialOrd for Cell {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Text that does not name a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is written like r4c3: the row, then the column, each from 1 to 16")]
#[non_exhaustive]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let number = |text: &str| match *text.as_bytes() {
            [ones @ b'1'..=b'9'] => Some(usize::from(ones - b'0')),
            [b'1', ones @ b'0'..=b'9'] => Some(10 + usize::from(ones - b'0')),
            _ => None,
        };
        let parts = text.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
        parts.and_then(|(row, col)| Self::new(number(row)?, number(col)?)).ok_or(ParseCellError)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.col())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
