//! Which cells differ, be it by a house or by any other rule.

use super::grid::byte;
use crate::constraint::Table;
use crate::grid::{CELLS, Cell, CellSet, Digit, Layout};

#[derive(Debug)]
pub struct Peers {
    size: usize,
    sets: [CellSet; CELLS],
    /// The same, one cell's after another's.
    lists: Vec<u8>,
    starts: [u16; 257],
}

impl Peers {
    pub fn new(layout: &Layout) -> Self {
        let mut sets = std::array::from_fn(|cell| layout.peers(Cell::from_index(cell)));
        let mut differ = |group: CellSet| {
            group.iter().for_each(|cell| sets[cell.index()] |= group - cell);
        };
        let lowering = layout.lowering();
        let same_digit = |table: &Table, digit: Digit| table.allowed[digit.index()].contains(digit);
        for table in &lowering.tables {
            if !layout.digits().iter().any(|digit| same_digit(table, digit)) {
                differ(table.cells.into_iter().collect());
            }
        }
        // Cells that agree have the same peers.
        let agrees = |table: &&Table| {
            layout.digits().iter().all(|digit| table.allowed[digit.index()] == digit.into())
        };
        for &Table { cells: [a, b], .. } in lowering.tables.iter().filter(agrees) {
            let (both, twins) = (sets[a.index()] | sets[b.index()], CellSet::from(a) | b);
            (sets[a.index()], sets[b.index()]) = (both - a, both - b);
            both.iter().for_each(|cell| sets[cell.index()] |= twins - cell);
        }
        let slots = layout.cell_slots();
        let (mut lists, mut starts) = (Vec::with_capacity(slots * 32), [0; 257]);
        for (set, next) in sets[..slots].iter().zip(&mut starts[1..]) {
            lists.extend(set.iter().map(byte));
            *next = lists.len() as u16;
        }
        starts[slots..].fill(lists.len() as u16);
        Self { size: layout.size(), sets, lists, starts }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> CellSet {
        self.sets[cell.index()]
    }

    #[inline]
    pub fn list(&self, cell: u8) -> &[u8] {
        let cell = usize::from(cell);
        &self.lists[self.starts[cell].into()..self.starts[cell + 1].into()]
    }

    #[inline]
    pub fn around(&self, cell: u8) -> CellSet {
        self.sets[usize::from(cell)]
    }

    /// All digits if the two cells differ, and otherwise none.
    #[inline]
    pub fn between(&self, a: u8, b: u8) -> u16 {
        if self.around(a).contains(Cell::from_index(b.into())) { !0 } else { 0 }
    }

    pub fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - cell).is_subset(self.of(cell)))
    }

    /// Many of these cells that all differ.
    pub fn clique_in(&self, mut choice: CellSet) -> CellSet {
        let mut clique = CellSet::EMPTY;
        while let Some(next) = choice.iter().max_by_key(|&cell| (self.of(cell) & choice).len()) {
            clique |= next;
            choice &= self.of(next);
        }
        clique
    }
}
