//! HoDoKu's library line: `:code:digits:grid:deleted:…`.

use super::characters::is_cell;
use super::draft::Draft;
use super::entry::Entry;
use crate::grid::{Candidate, Cell, Digit, Position, parse_digit};
use crate::words::quote;

/// The position on a line; nothing if the line is not in this notation.
pub(super) fn read(text: &str) -> Option<Result<Draft, String>> {
    memchr::memchr2(b':', b'+', text.as_bytes())?;
    let is_grid =
        |grid: &str| grid.len() > 40 && grid.chars().all(|symbol| is_cell(symbol) || symbol == '+');
    let mut fields = text.split(':');
    let (grid, deleted) = match (fields.next()?, fields.nth(2)) {
        ("", Some(grid)) if grid.len() > 40 => (grid, fields.next().unwrap_or_default()),
        (grid, None) if grid.contains('+') && is_grid(grid) && !grid.contains("--") => (grid, ""),
        _ => return None,
    };
    Some(
        entries(grid)
            .and_then(|entries| Ok(Draft { removed: triples(deleted)?, ..Draft::new(entries) })),
    )
}

/// Cells in reading order, where `+` marks the next digit as entered.
fn entries(grid: &str) -> Result<Vec<Entry>, String> {
    let mut symbols = grid.chars();
    let mut entries = Vec::new();
    while let Some(symbol) = symbols.next() {
        let entry = match symbol {
            '+' => symbols.next().and_then(Digit::from_char).map(Entry::Entered),
            _ => Entry::from_char(symbol),
        };
        let cell = entries.len() + 1;
        entries.push(entry.ok_or_else(|| format!("cell {cell} is not a digit or a blank"))?);
    }
    Ok(entries)
}

/// Candidates written as digit, row, column. Each of those goes on from 9 to A.
pub(super) fn triples(text: &str) -> Result<Vec<Candidate>, String> {
    let triple = |word: &str| {
        let numbers: Option<Vec<Digit>> = word.chars().map(parse_digit).collect();
        match numbers.as_deref() {
            Some(&[digit, row, col]) => {
                Ok(Candidate::new(Cell::at(row.index(), col.index()), digit))
            }
            _ => Err(format!("{} is not a digit, a row and a column", quote(word))),
        }
    };
    text.split([' ', '-']).filter(|word| !word.is_empty()).map(triple).collect()
}

pub(super) fn write_triples(
    candidates: impl IntoIterator<Item = Candidate>,
    separator: &str,
) -> String {
    let triple = |Candidate { cell, digit }| {
        let [row, col] = [cell.row(), cell.col()].map(|line| Digit::from_index(line - 1));
        format!("{digit}{row}{col}")
    };
    candidates.into_iter().map(triple).collect::<Vec<_>>().join(separator)
}

pub(super) fn write(position: &Position) -> String {
    let mut grid = String::new();
    for cell in position.layout().cells() {
        if position.digit(cell).is_some() && position.puzzle().given(cell).is_none() {
            grid.push('+');
        }
        grid.push(position.digit(cell).map_or('.', Digit::to_char));
    }
    format!(":0000:x:{grid}:{}::\n", write_triples(position.eliminations().sorted(), " "))
}
