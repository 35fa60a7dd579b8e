//! The groups of houses that players add up, and the stated sums that lie in and across each.

use std::sync::Arc;

use super::Piece;
use crate::grid::{CellSet, HouseSet, Layout};
use crate::sorting::Sort;

/// The most boxes taken together. Where cages cover the grid, the others give the same sums.
const MOST_BLOCKS: usize = 4;

#[derive(Debug)]
pub(crate) struct Area {
    /// They share no cell.
    pub houses: HouseSet,
    /// Plain sums that lie wholly inside, and share no cell.
    pub inside: Vec<Arc<Piece>>,
    /// The cells that those leave.
    pub innies: CellSet,
    /// The other sums that reach those, each with its cells that add. The rest subtract.
    pub crossing: Vec<(Arc<Piece>, CellSet)>,
}

impl Area {
    /// Each house, each run of rows or columns, and each few boxes that touch; smallest first.
    pub fn all(layout: &Layout, pieces: &[Arc<Piece>]) -> Vec<Self> {
        let signed = |piece: &Arc<Piece>| {
            let terms = &piece.sum()?.terms;
            let plus = terms.iter().filter(|term| term.1 == 1).map(|term| term.0).collect();
            terms.iter().all(|term| term.1.abs() == 1).then(|| (piece.clone(), plus))
        };
        let sums: Vec<(Arc<Piece>, CellSet)> = pieces.iter().filter_map(signed).collect();
        if sums.is_empty() {
            return Vec::new();
        }
        let mut areas: Vec<Self> =
            groups(layout).into_iter().map(|houses| Self::new(layout, houses, &sums)).collect();
        areas.retain(|area| !area.innies.is_empty() && area.inside.len() + area.crossing.len() > 0);
        areas
    }

    fn new(layout: &Layout, houses: HouseSet, sums: &[(Arc<Piece>, CellSet)]) -> Self {
        let (mut innies, mut inside) = (layout.cells_of_all(houses), Vec::new());
        for (piece, plus) in sums {
            if *plus == piece.cells && plus.is_subset(innies) {
                innies -= *plus;
                inside.push(piece.clone());
            }
        }
        let crossing = sums.iter().filter(|(piece, _)| piece.cells.intersects(innies));
        Self { houses, inside, innies, crossing: crossing.cloned().collect() }
    }
}

fn groups(layout: &Layout) -> Vec<HouseSet> {
    let mut groups: Vec<HouseSet> = layout.houses().iter().map(HouseSet::from).collect();
    groups.extend(layout.runs_of_lines(2));
    let blocks = layout.houses() & HouseSet::BLOCKS;
    let mut next = 0;
    while let Some(&group) = groups.get(next) {
        next += 1;
        if group.is_subset(blocks) && group.len() < MOST_BLOCKS {
            let around = layout.cells_of_all(group).grown();
            for block in
                (blocks - group).iter().filter(|&it| layout.cells_of(it).intersects(around))
            {
                groups.extend(Some(group | block).filter(|it| !groups.contains(it)));
            }
        }
    }
    groups.sort_long_by_key(|houses| houses.len());
    groups
}
