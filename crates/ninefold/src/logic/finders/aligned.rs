//! Aligned exclusion: no way of filling two or three cells may empty a cell that sees them all.

use std::hint::select_unpredictable;

use crate::grid::{Candidates, Cell, Cells, DigitSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::Proof;

/// The watchers' candidates are asked a vector at a time, with empty sets to fill it.
const LANES: usize = 8;
const MOST_NEEDS: usize = 40;

/// Tries groups of `size` cells, which is 2 or 3.
pub(crate) fn exclusion<C: Cells>(scan: &Scan<'_, C>, size: usize, visit: Visit<'_, C>) -> Flow {
    let (board, layout) = (scan.board, scan.layout);
    let small: C = (2..=size).map(|count| board.cells_with_options(count)).collect();
    let watched = |cell| layout.peers(cell) & small;
    let cells: C = board.empty().iter().filter(|&cell| !watched(cell).is_empty()).collect();
    for second in cells {
        scan.spend(500)?;
        for first in cells.iter().take_while(|&first| first < second) {
            let watchers = watched(first) & watched(second);
            if watchers.is_at_most(1) {
                continue;
            }
            if size == 2 {
                try_group(scan, &[first, second], watchers, visit)?;
                continue;
            }
            let (mut once, mut twice) = (C::EMPTY, C::EMPTY);
            for watcher in watchers {
                twice |= once & layout.peers(watcher);
                once |= layout.peers(watcher);
            }
            let thirds = ((watched(first) | watched(second)) & twice) - first - second;
            // The group came up before if the second cell could be the third of an earlier pair.
            let is_tried =
                |third: Cell| third < second && (watched(first) | watched(third)).contains(second);
            for third in thirds.iter().filter(|&third| !is_tried(third)) {
                try_group(scan, &[first, second, third], watchers & watched(third), visit)?;
            }
        }
    }
    GO_ON
}

fn try_group<C: Cells>(
    scan: &Scan<'_, C>,
    group: &[Cell],
    watchers: C,
    visit: Visit<'_, C>,
) -> Flow {
    if watchers.is_at_most(1) {
        return GO_ON;
    }
    let (mut offered, mut shared) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in group {
        shared |= offered & scan.board.options(cell);
        offered |= scan.board.options(cell);
    }
    let is_at_risk = |&cell: &Cell| scan.board.options(cell).is_subset(offered);
    let (mut needs, mut count) = ([[DigitSet::EMPTY; LANES]; MOST_NEEDS / LANES], 0);
    for cell in watchers.iter().take(MOST_NEEDS) {
        let need =
            select_unpredictable(is_at_risk(&cell), scan.board.options(cell), DigitSet::EMPTY);
        needs.as_flattened_mut()[count] = need;
        count += usize::from(!need.is_empty());
        shared |= need;
    }
    let needs = &needs[..count.div_ceil(LANES)];
    // A cell with a digit that nothing else here wants never stands in the way. With two such, the
    // group tells no more than a smaller one.
    let idle = group.iter().filter(|&&cell| !scan.board.options(cell).is_subset(shared));
    if needs.is_empty() || idle.count() > 1 {
        return GO_ON;
    }
    let Some(lost) = in_no_filling(scan, group, needs) else { return GO_ON };
    let remove = (group.iter().zip(lost))
        .fold(Candidates::EMPTY, |all, (&cell, digits)| all | Candidates::of(cell, digits));
    let cells = || watchers.iter().filter(is_at_risk).chain(group.iter().copied()).collect();
    scan.removing(remove, &|| Proof::Enumeration { cells: cells() }, visit)
}

/// Each cell's digits that are in no filling which leaves a digit of each of `needs`, if any are.
fn in_no_filling<C: Cells>(
    scan: &Scan<'_, C>,
    group: &[Cell],
    needs: &[[DigitSet; LANES]],
) -> Option<[DigitSet; 3]> {
    let options = [0, 1, 2].map(|at| group.get(at).map(|&cell| scan.board.options(cell)));
    let options = options.map(Option::unwrap_or_default);
    let kept_apart = |from: usize, to: usize| {
        let sees = group.get(to).is_some_and(|&cell| scan.layout.peers(group[from]).contains(cell));
        if sees { options[from] } else { DigitSet::EMPTY }
    };
    let [ab, ac, bc] = [kept_apart(0, 1), kept_apart(0, 2), kept_apart(1, 2)];
    let reserved = |used: DigitSet| -> DigitSet {
        let last = |need: DigitSet| {
            let left = need - used;
            if left.without_first().is_empty() { left } else { DigitSet::EMPTY }
        };
        needs.iter().map(|lanes| DigitSet::from_iter(lanes.map(last))).collect()
    };
    let mut lost = options;
    for a in options[0] {
        for b in options[1] - (ab & a) - reserved(a.into()) {
            let thirds = options[2] - (ac & a) - (bc & b) - reserved(DigitSet::from(a) | b);
            if group.len() == 2 || !thirds.is_empty() {
                lost = [lost[0] - a, lost[1] - b, lost[2] - thirds];
                if (lost[0] | lost[1] | lost[2]).is_empty() {
                    return None;
                }
            }
        }
    }
    Some(lost)
}
