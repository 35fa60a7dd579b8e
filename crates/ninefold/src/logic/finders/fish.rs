//! A digit's places in some rows lie in as many columns, or the other way round.

use arrayvec::ArrayVec;

use super::choose;
use crate::grid::{Candidates, Cells, Digit, House, HouseKind, HouseSet, SIDE};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Proof, Set};

/// The lines that are bases, and those that are covers.
const DIRECTIONS: [(HouseSet, HouseKind); 2] =
    [(HouseSet::COLUMNS, HouseKind::Row), (HouseSet::ROWS, HouseKind::Column)];

/// A bit for each line of one kind, which is quicker to count than a set of houses.
type Lines = u16;

fn are_at_most(lines: Lines, count: usize) -> bool {
    (0..count).fold(lines, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// Each line in which the digit has two or more places, with the lines `across` that they lie in.
fn lines<C: Cells>(
    scan: &Scan<'_, C>,
    digit: Digit,
    along: HouseSet,
    across: HouseKind,
) -> ArrayVec<(House, Lines), SIDE> {
    let mut crossed: [Lines; SIDE] = [0; SIDE];
    for cell in scan.board.places(digit) {
        let (row, col) = (cell.row() - 1, cell.col() - 1);
        let (own, other) = if across == HouseKind::Row { (col, row) } else { (row, col) };
        crossed[own] |= 1 << other;
    }
    let lines = (scan.layout.houses() & along).iter().zip(crossed);
    lines.filter(|&(_, crossed)| !are_at_most(crossed, 1)).collect()
}

/// Fish of `size` lines, for digits that are still to be placed at least `least_open` times.
pub(crate) fn basic<C: Cells>(
    scan: &Scan<'_, C>,
    size: usize,
    least_open: usize,
    visit: Visit<'_, C>,
) -> Flow {
    for (along, across) in DIRECTIONS {
        for digit in scan.layout.digits() {
            if scan.board.places(digit).len() <= 2 * size {
                continue;
            }
            let lines = lines(scan, digit, along, across);
            if lines.len() < least_open {
                continue;
            }
            let fits = |covers| are_at_most(covers, size);
            choose(&lines, size, Default::default(), &fits, &mut |bases, covers| {
                report(scan, digit, bases, HouseSet::numbered(across, covers), visit)
            })?;
        }
    }
    GO_ON
}

/// Fish with fins: places outside the cover lines, all of which the victims see.
pub(crate) fn finned<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    for size in 2..=4 {
        for (along, across) in DIRECTIONS {
            for digit in scan.layout.digits() {
                // The fins share a box, so they lie in few lines.
                let fits = |crossed| are_at_most(crossed, size + 2);
                let lines = lines(scan, digit, along, across);
                choose(&lines, size, Default::default(), &fits, &mut |bases, crossed| {
                    with_fins(scan, digit, bases, HouseSet::numbered(across, crossed), visit)
                })?;
            }
        }
    }
    GO_ON
}

/// Tries each choice of covers that leaves one or two of the `crossed` lines out.
fn with_fins<C: Cells>(
    scan: &Scan<'_, C>,
    digit: Digit,
    bases: HouseSet,
    crossed: HouseSet,
    visit: Visit<'_, C>,
) -> Flow {
    let (layout, places) = (scan.layout, scan.board.places(digit));
    let spare = crossed.len().saturating_sub(bases.len());
    if spare == 0 {
        return GO_ON;
    }
    scan.spend(10)?;
    let body = layout.cells_of_all(bases) & places;
    let others = (layout.cells_of_all(crossed) & places) - body;
    // Each line whose fins some place in another sees, with those places.
    let mut finned = ArrayVec::<(House, C), SIDE>::new();
    for (line, cells) in crossed.iter().map(|line| (line, layout.cells_of(line))) {
        let victims = layout.common_peers(body & cells) & (others - cells);
        finned.extend((!victims.is_empty()).then_some((line, victims)));
    }
    for (index, &(line, victims)) in finned.iter().enumerate().rev() {
        let partners = if spare == 1 { &finned[index..=index] } else { &finned[..index] };
        for &(partner, _) in partners.iter().rev().filter(|it| it.1.intersects(victims)) {
            report(scan, digit, bases, crossed - line - partner, visit)?;
        }
    }
    GO_ON
}

/// Reports the fish with these houses, if it removes anything.
pub(super) fn report<C: Cells>(
    scan: &Scan<'_, C>,
    digit: Digit,
    bases: HouseSet,
    covers: HouseSet,
    visit: Visit<'_, C>,
) -> Flow {
    let (mut body, mut twice) = (C::EMPTY, C::EMPTY);
    for base in bases {
        twice |= body & scan.places(base, digit);
        body |= scan.places(base, digit);
    }
    let covered = scan.layout.cells_of_all(covers);
    let victims = scan.seeing((body - covered) | twice, digit) & (covered - body);
    if victims.is_empty() {
        return GO_ON;
    }
    let sets = |houses: HouseSet| houses.iter().map(move |house| Set::house(house, digit));
    scan.removing(
        Candidates::of(victims, digit),
        &|| Proof::cover(sets(bases), sets(covers)),
        visit,
    )
}
