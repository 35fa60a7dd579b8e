//! Patterns whose digits could be swapped to give a second solution. A puzzle with one solution
//! must avoid each, so one of its other candidates, the *guardians*, is true.

mod deductions;
mod patterns;

pub(crate) use deductions::Pattern;
pub(crate) use patterns::{grave, loops};

use crate::grid::{Candidates, Cells, HouseSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::Set;
use crate::sorting::Sort;

pub(crate) fn unique_rectangle<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let mut rectangles = patterns::rectangles(scan);
    rectangles.retain(|pattern| pattern.cells.is_subset(scan.board.empty()));
    Pattern::deduce_all(scan, &rectangles, visit)?;
    rectangles.iter().try_for_each(|rectangle| x_wing_in(scan, rectangle, visit))
}

pub(crate) fn avoidable_rectangle<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let rectangles = patterns::rectangles(scan);
    let mut started =
        rectangles.iter().filter(|pattern| !pattern.cells.is_subset(scan.board.empty()));
    started.try_for_each(|pattern| pattern.seen_by_guardians(scan, visit))
}

pub(crate) fn unique_loop<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let mut loops = loops(scan);
    loops.retain(|pattern| pattern.cells.len() > 4);
    loops.sort_short_by_key(|pattern| pattern.cells.len());
    Pattern::deduce_all(scan, &loops, visit)
}

pub(crate) fn bug<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    Pattern::deduce_all(scan, grave(scan).as_slice(), visit)
}

/// Type 6: the guardians stand in opposite corners, and one digit forms an X-wing on the corners.
fn x_wing_in<C: Cells>(scan: &Scan<'_, C>, rectangle: &Pattern<C>, visit: Visit<'_, C>) -> Flow {
    let guarded = rectangle.guardians.cells();
    let Some([a, b]) = guarded.pair().filter(|_| scan.layout.common_houses(guarded).is_empty())
    else {
        return GO_ON;
    };
    for digit in rectangle.pair_of(a) {
        for kind in [HouseSet::ROWS, HouseSet::COLUMNS] {
            let lines = (scan.layout.houses_of(a) | scan.layout.houses_of(b)) & kind;
            if (scan.layout.cells_of_all(lines) & scan.board.places(digit))
                .is_subset(rectangle.cells)
            {
                let proof = || {
                    rectangle.proof(
                        lines.iter().map(|line| Set::house(line, digit)),
                        [a, b].map(Set::cell),
                    )
                };
                scan.removing(Candidates::of(guarded, digit), &proof, visit)?;
            }
        }
    }
    GO_ON
}

/// Opposite a corner without guardians, one digit is confined to the corners in both lines.
pub(crate) fn hidden_rectangle<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let layout = scan.layout;
    for rectangle in patterns::rectangles(scan)
        .iter()
        .filter(|pattern| pattern.cells.is_subset(scan.board.empty()))
    {
        for corner in rectangle.cells {
            let lines = layout.houses_of(corner) & HouseSet::LINES;
            let beside: C = (layout.cells_of_all(lines) & rectangle.cells) - corner;
            if (rectangle.cells - beside - corner).intersects(rectangle.guardians.cells()) {
                continue;
            }
            for digit in rectangle.pair_of(corner) {
                if (layout.cells_of_all(lines) & scan.board.places(digit))
                    .is_subset(rectangle.cells)
                {
                    let proof = || {
                        rectangle.proof(
                            lines.iter().map(|line| Set::house(line, digit)),
                            beside.iter().map(Set::cell),
                        )
                    };
                    scan.removing(
                        Candidates::of(corner, rectangle.pair_of(corner) - digit),
                        &proof,
                        visit,
                    )?;
                }
            }
        }
    }
    GO_ON
}
