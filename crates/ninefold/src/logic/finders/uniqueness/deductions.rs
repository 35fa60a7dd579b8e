//! What follows from a pattern's guardians, whatever its shape.

use arrayvec::ArrayVec;

use crate::constraint::{Constraint, Lowered, Piece};
use crate::grid::{Candidates, Cell, Cells, Digit, DigitSet, House, Layout, SIDE};
use crate::logic::finders::choose;
use crate::logic::finders::subsets::{cells_with_at_most, in_house};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Proof, Set, Truth};

#[derive(Clone, Debug)]
pub(crate) struct Pattern<C: Cells> {
    pub cells: C,
    /// Each cell's two digits.
    pub(super) pairs: Candidates<C>,
    pub guardians: Candidates<C>,
}

impl<C: Cells> Pattern<C> {
    /// The pattern, unless it has no guardian or the puzzle's statement could forbid the swap.
    pub(super) fn new(scan: &Scan<'_, C>, pairs: Candidates<C>) -> Option<Self> {
        let cells = pairs.cells();
        let guardians =
            (Candidates::of(cells, scan.layout.digits()) - pairs) & *scan.board.candidates();
        let is_free = |cell| pairs.digits_in(cell).is_subset(scan.puzzle.allowed(cell));
        (!guardians.is_empty() && cells.iter().all(is_free) && is_unconstrained(scan.layout, pairs))
            .then_some(Self { cells, pairs, guardians })
    }

    pub(super) fn pair_of(&self, cell: Cell) -> DigitSet {
        self.pairs.digits_in(cell)
    }

    pub(super) fn proof(
        &self,
        bases: impl IntoIterator<Item = Set>,
        covers: impl IntoIterator<Item = Set>,
    ) -> Proof {
        let deadly = Truth::Deadly {
            pairs: self.cells.iter().map(|cell| (cell, self.pair_of(cell))).collect(),
        };
        Proof::cover([deadly].into_iter().chain(bases.into_iter().map(Truth::from)), covers)
    }

    /// Types 1, 2, 4 and 3 of all the patterns, simplest first.
    pub(super) fn deduce_all(scan: &Scan<'_, C>, patterns: &[Self], visit: Visit<'_, C>) -> Flow {
        patterns.iter().try_for_each(|pattern| pattern.seen_by_guardians(scan, visit))?;
        patterns.iter().try_for_each(|pattern| pattern.locked_digit(scan, visit))?;
        (2..=5).try_for_each(|size| {
            patterns.iter().try_for_each(|pattern| pattern.naked_subset(scan, size, 0, visit))
        })
    }

    /// Type 1: the guardians share a cell. Types 2 and 5: they share a digit.
    pub fn seen_by_guardians(&self, scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
        let cells = self.guardians.cells();
        let remove = match (cells.single(), self.guardians.digits().single()) {
            (Some(cell), _) => Candidates::of(cell, self.pair_of(cell)),
            (None, Some(digit)) => Candidates::of(scan.seeing(cells, digit), digit),
            (None, None) => return GO_ON,
        };
        scan.removing(remove, &|| self.proof([], []), visit)
    }

    /// The houses that hold all the guardians, if those stand in more than one cell.
    fn guarded_houses(&self, scan: &Scan<'_, C>) -> impl Iterator<Item = House> + use<C> {
        let cells = self.guardians.cells();
        scan.layout.common_houses(cells).iter().filter(move |_| cells.len() > 1)
    }

    /// Type 4: of two guarded cells, one must hold a digit of the pattern and the other a guardian.
    pub fn locked_digit(&self, scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
        let cells = self.guardians.cells();
        let Some([a, b]) = cells.pair() else { return GO_ON };
        for digit in self.pair_of(a) & self.pair_of(b) {
            let is_locked = |&house: &House| {
                scan.places(house, digit).is_subset(cells) && !scan.places(house, digit).is_empty()
            };
            if let Some(house) = self.guarded_houses(scan).find(is_locked) {
                let remove = Candidates::of(cells, scan.layout.digits() - digit) & self.pairs;
                scan.removing(
                    remove,
                    &|| self.proof([Set::house(house, digit)], [a, b].map(Set::cell)),
                    visit,
                )?;
            }
        }
        GO_ON
    }

