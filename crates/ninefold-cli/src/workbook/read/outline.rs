//! Grids that a sheet marks out itself, with a frame or with row and column numbers.

use super::sheet::{Look, Sheet, Value};
use crate::workbook::address::{Address, Area};

/// In reading order.
pub fn marked_grids(sheet: &Sheet, sides: &[u32]) -> Vec<Area> {
    let marked_at = |corner: Address| {
        let mut squares = sides.iter().map(|&side| Area::square(corner, side));
        squares.find(|&area| stands_framed(sheet, area) || is_numbered(sheet, area))
    };
    let ruled = sheet.looks().filter(|(_, look)| look.top || look.left).map(|(cell, _)| cell);
    let numbered =
        sheet.values(Area::EVERYTHING).filter(|(cell, _)| counts_up(sheet, *cell, (0, 1), 4));
    let mut corners: Vec<Address> =
        ruled.chain(numbered.filter_map(|(cell, _)| cell.offset(1, 0))).collect();
    corners.sort_unstable();
    corners.dedup();
    let mut grids: Vec<Area> = Vec::new();
    for area in corners.into_iter().filter_map(marked_at) {
        // A thick frame may enclose part of a grid that has no inner lines.
        let is_inside = grids.iter().rev().take(64).any(|outer| outer.contains(area.first));
        if !is_inside && is_mostly_entries(sheet, area) {
            grids.push(area);
        }
    }
    grids
}

/// Tells a grid from a table of other things.
pub fn is_mostly_entries(sheet: &Sheet, area: Area) -> bool {
    let entries = sheet.values(area).filter(|(_, value)| value.is_entry()).count();
    entries > 2 * (sheet.values(area).count() - entries)
}

/// Whether the `count` cells from `start` hold 1, 2, 3…, 0, 1, 2… or A, B, C…, a `step` apart.
pub fn counts_up(sheet: &Sheet, start: Address, (down, right): (i32, i32), count: u32) -> bool {
    let number = |index: i32| match sheet.value(start.offset(down * index, right * index)?) {
        Value::Digit(digit) => Some(digit.get() as i32),
        Value::Letter(letter) => Some(*letter as i32 - 'A' as i32 + 1),
        Value::Blank(_) => Some(0),
        _ => None,
    };
    matches!(number(0), Some(first @ 0..=1)
        if (1..count as i32).all(|index| number(index) == Some(first + index)))
}

pub fn is_numbered(sheet: &Sheet, area: Area) -> bool {
    let has_labels = |(up, left), step| {
        area.first.offset(up, left).is_some_and(|start| counts_up(sheet, start, step, area.width()))
    };
    has_labels((-1, 0), (0, 1)) && has_labels((0, -1), (1, 0))
}

/// Whether a line runs above a cell. Either of the two cells that it parts may hold it.
fn has_line_above(sheet: &Sheet, cell: Address) -> bool {
    sheet.look(cell).top || look_beside(sheet, cell, -1, 0).bottom
}

fn has_line_before(sheet: &Sheet, cell: Address) -> bool {
    sheet.look(cell).left || look_beside(sheet, cell, 0, -1).right
}

fn look_beside(sheet: &Sheet, cell: Address, down: i32, right: i32) -> Look {
    cell.offset(down, right).map(|beside| sheet.look(beside)).unwrap_or_default()
}

/// Whether lines run all round an area.
pub fn is_framed(sheet: &Sheet, Area { first, last }: Area) -> bool {
    let is_closed_across = |col| {
        [first.row, last.row + 1].into_iter().all(|row| has_line_above(sheet, Address { row, col }))
    };
    let is_closed_down = |row| {
        [first.col, last.col + 1]
            .into_iter()
            .all(|col| has_line_before(sheet, Address { row, col }))
    };
    (first.col..=last.col).all(is_closed_across) && (first.row..=last.row).all(is_closed_down)
}

/// Whether an area is framed, and is no mere part of a larger ruled table.
fn stands_framed(sheet: &Sheet, area @ Area { first, last }: Area) -> bool {
    let runs_on = first.offset(0, -1).is_some_and(|cell| has_line_above(sheet, cell))
        || first.offset(-1, 0).is_some_and(|cell| has_line_before(sheet, cell))
        || has_line_above(sheet, Address::new(first.row, last.col + 1))
        || has_line_before(sheet, Address::new(last.row + 1, first.col));
    !runs_on && is_framed(sheet, area)
}
