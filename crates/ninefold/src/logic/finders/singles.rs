//! One possibility is left in a cell or a house.

use crate::grid::{Candidate, Cells, HouseSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit, placing};
use crate::proof::{Proof, Set};

pub(crate) fn full_house<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    for house in scan.layout.houses() {
        if let Some(cell) = scan.empty_in(house).single()
            && let Some(digit) = scan.board.options(cell).single()
        {
            let proof = || Proof::Single { of: Set::house(house, digit).into() };
            placing(Candidate::new(cell, digit), &proof, visit)?;
        }
    }
    GO_ON
}

pub(crate) fn hidden<C: Cells>(scan: &Scan<'_, C>, houses: HouseSet, visit: Visit<'_, C>) -> Flow {
    for house in houses {
        let [once, twice] = scan.tally(house);
        for digit in once - twice {
            for cell in scan.places(house, digit) {
                let proof = || Proof::Single { of: Set::house(house, digit).into() };
                placing(Candidate::new(cell, digit), &proof, visit)?;
            }
        }
    }
    GO_ON
}

pub(crate) fn naked<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    for cell in scan.board.cells_with_options(1) {
        for digit in scan.board.options(cell) {
            placing(
                Candidate::new(cell, digit),
                &|| Proof::Single { of: Set::cell(cell).into() },
                visit,
            )?;
        }
    }
    GO_ON
}
