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
    let is_digit = |cell| matches!(sheet.value(cell), Value::Digit(_));
    let is_locked = |cell: &Address| !sheet.look(*cell).is_unlocked;
    let is_played_in = places.iter().copied().any(|cell| is_locked(&cell))
        && places.iter().copied().filter(is_locked).all(is_digit);
    let (side, line) = (places.len().isqrt(), places.first().map_or(0, |cell| cell.line()));
    let cells = places.iter().copied().map(|cell| match sheet.value(cell) {
        Value::Empty | Value::Blank => Ok(SheetCell::Blank),
        &Value::Digit(digit) if digit.get() <= side => {
            let is_entered = is_played_in && !is_locked(&cell);
            Ok(if is_entered { SheetCell::Entered(digit) } else { SheetCell::Given(digit) })
        }
        other => Err(format!("cell {cell} holds {other}, not a digit from 1 to {side} or a blank")),
    });
    match cells.collect::<Result<Vec<SheetCell>, String>>() {
        Ok(cells) => reader.grid(line, &cells, title),
        Err(cause) => reader.damaged(line, cause),
    }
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
