//! How many givens a puzzle is to have, or where.

use std::ops::RangeInclusive;

use crate::budget::Stopped;
use crate::grid::{CellSet, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Givens {
    /// As few as the search comes to.
    #[default]
    Any,
    Count(RangeInclusive<usize>),
    Pattern(CellSet),
}

impl Givens {
    pub fn counts(&self) -> RangeInclusive<usize> {
        match self {
            Self::Any => 0..=usize::MAX,
            Self::Count(range) => range.clone(),
            Self::Pattern(cells) => cells.len()..=cells.len(),
        }
    }

    /// The counts that some of the `orbits` add up to, from `fewest` on.
    pub fn reachable(&self, orbits: &[CellSet], fewest: usize) -> Vec<usize> {
        let cells = orbits.iter().map(|orbit| orbit.len()).sum();
        let mut is_sum = vec![false; cells + 1];
        is_sum[0] = true;
        for size in orbits.iter().map(|orbit| orbit.len()) {
            (size..=cells).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - size]);
        }
        (fewest..=cells).filter(|&sum| is_sum[sum] && self.counts().contains(&sum)).collect()
    }
}

/// A number of givens below which no puzzle has one solution. For the small classic grids and the
/// 9×9 it is exact; otherwise two digits that are both missing could change places.
pub(super) fn fewest(size: usize, rules: Rules) -> usize {
    match (size, rules.without(Rules::TALL_BOXES) == Rules::CLASSIC) {
        (4, true) => 4,
        (6, true) => 8,
        (9, true) => 17,
        _ if rules.are_houses() => size - 1,
        _ => 0,
    }
}

/// The givens with each further orbit that keeps them within `most`, and that they `may_have`.
pub(super) fn filled_up(
    mut givens: CellSet,
    orbits: &[CellSet],
    most: usize,
    mut may_have: impl FnMut(CellSet) -> Result<bool, Stopped>,
) -> Result<CellSet, Stopped> {
    for &orbit in orbits {
        let more = givens | orbit;
        if more != givens && more.len() <= most && may_have(more)? {
            givens = more;
        }
    }
    Ok(givens)
}
