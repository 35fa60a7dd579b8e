//! Places on a sheet, written as spreadsheets write them.

use std::fmt;
use std::str::FromStr;

pub const ROWS: u32 = 1 << 20;
pub const COLUMNS: u32 = 1 << 14;

/// A cell of a sheet, counted from 0. Addresses sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub row: u32,
    pub col: u32,
}

impl Address {
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The row's number as a spreadsheet shows it.
    pub fn line(self) -> usize {
        self.row as usize + 1
    }

    pub fn offset(self, down: i32, right: i32) -> Option<Self> {
        Some(Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?))
    }

    /// Reads `B2`, `$B$2`, or a bare column or row, whose other part is taken from `rest`.
    fn parse(text: &str, rest: Option<Self>) -> Option<Self> {
        let text = text.trim().replace('$', "").to_ascii_uppercase();
        let digits = text.trim_start_matches(|symbol: char| symbol.is_ascii_uppercase());
        let letters = &text[..text.len() - digits.len()];
        let col = match letters.len() {
            0 if !digits.is_empty() => rest?.col,
            1..=3 => letters.bytes().fold(0, |col, byte| col * 26 + u32::from(byte - b'A') + 1) - 1,
            _ => return None,
        };
        let row = if digits.is_empty() {
            rest?.row
        } else {
            digits.parse::<u32>().ok()?.checked_sub(1)?
        };
        (row < ROWS && col < COLUMNS).then_some(Self { row, col })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = rust_xlsxwriter::column_number_to_name(self.col as u16);
        write!(f, "{column}{}", self.line())
    }
}

/// A rectangle of cells, with both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Address,
    pub last: Address,
}

impl Area {
    pub const EVERYTHING: Self =
        Self { first: Address::new(0, 0), last: Address::new(ROWS - 1, COLUMNS - 1) };

    pub const fn square(first: Address, side: u32) -> Self {
        Self { first, last: Address::new(first.row + side - 1, first.col + side - 1) }
    }

    /// The smallest area that holds all of `cells`.
    pub fn around(cells: impl IntoIterator<Item = Address>) -> Option<Self> {
        cells.into_iter().map(Self::from).reduce(|a, b| Self {
            first: Address::new(a.first.row.min(b.first.row), a.first.col.min(b.first.col)),
            last: Address::new(a.last.row.max(b.last.row), a.last.col.max(b.last.col)),
        })
    }

    pub fn height(self) -> u32 {
        self.last.row - self.first.row + 1
    }

    pub fn width(self) -> u32 {
        self.last.col - self.first.col + 1
    }

    pub fn contains(self, cell: Address) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Address> {
        let Self { first, last } = self;
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Address { row, col }))
    }
}

impl From<Address> for Area {
    fn from(cell: Address) -> Self {
        Self { first: cell, last: cell }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            self.first.fmt(f)
        } else {
            write!(f, "{}:{}", self.first, self.last)
        }
    }
}

/// An area, perhaps with its sheet: `B2:J10`, `A:A` or `'Week 1'!$B$2:$J$10`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub sheet: Option<String>,
    pub area: Area,
}

impl Reference {
    /// Reads OpenDocument's spelling, `$'Week 1'.$B$2:.$J$10`.
    pub fn from_open_document(text: &str) -> Option<Self> {
        let (first, last) = text.rsplit_once(':').unwrap_or((text, text));
        let (sheet, first) = first.trim_start_matches('$').rsplit_once('.')?;
        format!("{sheet}!{first}:{}", last.rsplit('.').next()?).parse().ok()
    }
}

impl FromStr for Reference {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (sheet, cells) = text.rsplit_once('!').map_or((None, text), |(a, b)| (Some(a), b));
        let unquote = |name: &str| match name.strip_prefix('\'').and_then(|n| n.strip_suffix('\''))
        {
            Some(quoted) => quoted.replace("''", "'"),
            None => name.to_owned(),
        };
        let area = match cells.split_once(':') {
            Some((first, last)) => Address::parse(first, Some(Area::EVERYTHING.first))
                .zip(Address::parse(last, Some(Area::EVERYTHING.last)))
                .and_then(|corners| Area::around(<[Address; 2]>::from(corners))),
            None => Address::parse(cells, None).map(Area::from),
        };
        let area = area.ok_or("a range is written like B2:J10, or A:A for a whole column")?;
        Ok(Self { sheet: sheet.map(unquote), area })
    }
}
