//! Several stated sums added up, where together they leave their cells far less room than each
//! does alone. Long diagonals that cross the same houses often do.

use super::model::partitions;
use crate::constraint::Sum;
use crate::grid::{CELLS, Cell, CellSet, Layout};
use crate::sorting::Sort;

/// The most stated sums in one compound.
const LARGEST: usize = 6;
/// How many compounds of each size are taken further, and how many in all become rules.
const BEAM: usize = 12;
const KEPT: usize = 6;

/// Its total is above the mean, so it is the highest digits that may run short.
#[derive(Clone, PartialEq)]
struct Compound {
    factors: [i8; CELLS],
    total: i32,
    /// Which stated sums it is made of.
    parts: u64,
}

struct Houses {
    size: usize,
    all: Vec<CellSet>,
    /// The rows, the columns and the blocks.
    partitions: [Vec<CellSet>; 3],
}

impl Compound {
    fn of(sum: &Sum, place: usize, size: usize) -> Option<Self> {
        let mean_twice = sum.terms.iter().map(|term| term.1).sum::<i32>() * (size as i32 + 1);
        let sign = if 2 * sum.total < mean_twice { -1 } else { 1 };
        let mut factors = [0; CELLS];
        for &(cell, factor) in &sum.terms {
            factors[cell.index()] = (factor.abs() <= 2).then_some((sign * factor) as i8)?;
        }
        Some(Self { factors, total: sign * sum.total, parts: 1_u64.checked_shl(place as u32)? })
    }

    fn plus(&self, other: &Self) -> Self {
        let factors = std::array::from_fn(|cell| self.factors[cell] + other.factors[cell]);
        Self { factors, total: self.total + other.total, parts: self.parts | other.parts }
    }

    /// After adding or taking away whole houses, while that makes the factors smaller.
    fn thinned(mut self, houses: &Houses) -> Self {
        let gain = |it: &Self, house: CellSet, sign: i8| {
            2 * house.iter().filter(|cell| it.factors[cell.index()].signum() == sign).count() as i32
                - houses.size as i32
        };
        loop {
            let choices = houses.all.iter().flat_map(|&house| [(house, 1), (house, -1)]);
            let best = choices.map(|(house, sign)| (gain(&self, house, sign), house, sign));
            let Some((1.., house, sign)) = best.max_by_key(|choice| choice.0) else { return self };
            house.iter().for_each(|cell| self.factors[cell.index()] -= sign);
            self.total -= i32::from(sign) * (houses.size * (houses.size + 1) / 2) as i32;
        }
    }

    /// How far its total is below the most that its cells can make.
    fn room(&self, houses: &Houses) -> i32 {
        let most_in = |house: &CellSet| -> i32 {
            let mut factors = [0; 16];
            factors.iter_mut().zip(*house).for_each(|(to, cell)| *to = self.factors[cell.index()]);
            factors[..houses.size].sort_short_by_key(|&factor| factor);
            factors.iter().zip(1..).map(|(&factor, digit)| i32::from(factor) * digit).sum()
        };
        let most = houses.partitions.iter().map(|houses| houses.iter().map(most_in).sum::<i32>());
        most.min().unwrap_or_default() - self.total
    }

    fn sum(&self) -> Sum {
        let terms = self.factors.iter().enumerate();
        Sum::new(terms.map(|(cell, &factor)| (Cell::from_index(cell), factor.into())), self.total)
    }
}

/// The few compounds with the least room for each stated sum in them.
pub fn sums(layout: &Layout) -> Vec<Sum> {
    let all = layout.full_groups().collect();
    let houses = Houses { size: layout.size(), all, partitions: partitions(layout) };
    let stated = layout.lowering().sums.iter().enumerate();
    let stated = Vec::from_iter(stated.filter_map(|(at, sum)| Compound::of(sum, at, houses.size)));
    let (mut beam, mut found) = (stated.clone(), Vec::new());
    for _ in 1..LARGEST {
        // Each is kept whole for growing, beside the better of its two forms.
        let mut grown: Vec<(Compound, i32, Compound)> = Vec::new();
        for (less, more) in beam.iter().flat_map(|it| stated.iter().map(move |more| (it, more))) {
            let parts = less.parts | more.parts;
            if parts != less.parts && grown.iter().all(|known| known.0.parts != parts) {
                let whole = less.plus(more);
                let forms = [whole.clone().thinned(&houses), whole.clone()];
                let best =
                    forms.map(|form| (form.room(&houses), form)).into_iter().min_by_key(|it| it.0);
                grown.extend(best.map(|(room, form)| (whole, room, form)));
            }
        }
        grown.sort_long_by_key(|it| it.1);
        grown.truncate(BEAM);
        beam = grown.iter().map(|it| it.0.clone()).collect();
        found.extend(grown.into_iter().map(|(_, room, form)| (room, form)));
    }
    found.retain(|&(room, _)| room <= 2 * houses.size as i32 + 2);
    found.sort_long_by_key(|(room, form)| room * 60 / form.parts.count_ones() as i32);
    found.iter().take(KEPT).map(|(_, form)| form.sum()).collect()
}
