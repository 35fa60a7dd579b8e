//! Gathers consecutive rows, and decides where one grid ends and the next begins.

use super::draft::Entry;
use super::row::Row;
use super::{grid, table};

/// Each grid's first line and its entries.
pub(super) type Grids = Vec<(usize, Vec<Entry>)>;

/// A grid's first line, and its entries or what is wrong with it.
pub(super) type Outcome = (usize, Result<Vec<Entry>, String>);

/// Rows with nothing between their grids are handed on once this many have gathered.
const BATCH: usize = 360;

#[derive(Debug, Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// How many rows came before the latest blank line.
    before_gap: usize,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn separator(&self) -> Option<char> {
        self.rows.last().and_then(|row| row.separator)
    }

    pub fn push(&mut self, row: Row) -> Vec<Outcome> {
        let changes_form = self.rows.last().is_some_and(|last| last.separator != row.separator);
        let mut done = if changes_form { self.finish() } else { Vec::new() };
        self.rows.push(row);
        if self.rows.len() >= 2 * BATCH {
            done.extend(self.finish());
        } else if self.rows.len() >= BATCH && self.could_end_here() {
            done.extend(self.finish_if_whole());
        }
        done
    }

    /// A blank line ends a grid, unless it only spaces its rows or bands.
    pub fn gap(&mut self) -> Vec<Outcome> {
        let done = self.finish_if_whole();
        let segment = self.rows.len() - self.before_gap;
        if segment > 4 || self.rows.len() > 12 {
            return self.finish();
        }
        self.before_gap = self.rows.len();
        done
    }

    /// Ends the block if its rows make whole grids.
    pub fn finish_if_whole(&mut self) -> Vec<Outcome> {
        match read(&self.rows) {
            Ok(grids) if !grids.is_empty() => {
                *self = Self::default();
                outcomes(&[], Ok(grids))
            }
            _ => Vec::new(),
        }
    }

    pub fn finish(&mut self) -> Vec<Outcome> {
        let Self { rows, before_gap } = std::mem::take(self);
        let whole = read(&rows);
        let (before, after) = rows.split_at(before_gap);
        if whole.is_err()
            && let Ok(grids) = read(after)
            && !grids.is_empty()
        {
            return [outcomes(before, read(before)), outcomes(after, Ok(grids))].concat();
        }
        outcomes(&rows, whole)
    }

    /// Among spreadsheet rows, an empty row before a part of a grid could pass for its first row.
    fn could_end_here(&self) -> bool {
        let is_empty = |row: &Row| !row.text.contains(|symbol: char| symbol.is_ascii_digit());
        let is_parted = self.rows.iter().filter(|row| is_empty(row)).count() * 12 > self.rows.len();
        self.separator().is_none() || !is_parted || self.rows.last().is_some_and(is_empty)
    }
}

fn read(rows: &[Row]) -> Result<Grids, String> {
    match rows.first().map(|row| row.separator) {
        None => Ok(Vec::new()),
        Some(Some(separator)) => table::read(rows, separator),
        Some(None) => grid::read(rows),
    }
}

fn outcomes(rows: &[Row], grids: Result<Grids, String>) -> Vec<Outcome> {
    match grids {
        Ok(grids) => grids.into_iter().map(|(line, entries)| (line, Ok(entries))).collect(),
        Err(_) if is_stray(rows) => Vec::new(),
        Err(message) => vec![(rows.first().map_or(0, |row| row.line), Err(message))],
    }
}

/// Whether the rows are only a number or two, such as a count of the puzzles or a year.
fn is_stray(rows: &[Row]) -> bool {
    let is_number = |row: &Row| {
        let symbols = row.symbols();
        let digits = symbols.iter().filter(|symbol| symbol.is_ascii_digit()).count();
        let has_words =
            symbols.iter().any(|symbol| symbol.is_alphabetic() && !"xX".contains(*symbol));
        digits == 0
            || has_words
            || row.groups().len() == 1 && symbols.len() < 9 && digits + 1 >= symbols.len()
    };
    rows.len() <= 2 && rows.iter().all(is_number)
}

/// The value that occurs most often; the highest of those, if several do.
pub(super) fn commonest(values: &[usize]) -> Option<usize> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}
