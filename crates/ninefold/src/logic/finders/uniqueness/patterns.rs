//! Finds the swappable patterns. Every house of the layout must meet one twice or not at all, which
//! is how a rectangle with a corner on a diagonal is seen not to be deadly.

use super::Pattern;
use crate::grid::{Candidate, Candidates, Cell, Cells, DigitSet, HouseSet};
use crate::logic::scan::Scan;
use crate::sorting::Sort;

/// The rectangles in which some corner is already down to the pattern's digits. A corner may lack
/// one of them, or hold one that was entered.
pub(super) fn rectangles<C: Cells>(scan: &Scan<'_, C>) -> Vec<Pattern<C>> {
    let (board, layout) = (scan.board, scan.layout);
    let content = |cell| board.value(cell).map_or(board.options(cell), DigitSet::from);
    let free: C = layout.cells().iter().filter(|&cell| scan.puzzle.given(cell).is_none()).collect();
    let mut found = Vec::new();
    for (a, b) in free
        .iter()
        .flat_map(|a| (free.after(a) & layout.peers(a)).iter().map(move |b| (a, b)))
        .filter(|(a, b)| a.row() == b.row())
    {
        for row in a.row()..layout.size() {
            let (c, d) = (Cell::at(row, a.col() - 1), Cell::at(row, b.col() - 1));
            let houses = |x, y| layout.houses_of(x) | layout.houses_of(y);
            let apart = |x, y| !layout.houses_of(x).intersects(layout.houses_of(y));
            if !(free.contains(c)
                && free.contains(d)
                && houses(a, d) == houses(b, c)
                && apart(a, d)
                && apart(b, c))
            {
                continue;
            }
            let corners = [a, b, c, d];
            let entered: DigitSet = corners.iter().filter_map(|&cell| board.value(cell)).collect();
            let mut pairs: Vec<DigitSet> = corners
                .iter()
                .map(|&cell| content(cell))
                .chain([entered])
                .filter(|pair| pair.len() == 2)
                .collect();
            pairs.sort_short_by_key(|pair| pair.0);
            pairs.dedup();
            for pair in pairs {
                let can_swap = |x: DigitSet| {
                    [a, d].iter().all(|&cell| content(cell).intersects(x))
                        && [b, c].iter().all(|&cell| content(cell).intersects(pair - x))
                };
                if pair.iter().any(|digit| can_swap(digit.into())) {
                    found.extend(Pattern::new(
                        scan,
                        Candidates::of(corners.into_iter().collect::<C>(), pair),
                    ));
                }
            }
        }
    }
    found
}

/// The rectangles and longer loops whose cells all have both digits, with guardians in at most two
/// cells or of one digit.
pub(crate) fn loops<C: Cells>(scan: &Scan<'_, C>) -> Vec<Pattern<C>> {
    let mut found = Vec::new();
    let pairs = scan.board.cells_with_options(2);
    for start in pairs {
        let pair = scan.board.options(start);
        let holders =
            pair.iter().fold(scan.board.empty(), |cells, digit| cells & scan.board.places(digit));
        // Each loop is grown from its first two-candidate cell only.
        let usable = holders - (pairs - pairs.after(start));
        if usable.len() >= 3 {
            let search = LoopSearch { scan, pair, usable };
            search.extend(
                start.into(),
                [scan.layout.houses_of(start), HouseSet::EMPTY],
                &mut found,
            );
        }
    }
    found
}

struct LoopSearch<'a, C: Cells> {
    scan: &'a Scan<'a, C>,
    pair: DigitSet,
    usable: C,
}

impl<C: Cells> LoopSearch<'_, C> {
    /// `sides` holds the houses met by the cells that would take each of the two digits.
    fn extend(&self, cells: C, sides: [HouseSet; 2], found: &mut Vec<Pattern<C>>) {
        let (board, layout) = (self.scan.board, self.scan.layout);
        let guarded = cells.iter().filter(|&cell| board.options(cell) != self.pair).count();
        if guarded > 2 && board.options_in(cells).len() > 3 {
            return;
        }
        let Some(house) = (sides[0] ^ sides[1]).first() else {
            return found.extend(Pattern::new(self.scan, Candidates::of(cells, self.pair)));
        };
        let side = usize::from(sides[0].contains(house));
        for cell in (self.usable & layout.cells_of(house)) - cells {
            if !layout.houses_of(cell).intersects(sides[side]) {
                let mut sides = sides;
                sides[side] |= layout.houses_of(cell);
                self.extend(cells | cell, sides, found);
            }
        }
    }
}

/// The bivalue universal grave: without a few guardians, every empty cell would have two
/// candidates, and every house each digit twice.
pub(crate) fn grave<C: Cells>(scan: &Scan<'_, C>) -> Option<Pattern<C>> {
    let (board, layout) = (scan.board, scan.layout);
    let crowded = board.empty() - board.cells_with_options(2);
    if crowded.len() > layout.size() {
        return None;
    }
    let mut pairs = *board.candidates();
    let sets = || {
        layout
            .houses()
            .iter()
            .flat_map(|house| layout.digits().iter().map(move |digit| (house, digit)))
    };
    for (house, digit) in sets() {
        let places = scan.places(house, digit);
        if let Some(cell) = (places & crowded).single().filter(|_| places.len() != 2) {
            pairs.remove(Candidate::new(cell, digit));
        }
    }
    let is_grave = crowded.iter().all(|cell| pairs.digits_in(cell).len() == 2)
        && sets()
            .all(|(house, digit)| matches!((pairs[digit] & layout.cells_of(house)).len(), 0 | 2));
    is_grave.then(|| Pattern::new(scan, pairs))?
}
