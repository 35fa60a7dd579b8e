//! Aligned exclusion: no way of filling two or three cells may empty a cell that sees them all.

use arrayvec::ArrayVec;

use crate::grid::{Candidate, Candidates, Cell, CellSet, DigitSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::Proof;

/// Tries groups of `size` cells, which is 2 or 3.
pub(crate) fn exclusion(scan: &Scan<'_>, size: usize, visit: Visit<'_>) -> Flow {
    let (board, layout) = (scan.board, scan.layout);
    let small: CellSet = (2..=size).map(|count| board.cells_with_options(count)).collect();
    let watched = |cell| layout.peers(cell) & small;
    let cells: CellSet = board.empty().iter().filter(|&cell| !watched(cell).is_empty()).collect();
    for second in cells {
        scan.spend(500)?;
        for first in cells.iter().take_while(|&first| first < second) {
            let watchers = watched(first) & watched(second);
            if watchers.without_first().is_empty() {
                continue;
            }
            if size == 2 {
                try_group(scan, &[first, second], watchers, visit)?;
                continue;
            }
            for third in ((watched(first) | watched(second)) & cells) - first - second {
                try_group(scan, &[first, second, third], watchers & watched(third), visit)?;
            }
        }
    }
    GO_ON
}

fn try_group(scan: &Scan<'_>, group: &[Cell], watchers: CellSet, visit: Visit<'_>) -> Flow {
    let offered = scan.board.options_in(group.iter().copied().collect());
    if watchers.without_first().is_empty() {
        return GO_ON;
    }
    let watchers: CellSet =
        watchers.iter().filter(|&cell| scan.board.options(cell).is_subset(offered)).collect();
    if watchers.is_empty() {
        return GO_ON;
    }
    let needs: ArrayVec<DigitSet, 40> =
        watchers.iter().map(|cell| scan.board.options(cell)).take(40).collect();
    let mut viable = [DigitSet::EMPTY; 3];
    fill(scan, group, &needs, &mut ArrayVec::new(), &mut viable);
    let lost = |(&cell, viable): (&Cell, DigitSet)| (cell, scan.board.options(cell) - viable);
    if group.iter().zip(viable).map(lost).all(|(_, digits)| digits.is_empty()) {
        return GO_ON;
    }
    let remove = group
        .iter()
        .zip(viable)
        .map(lost)
        .fold(Candidates::EMPTY, |all, (cell, digits)| all | Candidates::of(cell, digits));
    scan.removing(
        remove,
        &|| Proof::Enumeration { cells: watchers | group.iter().copied().collect::<CellSet>() },
        visit,
    )
}

/// Notes in `viable` the digits of every filling of the group that leaves each watcher a digit.
fn fill(
    scan: &Scan<'_>,
    group: &[Cell],
    needs: &[DigitSet],
    chosen: &mut ArrayVec<Candidate, 3>,
    viable: &mut [DigitSet; 3],
) {
    let used: DigitSet = chosen.iter().map(|placed| placed.digit).collect();
    if needs.iter().any(|need| need.is_subset(used)) {
        return;
    }
    let Some(&cell) = group.get(chosen.len()) else {
        return chosen.iter().zip(viable).for_each(|(placed, viable)| *viable |= placed.digit);
    };
    let seen = chosen.iter().filter(|placed| scan.layout.peers(cell).contains(placed.cell));
    for digit in scan.board.options(cell) - seen.map(|placed| placed.digit).collect::<DigitSet>() {
        chosen.push(Candidate::new(cell, digit));
        fill(scan, group, needs, chosen, viable);
        chosen.pop();
    }
}
