//! The short forms in which sites put a puzzle into a link.

use crate::constraint::KINDS;
use crate::format::draft::{Draft, Entry};
use crate::format::literal::{Literal, State, Value};
use crate::format::{fpuzzles, sudokupad};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Rules};

/// Packed text can swell with the square of its length, so the length is limited before unpacking.
const LONGEST: usize = 16 << 10;

/// A puzzle's name in SudokuPad, if it is a form's prefix and the puzzle itself.
pub fn sudokupad(name: &str) -> Option<Result<Draft, String>> {
    let after = |prefixes: &[&str]| {
        prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).filter(|data| data.len() > 24)
    };
    let unread = "SudokuPad's \"scf\" links are not read; export the puzzle as text instead";
    (after(&["fpuzzles", "fpuz"]).map(fpuzzles))
        .or_else(|| Some(unpack(after(&["scl", "ctc"])?, sudokupad::read)))
        .or_else(|| after(&["scf"]).map(|_| Err(unread.to_owned())))
}

pub fn fpuzzles(data: &str) -> Result<Draft, String> {
    unpack(data, fpuzzles::read)
}

fn unpack(data: &str, read: fn(&Value<'_>) -> Result<Draft, String>) -> Result<Draft, String> {
    if data.len() > LONGEST {
        return Err(format!("the link's data passes the limit of {} KiB", LONGEST >> 10));
    }
    let data = data.replace(' ', "+").replace('-', "/").replace('$', "=");
    let text =
        lz_str::decompress_from_base64(&data).and_then(|text| String::from_utf16(&text).ok());
    let text = text.filter(|text| {
        text.starts_with('{') && matches!(Literal::default().push(text), Ok(State::Closed))
    });
    read(&Value::List(&text.ok_or("the link's data is damaged or cut short")?))
}

/// Sudoku Exchange's form. In base 62, a character's units are a cell, and its tens the blanks after.
pub fn exchange(data: &str) -> Option<Draft> {
    let mut entries = Vec::new();
    for symbol in data.chars().take(82) {
        let number = symbol.to_digit(36)? as usize + if symbol.is_lowercase() { 26 } else { 0 };
        entries.push(Digit::new(number % 10).map_or(Entry::Blank, Entry::Given));
        entries.extend([Entry::Blank].repeat(number / 10));
    }
    Some(Draft::new(entries))
}

/// SudokuWiki's forms, with two characters a cell. The newer starts with its variant's initial.
pub fn sudokuwiki(data: &str) -> Option<Result<Draft, String>> {
    let (initial, cells) = match data.as_bytes() {
        [initial @ b'A'..=b'Z', b'9', b'B', cells @ ..] if cells.len() > 80 => {
            (Some(char::from(*initial)), cells)
        }
        cells if cells.len() == 162 => (None, cells),
        _ => return None,
    };
    let mut draft = Draft::default();
    if let Some(initial) = initial.filter(|initial| *initial != 'S') {
        let mut kinds = KINDS.iter().filter(|kind| kind.build.is_some());
        let Some(kind) = kinds.find(|kind| kind.id.starts_with(initial.to_ascii_lowercase()))
        else {
            return Some(Err(format!("SudokuWiki's puzzles of type {initial} are not supported")));
        };
        draft.rules = Rules::of(kind);
    }
    let listed = |bits: usize| -> DigitSet {
        DigitSet::up_to(9).iter().filter(|digit| bits >> digit.index() & 1 == 1).collect()
    };
    for (offset, pair) in cells.chunks(2).enumerate() {
        let number = usize::from_str_radix(
            str::from_utf8(pair).ok()?,
            if initial.is_some() { 36 } else { 32 },
        )
        .ok()?;
        let entry = match (initial, number) {
            (_, 0) => Entry::Blank,
            (Some(_), ..=9) => Entry::Given(Digit::new(number)?),
            (Some(_), ..=18) => Entry::Entered(Digit::new(number - 9)?),
            (Some(_), _) => Entry::Marks(listed(number - 18)),
            (None, _) if number % 2 == 1 => Entry::Given(listed(number / 2).single()?),
            (None, _) => {
                listed(number / 2).single().map_or(Entry::Marks(listed(number / 2)), Entry::Entered)
            }
        };
        if let (Entry::Marks(marks), ..81) = (entry, offset) {
            draft.removed.extend(
                Candidates::of(Cell::at(offset / 9, offset % 9), DigitSet::up_to(9) - marks).iter(),
            );
        }
        draft.entries.push(if let Entry::Marks(_) = entry { Entry::Blank } else { entry });
    }
    Some(Ok(draft))
}
