//! A grid from a spreadsheet: cells between separators, blanks left empty.

use std::ops::Range;

use super::block::Grids;
use super::draft::Entry;
use super::row::Row;
use super::symbols::{counted, quote};
use crate::grid::Layout;

/// What a field says, if it is a cell.
pub(super) fn entry(field: &str) -> Option<Entry> {
    let field = field.trim().trim_matches(['"', '\'']).trim();
    let mut symbols = field.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(Entry::Blank),
        (Some(symbol), None) => Entry::from_char(symbol),
        _ if matches!(field, "None" | "null") => Some(Entry::Blank),
        // A column with blanks in it is often exported as decimals.
        (Some(symbol @ '0'..='9'), Some('.' | ',' | 'E' | 'e')) if field.len() > 2 => {
            let value: f64 = field.replace(',', ".").parse().ok()?;
            Entry::from_char(symbol).filter(|_| symbol.to_digit(10).map(f64::from) == Some(value))
        }
        _ => None,
    }
}

struct Fields<'a> {
    line: usize,
    fields: Vec<&'a str>,
}

impl Fields<'_> {
    fn is_filled(&self, column: usize) -> bool {
        self.fields.get(column).is_some_and(|field| !field.trim().trim_matches('"').is_empty())
    }

    fn is_empty(&self) -> bool {
        !(0..self.fields.len()).any(|column| self.is_filled(column))
    }

    fn is_clean(&self) -> bool {
        self.fields.iter().all(|field| entry(field).is_some())
    }
}

pub(super) fn read(rows: &[Row], separator: char) -> Result<Grids, String> {
    let mut table: Vec<Fields<'_>> = rows
        .iter()
        .map(|row| Fields { line: row.line, fields: row.text.split(separator).collect() })
        .collect();
    let first_filled = table.iter().position(|row| !row.is_empty());
    let Some(first_filled) = first_filled else {
        let size = table.len();
        let is_empty_grid = Layout::box_height(size).is_some() && table[0].fields.len() == size;
        return Ok(Vec::from_iter(
            is_empty_grid.then(|| (table[0].line, vec![Entry::Blank; size * size])),
        ));
    };
    // A note under the grid is not one of its rows.
    if table.last().is_some_and(|row| !row.is_clean()) && table.len() > first_filled + 9 {
        table.pop();
    }
    let numbers_columns = rows[first_filled].counts_up();
    let top = first_filled + usize::from(numbers_columns);
    if let Some(label) =
        label_column(&table[top..]).filter(|_| numbers_columns || table[top].fields.len() > 9)
    {
        table.drain(..top);
        table.iter_mut().for_each(|row| drop(row.fields.drain(..=label.min(row.fields.len() - 1))));
    } else if numbers_columns && table.len() == first_filled + 10 {
        table.drain(..top);
    }

    let columns = columns(&table, separator)?;
    let size = columns.len();
    let grid = |top: usize| {
        let cells = table[top..top + size]
            .iter()
            .flat_map(|row| columns.clone().map(move |column| (row, column)));
        let entries = cells.map(|(row, column)| {
            let field = row.fields.get(column).copied().unwrap_or_default();
            entry(field).ok_or_else(|| {
                format!(
                    "line {} holds {}, which is not a digit or a blank",
                    row.line,
                    quote(field.trim())
                )
            })
        });
        Ok((table[top].line, entries.collect::<Result<_, String>>()?))
    };
    tops(&table, size)?.into_iter().map(grid).collect()
}

/// The column that numbers or letters the rows, if there is one.
fn label_column(table: &[Fields<'_>]) -> Option<usize> {
    let column = (0..table.first()?.fields.len()).find(|&column| table[0].is_filled(column))?;
    let labels: String =
        table.iter().filter_map(|row| row.fields.get(column)).map(|field| field.trim()).collect();
    let is_sequence =
        ["123456789", "012345678", "ABCDEFGHI"].iter().any(|all| all.starts_with(&labels));
    (is_sequence
        && labels.len() >= 4
        && table.iter().take(labels.len()).all(|row| row.is_filled(column)))
    .then_some(column)
}

/// The columns that hold the grid.
fn columns(table: &[Fields<'_>], separator: char) -> Result<Range<usize>, String> {
    let widths: Vec<usize> = table.iter().map(|row| row.fields.len()).collect();
    let stripped = separator == '\t'
        && table.iter().all(|row| row.is_empty() || row.is_filled(row.fields.len() - 1));
    let width =
        if stripped { widths.iter().copied().max() } else { super::block::commonest(&widths) }
            .unwrap_or(0);
    let filled: Vec<usize> =
        (0..width).filter(|&column| table.iter().any(|row| row.is_filled(column))).collect();
    let (first, end) =
        (filled.first().copied().unwrap_or(0), filled.last().map_or(0, |last| last + 1));
    let size = if width < 9 && table.len() < 9 || end - first <= 6 && table.len() < 8 {
        if end - first <= 4 && (width < 6 || table.len() < 6) { 4 } else { 6 }
    } else {
        9
    };
    let is_ragged = |row: &&Fields<'_>| row.fields.len() != width && !row.is_empty() && !stripped;
    if let Some(row) = table.iter().find(is_ragged) {
        let count = (row.fields.len() + size).saturating_sub(width.max(size));
        return Err(format!("line {} has {}, expected {size}", row.line, counted(count, "cell")));
    }
    let line = table.first().map_or(0, |row| row.line);
    if width < size && !stripped || end - first > size {
        let count = if width < size { width } else { end - first };
        return Err(format!("line {line} has {}, expected {size}", counted(count, "cell")));
    }
    let (leftmost, rightmost) = (end.saturating_sub(size), first.min(width.saturating_sub(size)));
    if leftmost != rightmost {
        return Err("empty columns leave it unclear where the grid starts; fill its blanks with 0"
            .to_owned());
    }
    Ok(leftmost..leftmost + size)
}

/// The first row of each grid, if there is just one way to fit grids over the filled rows.
fn tops(table: &[Fields<'_>], size: usize) -> Result<Vec<usize>, String> {
    let empty: Vec<bool> = table.iter().map(Fields::is_empty).collect();
    let starts_grid =
        |top: usize| empty.get(top..top + size).is_some_and(|rows| rows.contains(&false));
    // For each row, the fewest grids that cover the rest, and in how many ways.
    let mut fits: Vec<(usize, usize)> = vec![(usize::MAX, 0); table.len() + 1];
    fits[table.len()] = (0, 1);
    let with_grid = |fits: &[(usize, usize)], top: usize| {
        starts_grid(top).then(|| (fits[top + size].0.saturating_add(1), fits[top + size].1))
    };
    for top in (0..table.len()).rev() {
        for (grids, ways) in
            [with_grid(&fits, top), empty[top].then(|| fits[top + 1])].into_iter().flatten()
        {
            if grids < fits[top].0 {
                fits[top] = (grids, ways);
            } else if grids == fits[top].0 {
                fits[top].1 = (fits[top].1 + ways).min(2);
            }
        }
    }
    match fits[0].1 {
        0 => {
            let rows = table.len() - empty.iter().take_while(|empty| **empty).count();
            return Err(format!("the grid has {}, expected {size}", counted(rows, "row")));
        }
        1 => {}
        _ => {
            return Err(
                "empty rows leave it unclear where the grid starts; fill its blanks with 0"
                    .to_owned(),
            );
        }
    }
    let (mut top, mut tops) = (0, Vec::new());
    while top < table.len() {
        if with_grid(&fits, top) == Some(fits[top]) {
            tops.push(top);
            top += size;
        } else {
            top += 1;
        }
    }
    Ok(tops)
}
