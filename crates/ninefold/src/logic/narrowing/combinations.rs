//! Cells that all differ, and must hold one of some sets of digits.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::Options;
use crate::grid::{CellSet, DigitSet, Position, SIDE};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Combinations<'a> {
    pub cells: CellSet,
    /// Whether or not the candidates allow them.
    pub sets: &'a [DigitSet],
}

/// The digits that each cell can take, in the cells' order.
type Shares = ArrayVec<DigitSet, SIDE>;

impl Combinations<'static> {
    pub fn adding_to(cells: CellSet, total: i32, size: usize) -> Self {
        /// For each side of a grid: by their number of digits, and then by their sum.
        static SETS: [OnceLock<Vec<Vec<Vec<DigitSet>>>>; SIDE + 1] =
            [const { OnceLock::new() }; SIDE + 1];
        let all = SETS[size].get_or_init(|| {
            let mut all = vec![vec![Vec::new(); size * size]; size + 1];
            for set in (0..=DigitSet::up_to(size).0).rev().map(DigitSet) {
                all[set.len()][set.iter().map(|digit| digit.get()).sum::<usize>()].push(set);
            }
            all
        });
        let listed = || all.get(cells.len())?.get(usize::try_from(total).ok()?);
        Self { cells, sets: listed().map_or(&[], Vec::as_slice) }
    }
}

impl Combinations<'_> {
    /// Each set that fits, with the options as it leaves them.
    pub fn fitting(self, options: &Options) -> impl Iterator<Item = (DigitSet, Options)> {
        self.shared_out(*options).map(move |(set, shares)| {
            let mut left = *options;
            self.cells.iter().zip(shares).for_each(|(cell, share)| left[cell] = share);
            (set, left)
        })
    }

    pub(super) fn narrow(self, options: &mut Options) -> Option<()> {
        let mut kept = [DigitSet::EMPTY; SIDE];
        for (_, shares) in self.shared_out(*options) {
            kept.iter_mut().zip(shares).for_each(|(kept, share)| *kept |= share);
        }
        self.cells.iter().zip(kept).try_for_each(|(cell, kept)| options.keep(cell, kept))
    }

    fn shared_out(self, options: Options) -> impl Iterator<Item = (DigitSet, Shares)> {
        let own: Shares = self.cells.iter().map(|cell| options[cell]).take(SIDE).collect();
        let any: DigitSet = own.iter().copied().collect();
        self.sets.iter().filter(move |set| set.is_subset(any)).filter_map(move |&set| {
            Some((set, share_out(set, own.iter().map(|&digits| digits & set).collect())?))
        })
    }
}

/// The sets of different digits that add to `total`, and that the digits and candidates of `cells`
/// still allow. They come in the order of their lowest digits.
pub fn combinations(position: &Position, cells: CellSet, total: i32) -> Vec<DigitSet> {
    let all = Combinations::adding_to(cells, total, position.layout().size());
    let mut sets: Vec<DigitSet> = Vec::new();
    for (set, _) in all.shared_out(Options::of(&position.board)) {
        sets.insert(sets.partition_point(|other| other.iter().lt(set)), set);
    }
    sets
}

/// Keeps what each cell takes in some way of giving every digit of `set` to one of them.
fn share_out(set: DigitSet, mut shares: Shares) -> Option<Shares> {
    if shares.iter().all(|&share| share == set) {
        return Some(shares);
    }
    let mut owners = [None; SIDE];
    for cell in 0..shares.len() {
        give(cell, &shares, &mut owners, &mut DigitSet::default())?;
    }
    // A cell can take another digit if a round of swaps, starting there, leads back to its own.
    let mut reach = owners.map(|owner| owner.map_or(DigitSet::EMPTY, |cell| shares[cell]));
    for via in set {
        let onwards = reach[via.index()];
        reach.iter_mut().filter(|reached| reached.contains(via)).for_each(|it| *it |= onwards);
    }
    for own in set {
        let share = &mut shares[owners[own.index()]?];
        *share = share.iter().filter(|other| reach[other.index()].contains(own)).collect();
    }
    Some(shares)
}

/// Finds a digit for a cell, moving other cells on to further digits if need be.
fn give(
    cell: usize,
    shares: &Shares,
    owners: &mut [Option<usize>; SIDE],
    tried: &mut DigitSet,
) -> Option<()> {
    let free = shares[cell].iter().find(|digit| owners[digit.index()].is_none());
    let digit = free.or_else(|| {
        shares[cell].iter().find(|&digit| {
            !std::mem::replace(tried, *tried | digit).contains(digit)
                && owners[digit.index()].and_then(|it| give(it, shares, owners, tried)).is_some()
        })
    })?;
    owners[digit.index()] = Some(cell);
    Some(())
}
