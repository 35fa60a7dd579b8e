//! Gathers consecutive rows, and decides where one grid ends and the next begins.

use super::draft::Draft;
use super::row::Row;
use super::timestamp::is_unix_time;
use super::{grid, table};
use crate::sorting::Sort;

/// Each grid's first line and its draft.
pub(super) type Grids = Vec<(usize, Draft)>;

/// A grid's first line, and its draft or what is wrong with it.
pub(super) type Outcome = (usize, Result<Draft, String>);

/// Rows with nothing between their grids are handed on once this many have gathered.
const BATCH: usize = 90;
/// If none of this many further rows ends a grid, an earlier one is damaged, and no more will.
const REACH: usize = 24;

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

    /// Takes a line that is no row for a damaged one, if it stands where the grid lacks a row.
    /// Ending the grid there would report its two halves as two damaged grids.
    pub fn as_damaged_row(&self, line: usize, text: &str) -> Option<Row> {
        let last = self.rows.last().filter(|last| !last.is_caption() || self.rows.len() > 1)?;
        (self.rows.len() < 9 && last.is_shaped_like(text) && read(&self.rows).is_err()).then(|| {
            Row { line, text: text.to_owned(), separator: last.separator, ..Row::default() }
        })
    }

    pub fn push(&mut self, row: Row) -> Vec<Outcome> {
        let changes_form = self.rows.last().is_some_and(|last| last.separator != row.separator);
        let follows_a_grid = (9..=11).contains(&self.rows.len()) && self.is_nine_wide();
        let is_title = row.is_caption() && follows_a_grid;
        let mut done = if changes_form || is_title { self.finish() } else { Vec::new() };
        if row.is_caption() && row.separator.is_some() && self.rows.iter().all(is_empty) {
            *self = Self::default();
            return done;
        }
        self.rows.push(row);
        if self.rows.len() >= 8 * BATCH {
            done.extend(self.finish());
        } else if (BATCH..BATCH + REACH).contains(&self.rows.len()) && self.could_end_here() {
            done.extend(self.finish_if_whole());
        }
        done
    }

    /// A blank line ends a grid, unless it only spaces its rows or bands.
    pub fn gap(&mut self) -> Vec<Outcome> {
        let done = self.finish_if_whole();
        let segment = self.rows.len() - self.before_gap;
        // A band may lack a row; rows spaced one by one give no such clue.
        let enough = if segment > 1 { 8 } else { 9 };
        if segment > 4 || self.rows.len() > 12 || self.grid_rows() >= enough {
            return self.finish();
        }
        self.before_gap = self.rows.len();
        done
    }

    /// How many of the rows are neither rulers nor a heading.
    fn grid_rows(&self) -> usize {
        let rows = grid::without_rulers(&self.rows);
        rows.iter().skip_while(|row| row.counts_up() || row.is_caption()).count()
    }

    /// In a smaller grid, a row of digits looks like a number.
    fn is_nine_wide(&self) -> bool {
        self.rows.iter().any(|row| row.symbols().len() >= 8)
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
        if whole.is_err()
            && let Some(each) = one_by_one(&rows)
        {
            return each;
        }
        outcomes(&rows, whole)
    }

    /// Among spreadsheet rows, an empty row before a part of a grid could pass for its first row.
    fn could_end_here(&self) -> bool {
        let is_parted = self.rows.iter().filter(|row| is_empty(row)).count() * 12 > self.rows.len();
        self.separator().is_none() || !is_parted || self.rows.last().is_some_and(is_empty)
    }
}

fn is_empty(row: &Row) -> bool {
    !row.text.contains(|symbol: char| symbol.is_ascii_digit())
}

/// Reads several grids apart, if it is plain where each ends, so that one damaged grid does not
/// take the others with it.
fn one_by_one(rows: &[Row]) -> Option<Vec<Outcome>> {
    let is_table = rows.first()?.separator.is_some();
    let rows = if is_table { rows.to_vec() } else { grid::without_rulers(rows) };
    let mut grids: Vec<&[Row]> = rows.split(is_empty).filter(|run| !run.is_empty()).collect();
    if !is_table || grids.len() == 1 && grids[0].len() == rows.len() {
        grids = rows.len().is_multiple_of(9).then(|| rows.chunks(9).collect())?;
    }
    (grids.len() > 1 && grids.iter().all(|rows| (8..=10).contains(&rows.len())))
        .then(|| grids.into_iter().flat_map(|rows| outcomes(rows, read(rows))).collect())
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
        Ok(grids) => grids.into_iter().map(|(line, draft)| (line, Ok(draft))).collect(),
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
            || row.is_caption()
            || row.is_in_code
            || has_words
            || is_unix_time(row.text.trim())
            || row.groups().len() == 1 && symbols.len() < 9 && digits + 1 >= symbols.len()
    };
    rows.len() <= 2 && rows.iter().all(is_number)
}

/// The value that occurs most often; the highest of those, if several do.
pub(super) fn commonest(values: &[usize]) -> Option<usize> {
    let mut sorted = values.to_vec();
    sorted.sort_long_by_key(|&value| value);
    sorted.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}
