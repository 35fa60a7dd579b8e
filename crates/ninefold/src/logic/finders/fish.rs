//! A digit's places in some rows lie in as many columns, or the other way round.

use arrayvec::ArrayVec;

use super::choose;
use crate::grid::{Candidates, Cells, Digit, House, HouseSet, SIDE};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Proof, Set};

const DIRECTIONS: [(HouseSet, HouseSet); 2] =
    [(HouseSet::COLUMNS, HouseSet::ROWS), (HouseSet::ROWS, HouseSet::COLUMNS)];

/// Each line in which the digit has two or more places, with the lines `across` that they lie in.
fn lines<C: Cells>(
    scan: &Scan<'_, C>,
    digit: Digit,
    along: HouseSet,
    across: HouseSet,
) -> ArrayVec<(House, HouseSet), SIDE> {
    let crossed = |line| {
        scan.places(line, digit)
            .iter()
            .map(|cell| scan.layout.houses_of(cell))
            .collect::<HouseSet>()
            & across
    };
    (scan.layout.houses() & along)
        .iter()
        .map(|line| (line, crossed(line)))
        .filter(|(_, crossed)| !crossed.is_at_most(1))
        .collect()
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
            choose(
                &lines,
                size,
                Default::default(),
                &|covers: HouseSet| covers.is_at_most(size),
                &mut |bases, covers| report(scan, digit, bases, covers, visit),
            )?;
        }
    }
    GO_ON
}

/// Fish with fins: places outside the cover lines, all of which the victims see.
pub(crate) fn finned<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    for size in 2..=4 {
        for ((along, across), digit) in DIRECTIONS
            .into_iter()
            .flat_map(|way| scan.layout.digits().iter().map(move |digit| (way, digit)))
        {
            // The fins share a box, so they lie in few lines.
            let fits = |crossed: HouseSet| crossed.is_at_most(size + 2);
            choose(
                &lines(scan, digit, along, across),
                size,
                Default::default(),
                &fits,
                &mut |bases: HouseSet, crossed| {
                    let crossed: ArrayVec<(House, HouseSet), SIDE> =
                        crossed.iter().map(|line| (line, HouseSet::EMPTY)).collect();
                    if crossed.len() == size {
                        return GO_ON;
                    }
                    scan.spend(10)?;
                    choose(
                        &crossed,
                        size,
                        Default::default(),
                        &|_| true,
                        &mut |covers: HouseSet, _| report(scan, digit, bases, covers, visit),
                    )
                },
            )?;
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
