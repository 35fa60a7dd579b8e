//! The demands of constraints as plain tables, which are all that solvers know of them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::OnGrid;
use super::meaning::{Demand, State};
use crate::grid::{Cell, CellSet, DigitSet, Layout, SIDE};

/// Each demand beyond the houses.
#[derive(Debug, Default)]
pub(crate) struct Lowering {
    pub masks: Vec<(Cell, DigitSet)>,
    /// Groups of cells that differ.
    pub distinct: Vec<CellSet>,
    pub tables: Vec<Table>,
    pub combinations: Vec<Combination>,
    pub sums: Vec<Sum>,
    pub automata: Vec<Layers>,
}

#[derive(Debug)]
pub(crate) struct Table {
    pub cells: [Cell; 2],
    /// For each digit of the first cell, those that the second may have.
    pub allowed: [DigitSet; SIDE],
}

/// Cells that differ, and hold one of these sets.
#[derive(Debug)]
pub(crate) struct Combination {
    pub cells: CellSet,
    pub sets: Vec<DigitSet>,
}

/// Digits that, each times its factor, add to a total. No cell stands twice.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Sum {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

/// An automaton, unrolled. It starts in state 0, and accepts in the one state without moves.
#[derive(Debug)]
pub(crate) struct Layers {
    /// Each cell, with the states in which it is read.
    pub cells: Vec<(Cell, Range<usize>)>,
    /// For each state, its digits and where they lead.
    pub moves: Vec<Vec<(DigitSet, u32)>>,
}

/// No digits meet the constraint, whatever the rest of the grid holds.
pub(crate) struct Impossible;

fn require(holds: bool) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(Impossible) }
}

impl Lowering {
    /// Whether it demands only that some groups hold every digit once.
    pub fn is_only_houses(&self, size: usize) -> bool {
        let Self { masks, distinct, tables, combinations, sums, automata } = self;
        let others = [masks.len(), tables.len(), combinations.len(), sums.len(), automata.len()];
        others == [0; 5] && distinct.iter().all(|cells| cells.len() == size)
    }

    pub fn add(&mut self, on: OnGrid<'_>) -> Result<(), Impossible> {
        // The houses have tables of their own.
        if on.kind().houses.is_some() {
            return Ok(());
        }
        on.all_demands().into_iter().try_for_each(|demand| self.lower(demand, on.size))
    }

    fn lower(&mut self, demand: Demand, size: usize) -> Result<(), Impossible> {
        let those = |holds: &dyn Fn(i32) -> bool| -> DigitSet {
            DigitSet::up_to(size).iter().filter(|digit| holds(digit.get() as i32)).collect()
        };
        match demand {
            Demand::One(cell, holds) => self.mask(cell, those(&holds))?,
            Demand::Pairs(pairs, holds) => {
                let row = |first| those(&|second| first < size && holds(first as i32 + 1, second));
                let allowed: [DigitSet; SIDE] = std::array::from_fn(row);
                for cells @ [first, second] in pairs {
                    require(allowed.iter().any(|digits| !digits.is_empty()))?;
                    match first == second {
                        true => self.mask(first, those(&|digit| holds(digit, digit)))?,
                        false => self.tables.push(Table { cells, allowed }),
                    }
                }
            }
            Demand::Distinct(cells) => {
                require(cells.len() <= size)?;
                self.distinct.push(cells);
            }
            Demand::Set(cells, holds) => {
                let sets: Vec<_> = sets_of(cells.len(), size).filter(|&set| holds(set)).collect();
                require(!sets.is_empty())?;
                self.distinct.push(cells);
                self.combinations.push(Combination { cells, sets });
            }
            Demand::Sum(terms, total) => {
                let sum = Sum::new(terms, total);
                let reach = |pick: fn(i32, i32) -> i32| -> i32 {
                    sum.terms.iter().map(|&(_, factor)| pick(factor, factor * size as i32)).sum()
                };
                require((reach(i32::min)..=reach(i32::max)).contains(&total))?;
                self.sums.extend(Some(sum).filter(|sum| !sum.terms.is_empty()));
            }
            Demand::Automaton(cells, next, accepts) => {
                self.automata.push(Layers::unroll(&cells, size, &next, &accepts)?);
            }
        }
        Ok(())
    }

