//! Shares out a solved grid among cages, and changes them a few at a time.

use super::draft::Draft;
use crate::generate::Symmetry;
use crate::generate::random::Random;
use crate::grid::{Cell, CellSet, DigitSet, Solution};

/// The tries at sharing out some cells. One fails where it leaves a cell alone.
const TRIES: usize = 40;

/// The sizes that new cages aim at, each as likely as the next.
pub(super) type Sizes = &'static [usize];

/// What a grid's cages must suit. Each is connected, and has different digits: from two to
/// just over half of them.
pub(super) struct Carver<'a> {
    solution: &'a Solution,
    size: usize,
    symmetry: Symmetry,
}

impl<'a> Carver<'a> {
    pub fn of(draft: &'a Draft, symmetry: Symmetry) -> Self {
        Self { solution: draft.solution(), size: draft.layout().size(), symmetry }
    }

    /// Cages that cover `cells`, which must have the symmetry themselves.
    pub fn carve(&self, cells: CellSet, sizes: Sizes, random: &mut Random) -> Option<Vec<CellSet>> {
        (0..TRIES).find_map(|_| self.try_carving(cells, sizes, random))
    }

    /// Other cages in place of the one round `cell` and one or two beside it.
    pub fn recarve(
        &self,
        cages: &[CellSet],
        cell: Cell,
        sizes: Sizes,
        random: &mut Random,
    ) -> Option<Vec<CellSet>> {
        let grid: CellSet = cages.iter().copied().collect();
        let mut patch = cage_of(cages, cell)?;
        for _ in 0..1 + random.below(3) {
            let beside = (patch.grown() & grid) - patch;
            patch |= cage_of(cages, random.pick(beside, beside.len())?)?;
        }
        let patch: CellSet = self.images(patch).collect();
        let mut carved = self.carve(patch, sizes, random)?;
        let is_new = carved.iter().any(|cage| !cages.contains(cage));
        carved.extend(cages.iter().filter(|cage| !cage.intersects(patch)));
        is_new.then_some(carved)
    }

    /// The cages with the one round `cell` joined to another beside it, if one suits.
    pub fn merge(
        &self,
        cages: &[CellSet],
        cell: Cell,
        random: &mut Random,
    ) -> Option<Vec<CellSet>> {
        let own = cage_of(cages, cell).unwrap_or(cell.into());
        let beside = cages.iter().filter(|&&other| other != own && other.intersects(own.grown()));
        let joined = beside.filter_map(|&other| self.closed(own | other));
        let joined: Vec<CellSet> = joined.collect();
        let cage = *random.pick(&joined, joined.len())?;
        let changed: CellSet = self.images(cage).collect();
        let mut merged: Vec<CellSet> = self.images(cage).collect();
        merged.extend(cages.iter().filter(|other| !other.intersects(changed)));
        Some(merged)
    }

    fn digits(&self, cage: CellSet) -> DigitSet {
        cage.iter().filter_map(|cell| self.solution.digit(cell)).collect()
    }

    fn try_carving(
        &self,
        mut free: CellSet,
        sizes: Sizes,
        random: &mut Random,
    ) -> Option<Vec<CellSet>> {
        let mut cages = Vec::new();
        while let Some(start) = most_cornered(free, random) {
            let (mut cage, wanted) = (CellSet::from(start), *random.pick(sizes, sizes.len())?);
            while cage.len() < wanted {
                let beside = ((cage.grown() & free) - cage).iter();
                let grown: Vec<CellSet> =
                    beside.filter_map(|cell| self.closed(cage | cell)).collect();
                let Some(&grown) = random.pick(&grown, grown.len()) else { break };
                cage = grown;
            }
            match cage.len() {
                1 => cages = self.merge(&cages, start, random)?,
                _ => cages.extend(self.images(cage)),
            }
            free -= self.images(cage).collect::<CellSet>();
        }
        Some(cages)
    }

    /// The cells joined with any images that overlap them, if that and its images can be cages.
    fn closed(&self, mut cells: CellSet) -> Option<CellSet> {
        while let Some(image) = self.images(cells).skip(1).find(|image| image.intersects(cells)) {
            cells |= image;
        }
        let suits = |cage: CellSet| self.digits(cage).len() == cage.len();
        let is_small = cells.len() <= self.size / 2 + 1;
        (is_small && self.images(cells).all(suits)).then_some(cells)
    }

    /// The cells themselves, then each other place that the symmetry takes them to.
    fn images(&self, cells: CellSet) -> impl Iterator<Item = CellSet> + use<> {
        let (symmetry, size) = (self.symmetry, self.size);
        std::iter::successors(Some(cells), move |last| {
            Some(last.iter().map(|cell| symmetry.image(cell, size)).collect())
                .filter(|&image| image != cells)
        })
    }
}

fn cage_of(cages: &[CellSet], cell: Cell) -> Option<CellSet> {
    cages.iter().copied().find(|cage| cage.contains(cell))
}

/// One of the cells with the fewest neighbours, which would soon be left alone.
fn most_cornered(cells: CellSet, random: &mut Random) -> Option<Cell> {
    let room = |cell: Cell| (CellSet::from(cell).grown() & cells).len();
    let least = cells.iter().map(room).min()?;
    let cornered: CellSet = cells.iter().filter(|&cell| room(cell) == least).collect();
    random.pick(cornered, cornered.len())
}
