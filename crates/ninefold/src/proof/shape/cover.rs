//! The shapes of bases and covers.

use std::ops::RangeInclusive;

use super::StepShape;
use crate::grid::{Candidates, CellSet, DigitSet, HouseKind, HouseSet};
use crate::proof::{Proof, Set, Truth};

pub(super) struct Cover<'a> {
    pub shape: StepShape<'a>,
    pub bases: Sets,
    pub covers: Sets,
    /// The candidates of the bases that no cover takes in.
    fins: Candidates,
    /// The first base, if it is a cell.
    pivot: CellSet,
}

/// Distinct sets, sorted by kind.
#[derive(Default)]
pub(super) struct Sets {
    pub count: usize,
    pub cells: CellSet,
    pub houses: HouseSet,
    pub digits: DigitSet,
    pub members: Candidates,
}

impl Sets {
    fn new(shape: StepShape<'_>, sets: &[Set]) -> Option<Self> {
        let mut sorted = Self { count: sets.len(), ..Self::default() };
        for (index, &set) in sets.iter().enumerate() {
            if sets[..index].contains(&set) {
                return None;
            }
            match set {
                Set::Cell { cell } => sorted.cells |= cell,
                Set::House { house, digit } => {
                    sorted.houses |= house;
                    sorted.digits |= digit;
                }
            }
            sorted.members |= set.span(shape.layout) & *shape.open;
        }
        Some(sorted)
    }

    pub fn are_cells(&self, count: usize) -> bool {
        self.cells.len() == count && self.count == count
    }

    /// Whether they are each of so many digits in each of so many houses.
    pub fn are_houses(&self, houses: usize, digits: usize) -> bool {
        self.cells.is_empty()
            && (self.houses.len(), self.digits.len(), self.count)
                == (houses, digits, houses * digits)
    }

    pub fn are_parallel_lines(&self) -> bool {
        self.houses.is_subset(HouseSet::ROWS) || self.houses.is_subset(HouseSet::COLUMNS)
    }

    fn are_regions(&self) -> bool {
        self.houses.iter().all(|house| house.kind() == HouseKind::Region)
    }
}

impl<'a> Cover<'a> {
    /// A cover proof whose bases are all cells and houses.
    pub fn plain(shape: StepShape<'a>) -> Option<Self> {
        let Proof::Cover { bases, covers } = &shape.step.proof else { return None };
        Self::new(shape, bases, covers)
    }

    pub fn new(shape: StepShape<'a>, bases: &[Truth], covers: &[Set]) -> Option<Self> {
        let set = |base: &Truth| if let Truth::Set(set) = *base { Some(set) } else { None };
        let bases: Vec<Set> = bases.iter().map(set).collect::<Option<_>>()?;
        let pivot =
            if let [Set::Cell { cell }, ..] = bases[..] { cell.into() } else { CellSet::EMPTY };
        let (bases, covers) = (Sets::new(shape, &bases)?, Sets::new(shape, covers)?);
        Some(Self { shape, fins: bases.members - covers.members, bases, covers, pivot })
    }

    pub fn has_fins(&self) -> bool {
        !self.fins.is_empty()
    }

    /// Whether what is removed lies in the covers and outside the bases.
    pub fn clears_covers(&self) -> bool {
        !self.shape.step.removed().intersects(&self.bases.members)
            && (self.shape.step.removed() & *self.shape.open).is_subset(&self.covers.members)
    }

    /// One digit, in as many cover houses as base houses.
    pub fn is_fish(&self, sizes: RangeInclusive<usize>) -> bool {
        let Self { bases, covers, .. } = self;
        sizes.contains(&bases.count)
            && bases.are_houses(bases.count, 1)
            && covers.are_houses(bases.count, 1)
            && bases.digits == covers.digits
            && !bases.houses.intersects(covers.houses)
            && self.clears_covers()
    }

    /// Rows against columns, or columns against rows.
    pub fn is_in_lines(&self) -> bool {
        let lie_in = |bases, covers| {
            self.bases.houses.is_subset(bases) && self.covers.houses.is_subset(covers)
        };
        lie_in(HouseSet::ROWS, HouseSet::COLUMNS) || lie_in(HouseSet::COLUMNS, HouseSet::ROWS)
    }

    pub fn is_intersection(&self) -> bool {
        self.is_fish(1..=1) && !self.has_fins()
    }

    pub fn is_based_on_a_box(&self) -> bool {
        use HouseKind::{Box, Region, Window};
        self.bases.houses.iter().all(|house| matches!(house.kind(), Box | Region | Window))
    }

    pub fn is_leftovers(&self) -> bool {
        let Self { bases, covers, .. } = self;
        self.is_fish(1..=usize::MAX)
            && !self.has_fins()
            && (bases.are_parallel_lines() && covers.are_regions()
                || bases.are_regions() && covers.are_parallel_lines())
    }

    pub fn is_naked_subset(&self, size: usize) -> bool {
        self.is_subset(&self.bases, &self.covers, size)
    }

    pub fn is_hidden_subset(&self, size: usize) -> bool {
        self.is_subset(&self.covers, &self.bases, size)
    }

    fn is_subset(&self, cells: &Sets, digits: &Sets, size: usize) -> bool {
        cells.are_cells(size)
            && digits.are_houses(1, size)
            && cells.cells.is_subset(self.shape.layout.cells_of_all(digits.houses))
            && !self.has_fins()
            && self.clears_covers()
    }

    /// Cells with as many digits, all covered once but the digit that is removed.
    pub fn is_wing(&self, size: usize) -> bool {
        let (covers, loose) = (&self.covers, self.fins.digits());
        self.bases.are_cells(size)
            && (covers.count, covers.digits.len(), covers.cells.len()) == (size - 1, size - 1, 0)
            && loose.len() == 1
            && !covers.digits.intersects(loose)
            && self.shape.step.removed().digits() == loose
    }

    /// The pivot sees two cells that each have the removed digit and another of the pivot's.
    pub fn has_pincers(&self, in_pivot: usize) -> bool {
        let (layout, open) = (self.shape.layout, self.shape.open);
        let pincers = self.bases.cells - self.pivot;
        let others = pincers.iter().map(|pincer| open.digits_in(pincer) - self.fins.digits());
        let digits: DigitSet = self.pivot.iter().map(|pivot| open.digits_in(pivot)).collect();
        digits.len() == in_pivot
            && digits - self.fins.digits() == others.collect()
            && self.covers.digits.is_subset(digits)
            && pincers.is_subset(layout.common_peers(self.pivot) & self.fins.cells())
            && pincers.iter().all(|pincer| open.digits_in(pincer).len() == 2)
    }

    /// Cells in, and on both sides of, the crossing of a line and another house.
    pub fn is_sue_de_coq(&self) -> bool {
        let (layout, Self { bases, covers, .. }) = (self.shape.layout, self);
        let Some([a, b]) = covers.houses.pair() else { return false };
        let core = bases.cells & layout.cells_of(a) & layout.cells_of(b);
        let reach =
            <Candidates>::of(layout.cells_of_all(covers.houses) - bases.cells, covers.digits);
        a.is_line() != b.is_line()
            && bases.are_cells(covers.count)
            && covers.cells.is_empty()
            && core.len() >= 2
            && !self.has_fins()
            && self.shape.step.removed().is_subset(&reach)
    }
}
