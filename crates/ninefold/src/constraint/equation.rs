//! Sums that follow from the houses and the stated sums.

use std::sync::Arc;

use super::{Piece, Sum};
use crate::grid::{CellSet, HouseSet};

/// More than a puzzle made for people has.
const MOST_OVERLAPS: usize = 200;

/// The rule of 45, and its like: whole houses, less some stated sums, leave a sum over a few cells.
#[derive(Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Equation {
    pub houses: HouseSet,
    /// Each with its factor.
    pub less: Vec<(Arc<Piece>, i32)>,
    pub leaves: Sum,
}

impl Equation {
    fn difference(first: &Arc<Piece>, second: &Arc<Piece>) -> Self {
        let less = vec![(first.clone(), -1), (second.clone(), 1)];
        let sums = || less.iter().filter_map(|(piece, times)| Some((piece.sum()?, *times)));
        let taken =
            sums().flat_map(|(sum, times)| sum.terms.iter().map(move |it| (it.0, -it.1 * times)));
        let total = -sums().map(|(sum, times)| sum.total * times).sum::<i32>();
        let leaves = Sum::new(taken, total);
        Self { houses: HouseSet::EMPTY, less, leaves }
    }

    /// Each difference of two stated sums that has fewer cells than the longer one.
    pub fn overlaps(pieces: &[Arc<Piece>]) -> Vec<Arc<Self>> {
        let sums: Vec<&Arc<Piece>> = pieces.iter().filter(|it| it.sum().is_some()).collect();
        let pairs = (0..sums.len()).flat_map(|at| (0..at).map(move |other| [other, at]));
        let difference = |[a, b]: [&Arc<Piece>; 2]| {
            let longer = a.cells.len().max(b.cells.len());
            let is_short = |cells: CellSet| (1..longer).contains(&cells.len());
            is_short(a.cells ^ b.cells)
                .then(|| Self::difference(a, b))
                .filter(|it| is_short(it.leaves.cells()))
        };
        pairs
            .filter_map(|pair| difference(pair.map(|at| sums[at])))
            .map(Arc::new)
            .take(MOST_OVERLAPS)
            .collect()
    }
}
