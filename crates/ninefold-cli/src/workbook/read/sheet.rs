//! What is kept of a workbook, whichever program wrote it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use ninefold::Digit;
use ninefold::internal::{MAX_DOCUMENT, SheetCell, quote};

use crate::workbook::address::{Address, Area, COLUMNS, ROWS, Reference};
use crate::workbook::archive::{damaged, too_large};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Empty,
    /// A sign for a blank: a 0, which a large grid may use as a digit, or else a dot.
    Blank(char),
    /// Above 9 only on a [widened](Sheet::widened) sheet, as is a letter.
    Digit(Digit),
    Letter(char),
    Number(f64),
    Text(String),
    /// A date or a truth value, in words.
    Other(&'static str),
    Error(String),
    /// A formula that was saved without its result.
    Uncalculated,
}

impl Value {
    pub fn from_text(text: &str) -> Self {
        match SheetCell::from_text(text) {
            _ if text.trim().is_empty() => Self::Empty,
            Some(SheetCell::Given(digit)) => Self::Digit(digit),
            Some(_) => Self::Blank(if text.trim() == "0" { '0' } else { '.' }),
            None => Self::Text(text.trim().to_owned()),
        }
    }

    pub fn from_number(number: f64) -> Self {
        match Digit::new(number as usize) {
            Some(digit) if number.fract() == 0.0 && number < 10.0 => Self::Digit(digit),
            _ if number == 0.0 => Self::Blank('0'),
            _ => Self::Number(number),
        }
    }

    /// Whether this can stand in a grid and is not empty.
    pub fn is_entry(&self) -> bool {
        matches!(self, Self::Digit(_) | Self::Letter(_) | Self::Blank(_))
    }

    /// The entry that this is in a grid above 9×9 only: a number up to 16, or a letter up to P.
    pub fn high_entry(&self) -> Option<Self> {
        let number = match self {
            Self::Number(number) if number.fract() == 0.0 => *number as usize,
            Self::Text(text) => match text.parse::<char>().map(|it| it.to_ascii_uppercase()) {
                Ok(letter @ 'A'..='P') => return Some(Self::Letter(letter)),
                _ => text.parse().ok()?,
            },
            _ => return None,
        };
        Digit::new(number).filter(|_| number > 9).map(Self::Digit)
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The text, if it reads like a title or a label rather than a slip of the keys.
    pub fn words(&self) -> Option<&str> {
        self.text().filter(|text| text.chars().filter(|c| c.is_alphabetic()).nth(1).is_some())
    }

    /// Whether this is a number with more digits than the 15 that a spreadsheet keeps.
    pub fn has_lost_digits(&self) -> bool {
        matches!(self, Self::Number(number) if *number >= 1e15)
    }
}

impl fmt::Display for Value {
    /// The value as a message names it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("nothing"),
            Self::Blank(_) => f.write_str("0"),
            Self::Digit(digit) => digit.get().fmt(f),
            Self::Letter(letter) => letter.fmt(f),
            Self::Number(number) if (1e-6..1e15).contains(&number.abs()) => number.fmt(f),
            Self::Number(number) if number.abs() < 1.0 => write!(f, "{number:.3E}"),
            Self::Number(number) => f.write_str(&format!("{number:.3E}").replace('E', "E+")),
            Self::Text(text) => f.write_str(&quote(text)),
            Self::Other(kind) => f.write_str(kind),
            Self::Error(error) => write!(f, "the error {}", quote(error)),
            Self::Uncalculated => f.write_str("a formula with no saved result"),
        }
    }
}

/// What a cell's formatting tells about where a grid is, and whose digit the cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub is_formatted: bool,
    pub is_unlocked: bool,
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Content {
    pub value: Value,
    pub look: Look,
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    cells: BTreeMap<Address, Content>,
}

impl Sheet {
    pub fn new(name: String, is_hidden: bool) -> Self {
        Self { name, is_hidden, cells: BTreeMap::new() }
    }

    pub fn set(&mut self, cell: Address, content: Content, room: &mut Room) -> Result<()> {
        room.take(&content.value)?;
        if cell.row >= ROWS || cell.col >= COLUMNS {
            return Err(damaged("a cell lies outside its sheet"));
        }
        if content.value != Value::Empty || content.look != Look::default() {
            self.cells.insert(cell, content);
        }
        Ok(())
    }

    /// The sheet as it reads if it holds grids above 9×9.
    pub fn widened(&self) -> Cow<'_, Self> {
        let mut sheet = Cow::Borrowed(self);
        for (&cell, &Content { ref value, look }) in &self.cells {
            if let Some(value) = value.high_entry() {
                sheet.to_mut().cells.insert(cell, Content { value, look });
            }
        }
        sheet
    }

    pub fn value(&self, cell: Address) -> &Value {
        self.cells.get(&cell).map_or(&Value::Empty, |content| &content.value)
    }

    pub fn look(&self, cell: Address) -> Look {
        self.cells.get(&cell).map(|content| content.look).unwrap_or_default()
    }

    pub fn looks(&self) -> impl Iterator<Item = (Address, Look)> {
        self.cells.iter().map(|(&cell, content)| (cell, content.look))
    }

    /// The cells of `area` that are not empty, in reading order.
    pub fn values(&self, area: Area) -> impl Iterator<Item = (Address, &Value)> {
        // Row by row, so that a small area costs little on a wide sheet.
        let first_from = move |row| self.cells.range(Address::new(row, 0)..).next();
        let next_row = move |row| first_from(row).map(|(cell, _)| cell.row);
        std::iter::successors(next_row(area.first.row), move |row| next_row(row + 1))
            .take_while(move |&row| row <= area.last.row)
            .flat_map(move |row| {
                self.cells.range(Address { row, ..area.first }..=Address { row, ..area.last })
            })
            .map(|(&cell, content)| (cell, &content.value))
            .filter(|(_, value)| **value != Value::Empty)
    }
}

#[derive(Debug, Default)]
pub struct Book {
    pub sheets: Vec<Sheet>,
    pub names: Vec<(String, Reference)>,
}

/// What is left of the size limit. Repeated cells and shared text unpack to more than their XML.
#[derive(Debug)]
pub struct Room(usize);

impl Default for Room {
    fn default() -> Self {
        Self(MAX_DOCUMENT)
    }
}

impl Room {
    /// About the least that a cell takes in a file.
    const PER_CELL: usize = 16;

    pub fn take(&mut self, value: &Value) -> Result<()> {
        let text = if let Value::Text(text) | Value::Error(text) = value { text.len() } else { 0 };
        self.take_bytes(Self::PER_CELL + text)
    }

    pub fn take_bytes(&mut self, bytes: usize) -> Result<()> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}
