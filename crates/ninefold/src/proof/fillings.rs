//! Decides whether a premise can be met, by trying digits against what its constraint means.

use std::collections::HashSet;

use super::flaw::require;
use super::{Equation, Flaw, Premise, Set};
use crate::constraint::{Demand, Piece, State};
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
    dead_ends: HashSet<Situation>,
    trials: usize,
}

impl<'a> Fillings<'a> {
    pub fn new(layout: &'a Layout, of: &Premise, beside: &[Premise]) -> Result<Self, Flaw> {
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
        let watched = beside.iter().map(|premise| premise.cells(layout)).collect();
        let beside =
            beside.iter().map(|it| Self::new(layout, it, &[])).collect::<Result<_, _>>()?;
        Ok(Self { layout, order, demands, beside, watched, dead_ends: HashSet::new(), trials: 0 })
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
        let situation =
            (self.order.len() - depth > 2).then(|| self.situation(depth, state, digits));
        if situation.as_ref().is_some_and(|it| self.dead_ends.contains(it)) {
            return Ok(false);
        }
        for digit in digits[cell.index()] {
            self.trials += 1;
            require(self.trials <= TRIAL_LIMIT, "the enumeration is too long")?;
            let mut after = *digits;
            self.layout.peers(cell).iter().for_each(|peer| after[peer.index()] -= digit);
            after[cell.index()] = digit.into();
            if let Some(state) = self.enter(depth, state, digit.get() as i32, &mut after)
                && self.go_on(depth + 1, state, &after)?
            {
                return Ok(true);
            }
        }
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
        let cell = self.order[depth];
        let mut keep = |cell: Cell, holds: &dyn Fn(i32) -> bool| {
            let own = &mut digits[cell.index()];
            *own = own.iter().filter(|it| holds(it.get() as i32)).collect();
        };
        for demand in &self.demands {
            match demand {
                Demand::One(own, holds) => keep(*own, holds),
                Demand::Pairs(pairs, holds) => {
                    for &[first, second] in pairs {
                        if first == cell {
                            keep(second, &|other| holds(digit, other));
                        } else if second == cell {
                            keep(first, &|other| holds(other, digit));
                        }
                    }
                }
                Demand::Automaton(cells, next, _) if depth < cells.len() => {
                    state = next(state, depth, digit)?;
                }
                _ => {}
            }
        }
        let is_in_reach = |demand: &Demand| {
            let Demand::Sum(terms, total) = demand else { return true };
            let (mut least, mut most) = (0, 0);
            for &(cell, factor) in terms {
                let values = || digits[cell.index()].iter().map(|it| it.get() as i32 * factor);
                least += values().min().unwrap_or_default();
                most += values().max().unwrap_or_default();
            }
            (least..=most).contains(total)
        };
        let has_room = self.order.iter().all(|cell| !digits[cell.index()].is_empty());
        (has_room && self.demands.iter().all(is_in_reach)).then_some(state)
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
    let mut factors = [0; CELLS];
    terms.into_iter().for_each(|(cell, factor)| factors[cell.index()] += factor);
    let all = factors.into_iter().enumerate().map(|(at, factor)| (Cell::from_index(at), factor));
    all.filter(|&(_, factor)| factor != 0).collect()
}
