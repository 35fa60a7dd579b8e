//! The phrases that sentences are made of.

use crate::grid::{Candidates, Cell, CellSet, DigitSet, House, HouseKind};
use crate::sorting::Sort;
pub(super) use crate::words::{and, capital, counted, number, or};

/// "rows 2 and 7", "row 2 and box 5".
pub(super) fn houses(houses: impl IntoIterator<Item = House>) -> String {
    let mut houses: Vec<House> = houses.into_iter().collect();
    houses.sort_short_by_key(|house| (!house.is_line(), house.kind() == HouseKind::Column, *house));
    let numbers = || and(houses.iter().map(|house| house.number()));
    match &houses[..] {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            match first.kind() {
                HouseKind::Row => format!("rows {}", numbers()),
                HouseKind::Column => format!("columns {}", numbers()),
                HouseKind::Box => format!("boxes {}", numbers()),
                HouseKind::Region => {
                    format!("regions {}", and(houses.iter().map(|house| house.letter())))
                }
                _ => and(&houses),
            }
        }
        _ => and(&houses),
    }
}

/// The candidates as few blocks of digits in cells: by digit, or by cell if that is shorter.
fn blocks(candidates: &Candidates) -> Vec<(CellSet, DigitSet)> {
    let merge = |mut blocks: Vec<(CellSet, DigitSet)>, (cells, digits): (CellSet, DigitSet)| {
        match blocks.iter_mut().find(|block| block.0 == cells || block.1 == digits) {
            Some(block) => *block = (block.0 | cells, block.1 | digits),
            None => blocks.push((cells, digits)),
        }
        blocks
    };
    let by_cell = candidates.cells().iter().map(|cell| (cell.into(), candidates.digits_in(cell)));
    let by_digit = candidates.digits().iter().map(|digit| (candidates[digit], digit.into()));
    std::cmp::min_by_key(
        by_cell.fold(Vec::new(), merge),
        by_digit.fold(Vec::new(), merge),
        Vec::len,
    )
}

fn clauses(parts: Vec<String>, conjunction: &str) -> String {
    match parts.split_last() {
        Some((last, rest @ [_, ..])) => {
            let separator = if rest.iter().any(|part| part.contains(',')) { "; " } else { ", " };
            format!("{}{separator}{conjunction} {last}", rest.join(separator))
        }
        _ => parts.concat(),
    }
}

/// "r1c2 and r1c3 cannot be 4 or 5, and r2c2 cannot be 7".
pub(super) fn cannot_be(candidates: &Candidates) -> String {
    let clause = |(cells, digits)| format!("{} cannot be {}", and(cells), or(digits));
    clauses(blocks(candidates).into_iter().map(clause).collect(), "and")
}

/// "r1c2 sees both roofs, and so cannot be 4.", for removals of one digit.
pub(super) fn seeing(removed: &Candidates, what: &str) -> String {
    let (cells, digit) = (removed.cells(), removed.digits());
    let verb = if cells.len() == 1 { "sees" } else { "see" };
    format!("{} {verb} {what}, and so cannot be {digit}.", and(cells))
}

/// What the cells that lose candidates can still be or, where that is shorter, what they cannot.
pub(super) fn left_with(removed: &Candidates, had: impl Fn(Cell) -> DigitSet) -> String {
    let own = |all, cell| all | Candidates::of(cell, had(cell));
    let left = removed.cells().iter().fold(Candidates::EMPTY, own) - *removed;
    if left.len() > removed.len() || left.cells() != removed.cells() {
        return cannot_be(removed);
    }
    let mut parts: Vec<(CellSet, DigitSet)> = Vec::new();
    for cell in left.cells() {
        match parts.iter_mut().find(|(_, digits)| *digits == left.digits_in(cell)) {
            Some((cells, _)) => *cells |= cell,
            None => parts.push((cell.into(), left.digits_in(cell))),
        }
    }
    let clause = |(cells, digits)| format!("{} can be only {}", and(cells), or(digits));
    clauses(parts.into_iter().map(clause).collect(), "and")
}

/// "r1c2 or r1c3 is 4, or r2c2 is 7 or 8".
pub(super) fn one_is(candidates: &Candidates) -> String {
    let clause = |(cells, digits)| format!("{} is {}", or(cells), or(digits));
    clauses(blocks(candidates).into_iter().map(clause).collect(), "or")
}
