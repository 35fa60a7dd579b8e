//! The constraints that the digits on a partly filled grid break, judged by their meanings alone.

use std::collections::BTreeSet;

use super::lowering::{Sum, sets_of};
use super::meaning::{Demand, State};
use super::{OnGrid, Placing};
use crate::grid::{CELLS, Cell, CellSet, Digit, DigitSet, Layout};
use crate::words::list;

/// Digits with which a constraint cannot be met, whatever its empty cells get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The cells of those digits.
    pub cells: CellSet,
    /// What is wrong, as a sentence without its capital and full stop.
    pub text: String,
}

/// Every breach of a constraint other than a house. Each constraint is taken by itself, so no
/// breach tells what only solving could.
pub fn breaches(layout: &Layout, digit: &dyn Fn(Cell) -> Option<Digit>) -> Vec<Breach> {
    let filled = layout.cells().iter().filter(|&cell| digit(cell).is_some()).collect();
    let judges = layout.on_grid().filter(|on| on.kind().houses.is_none());
    judges.flat_map(|on| Judge { on, digit, filled }.breaches()).collect()
}

/// One constraint, and the digits that it is held against.
struct Judge<'a> {
    on: OnGrid<'a>,
    digit: &'a dyn Fn(Cell) -> Option<Digit>,
    filled: CellSet,
}

