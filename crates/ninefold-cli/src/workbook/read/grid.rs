//! The record of a grid whose place is known.

use ninefold::Record;
use ninefold::internal::{SheetCell, SheetReader};

use super::sheet::{Sheet, Value};
use crate::workbook::address::{Address, Area};

/// How far above a grid its title may stand.
const TITLE_REACH: u32 = 4;

/// `places` are the grid's cells in reading order.
pub fn read(
    reader: &SheetReader,
    sheet: &Sheet,
    places: &[Address],
    title: Option<&str>,
) -> Record {
    // A sheet to play in locks its givens and nothing else.
    let is_digit = |value: &Value| matches!(value, Value::Digit(_)) || value.high_entry().is_some();
    let is_locked = |cell: &Address| !sheet.look(*cell).is_unlocked;
    let is_played_in = places.iter().any(is_locked)
        && places.iter().copied().filter(is_locked).all(|cell| is_digit(sheet.value(cell)));
    let is_entered = |offset: usize| is_played_in && !is_locked(&places[offset]);
    let (side, line) = (places.len().isqrt(), places.first().map_or(0, |cell| cell.line()));
    let misfit = |cell: Address| {
        format!("cell {cell} holds {}, not a digit from 1 to {side} or a blank", sheet.value(cell))
    };
    let entry = |(offset, &cell): (usize, &Address)| match *sheet.value(cell) {
        Value::Empty | Value::Blank(_) => Ok(SheetCell::Blank),
        Value::Digit(digit) if digit.get() > side => Err(misfit(cell)),
        Value::Digit(digit) if is_entered(offset) => Ok(SheetCell::Entered(digit)),
        Value::Digit(digit) => Ok(SheetCell::Given(digit)),
        _ => Err(misfit(cell)),
    };
    let symbol = |&cell: &Address| {
        let value = sheet.value(cell);
        match *value.high_entry().as_ref().unwrap_or(value) {
            Value::Empty => Ok(".".to_owned()),
            Value::Blank(symbol) | Value::Letter(symbol) => Ok(symbol.to_string()),
            Value::Digit(digit) if digit.get() <= side => Ok(digit.get().to_string()),
            _ => Err(misfit(cell)),
        }
    };
    let record = if side > 9 {
        let symbols: Result<Vec<_>, _> = places.iter().map(symbol).collect();
        symbols.map(|symbols| reader.large_grid(line, &symbols, is_entered, title))
    } else {
        let cells: Result<Vec<_>, _> = places.iter().enumerate().map(entry).collect();
        cells.map(|cells| reader.grid(line, &cells, title))
    };
    record.unwrap_or_else(|cause| reader.damaged(line, cause))
}

/// The topmost words in the few rows above a grid.
pub fn title_above(sheet: &Sheet, Area { first, last }: Area) -> Option<&str> {
    let row_above = |row| Area {
        first: Address::new(row, first.col.saturating_sub(1)),
        last: Address::new(row, last.col),
    };
    let mut rows = (first.row.saturating_sub(TITLE_REACH)..first.row).map(row_above);
    let words_in = |row| {
        let mut words = sheet.values(row).filter_map(|(_, value)| value.words());
        words.find(|text| !text.starts_with("rules=") && !text.starts_with("regions="))
    };
    rows.find_map(words_in)
}

/// Whether `full` is the completed grid of `puzzle`, and so no second puzzle.
pub fn is_solution_of(full: &Record, puzzle: &Record) -> bool {
    let (Ok(full), Ok(puzzle)) = (full.puzzle(), puzzle.puzzle()) else { return false };
    let givens = puzzle.givens();
    full.layout().size() == puzzle.layout().size()
        && !givens.is_empty()
        && givens != puzzle.layout().cells()
        && givens.iter().all(|cell| full.given(cell) == puzzle.given(cell))
}
