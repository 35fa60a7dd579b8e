//! The cells of a grid above 9×9 as they are written, and which [`Symbols`] they are written in.

use std::fmt;
use std::str::FromStr;

use super::characters::{NO_CANDIDATES, is_blank};
use super::entry::Entry;
use super::sides::LARGE;
use super::table;
use crate::grid::{Digit, DigitSet, Layout};
use crate::words::quote;

/// How the digits of a grid above 9×9 are written. Letters may be in either case, and a smaller
/// grid stops earlier. It parses from and displays as `1-G`, `0-F` or `A-P`.
///
/// ```
/// use ninefold::{ReadOptions, Reader, Symbols};
///
/// let text = format!("0{}", ".".repeat(255));
/// let options = ReadOptions::default().symbols(Symbols::FromOne);
/// let record = Reader::with_options(text.as_bytes(), options).next().unwrap()?;
/// assert!(record.puzzle()?.givens().is_empty());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbols {
    /// 1 to 9 and then A to G, or the numbers 1 to 16. A 0 is a blank.
    FromOne,
    /// 0 to 9 and then A to F, or the numbers 0 to 15. Each is read as the digit one higher.
    FromZero,
    /// A to P, for the digits 1 to 16. A 0 is a blank.
    Letters,
}

/// A name that is no [`Symbols`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the symbols are 1-G, 0-F or A-P")]
#[non_exhaustive]
pub struct ParseSymbolsError;

impl Symbols {
    /// Every way of writing.
    pub const ALL: &[Self] = &[Self::FromOne, Self::FromZero, Self::Letters];

    /// The name that `--symbols` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FromOne => "1-G",
            Self::FromZero => "0-F",
            Self::Letters => "A-P",
        }
    }

    const fn in_order(self) -> &'static str {
        match self {
            Self::FromOne => "123456789ABCDEFG",
            Self::FromZero => "0123456789ABCDEF",
            Self::Letters => "ABCDEFGHIJKLMNOP",
        }
    }

    fn entry(self, sign: Sign, size: usize) -> Option<Entry> {
        let value = match (self, sign) {
            (_, Sign::Blank) | (Self::FromOne | Self::Letters, Sign::ZERO) => {
                return Some(Entry::Blank);
            }
            (Self::FromOne, Sign::Number(number)) => number,
            (Self::FromOne, Sign::Letter(place)) => place + 10,
            (Self::FromZero, Sign::Number(number)) => number + 1,
            (Self::FromZero, Sign::Letter(place)) => place + 11,
            (Self::Letters, Sign::Number(_)) => return None,
            (Self::Letters, Sign::Letter(place)) => place + 1,
        };
        Digit::new(value.into()).filter(|digit| digit.get() <= size).map(Entry::Given)
    }

    fn misfits(self, signs: &[Sign]) -> usize {
        signs.iter().filter(|&&sign| self.entry(sign, signs.len().isqrt()).is_none()).count()
    }

    /// The cells of a whole grid.
    pub(super) fn read(self, signs: &[Sign]) -> Result<Vec<Entry>, String> {
        let size = signs.len().isqrt();
        let entry = |(offset, &sign): (usize, &Sign)| {
            self.entry(sign, size).ok_or_else(|| {
                let (row, col, all) = (offset / size + 1, offset % size + 1, self.in_order());
                let (first, last) = (&all[..1], &all[size - 1..size]);
                format!("r{row}c{col} holds {sign}, but this grid's digits are {first} to {last}")
            })
        };
        signs.iter().enumerate().map(entry).collect()
    }

    /// Those of a whole grid: ours, unless a cell speaks against them. If its zeros may be digits
    /// as well as blanks, the likelier ones are an `Err`.
    pub(super) fn of(signs: &[Sign]) -> Result<Self, Self> {
        let fewest = Self::ALL.iter().copied().min_by_key(|symbols| symbols.misfits(signs));
        let with_blank_zeros = fewest.unwrap_or(Self::FromOne);
        if !signs.contains(&Sign::ZERO) || with_blank_zeros.misfits(signs) > 0 {
            return Ok(with_blank_zeros);
        }
        let has_room = Self::FromZero.misfits(signs) == 0;
        let has_other_blanks = signs.contains(&Sign::Blank);
        let do_repeat = repeated(signs.chunks(signs.len().isqrt())).contains(&Sign::ZERO);
        match (has_room, has_other_blanks, do_repeat) {
            (true, true, false) => Ok(Self::FromZero),
            (true, false, false) | (true, true, true) => Err(Self::FromZero),
            (false, true, false) => Err(with_blank_zeros),
            (_, false, true) | (false, false, false) | (false, true, true) => Ok(with_blank_zeros),
        }
    }
}

impl FromStr for Symbols {
    type Err = ParseSymbolsError;

    /// Any that are named in order from the first will do: `0-B`, `1-9A-G`, `ABCDEFGHIJ`, `1-16`.
    fn from_str(name: &str) -> Result<Self, ParseSymbolsError> {
        let name = name.replace(|symbol: char| !symbol.is_alphanumeric(), "").to_ascii_uppercase();
        let is_named = |symbols: &Self| {
            let (first, rest) = symbols.in_order().split_at(1);
            name.strip_prefix(first).is_some_and(|named| {
                let mut rest = rest.chars();
                !named.is_empty() && named.chars().all(|symbol| rest.any(|own| own == symbol))
                    || named.parse().is_ok_and(|last| LARGE.contains(&last))
            })
        };
        Self::ALL.iter().copied().find(is_named).ok_or(ParseSymbolsError)
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What stands in a cell, before it is known which digit that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    /// Any blank but a zero.
    Blank,
    Number(u8),
    /// Its place in the alphabet, from 0.
    Letter(u8),
}

impl Sign {
    pub const ZERO: Self = Self::Number(0);