impl Judge<'_> {
    fn breaches(&self) -> Vec<Breach> {
        let demands = &self.on.demands();
        let mut found = Vec::new();
        for demand in demands {
            self.judge(demand, demands, &mut found);
        }
        // Following a rule of the whole grid from cell to cell would be solving.
        if found.is_empty() && self.on.kind().placing != Placing::Grid {
            found.extend(self.without_room(demands).map(|cells| self.breach(cells)));
        }
        found
    }

    fn judge(&self, demand: &Demand, all: &[Demand], found: &mut Vec<Breach>) {
        let mut blame = |cells: CellSet| found.push(self.breach(cells & self.filled));
        match demand {
            Demand::One(cell, holds) => {
                if self.value(*cell).is_some_and(|value| !holds(value)) {
                    blame((*cell).into());
                }
            }
            Demand::Pairs(pairs, holds) => {
                for &[a, b] in pairs {
                    if self.value(a).zip(self.value(b)).is_some_and(|(a, b)| !holds(a, b)) {
                        blame(CellSet::from(a) | b);
                    }
                }
            }
            Demand::Distinct(cells) => self.repeats(*cells).for_each(blame),
            Demand::Set(cells, holds) => {
                let held = self.digits(*cells);
                let fits = |set| held.is_subset(set) && holds(set);
                if held.len() < (*cells & self.filled).len() {
                    self.repeats(*cells).for_each(blame);
                } else if !sets_of(cells.len(), self.on.size).any(fits) {
                    blame(*cells);
                }
            }
            Demand::Sum(terms, total) => {
                found.extend(self.missed_sum(&Sum::new(terms.iter().copied(), *total), all));
            }
            Demand::Automaton(cells, next, accepts) => {
                let read: CellSet = cells.iter().copied().collect();
                if read.intersects(self.filled) && !self.ends(cells, next).into_iter().any(accepts)
                {
                    blame(read);
                }
            }
        }
    }

    fn missed_sum(&self, Sum { terms, total }: &Sum, all: &[Demand]) -> Option<Breach> {
        let cells: CellSet = terms.iter().map(|term| term.0).collect();
        if !cells.intersects(self.filled) {
            return None;
        }
        let reach = |pick: fn(i32, i32) -> i32| -> i32 {
            let term = |&(cell, factor): &(Cell, i32)| match self.value(cell) {
                Some(value) => factor * value,
                None => pick(factor, factor * self.on.highest_digit()),
            };
            terms.iter().map(term).sum()
        };
        let is_plain = terms.iter().all(|term| term.1 == 1);
        let differs = all.iter().any(|it| matches!(it, Demand::Distinct(own) if *own == cells));
        let (held, blamed) = (self.digits(cells), cells & self.filled);
        let fits = |set: DigitSet| {
            held.is_subset(set) && set.iter().map(Digit::get).sum::<usize>() as i32 == *total
        };
        let is_reached = match is_plain && differs && held.len() == blamed.len() {
            true => sets_of(cells.len(), self.on.size).any(fits),
            false => (reach(i32::min)..=reach(i32::max)).contains(total),
        };
        if is_reached {
            return None;
        }
        if !is_plain {
            return Some(self.breach(blamed));
        }
        let (name, entered) = (self.on.constraint.name(), self.named(blamed));
        let so_far: i32 = blamed.iter().filter_map(|cell| self.value(cell)).sum();
        let text = match blamed == cells {
            true => format!("{name} adds to {total}, not {so_far}"),
            false if so_far > *total => format!("{name} adds to {total}, but has {so_far} already"),
            false => format!("{name} cannot add to {total} with {entered}"),
        };
        Some(Breach { cells: blamed, text })
    }

    /// The states in which an automaton can end.
    fn ends(
        &self,
        cells: &[Cell],
        next: &dyn Fn(State, usize, i32) -> Option<State>,
    ) -> BTreeSet<State> {
        let mut states = BTreeSet::from([[0; 3]]);
        for (place, &cell) in cells.iter().enumerate() {
            let mut reached = BTreeSet::new();
            for digit in self.options(cell) {
                reached.extend(states.iter().filter_map(|&it| next(it, place, digit.get() as i32)));
            }
            states = reached;
        }
        states
    }

    /// The filled cells of the pairs, if they leave some empty one no digit, as an 8 does in the
    /// bulb of a long thermometer.
    fn without_room(&self, demands: &[Demand]) -> Option<CellSet> {
        let mut links = Vec::new();
        for demand in demands {
            if let Demand::Pairs(pairs, holds) = demand {
                links.extend(pairs.iter().map(|&cells| (cells, holds)));
            }
        }
        let cells: CellSet = links.iter().flat_map(|link| link.0).collect();
        let mut open = [DigitSet::EMPTY; CELLS];
        cells.iter().for_each(|cell| open[cell.index()] = self.options(cell));
        let mut has_narrowed = cells.intersects(self.filled);
        while std::mem::take(&mut has_narrowed) {
            for &([a, b], holds) in &links {
                let (before, mut kept) = ([a, b].map(|it| open[it.index()]), [DigitSet::EMPTY; 2]);
                for (x, y) in before[0].iter().flat_map(|x| before[1].iter().map(move |y| (x, y))) {
                    if holds(x.get() as i32, y.get() as i32) {
                        kept = [kept[0] | x, kept[1] | y];
                    }
                }
                if kept[0].is_empty() {
                    return Some(cells & self.filled);
                }
                has_narrowed |= kept != before;
                open[a.index()] &= kept[0];
                open[b.index()] &= kept[1];
            }
        }
        None
    }

    /// For each digit that some cells repeat, those that hold it.
    fn repeats(&self, cells: CellSet) -> impl Iterator<Item = CellSet> {
        let holders = move |digit| cells.iter().filter(move |&it| (self.digit)(it) == Some(digit));
        let all = self.digits(cells).iter().map(move |digit| CellSet::from_iter(holders(digit)));
        all.filter(|holders| holders.len() > 1)
    }

    fn breach(&self, cells: CellSet) -> Breach {
        let sentence = self.on.kind().sentence.trim_end_matches('.');
        let (initial, rest) = sentence.split_at_checked(1).unwrap_or_default();
        let text = format!(
            "{} {} {}: {}{rest}",
            self.named(cells),
            if cells.len() == 1 { "breaks" } else { "break" },
            self.on.constraint.name(),
            initial.to_ascii_lowercase(),
        );
        Breach { cells, text }
    }

    /// "5 in r1c1 and 3 in r1c2". More digits than a reader would follow are named without cells.
    fn named(&self, cells: CellSet) -> String {
        let name = |cell| {
            let digit = (self.digit)(cell)?;
            Some(if cells.len() > 2 { digit.to_string() } else { format!("{digit} in {cell}") })
        };
        list(cells.iter().filter_map(name), "and")
    }

    fn value(&self, cell: Cell) -> Option<i32> {
        (self.digit)(cell).map(|digit| digit.get() as i32)
    }

    fn options(&self, cell: Cell) -> DigitSet {
        (self.digit)(cell).map_or(DigitSet::up_to(self.on.size), DigitSet::from)
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(self.digit).collect()
    }
}
