//! Takes givens out of solved grids for as long as the solution stays unique. Many grids are dug
//! side by side, so that their questions fill the solver's lanes.

use crate::grid::{Candidate, Candidates, CellSet, Layout, Puzzle, Solution};
use crate::search::Solver;

#[derive(Clone, Debug)]
pub(super) struct Dig {
    pub layout: Layout,
    pub solution: Solution,
    pub givens: CellSet,
    /// The orbits still to try, last first.
    pub untried: Vec<CellSet>,
    /// The orbits taken out, in order.
    pub removed: Vec<CellSet>,
    pub fewest_givens: usize,
}

impl Dig {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::from_solution(&self.layout, &self.solution, self.givens)
    }

    fn take_out(&mut self, orbit: CellSet) {
        self.givens -= orbit;
        self.removed.push(orbit);
    }

    /// Takes out the next orbits that plainly can go, and returns the first that needs the solver.
    fn next_question(&mut self, digits: &Candidates) -> Option<CellSet> {
        while let Some(orbit) = self.untried.pop() {
            let rest = self.givens - orbit;
            if rest == self.givens || rest.len() < self.fewest_givens {
                continue;
            }
            if !orbit.iter().all(|cell| {
                self.solution
                    .digit(cell)
                    .is_some_and(|digit| self.is_single(digits, rest, Candidate::new(cell, digit)))
            }) {
                return Some(orbit);
            }
            self.take_out(orbit);
        }
        None
    }

    /// Whether `givens` alone make the candidate a naked or a hidden single.
    fn is_single(
        &self,
        digits: &Candidates,
        givens: CellSet,
        Candidate { cell, digit }: Candidate,
    ) -> bool {
        let layout = &self.layout;
        let seen = layout.peers(cell) & givens;
        if (layout.digits() - digit).iter().all(|other| digits[other].intersects(seen)) {
            return true;
        }
        let blocked = (digits[digit] & givens)
            .iter()
            .fold(givens | cell, |blocked, given| blocked | layout.peers(given));
        layout.houses_in_order(cell).iter().any(|&house| layout.cells_of(house).is_subset(blocked))
    }
}

/// Digs each grid to its end. The answers are only yes or no, so they are the same on any back end.
pub(super) fn dig_all(solver: &mut Solver, digs: &mut [Dig]) {
    let digits: Vec<Candidates> =
        digs.iter().map(|dig| dig.solution.candidates().collect()).collect();
    loop {
        let questions = digs
            .iter_mut()
            .zip(&digits)
            .enumerate()
            .filter_map(|(index, (dig, digits))| Some((index, dig.next_question(digits)?)));
        let questions: Vec<(usize, CellSet)> = questions.collect();
        if questions.is_empty() {
            return;
        }
        let blankings = questions.iter().map(|&(index, orbit)| {
            (&digs[index].layout, &digs[index].solution, digs[index].givens - orbit, orbit)
        });
        for ((index, orbit), is_unique) in
            questions.iter().zip(solver.stay_unique(blankings.collect()))
        {
            if is_unique {
                digs[*index].take_out(*orbit);
            }
        }
    }
}
