//! A grid drawn in text: bare, spaced or ruled, of digits or of pencil marks.

use super::block::{Grids, commonest};
use super::draft::Entry;
use super::row::Row;
use super::symbols::{NO_CANDIDATES, counted, is_blank, is_cell, is_digit, quote};
use crate::grid::{Cell, Layout, Position, Rules};

pub(super) fn read(rows: &[Row]) -> Result<Grids, String> {
    let rows = without_rulers(rows);
    let first_try = read_rows(&rows);
    if first_try.is_ok() {
        return first_try;
    }
    // Column numbers, or a title or footer that is mostly digits, may stand at either end.
    let usual = commonest(&rows.iter().map(|row| row.symbols().len()).collect::<Vec<_>>());
    let is_trimming = |row: &Row| {
        let symbols = row.symbols();
        let has_words = symbols.iter().filter(|symbol| !is_cell(**symbol)).count() > 1;
        row.counts_up() || has_words || usual.is_some_and(|usual| usual.abs_diff(symbols.len()) > 2)
    };
    let top = rows.iter().take(2).take_while(|row| is_trimming(row)).count();
    let bottom = rows.iter().rev().take(1).take_while(|row| is_trimming(row)).count();
    let cuts = (0..=top).flat_map(|top| (0..=bottom).map(move |bottom| (top, bottom)));
    let mut trimmed = cuts.filter_map(|(top, bottom)| rows.get(top..rows.len() - bottom));
    match trimmed.find_map(|rows| read_rows(rows).ok().filter(|grids| !grids.is_empty())) {
        Some(grids) => Ok(grids),
        None if rows.len() > 9 && rows[0].counts_up() => read_rows(&rows[1..]),
        None => first_try,
    }
}

/// A line of dashes, or of spaces between bars, is a row only where blanks are written so.
fn without_rulers(rows: &[Row]) -> Vec<Row> {
    let filled = || rows.iter().filter(|row| row.text.contains(is_digit));
    let is_row = |row: &&Row| match row.symbols().first() {
        _ if row.text.contains(is_digit) || row.text.contains(NO_CANDIDATES) => true,
        Some('.' | '0') => true,
        Some(&blank) => filled().any(|other| other.text.contains(blank)),
        None => blanks_are_spaces(filled()),
    };
    rows.iter().filter(is_row).cloned().collect()
}

fn blanks_are_spaces<'a>(mut rows: impl Iterator<Item = &'a Row> + Clone) -> bool {
    rows.clone().all(|row| row.text.contains('|') && !row.text.contains(is_blank))
        && rows.clone().all(|row| row.groups().iter().all(|group| group.len() <= 3))
        && commonest(&rows.by_ref().map(|row| row.groups().len()).collect::<Vec<_>>())
            .is_some_and(|groups| groups < 9)
}

