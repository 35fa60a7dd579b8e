//! Grids that only their digits give away. Where those leave a doubt, nothing is guessed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::SIDES;
use super::outline::{counts_up, is_framed, is_mostly_entries};
use super::sheet::{Sheet, Value};
use crate::workbook::address::{Address, Area};

const LARGEST: u32 = SIDES[0];
/// A grid with more empty rows or columns than this at its edges is too unlikely to be inferred.
const MOST_EMPTY_LINES: u32 = 3;

/// Digits that look like a grid: where they are, and what keeps them from being read.
pub type Doubt = (Area, String);

/// The places of the grids besides the `known` ones. `side` is the size that was asked for, if any.
pub fn loose_grids(sheet: &Sheet, side: Option<u32>, known: &[Area]) -> Vec<Result<Area, Doubt>> {
    // The row above a known grid and the column before it may hold its numbers.
    let with_labels = |&Area { first, last }: &Area| {
        let first = Address::new(first.row.saturating_sub(1), first.col.saturating_sub(1));
        Area { first, last }.cells()
    };
    let taken: BTreeSet<Address> = known.iter().flat_map(with_labels).collect();
    let entries = sheet.values(Area::EVERYTHING).filter(|(_, value)| value.is_entry());
    let free = entries.map(|(cell, _)| cell).filter(|cell| !taken.contains(cell));
    let bands = split(free.collect(), |cell| cell.row);
    let clusters = bands.into_iter().flat_map(|band| split(band, |cell| cell.col));
    let spans = clusters.filter_map(|cells| Area::around(without_labels(sheet, cells)));
    let is_meant = |span: &Area| {
        let count = sheet.values(*span).count();
        span.height().min(span.width()) >= 3 && count >= 4 && is_mostly_entries(sheet, *span)
    };
    let placed = |span| place(sheet, span, side).map_err(|cause| (span, cause));
    spans.filter(is_meant).map(placed).collect()
}

/// Parts cells at empty rows or columns, keeping together the most that one grid can span.
fn split(mut cells: Vec<Address>, line: fn(&Address) -> u32) -> Vec<Vec<Address>> {
    cells.sort_by_key(line);
    let span = |cells: &[Address]| (line(&cells[0]), line(&cells[cells.len() - 1]));
    let mut runs: Vec<&[Address]> = Vec::new();
    for run in cells.chunk_by(|a, b| line(b) <= line(a) + 1) {
        // Grids may follow each other with nothing between.
        let (first, last) = span(run);
        let is_stack = (last - first + 1).is_multiple_of(LARGEST);
        let grid_of = |cell: &Address| if is_stack { (line(cell) - first) / LARGEST } else { 0 };
        runs.extend(run.chunk_by(|a, b| grid_of(a) == grid_of(b)));
    }
    let in_reach = |start: usize| {
        let (runs, top) = (&runs, span(runs[start]).0);
        (start..runs.len())
            .take_while(move |&run| run == start || span(runs[run]).1 - top < LARGEST)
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
fn without_labels(sheet: &Sheet, mut cells: Vec<Address>) -> Vec<Address> {
    let too_tall =
        |cells: &[Address]| Area::around(cells.to_vec()).filter(|a| a.height() > LARGEST);
    for edge in [|span: Area| span.first.row, |span: Area| span.last.row] {
        let Some(row) = too_tall(&cells).map(edge) else { break };
        let in_row: Vec<Address> = cells.iter().copied().filter(|cell| cell.row == row).collect();
        let is_captioned = |cell: &Address| {
            cell.offset(0, -1).is_some_and(|before| sheet.value(before).words().is_some())
        };
        if in_row.iter().all(is_captioned) || counts_up(sheet, in_row[0], (0, 1), LARGEST) {
            cells.retain(|cell| cell.row != row);
        }
    }
    if let Some(span) = Area::around(cells.clone()).filter(|span| span.width() > LARGEST)
        && let Some(&top) = cells.iter().find(|cell| cell.col == span.first.col)
        && counts_up(sheet, top, (1, 0), LARGEST)
    {
        cells.retain(|cell| cell.col != top.col);
    }
    cells
}

/// The one square that can hold the digits in `span`.
fn place(sheet: &Sheet, span: Area, side: Option<u32>) -> Result<Area, String> {
    let (height, width) = (span.height(), span.width());
    let suits = |side: &u32| {
        let is_too_high =
            |value: &Value| matches!(value, Value::Digit(d) if d.get() as u32 > *side);
        // One digit that is too high is a slip, not the sign of a larger grid.
        height.max(width) <= *side
            && sheet.values(span).filter(|(_, v)| is_too_high(v)).count() <= 1
    };
    let side = side.or(SIDES.into_iter().rfind(suits)).unwrap_or(LARGEST);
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
    let is_likely = side - height.min(width) <= MOST_EMPTY_LINES;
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
