//! What constraints demand, as small automata over their cells.

use crate::grid::{Cell, CellSet, Digit, Layout, Solution};

/// Reads the digits of its cells in order, starting from state 0.
pub(crate) trait Automaton {
    fn cells(&self) -> Vec<Cell>;

    /// The state after a digit; none if no filling that starts this way is accepted.
    fn next(&self, state: u32, digit: Digit) -> Option<u32>;

    fn accepts(&self, state: u32) -> bool;
}

/// The cells hold the digits from 1 to their number, each once.
pub(super) struct EveryDigitOnce(CellSet);

impl EveryDigitOnce {
    pub fn of(cells: CellSet) -> Box<dyn Automaton> {
        Box::new(Self(cells))
    }
}

impl Automaton for EveryDigitOnce {
    fn cells(&self) -> Vec<Cell> {
        self.0.iter().collect()
    }

    fn next(&self, seen: u32, digit: Digit) -> Option<u32> {
        Some(seen | 1 << digit.index()).filter(|&now| now != seen)
    }

    fn accepts(&self, seen: u32) -> bool {
        seen + 1 == 1 << self.0.len()
    }
}

impl Layout {
    /// Whether a full grid does what every constraint means.
    pub(crate) fn is_met_by(&self, solution: &Solution) -> bool {
        self.constraints().flat_map(|(_, constraint)| constraint.meaning()).all(|automaton| {
            let read = |state, cell| automaton.next(state, solution.digit(cell)?);
            let end = automaton.cells().into_iter().try_fold(0, read);
            end.is_some_and(|state| automaton.accepts(state))
        })
    }
}
