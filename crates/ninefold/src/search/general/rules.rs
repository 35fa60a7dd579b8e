//! Each rule takes out of its cells the digits that it cannot have there, and can later say why.
//! On solved cells it is exact.

use super::automaton::{self, Automaton};
use super::blame::Blame;
use super::combination::Combination;
use super::grid::{Grid, Outcome, bits, byte};
use super::pair::Arc;
use super::peers::Peers;
use super::places::Places;
use super::sum::{self, Sum};

#[derive(Debug)]
pub enum Rule<'a> {
    /// What one cell's digits allow in others.
    Arcs(u8, Vec<Arc>),
    Combination(Combination),
    Sum(Sum),
    Automaton(Automaton<'a>),
}

/// Room for rules to work in.
#[derive(Default)]
pub struct Scratch {
    sum: sum::Scratch,
    automaton: automaton::Scratch,
}

impl Rule<'_> {
    /// Visits the cells whose changes it must hear of.
    pub fn each_cell(&self, mut visit: impl FnMut(u8)) {
        match self {
            Self::Arcs(cell, _) => visit(*cell),
            Self::Combination(it) => it.cells.iter().copied().chain(it.choice).for_each(visit),
            Self::Sum(sum) => sum.cells().for_each(visit),
            Self::Automaton(it) => it.0.cells.iter().for_each(|(cell, _)| visit(byte(*cell))),
        }
    }

    /// What applying it costs, in a budget's units.
    #[inline]
    pub fn work(&self) -> usize {
        match self {
            Self::Arcs(_, arcs) => 1 + arcs.len() / 8,
            Self::Automaton(automaton) => 2 + automaton.0.moves.len() / 4,
            _ => 3,
        }
    }

    #[inline]
    pub fn apply(
        &self,
        grid: &mut Grid,
        peers: &Peers,
        places: &Places,
        scratch: &mut Scratch,
    ) -> Outcome {
        match self {
            Self::Arcs(from, arcs) => {
                let digits = grid.get(*from);
                arcs.iter().try_for_each(|arc| grid.keep(arc.to, arc.allowed_by(digits)))
            }
            Self::Combination(combination) => combination.apply(grid, peers, places),
            Self::Sum(sum) => sum.apply(grid, peers, &mut scratch.sum),
            Self::Automaton(automaton) => automaton.apply(grid, &mut scratch.automaton),
        }
    }

    pub fn explain(&self, blame: &mut Blame<'_>, scratch: &mut Scratch) {
        let supposed = blame.supposed;
        match self {
            Self::Arcs(from, arcs) => {
                let left = blame.options[usize::from(*from)];
                for arc in arcs.iter().filter(|arc| arc.to == supposed.cell) {
                    let removed = supposed.digits & !arc.allowed_by(left);
                    let allows = |&digit: &u16| arc.allowed_by(digit) & removed != 0;
                    blame.add(*from, bits(blame.unblamed(*from)).filter(allows).sum());
                }
            }
            Self::Combination(combination) => combination.explain(blame),
            Self::Sum(sum) => sum.explain(blame, &mut scratch.sum),
            Self::Automaton(automaton) => automaton.explain(blame, &mut scratch.automaton),
        }
    }
}
