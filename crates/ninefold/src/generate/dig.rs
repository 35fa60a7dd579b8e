//! Takes givens out of solved grids for as long as the solution stays unique. Many grids are dug
//! side by side, so that their questions fill the solver's lanes. None is larger than 9×9.

use super::shortcuts::Clues;
use crate::grid::{Board, CORNER_CELLS, CellSet, CornerSet, DigitSet, Layout, Puzzle, Solution};
use crate::search::{Solver, reference};

#[derive(Clone, Debug)]
pub(super) struct Dig {
    pub layout: Layout,
    pub solution: Solution,
    pub givens: CornerSet,
    /// The orbits still to try, last first.
    pub untried: Vec<CornerSet>,
    /// The orbits taken out, in order.
    pub removed: Vec<CornerSet>,
    pub fewest_givens: usize,
}

impl Dig {
    /// A full grid.
    pub fn new(
        layout: Layout,
        solution: Solution,
        untried: Vec<CornerSet>,
        fewest_givens: usize,
    ) -> Self {
        let (givens, removed) = (layout.cells().into(), Vec::with_capacity(untried.len()));
        Self { layout, solution, givens, untried, removed, fewest_givens }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle_with(self.givens)
    }

    fn puzzle_with(&self, givens: CornerSet) -> Puzzle {
        Puzzle::from_solution(&self.layout, &self.solution, CellSet::from(givens))
    }
}

/// A dig under way.
struct Digger<'a> {
    dig: &'a mut Dig,
    /// Less those of the orbit that is being tried.
    clues: Clues,
    /// The orbit that the solver is asked about.
    asked: CornerSet,
}

impl<'a> Digger<'a> {
    fn new(dig: &'a mut Dig) -> Self {
        Self {
            clues: Clues::new(&dig.layout, &dig.solution, dig.givens),
            dig,
            asked: CornerSet::EMPTY,
        }
    }

    /// Keeps the orbit out, or gives it back.
    fn settle(&mut self, orbit: CornerSet, stays_unique: bool) {
        if stays_unique {
            self.dig.givens -= orbit;
            self.dig.removed.push(orbit);
        } else {
            self.clues.toggle(&self.dig.layout, orbit);
        }
    }

    /// Settles the next orbits that plainly can go or must stay, and tells whether it has come to
    /// one that needs the solver.
    fn has_question(&mut self) -> bool {
        while let Some(orbit) = self.dig.untried.pop() {
            let Dig { layout, givens, fewest_givens, .. } = &*self.dig;
            let rest = *givens - orbit;
            if rest == *givens || *fewest_givens > 0 && rest.len() < *fewest_givens {
                continue;
            }
            self.clues.toggle(layout, orbit);
            let Some(stays_unique) = self.clues.stay_unique(layout, orbit) else {
                self.asked = orbit;
                return true;
            };
            self.settle(orbit, stays_unique);
        }
        false
    }

    /// The grid without the orbit. A lone cell may also be denied its digit, since any other
    /// solution must differ there, and that is quicker to ask.
    fn write_question(&self, masks: &mut [u16], is_denied: bool) {
        masks[..CORNER_CELLS].copy_from_slice(&self.clues.masks);
        if let Some(cell) = self.asked.first().filter(|_| is_denied) {
            masks[cell.index()] ^= DigitSet::from(self.clues.digit(cell)).0;
        }
    }

    fn stays_unique_slowly(&self) -> bool {
        let board = Board::new(&self.dig.puzzle_with(self.dig.givens - self.asked));
        let solutions = reference::solutions(&self.dig.layout, board, 2, reference::PATIENCE);
        solutions.is_ok_and(|solutions| solutions.len() == 1)
    }
}

/// Digs each grid to its end. The answers are only yes or no, so they are the same on any back end.
pub(super) fn dig_all(solver: &mut Solver, digs: &mut [Dig]) {
    let mut diggers = Vec::from_iter(digs.iter_mut().map(Digger::new));
    let (mut open, mut counts) = (Vec::from_iter(&mut diggers), Vec::new());
    while !open.is_empty() {
        open.retain_mut(|digger| digger.has_question());
        for alike in open.chunk_by_mut(|a, b| a.dig.layout == b.dig.layout) {
            let are_lone = alike.iter().all(|digger| digger.asked.is_at_most(1));
            let limit = if are_lone { 1 } else { 2 };
            let write =
                |masks: &mut [u16], index: usize| alike[index].write_question(masks, are_lone);
            solver.in_lanes(&alike[0].dig.layout, alike.len(), &write, limit, &mut |it| {
                counts.push(it.count)
            });
            for (digger, count) in alike.iter_mut().zip(counts.drain(..)) {
                let stays_unique =
                    count.map_or_else(|| digger.stays_unique_slowly(), |it| it < limit);
                digger.settle(digger.asked, stays_unique);
            }
        }
    }
}