fn read_rows(rows: &[Row]) -> Result<Grids, String> {
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let unlabelled = without_labels(rows);
    let rows = unlabelled.as_deref().unwrap_or(rows);
    let usual = |count: fn(&Row) -> usize| {
        commonest(&rows.iter().map(count).collect::<Vec<_>>()).unwrap_or(0)
    };
    let (symbols, groups) = (usual(|row| row.symbols().len()), usual(|row| row.groups().len()));
    let is_size = |count: usize| Layout::box_height(count).is_some();
    let has_blanks = rows.iter().filter(|row| row.text.contains(['.', '0', '_'])).count() > 1;
    let has_lists = rows.iter().any(|row| row.groups().iter().any(|group| group.len() > 1));
    let is_even = |count: fn(&Row) -> usize| rows.iter().all(|row| count(row) == count(&rows[0]));

    let is_marks = has_lists
        && !has_blanks
        && is_size(groups)
        && (groups == 9 || is_even(|row| row.groups().len()))
        && !(symbols == 9 && groups < 9 && is_even(|row| row.symbols().len()));
    let (size, cells): (usize, Vec<Result<Vec<Entry>, String>>) = if is_marks {
        (
            groups,
            rows.iter()
                .map(|row| row.groups().into_iter().map(Entry::from_group).collect())
                .collect(),
        )
    } else if !is_even(|row| row.symbols().len()) || !is_size(symbols) || rows.len() % symbols != 0
    {
        match spaced(rows).filter(|_| blanks_are_spaces(rows.iter())) {
            Some(cells) => (cells[0].len(), cells.into_iter().map(Ok).collect()),
            None => (
                if is_size(symbols) && rows.len() < 8 { symbols } else { 9 },
                rows.iter().map(compact).collect(),
            ),
        }
    } else {
        (symbols, rows.iter().map(compact).collect())
    };

    let mut entries = Vec::new();
    for (row, cells) in rows.iter().zip(cells) {
        let cells = cells.map_err(|cause| format!("on line {}, {cause}", row.line))?;
        if cells.len() != size {
            return Err(format!(
                "line {} has {}, expected {size}",
                row.line,
                counted(cells.len(), "cell")
            ));
        }
        entries.extend(cells);
    }
    if rows.len() % size != 0 {
        return Err(format!("the grid has {}, expected {size}", counted(rows.len(), "row")));
    }
    let grids = rows.chunks(size).zip(entries.chunks(size * size));
    Ok(grids.map(|(rows, entries)| (rows[0].line, entries.to_vec())).collect())
}

fn compact(row: &Row) -> Result<Vec<Entry>, String> {
    let entry = |symbol: char| {
        Entry::from_char(symbol)
            .ok_or_else(|| format!("{} is not a digit or a blank", quote(&symbol.to_string())))
    };
    row.symbols().into_iter().map(entry).collect()
}

/// The rows with their numbers or letters blanked out, if they carry any.
fn without_labels(rows: &[Row]) -> Option<Vec<Row>> {
    let sequences = ["123456789", "ABCDEFGHI", "ABCDEFGHJ", "abcdefghi", "012345678"];
    let strip = |row: &Row, label: char| {
        let text = row.text.trim_start();
        let text = text.strip_prefix(['r', 'R']).unwrap_or(text).strip_prefix(label)?;
        let text =
            text.strip_prefix([':', ')']).or(text.starts_with([' ', '|', '\t']).then_some(text))?;
        let indent = " ".repeat(row.text.len() - text.len());
        Some(Row { text: indent + text, ..row.clone() })
    };
    let mut stripped = sequences.iter().find_map(|labels| {
        rows.iter()
            .zip(labels.chars())
            .map(|(row, label)| strip(row, label))
            .collect::<Option<Vec<Row>>>()
            .filter(|stripped| stripped.len() == rows.len() && rows.len() >= 4)
            .map(|stripped| (stripped, labels))
    })?;
    // A first column that happens to count up is part of the grid.
    let widths: Vec<usize> = rows.iter().map(|row| row.groups().len()).collect();
    let is_square = |width: usize| width == rows.len() && Layout::box_height(width).is_some();
    if widths.iter().all(|&width| is_square(width)) && stripped.1.starts_with('1') {
        return None;
    }
    let repeats_label = |(row, label): (&Row, char)| {
        row.text.trim_end().strip_suffix(label).is_some_and(|rest| rest.ends_with([' ', '|']))
    };
    if stripped.0.iter().zip(stripped.1.chars()).all(repeats_label) && !is_square(widths[0] - 1) {
        stripped.0.iter_mut().for_each(|row| row.text.truncate(row.text.trim_end().len() - 1));
    }
    Some(stripped.0)
}

