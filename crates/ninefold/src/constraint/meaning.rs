//! What constraints demand, in a few forms that can each be read off a full grid.

use std::ops::RangeInclusive;

use crate::grid::{Cell, CellSet, DigitSet, Layout, Solution};

/// What an automaton remembers. It starts with zeros.
pub(crate) type State = [i32; 3];

/// From a state, a cell's place in the list and its digit; none if no filling starts this way.
type Next = Box<dyn Fn(State, usize, i32) -> Option<State>>;

pub(crate) enum Demand {
    One(Cell, Box<dyn Fn(i32) -> bool>),
    /// The same relation, for each of these pairs.
    Pairs(Vec<[Cell; 2]>, Box<dyn Fn(i32, i32) -> bool>),
    Distinct(CellSet),
    /// The cells differ, and their digits make such a set.
    Set(CellSet, Box<dyn Fn(DigitSet) -> bool>),
    /// The digits, each times its factor, add to the total.
    Sum(Vec<(Cell, i32)>, i32),
    /// It reads the cells in order, and must end in a state that it accepts.
    Automaton(Vec<Cell>, Next, Box<dyn Fn(State) -> bool>),
}

#[derive(Default)]
pub(crate) struct Meaning(pub Vec<Demand>);

impl Meaning {
    pub fn one(&mut self, cell: Cell, holds: impl Fn(i32) -> bool + 'static) {
        self.0.push(Demand::One(cell, Box::new(holds)));
    }

    pub fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(i32, i32) -> bool + 'static,
    ) {
        self.0.push(Demand::Pairs(pairs.into_iter().collect(), Box::new(holds)));
    }

    /// For every two cells that lie `gap` apart on a line.
    pub fn along(&mut self, line: &[Cell], gap: usize, holds: impl Fn(i32, i32) -> bool + 'static) {
        self.pairs(line.windows(gap + 1).map(|cells| [cells[0], cells[gap]]), holds);
    }

    pub fn distinct(&mut self, cells: &[Cell]) {
        self.0.push(Demand::Distinct(cells.iter().copied().collect()));
    }

    pub fn set(&mut self, cells: &[Cell], holds: impl Fn(DigitSet) -> bool + 'static) {
        self.0.push(Demand::Set(cells.iter().copied().collect(), Box::new(holds)));
    }

    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        self.0.push(Demand::Sum(terms.into_iter().collect(), total));
    }

    pub fn total(&mut self, cells: &[Cell], total: i32) {
        self.sum(cells.iter().map(|&cell| (cell, 1)), total);
    }

    pub fn same_sum(&mut self, some: &[Cell], others: &[Cell]) {
        let others = others.iter().map(|&cell| (cell, -1));
        self.sum(some.iter().map(|&cell| (cell, 1)).chain(others), 0);
    }

    /// The lower and the higher end of a line are `ends`, and `admit` each digit on the way.
    pub fn by_ends(
        &mut self,
        line: &[Cell],
        ends: impl Fn(i32, i32) -> bool + 'static,
        admit: fn(i32, i32, i32) -> bool,
    ) {
        let mut ends_first = line.to_vec();
        ends_first.rotate_right(1);
        let next = move |[low, high, _]: State, place, digit: i32| match place {
            0 => Some([digit, digit, 0]),
            1 => Some([low.min(digit), high.max(digit), 0]).filter(|it| ends(it[0], it[1])),
            _ => admit(low, high, digit).then_some([low, high, 0]),
        };
        self.automaton(&ends_first, next, |_| true);
    }

    pub fn automaton(
        &mut self,
        cells: &[Cell],
        next: impl Fn(State, usize, i32) -> Option<State> + 'static,
        accepts: impl Fn(State) -> bool + 'static,
    ) {
        self.0.push(Demand::Automaton(cells.to_vec(), Box::new(next), Box::new(accepts)));
    }
}

impl Demand {
    pub fn is_met_by(&self, solution: &Solution) -> bool {
        let digit = |cell| solution.digit(cell).map_or(0, |digit| digit.get() as i32);
        let set = |cells: &CellSet| {
            let digits: DigitSet = cells.iter().filter_map(|cell| solution.digit(cell)).collect();
            Some(digits).filter(|digits| digits.len() == cells.len())
        };
        match self {
            Self::One(cell, holds) => holds(digit(*cell)),
            Self::Pairs(pairs, holds) => pairs.iter().all(|&[a, b]| holds(digit(a), digit(b))),
            Self::Distinct(cells) => set(cells).is_some(),
            Self::Set(cells, holds) => set(cells).is_some_and(holds),
            Self::Sum(terms, total) => {
                terms.iter().map(|&(cell, factor)| digit(cell) * factor).sum::<i32>() == *total
            }
            Self::Automaton(cells, next, accepts) => {
                let read = |state, (place, &cell)| next(state, place, digit(cell));
                cells.iter().enumerate().try_fold([0; 3], read).is_some_and(accepts)
            }
        }
    }
}

impl Layout {
    /// Whether a full grid does what every constraint means.
    pub(crate) fn is_met_by(&self, solution: &Solution) -> bool {
        self.on_grid().all(|on| on.demands().iter().all(|demand| demand.is_met_by(solution)))
    }
}

/// The sums that so many different `digits` can have.
pub(super) fn sums_of(count: i32, digits: RangeInclusive<i32>) -> RangeInclusive<i32> {
    let spread = count * (count - 1) / 2;
    count * digits.start() + spread..=count * digits.end() - spread
}
