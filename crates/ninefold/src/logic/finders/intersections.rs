//! A digit's places in some houses all lie within as many others.

use crate::grid::{Candidates, Cells, Digit, DigitSet, HouseKind, HouseSet, Rules};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Proof, Set};
use crate::sorting::Sort;

/// The houses from which a digit is said to point; from the others, it is claimed.
const POINTING: HouseSet = HouseSet(HouseSet::BLOCKS.0 | HouseSet::of_kind(HouseKind::Window).0);

pub(crate) fn pointing<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    locked(scan, POINTING, HouseSet::COLUMNS, visit)?;
    locked(scan, POINTING, scan.layout.houses() - HouseSet::COLUMNS, visit)
}

pub(crate) fn claiming<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    locked(scan, scan.layout.houses() - POINTING, scan.layout.houses(), visit)
}

/// A digit's places in one of `bases` all lie in one of `covers`, whose other cells lose it.
fn locked<C: Cells>(
    scan: &Scan<'_, C>,
    bases: HouseSet,
    covers: HouseSet,
    visit: Visit<'_, C>,
) -> Flow {
    let layout = scan.layout;
    for base in bases & layout.houses() {
        let empty = scan.empty_in(base);
        if empty.is_at_most(1) {
            continue;
        }
        let [_, several] = scan.tally(base);
        for cover in layout.crossing(base) & covers {
            let (inside, outside) =
                (empty & layout.cells_of(cover), empty - layout.cells_of(cover));
            if inside.is_at_most(1) {
                continue;
            }
            let beyond = layout.cells_of(cover) - inside;
            // Few digits pass, and gathering them first takes no branch.
            let clears = |digit: Digit| {
                let places = scan.board.places(digit);
                u16::from(!places.intersects(outside) & places.intersects(beyond)) << digit.index()
            };
            for digit in DigitSet(several.iter().fold(0, |bits, digit| bits | clears(digit))) {
                let proof = || Proof::cover([Set::house(base, digit)], [Set::house(cover, digit)]);
                scan.removing(Candidates::of(beyond, digit), &proof, visit)?;
            }
        }
    }
    GO_ON
}

/// In a jigsaw, some neighbouring lines and as many regions hold the same digits, so the cells
/// that only the lines have must match those that only the regions have.
pub(crate) fn leftovers<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    /// With more cells left over than this, a person would not look.
    const MOST_LEFTOVERS: usize = 6;
    let layout = scan.layout;
    if !layout.rules().contains(Rules::JIGSAW) {
        return GO_ON;
    }
    for count in 1..=layout.size() / 2 {
        for direction in [HouseSet::ROWS, HouseSet::COLUMNS] {
            let all: Vec<_> = (layout.houses() & direction).iter().collect();
            for lines in all.windows(count).map(|lines| lines.iter().copied().collect::<HouseSet>())
            {
                let band = layout.cells_of_all(lines);
                let mut regions: Vec<_> = (layout.houses() & HouseSet::BLOCKS).iter().collect();
                regions.sort_short_by_key(|&region| (layout.cells_of(region) - band).len());
                let regions: HouseSet = regions.into_iter().take(count).collect();
                if (band - layout.cells_of_all(regions)).len() <= MOST_LEFTOVERS {
                    match_leftovers(scan, lines, regions, visit)?;
                    match_leftovers(scan, regions, lines, visit)?;
                }
            }
        }
    }
    GO_ON
}

fn match_leftovers<C: Cells>(
    scan: &Scan<'_, C>,
    bases: HouseSet,
    covers: HouseSet,
    visit: Visit<'_, C>,
) -> Flow {
    let (base_cells, cover_cells) =
        (scan.layout.cells_of_all(bases), scan.layout.cells_of_all(covers));
    let leftovers = base_cells - cover_cells;
    let placed: DigitSet = leftovers.iter().filter_map(|cell| scan.board.value(cell)).collect();
    for digit in scan.layout.digits() - scan.board.options_in(leftovers) - placed {
        let open = |houses: HouseSet| -> Vec<Set> {
            let houses = houses.iter().filter(|&house| !scan.places(house, digit).is_empty());
            houses.map(|house| Set::house(house, digit)).collect()
        };
        let (open_bases, open_covers) = (open(bases), open(covers));
        if open_bases.len() == open_covers.len() {
            let proof = || Proof::cover(open_bases.clone(), open_covers.clone());
            scan.removing(Candidates::of(cover_cells - base_cells, digit), &proof, visit)?;
        }
    }
    GO_ON
}
