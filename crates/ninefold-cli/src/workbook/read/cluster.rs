//! Grids that only their digits give away. Where those leave a doubt, nothing is guessed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::outline::{counts_up, is_framed, is_mostly_entries};
use super::sheet::{Sheet, Value};
use crate::workbook::address::{Address, Area};

/// A grid with more empty rows or columns than this at its edges is too unlikely to be inferred.
const MOST_EMPTY_LINES: u32 = 3;

/// Where a grid is, with its cells in reading order or what leaves those in doubt.
pub type Place = (Area, Result<Vec<Address>, String>);

/// The places of the grids with one of `sides`, besides the `known` ones. `side` is the size that
/// was asked for, if any.
pub fn loose_grids(sheet: &Sheet, sides: &[u32], side: Option<u32>, known: &[Area]) -> Vec<Place> {
    let largest = sides[0];
    // The row above a known grid and the column before it may hold its numbers.
    let with_labels = |&Area { first, last }: &Area| {
        let first = Address::new(first.row.saturating_sub(1), first.col.saturating_sub(1));
        Area { first, last }.cells()
    };
    let taken: BTreeSet<Address> = known.iter().flat_map(with_labels).collect();
    let entries = sheet.values(Area::EVERYTHING).filter(|(_, value)| value.is_entry());
    let free: Vec<Address> =
        entries.map(|(cell, _)| cell).filter(|cell| !taken.contains(cell)).collect();
    if let Some(place) = spaced_grid(sheet, &free, largest) {
        return vec![place];
    }
    let bands = split(free, largest, |cell| cell.row);
    let clusters = bands.into_iter().flat_map(|band| split(band, largest, |cell| cell.col));
    let spans = clusters.filter_map(|cells| Area::around(without_labels(sheet, cells, sides)));
    let is_meant = |span: &Area| {
        let count = sheet.values(*span).count();
        span.height().min(span.width()) >= 3 && count >= 4 && is_mostly_entries(sheet, *span)
    };
    let placed = |span| match place(sheet, span, sides, side) {
        Ok(area) => (area, Ok(area.cells().collect())),
        Err(cause) => (span, Err(cause)),
    };
    spans.filter(is_meant).map(placed).collect()
}

/// A large grid with empty rows or columns that only space it out, as between its boxes.
fn spaced_grid(sheet: &Sheet, cells: &[Address], largest: u32) -> Option<Place> {
    let span = Area::around(cells.iter().copied())?;
    let lines = |line: fn(&Address) -> u32| {
        let used: BTreeSet<u32> = cells.iter().map(line).collect();
        let (first, last) = (line(&span.first), line(&span.last));
        if last - first + 1 == largest {
            return Some(Vec::from_iter(first..=last));
        }
        let gaps = [first + 3, first + 7];
        if largest == 9 && last - first == 10 && !gaps.iter().any(|gap| used.contains(gap)) {
            return Some((first..=last).filter(|line| !gaps.contains(line)).collect());
        }
        // A digit that stands alone beyond a gap may be a number in a title.
        let is_attached = |end: u32, inner: u32| {
            used.contains(&inner) || cells.iter().filter(|cell| line(cell) == end).count() > 1
        };
        (used.len() == largest as usize
            && last - first < 2 * largest
            && is_attached(first, first + 1)
            && is_attached(last, last - 1))
        .then(|| used.into_iter().collect())
    };
    let (rows, cols) = (lines(|cell| cell.row)?, lines(|cell| cell.col)?);
    let is_numbered = counts_up(sheet, span.first, (0, 1), largest)
        || counts_up(sheet, span.first, (1, 0), largest);
    let grid = rows.iter().flat_map(|&row| cols.iter().map(move |&col| Address { row, col }));
    (!is_numbered && is_mostly_entries(sheet, span)).then(|| (span, Ok(grid.collect())))
}