    pub fn from_char(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            digit @ '0'..='9' => Some(Self::Number(digit as u8 - b'0')),
            letter @ 'A'..='P' => Some(Self::Letter(letter as u8 - b'A')),
            _ => is_blank(symbol).then_some(Self::Blank),
        }
    }

    /// A cell that stands apart from the others.
    pub fn from_field(field: &str) -> Option<Self> {
        let field = table::bare(field);
        let mut symbols = field.chars();
        match (symbols.next(), symbols.next()) {
            (Some(symbol), None) => Self::from_char(symbol),
            // A blank is often as wide as the numbers are.
            _ if matches!(field, ".." | "--" | "__") => Some(Self::Blank),
            _ => match table::whole_number(field) {
                Some(number) => LARGE.end().ge(&number.into()).then_some(Self::Number(number)),
                None => (table::entry(field)? == Entry::Blank).then_some(Self::Blank),
            },
        }
    }

    /// Whether only a large grid has it.
    pub fn is_high(self) -> bool {
        self > Self::Number(9)
    }

    /// Whether it is surely no blank.
    pub fn is_filled(self) -> bool {
        self > Self::ZERO
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Blank => f.write_str("."),
            Self::Number(number) => number.fmt(f),
            Self::Letter(place) => char::from(b'A' + place).fmt(f),
        }
    }
}

/// The signs of a run of characters.
pub(super) fn of_run(run: &str) -> Option<Vec<Sign>> {
    run.chars().map(Sign::from_char).collect()
}

/// Each sign that has come before in its row or column.
fn repeated<'a>(rows: impl Iterator<Item = &'a [Sign]> + Clone) -> Vec<Sign> {
    let mut repeated = Vec::new();
    for (above, row) in rows.clone().enumerate() {
        for (col, sign) in row.iter().enumerate().filter(|(_, sign)| **sign != Sign::Blank) {
            let mut column = rows.clone().take(above).filter_map(|row| row.get(col));
            if row[..col].contains(sign) || column.any(|earlier| earlier == sign) {
                repeated.push(*sign);
            }
        }
    }
    repeated
}

/// Whether rows could be a Sudoku's, even with some slips. In a hash, a text or a map of regions,
/// more than half of the signs repeat one in their row or column.
pub(super) fn are_like_a_grid<'a>(rows: impl Iterator<Item = &'a [Sign]> + Clone) -> bool {
    let filled = rows.clone().flatten().filter(|sign| sign.is_filled()).count();
    repeated(rows).into_iter().filter(|sign| sign.is_filled()).count() <= filled / 3 + 1
}

/// Whether the signs fill a grid, and are like a Sudoku's.
pub(super) fn make_a_grid(signs: &[Sign]) -> bool {
    Layout::size_with_cells(signs.len()).is_some_and(|size| are_like_a_grid(signs.chunks(size)))
}

/// The candidates in a group such as `27AG`, which lists them in order.
pub(super) fn listed(group: &str) -> Option<Vec<Sign>> {
    if group == NO_CANDIDATES {
        return Some(Vec::new());
    }
    let signs = of_run(table::bare(group))?;
    (*signs.first()? != Sign::Blank && signs.is_sorted_by(|a, b| a < b)).then_some(signs)
}

/// The pencil marks of a whole grid, if its groups are such lists. Between them they have every
/// digit, so they settle their symbols. Without a letter, `12` is a number.
pub(super) fn marks(groups: &[&str]) -> Option<Vec<Entry>> {
    let lists: Vec<Vec<Sign>> = groups.iter().copied().map(listed).collect::<Option<_>>()?;
    let has_letters = lists.iter().flatten().any(|sign| sign.is_high());
    (has_letters && lists.iter().any(|list| list.len() != 1)).then_some(())?;
    let read = |symbols: &Symbols| {
        let digit = |&sign: &Sign| symbols.entry(sign, groups.len().isqrt())?.digit();
        let digits = |list: &Vec<Sign>| list.iter().map(digit).collect::<Option<DigitSet>>();
        lists.iter().map(|list| digits(list).map(Entry::Marks)).collect()
    };
    Symbols::ALL.iter().find_map(read)
}

/// Whether the fields of a whole grid are meant as its cells or its pencil marks, slips apart.
pub(super) fn are_meant(fields: &[&str]) -> bool {
    let signs: Vec<Option<Sign>> = fields.iter().copied().map(Sign::from_field).collect();
    let are_cells = signs.iter().flatten().count() * 10 >= signs.len() * 9;
    are_cells && make_a_grid(&Vec::from_iter(signs.iter().map(|it| it.unwrap_or(Sign::Blank))))
        || marks(fields).is_some()
}

/// The signs of a whole grid's fields.
pub(super) fn of_fields(fields: &[&str]) -> Result<Vec<Sign>, String> {
    let size = fields.len().isqrt();
    let sign = |(offset, field): (usize, &&str)| {
        Sign::from_field(field).ok_or_else(|| {
            let (row, col, field) = (offset / size + 1, offset % size + 1, quote(field.trim()));
            format!("r{row}c{col} holds {field}, which is not a digit or a blank")
        })
    };
    fields.iter().enumerate().map(sign).collect()
}
