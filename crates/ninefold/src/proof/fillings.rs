//! Decides whether a premise can be met, by trying digits against what its constraint means.

use std::collections::HashSet;

use super::flaw::{require, spend, within_limit};
use super::{Flaw, Premise, Set};
use crate::budget::Meter;
use crate::constraint::{Demand, Equation, Piece, State};
use crate::grid::{CELLS, Candidates, Cell, CellSet, DigitSet, Layout};

/// The most digits that one premise may have tried.
const TRIAL_LIMIT: usize = 5_000_000;

/// What each cell may hold, filled or not.
type Digits = [DigitSet; CELLS];

/// All that the rest of a search depends on: its depth, its automaton's state, a tally for each
/// demand, and the digits of the cells that still matter.
type Situation = (usize, State, Vec<i32>, Vec<DigitSet>);

pub(super) struct Fillings<'a> {
    layout: &'a Layout,
    /// The cells to fill, in any automaton's order.
    order: Vec<Cell>,
    demands: Vec<Demand>,
    /// A filling counts only if it leaves room for each of these.
    beside: Vec<Self>,
    /// The cells of all those.
    watched: CellSet,
    /// Those, and its own.
    involved: CellSet,
    dead_ends: HashSet<Situation>,
    trials: usize,
    meter: &'a Meter,
    /// The work of one trial.
    weight: usize,
}

impl<'a> Fillings<'a> {
    pub fn new(
        layout: &'a Layout,
        of: &Premise,
        beside: &[Premise],
        meter: &'a Meter,
    ) -> Result<Self, Flaw> {
        let parts = if let Premise::Derived(equation) = of { equation.less.len() } else { 0 };
        spend(meter, (1 + parts) * (100 + layout.constraints().len()))?;
        let cells = of.cells(layout);
        require(!cells.is_empty() && cells.is_subset(layout.cells()), "a premise has no cells")?;
        let mut order: Vec<Cell> = cells.iter().collect();
        let demands = match *of {
            Premise::Stated(ref piece) => demands_within(layout, piece)?,
            Premise::Derived(ref equation) => vec![derived(layout, equation)?],
            Premise::Set(Set::Cell { .. }) => Vec::new(),
            Premise::Set(Set::House { digit, .. }) => {
                require(layout.digits().contains(digit), "no such house")?;
                let wanted = digit.get() as i32;
                let next =
                    move |[seen, ..]: State, _, it| Some([seen | i32::from(it == wanted), 0, 0]);
                vec![Demand::Automaton(order.clone(), Box::new(next), Box::new(|it| it[0] == 1))]
            }
        };
        let mut automata = demands.iter().filter_map(|demand| match demand {
            Demand::Automaton(cells, ..) => Some(cells),
            _ => None,
        });
        if let Some(read) = automata.next() {
            order.retain(|cell| !read.contains(cell));
            order.splice(..0, read.iter().copied());
        }
        require(automata.next().is_none(), "a premise has two automata")?;
        let watched: CellSet = beside.iter().map(|premise| premise.cells(layout)).collect();
        let beside =
            beside.iter().map(|it| Self::new(layout, it, &[], meter)).collect::<Result<_, _>>()?;
        let weight = demands.iter().map(|demand| match demand {
            Demand::Pairs(pairs, _) => 8 * pairs.len(),
            Demand::Sum(terms, _) => terms.len().pow(2) / 4,
            _ => 1,
        });
        Ok(Self {
            weight: weight.sum::<usize>() + cells.len() + watched.len() / 4,
            meter,
            layout,
            order,
            demands,
            beside,
            watched,
            involved: cells | watched,
            dead_ends: HashSet::new(),
            trials: 0,
        })
    }

    /// Whether some filling takes its digits from `possible`, which includes the filled cells' own.
    pub fn exist(&mut self, possible: &Candidates) -> Result<bool, Flaw> {
        let mut digits = [DigitSet::EMPTY; CELLS];
        for cell in self.order.iter().copied().chain(self.watched) {
            digits[cell.index()] = possible.digits_in(cell);
        }
        self.go_on(0, [0; 3], &digits)
    }

