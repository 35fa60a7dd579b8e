//! Sheets with a puzzle in each row.

use ninefold::internal::{Parser, SheetReader};
use ninefold::{ReadError, ReadOptions, Record};

use super::sheet::{Sheet, Value};
use crate::workbook::address::{Address, Area};

/// Room for a cell a column, and for their solutions.
const WIDEST: u32 = 600;

type Row<'a> = [(Address, &'a Value)];

/// The records in the rows of `area`, damaged ones included.
pub fn read(reader: &mut SheetReader, sheet: &Sheet, area: Area) -> Vec<Record> {
    let values: Vec<(Address, &Value)> = sheet.values(area).collect();
    let Some(used) = Area::around(values.iter().map(|(cell, _)| *cell)) else { return Vec::new() };
    let (mut records, mut strays) = (Vec::new(), Vec::new());
    let mut puzzle_column = None;
    for row in values.chunk_by(|(a, _), (b, _)| a.row == b.row) {
        let line = row[0].0.line();
        let mut in_row = reader.list_row(line, &fields(row, used)).into_iter();
        let record = in_row.next();
        // A solution must not stand in for the puzzle that its row has lost.
        let puzzle = record.as_ref().and_then(|record| record.puzzle().ok());
        let has_puzzle = puzzle.is_some_and(|puzzle| puzzle.givens() != puzzle.layout().cells());
        let record = match (record, row.iter().find(|(_, value)| value.has_lost_digits())) {
            (_, Some(&(cell, number))) if !has_puzzle => {
                reader.damaged(line, lost_digits(cell, number))
            }
            (Some(record), _) => {
                let cell = longest_text(row);
                if has_puzzle {
                    puzzle_column = cell.map(|cell| cell.col);
                }
                match (record.puzzle(), not_text(row, puzzle_column), cell) {
                    (_, Some(cause), _) if !has_puzzle => reader.damaged(line, cause),
                    (Err(ReadError::Invalid { message, .. }), None, Some(cell)) => {
                        reader.damaged(line, format!("in cell {cell}, {message}"))
                    }
                    _ => record,
                }
            }
            (None, _) => {
                let stray = not_text(row, puzzle_column).map(|cause| reader.damaged(line, cause));
                // A number under the last puzzle is a count or a total, but an error is a loss.
                let is_error = |(_, value): &(Address, &Value)| {
                    matches!(value, Value::Error(_) | Value::Uncalculated)
                };
                strays.extend(stray);
                if row.iter().any(is_error) {
                    records.append(&mut strays);
                }
                continue;
            }
        };
        records.append(&mut strays);
        records.push(record);
        records.extend(in_row);
    }
    records
}

/// The records in a single column that was pasted from a text file, such as a grid with a row in
/// each cell.
pub fn read_as_text(options: ReadOptions, sheet: &Sheet, area: Area) -> Vec<Record> {
    let cells = sheet.values(area).map(|(cell, _)| cell);
    let Some(used) = Area::around(cells).filter(|used| used.width() == 1) else {
        return Vec::new();
    };
    let (mut parser, mut next_row) = (Parser::new(options), 0);
    let fed = sheet.values(area).try_for_each(|(cell, value)| {
        if cell.row > next_row {
            parser.feed(b"\n")?;
        }
        if cell.row > next_row + 1 {
            parser.skip_lines((cell.row - next_row - 1) as usize);
        }
        next_row = cell.row + 1;
        parser.feed(format!("{}\n", field(value).replace(['\r', '\n'], " ")).as_bytes())
    });
    let records = fed.and_then(|()| parser.finish()).map(|()| Vec::from_iter(parser.records()));
    // A column of numbers is no damaged grid.
    let is_meant = |record: &Record| {
        let start = Address::new(record.line() as u32 - 1, used.first.col);
        record.puzzle().is_ok() || sheet.value(start).text().is_some()
    };
    records.into_iter().flatten().filter(is_meant).collect()
}

fn field(value: &Value) -> String {
    match value {
        Value::Text(text) => text.clone(),
        other => other.to_string(),
    }
}

fn fields(row: &Row<'_>, used: Area) -> Vec<String> {
    let mut fields = vec![String::new(); used.width().min(WIDEST) as usize];
    for (cell, value) in row {
        let is_data = value.is_entry() || matches!(value, Value::Text(_) | Value::Number(_));
        if let Some(slot) = fields.get_mut((cell.col - used.first.col) as usize) {
            // Where each cell has a column, an empty field would pass for a blank.
            let stand_in = if used.width() >= 81 { "?" } else { "" };
            *slot = if is_data { field(value) } else { stand_in.to_owned() };
        }
    }
    fields
}

fn longest_text(row: &Row<'_>) -> Option<Address> {
    let lengths = row.iter().filter_map(|(cell, value)| Some((value.text()?.len(), *cell)));
    // Of a puzzle and its solution, the puzzle mostly comes first.
    lengths.rev().max_by_key(|(length, _)| length / 8).map(|(_, cell)| cell)
}

/// What stands in the puzzles' column, if it is anything but text.
fn not_text(row: &Row<'_>, column: Option<u32>) -> Option<String> {
    let (cell, value) = row.iter().find(|(cell, _)| Some(cell.col) == column)?;
    value.text().is_none().then(|| format!("cell {cell} holds {value}, which is not a puzzle"))
}

fn lost_digits(cell: Address, number: &Value) -> String {
    format!(
        "cell {cell} holds {number}: the spreadsheet turned the puzzle into a number, which has \
        lost digits; format the cell as text and enter the puzzle again"
    )
}
