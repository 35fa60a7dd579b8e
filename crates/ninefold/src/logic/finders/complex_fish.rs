//! Franken and mutant fish: any houses as bases and covers.
//!
//! There are too many to try them all, so the search starts from the victim. Only a place that no
//! whole arrangement of its digit uses can be one, and those are few.

use super::fish;
use crate::grid::{Cell, Cells, Digit, House, HouseSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};

const LARGEST: usize = 4;

pub(crate) fn find<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let mut suspects = Vec::new();
    for digit in scan.layout.digits() {
        let places = scan.board.places(digit);
        let open: HouseSet = places.iter().map(|cell| scan.layout.houses_of(cell)).collect();
        let mut untried = places;
        while let Some(victim) = untried.first() {
            scan.spend(20)?;
            let (places, open) =
                (places - scan.layout.peers(victim) - victim, open - scan.layout.houses_of(victim));
            match arrangement(scan, places, open) {
                Some(cells) => untried -= cells,
                None => suspects.push((digit, victim, places, open)),
            }
            untried -= victim;
        }
    }
    for size in 2..=LARGEST {
        for &(digit, victim, places, open) in &suspects {
            let search = FishSearch { scan, digit, victim, places, size };
            if let Some((bases, covers)) = search.bases(open, HouseSet::EMPTY, C::EMPTY) {
                fish::report(scan, digit, bases, covers, visit)?;
            }
            scan.spend(5000)?;
        }
    }
    GO_ON
}

/// Some of `places`, one in each of the `open` houses.
fn arrangement<C: Cells>(scan: &Scan<'_, C>, places: C, open: HouseSet) -> Option<C> {
    let Some(choices) = open
        .iter()
        .map(|house| scan.layout.cells_of(house) & places)
        .min_by_key(|cells| cells.len())
    else {
        return Some(C::EMPTY);
    };
    choices.iter().find_map(|cell| {
        Some(
            arrangement(
                scan,
                places - scan.layout.peers(cell) - cell,
                open - scan.layout.houses_of(cell),
            )? | cell,
        )
    })
}

struct FishSearch<'a, C: Cells> {
    scan: &'a Scan<'a, C>,
    digit: Digit,
    victim: Cell,
    /// The places that are left if the victim is true.
    places: C,
    size: usize,
}

impl<C: Cells> FishSearch<'_, C> {
    /// Adds houses from `open` until the bases need more places than their covers allow.
    fn bases(&self, open: HouseSet, bases: HouseSet, body: C) -> Option<(HouseSet, HouseSet)> {
        let layout = self.scan.layout;
        let covers = self.covers(body, bases, self.size - 1)?;
        if bases.len() == self.size {
            let whole_body = layout.cells_of_all(bases) & self.scan.board.places(self.digit);
            let reach = |house: &House| {
                (layout.cells_of(*house) & (whole_body - layout.cells_of_all(covers))).len()
            };
            let covers = covers | layout.houses_of(self.victim).iter().max_by_key(reach)?;
            let is_basic = |along: HouseSet| {
                bases.is_subset(along) && covers.is_subset(HouseSet::LINES - along)
            };
            return (covers.len() == self.size
                && !is_basic(HouseSet::ROWS)
                && !is_basic(HouseSet::COLUMNS))
            .then_some((bases, covers));
        }
        open.iter().find_map(|house| {
            let cells = layout.cells_of(house) & self.places;
            if cells.intersects(body) {
                None
            } else {
                self.bases(open.after(house), bases | house, body | cells)
            }
        })
    }

    /// At most `count` houses, none of them `taken`, that hold all of `cells`.
    fn covers(&self, cells: C, taken: HouseSet, count: usize) -> Option<HouseSet> {
        let Some(cell) = cells.first() else { return Some(HouseSet::EMPTY) };
        let fewer = count.checked_sub(1)?;
        let mut houses = (self.scan.layout.houses_of(cell) - taken).iter();
        houses.find_map(|house| {
            Some(self.covers(cells - self.scan.layout.cells_of(house), taken, fewer)? | house)
        })
    }
}