    fn go_on(&mut self, depth: usize, state: State, digits: &Digits) -> Result<bool, Flaw> {
        let Some(&cell) = self.order.get(depth) else { return self.ends_well(state, digits) };
        spend(self.meter, self.weight)?;
        if depth == 0 && !self.may_accept(digits)? {
            return Ok(false);
        }
        let situation =
            (self.order.len() - depth > 2).then(|| self.situation(depth, state, digits));
        if situation.as_ref().is_some_and(|it| self.dead_ends.contains(it)) {
            return Ok(false);
        }
        for digit in digits[cell.index()] {
            self.trials += 1;
            spend(self.meter, self.weight)?;
            within_limit(self.trials <= TRIAL_LIMIT, "the enumeration is too long")?;
            let mut after = *digits;
            (self.layout.peers(cell) & self.involved)
                .iter()
                .for_each(|peer| after[peer.index()] -= digit);
            after[cell.index()] = digit.into();
            if let Some(state) = self.enter(depth, state, digit.get() as i32, &mut after)
                && self.go_on(depth + 1, state, &after)?
            {
                return Ok(true);
            }
        }
        // A unit for each byte that is kept, so that memory is bounded too.
        spend(
            self.meter,
            situation.as_ref().map_or(0, |it| 128 + 4 * it.2.len() + 2 * it.3.len()),
        )?;
        self.dead_ends.extend(situation);
        Ok(false)
    }

    /// Tells each demand of a digit. Gives the automaton's next state, unless one is already broken.
    fn enter(
        &self,
        depth: usize,
        mut state: State,
        digit: i32,
        digits: &mut Digits,
    ) -> Option<State> {
        for demand in &self.demands {
            match demand {
                Demand::One(cell, holds) => _ = keep(digits, *cell, holds),
                Demand::Pairs(pairs, holds) => {
                    while pairs.iter().any(|&it| pair_off(digits, it, holds)) {}
                }
                Demand::Automaton(cells, next, _) if depth < cells.len() => {
                    state = next(state, depth, digit)?;
                }
                Demand::Sum(terms, total) if !self.may_reach(terms, *total, digits) => return None,
                _ => {}
            }
        }
        self.order.iter().all(|cell| !digits[cell.index()].is_empty()).then_some(state)
    }

    /// Whether any automaton accepts some digits, if cells need not differ. Where up to nine all
    /// do, there are few enough situations without asking.
    fn may_accept(&self, digits: &Digits) -> Result<bool, Flaw> {
        for demand in &self.demands {
            let Demand::Automaton(cells, next, accepts) = demand else { continue };
            let all: CellSet = cells.iter().copied().collect();
            if cells.len() <= 9 && self.layout.shared_house(all).is_some() {
                continue;
            }
            let mut states = HashSet::from([[0; 3]]);
            for (place, cell) in cells.iter().enumerate() {
                let own = digits[cell.index()];
                spend(self.meter, states.len() * own.len())?;
                let onwards = |state| values(own).filter_map(move |it| next(state, place, it));
                states = states.into_iter().flat_map(onwards).collect();
            }
            return Ok(states.into_iter().any(accepts));
        }
        Ok(true)
    }

    /// Whether a total lies between the least and the most that some terms can give. Cells that see
    /// each other cannot all take the same extreme.
    fn may_reach(&self, terms: &[(Cell, i32)], total: i32, digits: &Digits) -> bool {
        let (mut least, mut most, mut counted) = (0, 0, CellSet::EMPTY);
        for &(first, factor) in terms {
            if counted.contains(first) {
                continue;
            }
            let is_open = |cell: Cell| digits[cell.index()].len() > 1;
            let mut group = CellSet::from(first);
            for &(cell, _) in
                terms.iter().filter(|it| it.1 == factor && is_open(first) && is_open(it.0))
            {
                if !counted.contains(cell) && group.is_subset(self.layout.peers(cell)) {
                    group |= cell;
                }
            }
            counted |= group;
            let any: DigitSet = group.iter().map(|cell| digits[cell.index()]).collect();
            let spare = any.len().saturating_sub(group.len());
            let each = || group.iter().map(|cell| values(digits[cell.index()]));
            let low = each()
                .filter_map(Iterator::min)
                .sum::<i32>()
                .max(values(any).take(group.len()).sum());
            let high =
                each().filter_map(Iterator::max).sum::<i32>().min(values(any).skip(spare).sum());
            least += factor * if factor > 0 { low } else { high };
            most += factor * if factor > 0 { high } else { low };
        }
        (least..=most).contains(&total)
    }

    fn ends_well(&mut self, state: State, digits: &Digits) -> Result<bool, Flaw> {
        let is_met = |demand: &Demand| match demand {
            Demand::Set(cells, holds) => holds(cells.iter().map(|it| digits[it.index()]).collect()),
            Demand::Automaton(_, _, accepts) => accepts(state),
            _ => true,
        };
        let mut has_room = self.demands.iter().all(is_met);
        for other in &mut self.beside {
            has_room = has_room && other.go_on(0, [0; 3], digits)?;
        }
        Ok(has_room)
    }