    /// Type 3: the guardians act as one cell of a naked subset of `size`, in a house with at least
    /// `least_empty` cells open.
    pub fn naked_subset(
        &self,
        scan: &Scan<'_, C>,
        size: usize,
        least_empty: usize,
        visit: Visit<'_, C>,
    ) -> Flow {
        let extra = self.guardians.digits();
        for house in self
            .guarded_houses(scan)
            .filter(|&house| extra.len() > 1 && scan.empty_in(house).len() >= least_empty)
        {
            let others = scan.empty_in(house) - self.guardians.cells();
            let fits = |digits: DigitSet| digits.len() <= size;
            choose(
                &cells_with_at_most(scan, others, size),
                size - 1,
                (C::EMPTY, extra),
                &fits,
                &mut |cells, digits| {
                    let proof = || self.proof(cells.iter().map(Set::cell), in_house(house, digits));
                    scan.removing(Candidates::of(others - cells, digits), &proof, visit)
                },
            )?;
        }
        GO_ON
    }

    /// Type 3 seen from the other side: the two guarded cells act as one cell of a hidden subset of
    /// `size`, in a house with more than twice that many cells open.
    pub fn hidden_subset(&self, scan: &Scan<'_, C>, size: usize, visit: Visit<'_, C>) -> Flow {
        let (guarded, extra) = (self.guardians.cells(), self.guardians.digits());
        let Some([first, _]) = guarded.pair().filter(|_| extra.len() > 1) else { return GO_ON };
        let pair = self.pair_of(first);
        for house in
            self.guarded_houses(scan).filter(|&house| scan.empty_in(house).len() > 2 * size)
        {
            let outside = |digit| scan.places(house, digit) - guarded;
            let others = (scan.board.options_in(scan.empty_in(house)) - pair - extra).iter();
            let others: ArrayVec<(Digit, C), SIDE> =
                others.map(|digit| (digit, outside(digit))).collect();
            let start = (pair, pair.iter().map(outside).collect());
            choose(
                &others,
                size - 2,
                start,
                &|cells: C| cells.len() < size,
                &mut |digits, cells| {
                    let proof = || {
                        self.proof(in_house(house, digits), (cells | guarded).iter().map(Set::cell))
                    };
                    let remove = Candidates::of(cells, scan.layout.digits() - digits);
                    if cells.len() + 1 == size {
                        scan.removing(remove, &proof, visit)
                    } else {
                        GO_ON
                    }
                },
            )?;
        }
        GO_ON
    }
}

/// Whether a pattern meets no constraint but cages and the like, each of which keeps its digits.
fn is_unconstrained<C: Cells>(layout: &Layout, pairs: Candidates<C>) -> bool {
    let (changed, pieces) = (pairs.cells(), layout.pieces());
    let keeps_digits = |cells: C| {
        layout.digits().iter().all(|digit| matches!((pairs[digit] & cells).len(), 0 | 2))
    };
    let only_counts = |piece: &Piece| piece.is_cage() || matches!(piece.lowered, Lowered::Sets(_));
    // A line may meet a cell that none of its pieces has, where the cell's terms cancel.
    let is_harmless = |it: &Constraint| {
        !it.kind().is_listed()
            || it.parts().flatten().all(|&cell| !changed.contains(cell))
            || pieces.groups.iter().any(|(_, own)| **own == *it)
    };
    layout.constraints().iter().all(is_harmless)
        && pieces.groups.iter().all(|&(cells, _)| keeps_digits(cells.into()))
        && pieces
            .all
            .iter()
            .all(|piece| !changed.intersects(piece.cells.into()) || only_counts(piece))
}
