//! Aligned exclusion: no way of filling two or three cells may empty a cell that sees them all.

use arrayvec::ArrayVec;

use crate::grid::{Candidate, Candidates, Cell, Cells, DigitSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::Proof;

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
    let offered: DigitSet = group.iter().map(|&cell| scan.board.options(cell)).collect();
    let watchers: C =
        watchers.iter().filter(|&cell| scan.board.options(cell).is_subset(offered)).collect();
    let needs: ArrayVec<DigitSet, 40> =
        watchers.iter().map(|cell| scan.board.options(cell)).take(40).collect();
    // A cell with a digit that nothing else here wants never stands in the way. With two such, the
    // group tells no more than a smaller one.
    let (mut shared, mut seen) = (needs.iter().copied().collect::<DigitSet>(), DigitSet::EMPTY);
    for &cell in group {
        shared |= seen & scan.board.options(cell);
        seen |= scan.board.options(cell);
    }
    if group.iter().filter(|&&cell| !scan.board.options(cell).is_subset(shared)).count() > 1 {
        return GO_ON;
    }
    let mut viable = [DigitSet::EMPTY; 3];
    if needs.is_empty() || fill(scan, group, &needs, &mut ArrayVec::new(), &mut viable) {
        return GO_ON;
    }
    let lost = |(&cell, viable): (&Cell, DigitSet)| (cell, scan.board.options(cell) - viable);
    let remove = group
        .iter()
        .zip(viable)
        .map(lost)
        .fold(Candidates::EMPTY, |all, (cell, digits)| all | Candidates::of(cell, digits));
    scan.removing(
        remove,
        &|| Proof::Enumeration { cells: watchers.iter().chain(group.iter().copied()).collect() },
        visit,
    )
}

/// Notes in `viable` the digits of every filling of the group that leaves each watcher a digit.
/// Returns whether all the group's candidates are viable, after which there is no need to go on.
fn fill<C: Cells>(
    scan: &Scan<'_, C>,
    group: &[Cell],
    needs: &[DigitSet],
    chosen: &mut ArrayVec<Candidate, 3>,
    viable: &mut [DigitSet; 3],
) -> bool {
    let (cell, mut used) = (group[chosen.len()], DigitSet::EMPTY);
    let mut digits = scan.board.options(cell);
    for placed in chosen.iter() {
        used |= placed.digit;
        if scan.layout.peers(cell).contains(placed.cell) {
            digits -= placed.digit;
        }
    }
    for left in needs.iter().map(|&need| need - used).filter(|left| left.is_at_most(1)) {
        digits -= left;
    }
    if chosen.len() + 1 < group.len() {
        return digits.iter().any(|digit| {
            chosen.push(Candidate::new(cell, digit));
            let is_done = fill(scan, group, needs, chosen, viable);
            chosen.pop();
            is_done
        });
    }
    if !digits.is_empty() {
        viable[chosen.len()] |= digits;
        chosen.iter().zip(viable.iter_mut()).for_each(|(placed, viable)| *viable |= placed.digit);
    }
    group.iter().zip(viable).all(|(&cell, viable)| scan.board.options(cell) == *viable)
}
