//! Random solved grids under any constraints. The solver is quicker, but a seed must not depend on
//! the order in which it happens to search.

use super::random::Random;
use crate::constraint::{Layers, Sum};
use crate::grid::{CELLS, Cell, CellSet, DigitSet, Layout, Solution};

/// A solution that keeps what it can of the one before; none after so many dead ends.
pub(super) fn solution(
    layout: &Layout,
    before: Option<&Solution>,
    patience: usize,
    random: &mut Random,
) -> Option<Solution> {
    let mut grid = Grid { options: [DigitSet::EMPTY; CELLS], changed: layout.cells() };
    layout.cells().iter().for_each(|cell| grid.options[cell.index()] = layout.digits());
    layout.lowering().masks.iter().try_for_each(|&(cell, digits)| grid.keep(cell, digits)).ok()?;
    let mut failures = [1; CELLS];
    let mut untried = vec![grid];
    for _ in 0..=patience {
        let mut grid = untried.pop()?;
        let stuck = loop {
            if let Err(cell) = grid.settle(layout) {
                break cell;
            }
            // Where it has failed most, a contradiction shows soonest.
            let open = layout.cells().iter().filter(|&cell| grid.of(cell).single().is_none());
            let ease = |cell: &Cell| (grid.of(*cell).len() << 16) / failures[cell.index()];
            let Some(cell) = open.min_by_key(ease) else { return Some(grid.solution()) };
            let options = grid.of(cell);
            let kept = before.and_then(|it| it.digit(cell)).filter(|&it| options.contains(it));
            let digit = kept.or_else(|| random.pick(options, options.len()))?;
            let mut other = grid.clone();
            other.keep(cell, options - digit).and(grid.keep(cell, digit.into())).ok()?;
            untried.push(other);
        };
        failures[stuck.index()] += 1;
    }
    None
}

/// Fails with a cell that no digit is left for.
type Narrowed = Result<(), Cell>;

#[derive(Clone)]
struct Grid {
    options: [DigitSet; CELLS],
    /// The cells whose loss of options has not been followed up.
    changed: CellSet,
}

impl Grid {
    fn of(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) -> Narrowed {
        if !self.of(cell).is_subset(digits) {
            self.options[cell.index()] &= digits;
            self.changed |= cell;
        }
        if self.of(cell).is_empty() { Err(cell) } else { Ok(()) }
    }

    fn solution(&self) -> Solution {
        let value = |digits: DigitSet| digits.first().map_or(0, |digit| digit.get() as u8);
        Solution::from_values(self.options.map(value))
    }

    fn settle(&mut self, layout: &Layout) -> Narrowed {
        let lowering = layout.lowering();
        while !self.changed.is_empty() {
            let changed = std::mem::take(&mut self.changed);
            for cell in changed {
                if let Some(digit) = self.of(cell).single() {
                    let others = layout.digits() - digit;
                    layout.peers(cell).iter().try_for_each(|peer| self.keep(peer, others))?;
                }
            }
            for table in &lowering.tables {
                if table.cells.iter().any(|&cell| changed.contains(cell)) {
                    let kept = table.supported(layout, table.cells.map(|cell| self.of(cell)));
                    self.keep(table.cells[0], kept[0]).and(self.keep(table.cells[1], kept[1]))?;
                }
            }
            for it in lowering.combinations.iter().filter(|it| it.cells.intersects(changed)) {
                self.combination(it.cells, &it.sets)?;
            }
            for sum in lowering.sums.iter().filter(|sum| sum.cells().intersects(changed)) {
                self.sum(sum)?;
            }
            for layers in &lowering.automata {
                if layers.cells.iter().any(|(cell, _)| changed.contains(*cell)) {
                    self.automaton(layers)?;
                }
            }
            if self.changed.is_empty() {
                let mut houses = layout.houses().iter().map(|house| layout.cells_of(house));
                houses.try_for_each(|cells| self.house(cells, layout.digits()))?;
            }
        }
        Ok(())
    }

    fn house(&mut self, cells: CellSet, digits: DigitSet) -> Narrowed {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in cells {
            (once, twice) = (once | self.of(cell), twice | once & self.of(cell));
        }
        cells.iter().try_for_each(|cell| match self.of(cell) - twice {
            _ if once != digits => Err(cell),
            DigitSet::EMPTY => Ok(()),
            own => self.keep(cell, own),
        })
    }

    fn combination(&mut self, cells: CellSet, sets: &[DigitSet]) -> Narrowed {
        let all: DigitSet = cells.iter().map(|cell| self.of(cell)).collect();
        let fits = |set: &DigitSet| {
            set.is_subset(all) && cells.iter().all(|cell| self.of(cell).intersects(*set))
        };
        let left: DigitSet = sets.iter().copied().filter(fits).collect();
        cells.iter().try_for_each(|cell| self.keep(cell, left))
    }

    fn sum(&mut self, Sum { terms, total }: &Sum) -> Narrowed {
        let bounds = |digits: DigitSet, factor: i32| {
            let values = digits.iter().map(|digit| digit.get() as i32 * factor);
            (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
        };
        let each = terms.iter().map(|&(cell, factor)| bounds(self.of(cell), factor));
        let (least, most) = each.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
        terms.iter().try_for_each(|&(cell, factor)| {
            let (low, high) = bounds(self.of(cell), factor);
            let room = total - (most - high)..=total - (least - low);
            let fitting =
                self.of(cell).iter().filter(|it| room.contains(&(it.get() as i32 * factor)));
            self.keep(cell, fitting.collect())
        })
    }

    /// Keeps the digits from which it can still end well.
    fn automaton(&mut self, Layers { cells, moves }: &Layers) -> Narrowed {
        // The state after the last one with moves accepts.
        let mut is_alive = vec![true; moves.len() + 1];
        cells.iter().rev().try_for_each(|(cell, states)| {
            let mut left = DigitSet::EMPTY;
            for state in states.clone() {
                let onward = moves[state].iter().filter(|(_, to)| is_alive[*to as usize]);
                let digits = onward.map(|&(digits, _)| digits).collect::<DigitSet>();
                is_alive[state] = digits.intersects(self.of(*cell));
                left |= digits;
            }
            self.keep(*cell, left)
        })
    }
}
