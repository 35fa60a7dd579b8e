//! What a premise leaves of its cells' candidates. It may leave too much, and never too little.

mod combinations;
mod memory;
mod sum;
mod ways;

use std::ops::{Index, IndexMut};

pub(crate) use combinations::Combinations;
pub use combinations::combinations;
pub(crate) use memory::Memory;
pub(crate) use sum::OpenSum;
pub(crate) use ways::{Grain, Way};

use crate::constraint::{Layers, Lowered, Sum, Table};
use crate::grid::{Board, CELLS, Candidates, Cell, CellSet, Cells, Digit, DigitSet, Layout};
use crate::proof::{Premise, Set};

/// The digits that each cell may hold. A filled cell has its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options([DigitSet; CELLS]);

impl Options {
    pub fn of<C: Cells>(board: &Board<C>) -> Self {
        let mut options = Self([DigitSet::EMPTY; CELLS]);
        for cell in (0..C::SIDE * C::SIDE).map(Cell::from_index) {
            options[cell] = board.value(cell).map_or(board.options(cell), DigitSet::from);
        }
        options
    }

    pub fn any_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self[cell]).collect()
    }

    pub fn places(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.iter().filter(|&cell| self[cell].contains(digit)).collect()
    }

    /// Those of `cells` that have more than one digit left.
    pub fn in_doubt(&self, cells: CellSet) -> CellSet {
        cells.iter().filter(|&cell| !self[cell].is_at_most(1)).collect()
    }

    /// What `narrowed` lacks of these, in some cells.
    pub fn lost_in<C: Cells>(&self, narrowed: &Self, cells: CellSet) -> Candidates<C> {
        let mut lost = Candidates::<C>::EMPTY;
        for cell in cells {
            (self[cell] - narrowed[cell]).iter().for_each(|digit| lost[digit] |= cell);
        }
        lost
    }

    #[must_use]
    pub fn without<C: Cells>(mut self, candidates: &Candidates<C>) -> Self {
        candidates.iter().for_each(|gone| self[gone.cell] -= gone.digit);
        self
    }

    /// Keeps only these digits in a cell. Nothing if none is left.
    fn keep(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        self[cell] &= digits;
        (!self[cell].is_empty()).then_some(())
    }

    /// Takes each lone digit of `cells` from its peers among them. Gives the cells still in doubt.
    fn settle(&mut self, layout: &Layout, mut cells: CellSet) -> Option<CellSet> {
        while let Some(cell) = cells.iter().find(|&cell| self[cell].is_at_most(1)) {
            let digit = self[cell].first()?;
            cells -= cell;
            (layout.peers(cell) & cells).iter().for_each(|peer| self[peer] -= digit);
        }
        Some(cells)
    }
}

impl Index<Cell> for Options {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Options {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

impl Premise {
    /// The options without what it rules out of its own cells. Nothing if it cannot be met.
    pub fn narrowed(&self, layout: &Layout, options: &Options) -> Option<Options> {
        let mut options = *options;
        match self {
            Self::Set(Set::Cell { cell }) => _ = options[*cell].first()?,
            Self::Set(Set::House { house, digit }) => {
                options.places(layout.cells_of(*house), *digit).first()?;
            }
            Self::Derived(equation) => OpenSum::narrow(&equation.leaves, layout, &mut options)?,
            Self::Stated(piece) => match &piece.lowered {
                Lowered::Mask(digits) => options.keep(piece.cells.first()?, *digits)?,
                Lowered::Pairs(tables) => narrow_pairs(tables, layout, &mut options)?,
                Lowered::Sets(sets) => {
                    Combinations { cells: piece.cells, sets }.narrow(&mut options)?
                }
                Lowered::Sum(sum) => OpenSum::narrow(sum, layout, &mut options)?,
                Lowered::Automaton(layers) => narrow_automaton(layers, &mut options)?,
            },
        }
        Some(options)
    }

    /// The sum that it is, if it is one.
    pub fn sum(&self) -> Option<&Sum> {
        match self {
            Self::Stated(piece) => piece.sum(),
            Self::Derived(equation) => Some(&equation.leaves),
            Self::Set(_) => None,
        }
    }

    /// The sets of digits that its cells can hold, if they all differ.
    pub fn combinations(&self, layout: &Layout, options: &Options) -> Option<Combinations<'_>> {
        if let Self::Stated(piece) = self
            && let Lowered::Sets(sets) = &piece.lowered
        {
            return Some(Combinations { cells: piece.cells, sets });
        }
        OpenSum::of(self.sum()?, layout, &mut options.clone())?.combinations(layout)
    }
}

fn narrow_pairs(tables: &[Table], layout: &Layout, options: &mut Options) -> Option<()> {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for table @ &Table { cells: [first, second], .. } in tables {
            let kept = table.supported(layout, [options[first], options[second]]);
            has_changed |= tables.len() > 1 && kept != [options[first], options[second]];
            options.keep(first, kept[0])?;
            options.keep(second, kept[1])?;
        }
    }
    Some(())
}

/// A pass forwards finds the states that can be reached, and one backwards those that can end well.
fn narrow_automaton(Layers { cells, moves }: &Layers, options: &mut Options) -> Option<()> {
    let mut is_live = vec![false; moves.len() + 1];
    is_live[0] = true;
    for (cell, states) in cells {
        for state in states.clone() {
            if is_live[state] {
                for &(digits, to) in &moves[state] {
                    is_live[to as usize] |= digits.intersects(options[*cell]);
                }
            }
        }
    }
    for (cell, states) in cells.iter().rev() {
        let mut kept = DigitSet::EMPTY;
        for state in states.clone() {
            if is_live[state] {
                let onwards = moves[state].iter().filter(|&&(_, to)| is_live[to as usize]);
                let digits =
                    onwards.map(|&(digits, _)| digits).collect::<DigitSet>() & options[*cell];
                is_live[state] = !digits.is_empty();
                kept |= digits;
            }
        }
        options.keep(*cell, kept)?;
    }
    Some(())
}
