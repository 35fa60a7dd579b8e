//! Takes givens out of solved grids for as long as the solution stays unique. Many grids are dug
//! side by side, so that their questions fill the solver's lanes. None is larger than 9×9.

use super::shortcuts::Clues;
use crate::grid::{Board, CORNER_CELLS, Cell, CellSet, DigitSet, Layout, Puzzle, Solution};
use crate::search::{Solver, reference};

/// Cells that are given or blank together. A list of so few is quicker than a set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Orbit {
    cells: [Cell; 4],
    len: u8,
}

impl Orbit {
    pub fn of(set: CellSet) -> Self {
        let mut cells = [Cell::from_index(0); 4];
        let len = cells.iter_mut().zip(set).map(|(slot, cell)| *slot = cell).count() as u8;
        Self { cells, len }
    }

    #[inline]
    fn cells(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }

    pub fn set(&self) -> CellSet {
        self.cells().iter().copied().collect()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Dig {
    pub layout: Layout,
    pub solution: Solution,
    pub givens: CellSet,
    /// The orbits still to try, last first.
    pub untried: Vec<Orbit>,
    /// The orbits taken out, in order.
    pub removed: Vec<Orbit>,
    pub fewest_givens: usize,
}

impl Dig {
    /// A full grid.
    pub fn new(
        layout: Layout,
        solution: Solution,
        untried: Vec<Orbit>,
        fewest_givens: usize,
    ) -> Self {
        let (givens, removed) = (layout.cells(), Vec::with_capacity(untried.len()));
        Self { layout, solution, givens, untried, removed, fewest_givens }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::from_solution(&self.layout, &self.solution, self.givens)
    }
}

/// A dig under way.
struct Digger<'a> {
    layout: &'a Layout,
    solution: &'a Solution,
    /// Less those of the orbit that is being tried.
    clues: Clues<'a>,
    /// The last is the one that is being tried.
    untried: &'a mut Vec<Orbit>,
    removed: &'a mut Vec<Orbit>,
    /// How many more givens may go.
    spare: usize,
}

impl<'a> Digger<'a> {
    fn new(Dig { layout, solution, givens, untried, removed, fewest_givens }: &'a mut Dig) -> Self {
        let (clues, spare) = (
            Clues::new(layout, solution, (*givens).into()),
            givens.len().saturating_sub(*fewest_givens),
        );
        Self { layout, solution, clues, untried, removed, spare }
    }

    fn blanks(&self) -> &[Cell] {
        self.untried.last().map_or(&[], Orbit::cells)
    }

    /// Keeps the orbit out, or gives it back.
    #[inline(always)]
    fn settle(&mut self, stays_unique: bool) {
        let Some(orbit) = self.untried.pop() else { return };
        if stays_unique {
            self.spare -= orbit.cells().len();
            self.removed.push(orbit);
        } else {
            self.clues.toggle(orbit.cells());
        }
    }

    /// Settles the next orbits that plainly can go or must stay, and tells whether it has come to
    /// one that needs the solver.
    fn has_question(&mut self) -> bool {
        while let Some(&orbit) = self.untried.last() {
            if orbit.cells().len() > self.spare || !self.clues.givens.contains(orbit.cells[0]) {
                self.untried.pop();
                continue;
            }
            self.clues.toggle(orbit.cells());
            match self.clues.stay_unique(orbit.cells()) {
                Some(stays_unique) => self.settle(stays_unique),
                None => return true,
            }
        }
        false
    }

    /// The grid without the orbit. A lone cell may also be denied its digit, since any other
    /// solution must differ there, and that is quicker to ask.
    fn write_question(&self, masks: &mut [u16], is_denied: bool) {
        masks[..CORNER_CELLS].copy_from_slice(&self.clues.masks);
        if let (&[cell], true) = (self.blanks(), is_denied) {
            masks[cell.index()] ^= DigitSet::from(self.clues.digit(cell)).0;
        }
    }

    fn stays_unique_slowly(&self) -> bool {
        let puzzle = Puzzle::from_solution(self.layout, self.solution, self.clues.givens.into());
        let solutions =
            reference::solutions(self.layout, Board::new(&puzzle), 2, reference::PATIENCE);
        solutions.is_ok_and(|solutions| solutions.len() == 1)
    }
}

/// Digs each grid to its end. The answers are only yes or no, so they are the same on any back end.
pub(super) fn dig_all(solver: &mut Solver, digs: &mut [Dig]) {
    let mut diggers = Vec::from_iter(digs.iter_mut().map(Digger::new));
    let (mut open, mut counts) = (Vec::from_iter(&mut diggers), Vec::new());
    while !open.is_empty() {
        open.retain_mut(|digger| digger.has_question());
        for alike in open.chunk_by_mut(|a, b| a.layout == b.layout) {
            let are_lone = alike.iter().all(|digger| digger.blanks().len() == 1);
            let limit = if are_lone { 1 } else { 2 };
            let write =
                |masks: &mut [u16], index: usize| alike[index].write_question(masks, are_lone);
            solver.in_lanes(alike[0].layout, alike.len(), &write, limit, &mut |it| {
                counts.push(it.count)
            });
            for (digger, count) in alike.iter_mut().zip(counts.drain(..)) {
                digger.settle(count.map_or_else(|| digger.stays_unique_slowly(), |it| it < limit));
            }
        }
    }
    let left = Vec::from_iter(diggers.iter().map(|digger| digger.clues.givens));
    digs.iter_mut().zip(left).for_each(|(dig, givens)| dig.givens = givens.into());
}
