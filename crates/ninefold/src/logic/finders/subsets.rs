//! As many cells as digits in one house, each side tied to the other.

use arrayvec::ArrayVec;

use super::choose;
use crate::grid::{Candidates, Cell, Cells, Digit, DigitSet, House, SIDE};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Proof, Set};

/// `size` cells that can take only `size` digits, in houses with at least `least_empty` cells open.
pub(crate) fn naked<C: Cells>(
    scan: &Scan<'_, C>,
    size: usize,
    least_empty: usize,
    visit: Visit<'_, C>,
) -> Flow {
    for house in scan.layout.houses() {
        let empty = scan.empty_in(house);
        if empty.len() < least_empty.max(size + 1) {
            continue;
        }
        let cells = cells_with_at_most(scan, empty, size);
        choose(
            &cells,
            size,
            Default::default(),
            &|digits: DigitSet| digits.is_at_most(size),
            &mut |cells: C, digits| {
                let proof = || Proof::cover(cells.iter().map(Set::cell), in_house(house, digits));
                scan.removing(Candidates::of(empty - cells, digits), &proof, visit)
            },
        )?;
    }
    GO_ON
}

/// `size` digits, up to 4, that can go only in `size` cells, in houses with at least `least_empty`
/// cells open.
pub(crate) fn hidden<C: Cells>(
    scan: &Scan<'_, C>,
    size: usize,
    least_empty: usize,
    visit: Visit<'_, C>,
) -> Flow {
    for house in scan.layout.houses() {
        let few = if size == 2 {
            let [_, twice, thrice] = scan.tally(house);
            twice - thrice
        } else {
            let [_, twice, _, four_times, five_times] = scan.tally(house);
            twice - if size == 3 { four_times } else { five_times }
        };
        let empty = scan.empty_in(house);
        if few.is_at_most(size - 1) || empty.len() < least_empty.max(size + 1) {
            continue;
        }
        let mut digits = ArrayVec::<(Digit, C), SIDE>::new();
        digits.extend(few.iter().map(|digit| (digit, scan.places(house, digit))));
        choose(
            &digits,
            size,
            Default::default(),
            &|cells: C| cells.is_at_most(size),
            &mut |digits: DigitSet, cells| {
                let proof = || Proof::cover(in_house(house, digits), cells.iter().map(Set::cell));
                scan.removing(
                    Candidates::of(cells, scan.board.options_in(cells) - digits),
                    &proof,
                    visit,
                )
            },
        )?;
    }
    GO_ON
}

/// Those of a house's `cells` that have from two to `most` candidates, with the candidates.
pub(super) fn cells_with_at_most<C: Cells>(
    scan: &Scan<'_, C>,
    cells: C,
    most: usize,
) -> ArrayVec<(Cell, DigitSet), SIDE> {
    let options = cells.iter().map(|cell| (cell, scan.board.options(cell)));
    options
        .filter(|(_, digits)| digits.is_at_most(most) && !digits.is_at_most(1))
        .take(SIDE)
        .collect()
}

pub(super) fn in_house(house: House, digits: DigitSet) -> impl Iterator<Item = Set> {
    digits.iter().map(move |digit| Set::house(house, digit))
}
