//! A grid drawn in text: bare, spaced or ruled, of digits or of pencil marks.

mod draw;
mod labels;
mod spaced;
pub(super) mod walls;

pub(super) use draw::{directives, write_givens, write_marks};
pub(super) use labels::{is_start_of_labels, without_labels};

use self::spaced::blanks_are_spaces;
use super::block::{Grids, commonest};
use super::characters::{NO_CANDIDATES, is_cell, is_digit};
use super::draft::Draft;
use super::entry::Entry;
use super::row::Row;
use crate::words::{counted, quote};

/// A row's cells, or what is wrong with one of them.
type Cells = Result<Vec<Entry>, String>;

pub(super) fn read(rows: &[Row]) -> Result<Grids, String> {
    let rows = without_rulers(rows);
    let first_try = read_rows(&rows);
    if first_try.is_ok() {
        return first_try;
    }
    // Column numbers, or a title or footer that is mostly digits, may stand at either end.
    let shape = Shape::of(&rows);
    let top = rows.iter().take(2).take_while(|row| shape.excludes(row)).count();
    let bottom = usize::from(rows.last().is_some_and(|row| shape.excludes(row)));
    let cuts = (0..=top).flat_map(|top| (0..=bottom).map(move |bottom| (top, bottom)));
    let mut trimmed = cuts.filter_map(|(top, bottom)| rows.get(top..rows.len() - bottom));
    match trimmed.find_map(|rows| read_rows(rows).ok().filter(|grids| !grids.is_empty())) {
        Some(grids) => Ok(grids),
        // The message is about the grid, not about what stands above it.
        None if rows.len() >= 9 + top => read_rows(&rows[top..]),
        None => first_try,
    }
}

/// A line of dashes, or of spaces between bars, is a row only where blanks are written so.
pub(super) fn without_rulers(rows: &[Row]) -> Vec<Row> {
    let filled = || rows.iter().filter(|row| row.text.contains(is_digit));
    let is_row = |row: &&Row| match row.symbols().first() {
        _ if row.text.contains(is_digit) || row.text.contains(NO_CANDIDATES) => true,
        Some('.' | '0') => true,
        Some(&blank) => filled().any(|other| other.text.contains(blank)),
        None => blanks_are_spaces(filled()),
    };
    rows.iter().filter(is_row).cloned().collect()
}

/// What most of the rows look like.
struct Shape {
    symbols: usize,
    groups: usize,
}

impl Shape {
    fn of(rows: &[Row]) -> Self {
        let usual = |count: fn(&Row) -> usize| {
            commonest(&rows.iter().map(count).collect::<Vec<_>>()).unwrap_or(0)
        };
        Self { symbols: usual(|row| row.symbols().len()), groups: usual(|row| row.groups().len()) }
    }

    /// Whether a row is too unlike the others to be even a damaged one of them.
    fn excludes(&self, row: &Row) -> bool {
        if row.counts_up() || row.is_compact_date() {
            return true;
        }
        // Rows of pencil marks agree only in their number of groups.
        if self.groups >= 4 && self.groups.abs_diff(row.groups().len()) <= 1 {
            return false;
        }
        let symbols = row.symbols();
        let has_words = symbols.iter().filter(|symbol| !is_cell(**symbol)).count() > 1;
        has_words || self.symbols.abs_diff(symbols.len()) > 2
    }

    /// Whether the groups list candidates, as opposed to being runs of cells.
    fn is_of_marks(&self, rows: &[Row]) -> bool {
        let has_blanks = rows.iter().filter(|row| row.text.contains(['.', '0', '_'])).count() > 1;
        let has_lists = rows.iter().any(|row| row.groups().iter().any(|group| group.len() > 1));
        if has_blanks || !has_lists || !is_side(self.groups) {
            return false;
        }
        let are_even = rows.iter().all(|row| row.groups().len() == self.groups);
        let are_nine_cells = rows.iter().all(|row| row.symbols().len() == 9);
        self.groups == 9 || are_even && !are_nine_cells
    }

    /// Whether the rows make whole grids at one symbol a cell.
    fn is_square(&self, rows: &[Row]) -> bool {
        is_side(self.symbols)
            && rows.len().is_multiple_of(self.symbols)
            && rows.iter().all(|row| row.symbols().len() == self.symbols)
    }
}

/// Whether it is the side of a grid that needs no letters.
fn is_side(count: usize) -> bool {
    (4..=9).contains(&count)
}

fn read_rows(rows: &[Row]) -> Result<Grids, String> {
    let unlabelled = without_labels(rows);
    let rows = unlabelled.as_deref().unwrap_or(rows);
    let (size, cells) = side_and_cells(rows);
    let mut entries = Vec::new();
    for (Row { line, .. }, cells) in rows.iter().zip(cells) {
        let cells = cells.map_err(|cause| format!("on line {line}, {cause}"))?;
        if cells.len() != size {
            let found = counted(cells.len(), "cell");
            let are_abreast =
                cells.len() > size && cells.len().is_multiple_of(size) && entries.is_empty();
            let advice = if are_abreast {
                "; if grids stand side by side, put one below another"
            } else {
                ""
            };
            return Err(format!("line {line} has {found}, expected {size}{advice}"));
        }
        entries.extend(cells);
    }
    if !rows.len().is_multiple_of(size) {
        return Err(format!("the grid has {}, expected {size}", counted(rows.len(), "row")));
    }
    let grids = rows.chunks(size).zip(entries.chunks(size * size));
    let grid = |(rows, entries): (&[Row], &[Entry])| {
        let mut draft = Draft::new(entries.to_vec());
        walls::read(rows, &mut draft).map(|()| (rows[0].line, draft))
    };
    grids.map(grid).collect()
}

/// The side that the grid seems meant to have, and each row in the notation that fits best.
fn side_and_cells(rows: &[Row]) -> (usize, Vec<Cells>) {
    let shape = Shape::of(rows);
    if shape.is_of_marks(rows) {
        return (shape.groups, rows.iter().map(marks).collect());
    }
    let is_square = shape.is_square(rows);
    if !is_square
        && blanks_are_spaces(rows.iter())
        && let Some(cells) = spaced::read(rows)
    {
        return (cells[0].len(), cells.into_iter().map(Ok).collect());
    }
    let is_small = match shape.symbols {
        4 | 6 => rows.len() < 8,
        side => is_side(side) && (side - 1..=side).contains(&rows.len()),
    };
    (if is_square || is_small { shape.symbols } else { 9 }, rows.iter().map(compact).collect())
}

fn marks(row: &Row) -> Cells {
    row.groups().into_iter().map(Entry::from_group).collect()
}

fn compact(row: &Row) -> Cells {
    let entry = |symbol: char| {
        Entry::from_char(symbol)
            .ok_or_else(|| format!("{} is not a digit or a blank", quote(&symbol.to_string())))
    };
    row.symbols().into_iter().map(entry).collect()
}
