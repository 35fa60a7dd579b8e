//! The short forms in which sites put a puzzle into a link.

use serde_json::Value as Json;

use crate::format::draft::Draft;
use crate::format::entry::Entry;
use crate::format::literal::{Literal, State, Value};
use crate::format::sides::supported;
use crate::format::{fpuzzles, sudokupad};
use crate::grid::{Digit, DigitSet, Rules};

pub const DAMAGED: &str = "the link's data is damaged or cut short";
/// Packed text can swell with the square of its length, so the length is limited before unpacking.
pub const LONGEST_DATA: usize = 16 << 10;

/// A puzzle's name in SudokuPad, if it is a form's prefix and the puzzle itself.
pub fn sudokupad(name: &str) -> Option<Result<Draft, String>> {
    // An id, which may start in the same way, is shorter than any puzzle.
    let after = |prefixes: &[&str], shortest: usize| {
        let data = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix));
        data.filter(|data| data.len() >= shortest)
    };
    (after(&["fpuzzles", "fpuz"], 25).map(fpuzzles))
        .or_else(|| after(&["scl", "ctc"], 25).map(|data| sudokupad::read(&unpack(data)?)))
        .or_else(|| after(&["scf"], 14).map(compact))
}

pub fn fpuzzles(data: &str) -> Result<Draft, String> {
    fpuzzles::read(&unpack(data)?)
}

fn unpack(data: &str) -> Result<Json, String> {
    if data.len() > LONGEST_DATA {
        return Err(format!("the link's data passes the limit of {} KiB", LONGEST_DATA >> 10));
    }
    let data = data.replace(' ', "+").replace('-', "/").replace('$', "=");
    let text =
        lz_str::decompress_from_base64(&data).and_then(|text| String::from_utf16(&text).ok());
    let text = text.filter(|text| {
        text.starts_with('{') && matches!(Literal::default().push(text), Ok(State::Closed))
    });
    Value::List(&text.ok_or(DAMAGED)?).to_json()
}

/// Takes characters until they make a grid. In base 62, the units of each are a cell, and its tens
/// the blanks after that.
fn take_runs(data: &mut std::str::Chars<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    while entries.len() < 81
        && let Some(symbol) = data.next()
        && let Some(number) = symbol.to_digit(36)
    {
        let number = number as usize + if symbol.is_lowercase() { 26 } else { 0 };
        entries.push(Digit::new(number % 10).map_or(Entry::Blank, Entry::Given));
        entries.extend([Entry::Blank].repeat(number / 10));
    }
    entries
}

/// Sudoku Exchange's form, if the data comes close to it.
pub fn exchange(data: &str) -> Option<Draft> {
    let mut rest = data.chars();
    let mut entries = take_runs(&mut rest);
    entries.extend(take_runs(&mut rest));
    (entries.len().abs_diff(81) < 20).then(|| Draft::new(entries))
}

/// SudokuPad's `scf`: the same runs, and a letter for each rule. An author or a title follows `a` or
/// `t`, up to a star.
fn compact(data: &str) -> Result<Draft, String> {
    let mut rest = data.chars();
    let mut draft = Draft::new(take_runs(&mut rest));
    draft.entries.truncate(81);
    while let Some(letter) = rest.next() {
        let mut text = || String::from_iter(rest.by_ref().take_while(|&symbol| symbol != '*'));
        match letter {
            'x' => draft.rules = draft.rules.and(Rules::X),
            'w' => draft.rules = draft.rules.and(Rules::WINDOKU),
            't' => draft.title = Some(text()),
            'a' => draft.author = Some(text()),
            '*' => {}
            _ => return Err(DAMAGED.to_owned()),
        }
    }
    Ok(draft)
}

/// SudokuWiki's form: a letter for the variant, the size, `B`, and a number in base 36 for each cell.
pub fn sudokuwiki(data: &str) -> Option<Result<Draft, String>> {
    let [variant @ b'A'..=b'Z', size @ b'3'..=b'9', b'B' | b'C', cells @ ..] = data.as_bytes()
    else {
        return None;
    };
    let size = usize::from(size - b'0');
    let is_in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z');
    (cells.len() >= size * size && cells.iter().all(is_in_number)).then(|| {
        let rules = match char::from(*variant) {
            'S' => Rules::CLASSIC,
            'X' => Rules::X,
            'W' => Rules::WINDOKU,
            'J' => Rules::JIGSAW,
            other => return Err(format!("SudokuWiki's puzzles of type {other} are not supported")),
        };
        supported(size)?;
        // The low bits count through the givens, the entered digits and the sets of candidates.
        // Those above are a jigsaw's region.
        let contents = (2 * size + (1 << size)).next_power_of_two();
        let highest = contents * if rules == Rules::JIGSAW { size } else { 1 } - 1;
        let numbers = numbers(cells, highest, size * size, 36).ok_or(DAMAGED)?;
        let entry = |number: &usize| match number % contents {
            0 => Entry::Blank,
            given if given <= size => Entry::Given(Digit::from_index(given - 1)),
            entered if entered <= 2 * size => Entry::Entered(Digit::from_index(entered - size - 1)),
            marks => Entry::Marks(listed(marks - 2 * size)),
        };
        let labels = numbers.iter().filter_map(|number| ('A'..='Z').nth(number / contents));
        let regions = (rules == Rules::JIGSAW).then(|| labels.collect());
        Ok(Draft { rules, regions, ..game(numbers.iter().map(entry).collect()) })
    })
}

/// SudokuWiki's older form, in base 32: a bit for each candidate, above one that marks a given.
pub fn old_sudokuwiki(data: &str) -> Option<Result<Draft, String>> {
    let entry = |number: usize| match (listed(number / 2), number % 2 == 1) {
        (DigitSet::EMPTY, false) => Some(Entry::Blank),
        (digits, false) => Some(digits.single().map_or(Entry::Marks(digits), Entry::Entered)),
        (digits, true) => digits.single().map(Entry::Given),
    };
    let numbers = numbers(data.as_bytes(), 1023, 81, 32)?;
    numbers.into_iter().map(entry).collect::<Option<_>>().map(game).map(Ok)
}

/// Exactly `count` numbers, each as wide as the `highest` is.
fn numbers(data: &[u8], highest: usize, count: usize, base: u32) -> Option<Vec<usize>> {
    let width = highest.ilog(base as usize) as usize + 1;
    let number = |digits| usize::from_str_radix(str::from_utf8(digits).ok()?, base).ok();
    (data.len() == width * count).then(|| data.chunks(width).map(number).collect())?
}

fn listed(bits: usize) -> DigitSet {
    DigitSet::up_to(9).iter().filter(|digit| bits >> digit.index() & 1 == 1).collect()
}

/// A game whose marks are the player's, and no part of the puzzle.
fn game(cells: Vec<Entry>) -> Draft {
    let given = |&entry: &Entry| if let Entry::Given(_) = entry { entry } else { Entry::Blank };
    let mut draft = Draft::new(cells.iter().map(given).collect());
    draft.add_progress(0, &cells);
    draft
}