/// Reads rows whose blanks are spaces, by the columns that their bars fix.
fn spaced(rows: &[Row]) -> Option<Vec<Vec<Entry>>> {
    let bars =
        |row: &Row| -> Vec<usize> { row.text.match_indices('|').map(|(at, _)| at).collect() };
    let mut edges: Vec<isize> = bars(rows.first()?).into_iter().map(|at| at as isize).collect();
    if !rows.iter().all(|row| row.text.is_ascii() && bars(row) == bars(&rows[0])) {
        return None;
    }
    let pitch = edges.get(1)? - edges[0];
    if !edges.windows(2).all(|pair| pair[1] - pair[0] == pitch) {
        return None;
    }
    // Without an outer border, the outer boxes are as wide as the inner ones.
    if matches!(edges.len(), 2 | 8) {
        edges = [&[edges[0] - pitch], &edges[..], &[edges[edges.len() - 1] + pitch]].concat();
    }
    let size = [9, 6, 4].into_iter().find(|size| rows.len().is_multiple_of(*size))?;
    let per_box = (size / (edges.len() - 1)) as isize;
    let columns = |stride: isize| -> Option<Vec<isize>> {
        let margins = pitch - 1 - ((per_box - 1) * stride + 1);
        let columns = edges[..edges.len() - 1]
            .iter()
            .flat_map(|edge| (0..per_box).map(move |i| edge + 1 + margins / 2 + i * stride));
        (margins >= 0 && margins % 2 == 0 && margins <= 2 * stride).then(|| columns.collect())
    };
    (1..=4).rev().filter_map(columns).filter(|columns| columns.len() == size).find_map(|columns| {
        let read = |row: &Row| {
            let at =
                |column: &isize| row.text.as_bytes().get(usize::try_from(*column).ok()?).copied();
            let cells: Vec<Entry> = columns
                .iter()
                .map(|column| {
                    at(column)
                        .and_then(|byte| Entry::from_char(byte.into()))
                        .unwrap_or(Entry::Blank)
                })
                .collect();
            let found = cells.iter().filter(|entry| **entry != Entry::Blank).count();
            (found == row.symbols().len()).then_some(cells)
        };
        rows.iter().map(read).collect()
    })
}

/// A grid of `text` for each cell, with rules between the boxes.
fn draw(layout: &Layout, text: impl Fn(Cell) -> String) -> String {
    let size = layout.size();
    let (height, width) = layout.box_shape().unwrap_or((size, size));
    let widths: Vec<usize> = (0..size)
        .map(|col| (0..size).map(|row| text(Cell::at(row, col)).len()).max().unwrap_or(1))
        .collect();
    let rule: Vec<String> = widths
        .chunks(width)
        .map(|widths| "-".repeat(widths.iter().sum::<usize>() + width + 1))
        .collect();
    let rule = format!("+{}+\n", rule.join("+"));
    let mut drawn = String::new();
    for row in 0..size {
        if row % height == 0 {
            drawn += &rule;
        }
        for (col, &column_width) in widths.iter().enumerate() {
            let bar = if col % width == 0 { "| " } else { "" };
            drawn += &format!("{bar}{:column_width$} ", text(Cell::at(row, col)));
        }
        drawn += "|\n";
    }
    drawn + &rule
}

/// The line above a variant's grid that names its rules.
fn directives(layout: &Layout) -> String {
    let regions = layout.region_letters().map(|letters| format!(" regions={letters}"));
    match layout.rules() {
        Rules::CLASSIC => String::new(),
        rules => format!("rules={rules}{}\n", regions.unwrap_or_default()),
    }
}

pub(super) fn write_givens(position: &Position, blank: char) -> String {
    let text =
        |cell| position.puzzle().given(cell).map_or(blank, |digit| digit.to_char()).to_string();
    directives(position.layout()) + &draw(position.layout(), text)
}

pub(super) fn write_marks(position: &Position) -> String {
    let text = |cell| match position.digit(cell) {
        Some(digit) => digit.to_string(),
        None if position.candidates(cell).is_empty() => NO_CANDIDATES.to_owned(),
        None => position.candidates(cell).to_string(),
    };
    directives(position.layout()) + &draw(position.layout(), text)
}