    fn situation(&self, depth: usize, state: State, digits: &Digits) -> Situation {
        let open: CellSet = self.order[depth..].iter().copied().collect();
        let tally = |demand: &Demand| match demand {
            Demand::Sum(terms, _) => (terms.iter().filter(|(cell, _)| !open.contains(*cell)))
                .flat_map(|&(cell, factor)| {
                    Some(digits[cell.index()].first()?.get() as i32 * factor)
                })
                .sum(),
            Demand::Set(cells, _) => {
                (*cells - open).iter().map(|cell| i32::from(digits[cell.index()].0)).sum()
            }
            _ => 0,
        };
        let ahead = (open | self.watched).iter().map(|cell| digits[cell.index()]);
        (depth, state, self.demands.iter().map(tally).collect(), ahead.collect())
    }
}

fn values(digits: DigitSet) -> impl Iterator<Item = i32> {
    digits.iter().map(|digit| digit.get() as i32)
}

/// Keeps a cell's digits of which something holds. Tells whether any went.
fn keep(digits: &mut Digits, cell: Cell, holds: &dyn Fn(i32) -> bool) -> bool {
    let own = &mut digits[cell.index()];
    let kept = own.iter().filter(|it| holds(it.get() as i32)).collect();
    std::mem::replace(own, kept) != kept
}

/// Keeps the digits of two cells that have a partner in the other. Tells whether any went.
fn pair_off(digits: &mut Digits, [a, b]: [Cell; 2], holds: &dyn Fn(i32, i32) -> bool) -> bool {
    let [first, second] = [a, b].map(|cell| digits[cell.index()]);
    keep(digits, a, &|own| values(second).any(|other| holds(own, other)))
        | keep(digits, b, &|own| values(first).any(|other| holds(other, own)))
}

/// Those demands of a piece's constraint that lie within its cells. Peers see to it that cells differ.
fn demands_within(layout: &Layout, piece: &Piece) -> Result<Vec<Demand>, Flaw> {
    let all = layout.demands_of(&piece.constraint);
    let mut demands = all.ok_or_else(|| Flaw::new("the puzzle has no such constraint"))?;
    let is_within = |cell: &Cell| piece.cells.contains(*cell);
    demands.retain_mut(|demand| match demand {
        Demand::One(cell, _) => is_within(cell),
        Demand::Pairs(pairs, _) => {
            pairs.retain(|pair| pair.iter().all(is_within));
            true
        }
        Demand::Distinct(_) => false,
        Demand::Set(cells, _) => cells.is_subset(piece.cells),
        Demand::Sum(terms, _) => {
            *terms = gathered(terms.iter().copied());
            terms.iter().all(|(cell, _)| is_within(cell))
        }
        Demand::Automaton(cells, ..) => cells.iter().all(is_within),
    });
    Ok(demands)
}

/// An equation's result, once it is shown to be what its houses and sums leave.
fn derived(layout: &Layout, equation: &Equation) -> Result<Demand, Flaw> {
    require(equation.houses.is_subset(layout.houses()), "no such house")?;
    let cells = equation.houses.iter().flat_map(|house| layout.cells_of(house));
    let mut terms: Vec<(Cell, i32)> = cells.map(|cell| (cell, 1)).collect();
    let mut total = (equation.houses.len() * (1..=layout.size()).sum::<usize>()) as i32;
    for (piece, times) in &equation.less {
        let stated = demands_within(layout, piece)?.into_iter().find_map(|demand| match demand {
            Demand::Sum(terms, total) if terms.len() == piece.cells.len() => Some((terms, total)),
            _ => None,
        });
        let (own, sum) = stated.ok_or_else(|| Flaw::new("a constraint states no such sum"))?;
        terms.extend(own.into_iter().map(|(cell, factor)| (cell, -factor * times)));
        total -= sum * times;
    }
    let terms = gathered(terms);
    let agrees = terms == gathered(equation.leaves.terms.iter().copied());
    require(agrees && total == equation.leaves.total, "the sums do not leave that")?;
    Ok(Demand::Sum(terms, total))
}

/// Each cell once and in order, without those that cancel.
fn gathered(terms: impl IntoIterator<Item = (Cell, i32)>) -> Vec<(Cell, i32)> {
    let (mut cells, mut factors) = (CellSet::EMPTY, [0; CELLS]);
    for (cell, factor) in terms {
        cells |= cell;
        factors[cell.index()] += factor;
    }
    let all = cells.iter().map(|cell| (cell, factors[cell.index()]));
    all.filter(|&(_, factor)| factor != 0).collect()
}
