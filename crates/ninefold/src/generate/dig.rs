//! Takes givens out of solved grids for as long as the solution stays unique. Many grids are dug
//! side by side, so that their questions fill the solver's lanes. None is larger than 9×9.

use crate::grid::{
    Candidate, Candidates, Cell, CellSet, CornerSet, Digit, Layout, Puzzle, Rules, Solution,
};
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
    /// A full grid.
    pub fn new(
        layout: Layout,
        solution: Solution,
        untried: Vec<CellSet>,
        fewest_givens: usize,
    ) -> Self {
        let (givens, removed) = (layout.cells(), Vec::with_capacity(untried.len()));
        Self { layout, solution, givens, untried, removed, fewest_givens }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::from_solution(&self.layout, &self.solution, self.givens)
    }

    fn take_out(&mut self, orbit: CellSet) {
        self.givens -= orbit;
        self.removed.push(orbit);
    }

    /// Settles the next orbits that plainly can go or must stay, and returns the first that needs
    /// the solver.
    fn next_question(&mut self, digits: &Candidates<CornerSet>) -> Option<CellSet> {
        while let Some(orbit) = self.untried.pop() {
            let rest = CornerSet::from(self.givens - orbit);
            if !self.givens.intersects(orbit) || rest.len() < self.fewest_givens {
                continue;
            }
            let solution = &self.solution;
            let mut blanked = CornerSet::from(orbit)
                .iter()
                .filter_map(|cell| Some(Candidate::new(cell, solution.digit(cell)?)));
            if blanked.clone().all(|blank| self.is_single(digits, rest, blank)) {
                self.take_out(orbit);
            } else if !blanked.any(|blank| {
                self.can_trade_digits(digits, rest, blank)
                    || self.can_trade_lines(digits, rest, blank)
            }) {
                return Some(orbit);
            }
        }
        None
    }

    /// Whether `givens` alone make the candidate a naked or a hidden single.
    fn is_single(
        &self,
        digits: &Candidates<CornerSet>,
        givens: CornerSet,
        Candidate { cell, digit }: Candidate,
    ) -> bool {
        let layout = &self.layout;
        let seen = givens & layout.peers(cell);
        if (layout.digits() - digit).iter().all(|other| digits[other].intersects(seen)) {
            return true;
        }
        let blocked = (digits[digit] & givens)
            .iter()
            .fold(givens | cell, |blocked, given| blocked | layout.peers(given));
        layout
            .houses_in_order(cell)
            .iter()
            .any(|&house| CornerSet::from(layout.cells_of(house)).is_subset(blocked))
    }

    /// Whether the blank's digit can change places with another, in cells that are all open.
    fn can_trade_digits(
        &self,
        digits: &Candidates<CornerSet>,
        givens: CornerSet,
        blank: Candidate,
    ) -> bool {
        let seen = givens & self.layout.peers(blank.cell);
        let is_open = |other: &Digit| !digits[*other].intersects(seen);
        (self.layout.digits() - blank.digit).iter().filter(is_open).any(|other| {
            let both = digits[blank.digit] | digits[other];
            let (mut linked, mut followed) = (CornerSet::from(blank.cell), CornerSet::EMPTY);
            while let Some(cell) =
                (linked - followed).first().filter(|_| !linked.intersects(givens))
            {
                followed |= cell;
                linked |= both & self.layout.peers(cell);
            }
            !linked.intersects(givens)
        })
    }

    /// Whether the blank's row or column can trade some open cells with a line beside it.
    fn can_trade_lines(
        &self,
        digits: &Candidates<CornerSet>,
        givens: CornerSet,
        blank: Candidate,
    ) -> bool {
        let (layout, cell) = (&self.layout, blank.cell);
        // Any further house could be spoilt by the trade.
        let (&[block, row, column], Rules::CLASSIC) =
            (layout.houses_in_order(cell), layout.rules())
        else {
            return false;
        };
        let open = CornerSet::from(layout.cells_of(block)) - givens - cell;
        [(row, column), (column, row)].into_iter().any(|(along, across)| {
            (open & layout.cells_of(across)).iter().any(|partner| {
                // Each digit that comes into the line pushes its twin out, until the blank's returns.
                let mut incoming = self.solution.digit(partner);
                while let Some(digit) = incoming.filter(|digit| *digit != blank.digit) {
                    incoming = ((digits[digit] - givens) & layout.cells_of(along))
                        .first()
                        .map(|twin| Cell::from_index(twin.index() + partner.index() - cell.index()))
                        .filter(|opposite| !givens.contains(*opposite))
                        .and_then(|opposite| self.solution.digit(opposite));
                }
                incoming.is_some()
            })
        })
    }
}

/// Digs each grid to its end. The answers are only yes or no, so they are the same on any back end.
pub(super) fn dig_all(solver: &mut Solver, digs: &mut [Dig]) {
    let digits: Vec<Candidates<CornerSet>> =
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
