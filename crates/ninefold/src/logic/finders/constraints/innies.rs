//! The rule of 45: the sums that some houses leave, once the stated sums are taken off.

use std::sync::Arc;

use crate::constraint::{Area, Equation, Piece, Sum};
use crate::grid::{Cells, Layout};
use crate::proof::Premise;

/// How far a finder looks for such sums.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub houses: usize,
    pub empty_cells: usize,
    /// Whether it sets cells inside the houses against cells outside, or one sum against another.
    pub is_mixed: bool,
}

impl Reach {
    pub const NONE: Self = Self { houses: 0, empty_cells: 0, is_mixed: false };
    /// One cell, from one house.
    pub const LONE: Self = Self { houses: 1, empty_cells: 1, is_mixed: false };
    pub const LONE_FAR: Self = Self { houses: usize::MAX, ..Self::LONE };
    pub const NEAR: Self = Self { houses: 1, empty_cells: 4, is_mixed: false };
    pub const FAR: Self = Self { houses: usize::MAX, empty_cells: 5, is_mixed: false };
    pub const MIXED: Self = Self { is_mixed: true, ..Self::FAR };
    /// The sums that a longer argument may draw on along its way.
    pub const SMALL: Self = Self { empty_cells: 4, ..Self::MIXED };
}

/// Which of the sums that cross an area's edge are taken off.
#[derive(Clone, Copy, Debug)]
enum Choice {
    /// Those with no empty cell outside, which leaves innies.
    Inside,
    /// Those with an empty cell inside, which leaves outies.
    Touching,
    /// Those that leave fewer empty cells, or with a tie as few.
    Fewest { with_ties: bool },
}

/// Cells that add, less cells that subtract.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Difference<C> {
    plus: C,
    minus: C,
}

impl<C: Cells> Difference<C> {
    /// Nothing if a cell would count twice.
    fn less(self, other: Self) -> Option<Self> {
        let (plus, minus) = (self.plus | other.minus, self.minus | other.plus);
        let is_simple = !self.plus.intersects(other.minus) && !self.minus.intersects(other.plus);
        is_simple.then_some(Self { plus: plus - minus, minus: minus - plus })
    }

    fn within(self, cells: C) -> Self {
        Self { plus: self.plus & cells, minus: self.minus & cells }
    }

    fn opposite(self) -> Self {
        Self { plus: self.minus, minus: self.plus }
    }

    fn len(self) -> usize {
        (self.plus | self.minus).len()
    }
}

/// Each distinct sum over a few empty cells, from the fewest houses that give it.
pub(crate) fn equations<C: Cells>(layout: &Layout, empty: C, reach: Reach) -> Vec<Premise> {
    const CHOICES: [Choice; 4] = [
        Choice::Inside,
        Choice::Touching,
        Choice::Fewest { with_ties: false },
        Choice::Fewest { with_ties: true },
    ];
    let areas = &layout.pieces().areas;
    let (mut seen, mut found, mut taken) = (Vec::new(), Vec::new(), Vec::new());
    for area in areas.iter().take_while(|area| area.houses.len() <= reach.houses) {
        for &choice in &CHOICES[..if reach.is_mixed { 4 } else { 2 }] {
            let whole = reduce(area, choice, empty, &mut taken);
            let open = whole.within(empty);
            let is_mixed = !open.plus.is_empty() && !open.minus.is_empty();
            if (1..=reach.empty_cells).contains(&open.len())
                && (reach.is_mixed || !is_mixed)
                && !(taken.is_empty() && area.inside.is_empty())
                && !seen.contains(&open)
            {
                seen.extend([open, open.opposite()]);
                found.extend(equation(layout.size(), empty, area, &taken, whole));
            }
        }
    }
    let is_open =
        |it: &&Arc<Equation>| reach.is_mixed && it.leaves.cells().intersects(empty.wide());
    found.extend(layout.pieces().overlaps.iter().filter(is_open).cloned().map(Premise::Derived));
    found
}

/// What is left of an area. `taken` gets the crossing sums that were taken off, with their factors.
fn reduce<'a, C: Cells>(
    area: &'a Area,
    choice: Choice,
    empty: C,
    taken: &mut Vec<(&'a Arc<Piece>, i32)>,
) -> Difference<C> {
    let mut left = Difference { plus: C::from(area.innies), minus: C::EMPTY };
    taken.clear();
    for &(ref piece, plus) in &area.crossing {
        let own = Difference { plus: C::from(plus), minus: C::from(piece.cells - plus) };
        for (own, factor) in [(own, 1), (own.opposite(), -1)] {
            let Some(after) = left.less(own).filter(|_| own.plus.intersects(left.plus)) else {
                continue;
            };
            let [now, then] = [left, after].map(|it| it.within(empty));
            let is_better = match choice {
                _ if now == then => after.len() < left.len(),
                Choice::Inside => then.minus.is_empty() && then.len() < now.len(),
                Choice::Touching => own.plus.intersects(now.plus),
                Choice::Fewest { with_ties } => then.len() < now.len() + usize::from(with_ties),
            };
            if is_better {
                left = after;
                taken.push((piece, factor));
                break;
            }
        }
    }
    left
}

/// Nothing if it only says again what one of the stated sums does.
fn equation<C: Cells>(
    size: usize,
    empty: C,
    area: &Area,
    taken: &[(&Arc<Piece>, i32)],
    left: Difference<C>,
) -> Option<Premise> {
    let open = (left.plus | left.minus) & empty;
    if area.crossing.iter().any(|(piece, _)| empty & piece.cells == open) {
        return None;
    }
    let inside = area.inside.iter().map(|piece| (piece, 1));
    let less: Vec<_> = inside.chain(taken.iter().copied()).map(|it| (it.0.clone(), it.1)).collect();
    let stated: i32 =
        less.iter().filter_map(|(piece, times)| Some(piece.sum()?.total * times)).sum();
    let total = (area.houses.len() * size * (size + 1) / 2) as i32 - stated;
    let terms = left.plus.iter().map(|cell| (cell, 1)).chain(left.minus.iter().map(|it| (it, -1)));
    let leaves = Sum { terms: terms.collect(), total };
    Some(Premise::Derived(Arc::new(Equation { houses: area.houses, less, leaves })))
}