    fn mask(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Impossible> {
        self.masks.push((cell, digits));
        require(!digits.is_empty())
    }
}

/// Every set of `count` digits up to `size`.
pub(crate) fn sets_of(count: usize, size: usize) -> impl Iterator<Item = DigitSet> {
    let next_with_as_many_bits = |&bits: &u32| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | (bits ^ carried) >> 2 >> bits.trailing_zeros())
    };
    let first = (1..=size).contains(&count).then(|| (1 << count) - 1);
    let all = std::iter::successors(first, next_with_as_many_bits);
    all.take_while(move |bits| bits >> size == 0).map(|bits| DigitSet(bits as u16))
}

impl Table {
    /// Those of each cell's `digits` that have a partner in the other.
    #[inline]
    pub fn supported(&self, layout: &Layout, digits: [DigitSet; 2]) -> [DigitSet; 2] {
        let differ = layout.peers(self.cells[0]).contains(self.cells[1]);
        let mut kept = [DigitSet::EMPTY; 2];
        for digit in digits[0] {
            let same = if differ { digit.into() } else { DigitSet::EMPTY };
            let partners = (self.allowed[digit.index()] & digits[1]) - same;
            if !partners.is_empty() {
                kept = [kept[0] | digit, kept[1] | partners];
            }
        }
        kept
    }
}

impl Sum {
    pub fn new(all: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut terms: Vec<(Cell, i32)> = Vec::new();
        for (cell, factor) in all {
            match terms.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += factor,
                None => terms.push((cell, factor)),
            }
        }
        terms.retain(|term| term.1 != 0);
        Self { terms, total }
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }
}

impl Layers {
    fn unroll(
        cells: &[Cell],
        size: usize,
        next: &dyn Fn(State, usize, i32) -> Option<State>,
        accepts: &dyn Fn(State) -> bool,
    ) -> Result<Self, Impossible> {
        /// For each digit, the state that it leads to.
        type Moves = [Option<u16>; SIDE];
        fn number<T: Ord>(known: &mut BTreeMap<T, u16>, item: T) -> u16 {
            let fresh = known.len() as u16;
            *known.entry(item).or_insert(fresh)
        }

        let (mut states, mut forwards) = (BTreeMap::from([([0; 3], 0)]), Vec::new());
        for place in 0..cells.len() {
            let (mut reached, mut layer) = (BTreeMap::new(), vec![[None; SIDE]; states.len()]);
            for (state, from) in states {
                for (digit, to) in (1..=size as i32).zip(&mut layer[usize::from(from)]) {
                    *to = next(state, place, digit).map(|to| number(&mut reached, to));
                }
            }
            forwards.push(layer);
            states = reached;
        }

        // Backwards, dead ends are dropped, and states with the same moves become one.
        let mut merged = vec![None; states.len()];
        states.into_iter().for_each(|(it, at)| merged[usize::from(at)] = accepts(it).then_some(0));
        let mut layers = Vec::new();
        for (&cell, layer) in cells.iter().zip(forwards).rev() {
            let mut distinct = BTreeMap::<Moves, u16>::new();
            let merge = |moves: Moves| {
                let moves = moves.map(|to| merged[usize::from(to?)]);
                moves.iter().any(Option::is_some).then(|| number(&mut distinct, moves))
            };
            merged = layer.into_iter().map(merge).collect();
            layers.push((cell, distinct));
        }
        require(merged == [Some(0)])?;

        let mut unrolled = Self { cells: Vec::new(), moves: Vec::new() };
        for (cell, distinct) in layers.into_iter().rev() {
            let states = unrolled.moves.len()..unrolled.moves.len() + distinct.len();
            unrolled.moves.resize(states.end, Vec::new());
            for (moves, from) in distinct {
                let own = &mut unrolled.moves[states.start + usize::from(from)];
                for (digit, to) in DigitSet::up_to(size).iter().zip(moves) {
                    let Some(to) = to.map(|to| states.end as u32 + u32::from(to)) else { continue };
                    match own.iter_mut().find(|(_, known)| *known == to) {
                        Some((digits, _)) => *digits |= digit,
                        None => own.push((digit.into(), to)),
                    }
                }
            }
            unrolled.cells.push((cell, states));
        }
        Ok(unrolled)
    }
}