/// Parts cells at empty rows or columns, keeping together the most that one grid can span.
fn split(mut cells: Vec<Address>, largest: u32, line: fn(&Address) -> u32) -> Vec<Vec<Address>> {
    cells.sort_by_key(line);
    let span = |cells: &[Address]| (line(&cells[0]), line(&cells[cells.len() - 1]));
    let mut runs: Vec<&[Address]> = Vec::new();
    for run in cells.chunk_by(|a, b| line(b) <= line(a) + 1) {
        // Grids may follow each other with nothing between.
        let (first, last) = span(run);
        let is_stack = (last - first + 1).is_multiple_of(largest);
        let grid_of = |cell: &Address| if is_stack { (line(cell) - first) / largest } else { 0 };
        runs.extend(run.chunk_by(|a, b| grid_of(a) == grid_of(b)));
    }
    let in_reach = |start: usize| {
        let (runs, top) = (&runs, span(runs[start]).0);
        (start..runs.len())
            .take_while(move |&run| run == start || span(runs[run]).1 - top < largest)
    };
    let mut starts: Vec<usize> = (0..runs.len()).collect();
    starts.sort_by_cached_key(|&start| {
        Reverse(in_reach(start).map(|run| runs[run].len()).sum::<usize>())
    });
    let (mut groups, mut is_taken) = (vec![Vec::new(); runs.len()], vec![false; runs.len()]);
    for start in starts {
        for run in in_reach(start) {
            if std::mem::replace(&mut is_taken[run], true) {
                break;
            }
            groups[start].extend(runs[run]);
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// Drops what makes a cluster too large for a grid: row or column numbers, or the 7 of "No. 7".
fn without_labels(sheet: &Sheet, mut cells: Vec<Address>, sides: &[u32]) -> Vec<Address> {
    let largest = sides[0];
    let too_tall =
        |cells: &[Address]| Area::around(cells.to_vec()).filter(|a| a.height() > largest);
    for edge in [|span: Area| span.first.row, |span: Area| span.last.row] {
        let Some(row) = too_tall(&cells).map(edge) else { break };
        let in_row: Vec<Address> = cells.iter().copied().filter(|cell| cell.row == row).collect();
        let is_captioned = |cell: &Address| {
            cell.offset(0, -1).is_some_and(|before| sheet.value(before).words().is_some())
        };
        if in_row.iter().all(is_captioned) || counts_up(sheet, in_row[0], (0, 1), largest) {
            cells.retain(|cell| cell.row != row);
        }
    }
    // A data frame numbers the columns of a small grid too, from 0. So many cells as a large
    // grid has never count up by chance.
    if let Some(span) = Area::around(cells.clone())
        && sides.contains(&span.width())
        && span.height() == span.width() + 1
        && (span.width() > 9 || matches!(sheet.value(span.first), Value::Blank(_)))
        && counts_up(sheet, span.first, (0, 1), span.width())
    {
        cells.retain(|cell| cell.row != span.first.row);
    }
    let is_too_wide = |span: &Area| span.width() > largest.min(span.height().max(10));
    if let Some(span) = Area::around(cells.clone()).filter(is_too_wide)
        && let Some(&top) = cells.iter().find(|cell| cell.col == span.first.col)
        && counts_up(sheet, top, (1, 0), largest.min(span.height().max(10)))
    {
        cells.retain(|cell| cell.col != top.col);
    }
    cells
}

/// The one square that can hold the digits in `span`.
fn place(sheet: &Sheet, span: Area, sides: &[u32], side: Option<u32>) -> Result<Area, String> {
    let (height, width) = (span.height(), span.width());
    let suits = |side: &u32| {
        let is_too_high =
            |value: &Value| matches!(value, Value::Digit(d) if d.get() as u32 > *side);
        // One digit that is too high is a slip, not the sign of a larger grid.
        height.max(width) <= *side
            && sheet.values(span).filter(|(_, v)| is_too_high(v)).count() <= 1
    };
    let side = side.or(sides.iter().copied().rfind(suits)).unwrap_or(sides[0]);
    if height.max(width) > side {
        return Err(format!(
            "the digits in {span} take {height} rows and {width} columns, more than a \
            {side}×{side} grid has; name the grid's cells with --range"
        ));
    }
    let corners = Area {
        first: Address::new(
            (span.last.row + 1).saturating_sub(side),
            (span.last.col + 1).saturating_sub(side),
        ),
        last: span.first,
    };
    let squares: Vec<Area> = corners.cells().map(|corner| Area::square(corner, side)).collect();
    let has_no_words = |area| sheet.values(area).all(|(_, value)| value.words().is_none());
    let is_likely = side - height.min(width) <= MOST_EMPTY_LINES
        && (squares == [span] || !has_digits_close_by(sheet, span));
    let signs: [&dyn Fn(Area) -> bool; 4] = [
        &|area| is_framed(sheet, area),
        &|area| area.cells().all(|cell| sheet.look(cell).is_formatted),
        &|_| is_likely,
        &|area| is_likely && has_no_words(area),
    ];
    let only_one = |sign: &dyn Fn(Area) -> bool| {
        let mut found = squares.iter().copied().filter(|&area| sign(area));
        found.next().filter(|_| found.next().is_none())
    };
    signs.into_iter().find_map(only_one).ok_or_else(|| unclear(sheet, span, &squares))
}

/// Whether any digit lies just beyond an empty row or column, where it may belong to the grid.
fn has_digits_close_by(sheet: &Sheet, span @ Area { first, last }: Area) -> bool {
    let wider = Area {
        first: Address::new(first.row.saturating_sub(2), first.col.saturating_sub(2)),
        last: Address::new(last.row + 2, last.col + 2),
    };
    sheet.values(wider).any(|(cell, value)| value.is_entry() && !span.contains(cell))
}

fn unclear(sheet: &Sheet, span: Area, squares: &[Area]) -> String {
    // A slip may be all that an edge row holds.
    let values = squares.iter().flat_map(|&area| sheet.values(area));
    let slip = values.filter(|(_, value)| !value.is_entry() && value.words().is_none()).last();
    let slip = slip.map(|(cell, value)| format!(", and cell {cell} holds {value}"));
    format!(
        "empty rows or columns at its edge leave it unclear where the grid around {span} starts{}; \
        name its cells with --range, such as --range {}",
        slip.unwrap_or_default(),
        squares.first().unwrap_or(&span),
    )
}
