//! A JSON list that spells out one puzzle, cell by cell or row by row.

use serde_json::value::RawValue;

use super::draft::{Draft, Entry};
use super::json::{list, text};
use super::symbols::{counted, quote};
use super::table;
use crate::grid::Layout;

/// Anything longer is no row, even a damaged one, but a puzzle.
const LONGEST_ROW: usize = 12;

/// The list's one puzzle; nothing if it lists puzzles instead.
pub(super) fn read(items: &[&RawValue]) -> Option<Result<Draft, String>> {
    let first = items.first()?;
    let entries = if is_cell(first) {
        items.iter().map(|item| entry(&text(item))).collect()
    } else if is_row(first) {
        rows(items)
    } else {
        return None;
    };
    Some(entries.map(Draft::new))
}

fn is_short_scalar(value: &RawValue) -> bool {
    !value.get().starts_with(['[', '{']) && value.get().len() <= LONGEST_ROW + "\"\"".len()
}

fn is_cell(value: &RawValue) -> bool {
    value.get() == "null" || is_short_scalar(value) && text(value).chars().count() <= 3
}

fn is_row(value: &RawValue) -> bool {
    let Some(cells) = list(value) else { return is_short_scalar(value) };
    cells.len() <= LONGEST_ROW
        && cells.iter().all(|cell| is_short_scalar(cell))
        && (cells.is_empty() || cells.iter().any(|cell| is_cell(cell)))
}

/// A row's cells, whether it is a list or a string.
fn cells(row: &RawValue) -> Vec<String> {
    match list(row) {
        Some(cells) => cells.into_iter().map(text).collect(),
        None => text(row).chars().map(String::from).collect(),
    }
}

fn rows(rows: &[&RawValue]) -> Result<Vec<Entry>, String> {
    let is_square = Layout::box_height(rows.len()).is_some()
        && rows.iter().any(|row| cells(row).len() == rows.len());
    let size = if is_square { rows.len() } else { 9 };
    if rows.len() != size {
        return Err(format!("the grid has {}, expected {size}", counted(rows.len(), "row")));
    }
    let mut entries = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let cells = cells(row);
        if cells.len() != size {
            let found = counted(cells.len(), "cell");
            return Err(format!("row {number} has {found}, expected {size}"));
        }
        for cell in cells {
            entries.push(entry(&cell).map_err(|cause| format!("in row {number}, {cause}"))?);
        }
    }
    Ok(entries)
}

fn entry(text: &str) -> Result<Entry, String> {
    table::entry(text).ok_or_else(|| format!("{} is not a digit or a blank", quote(text)))
}
