//! The few ways in which a premise can still be met, and what each of them rules out.

use super::Options;
use crate::grid::{Candidates, Cell, CellSet, DigitSet, Layout};
use crate::proof::Premise;

/// With more ways than this, a person would not go through them.
const MOST_WAYS: usize = 12;

/// How finely ways are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grain {
    /// By their sets of digits, where the cells all differ.
    Combination,
    /// By each cell's digit.
    Filling,
    /// By the digit of one cell, with what that leaves of the others.
    Digit(Cell),
}

#[derive(Clone, Debug)]
pub(crate) struct Way {
    pub grain: Grain,
    /// The set of digits, if it is a combination.
    pub combination: Option<DigitSet>,
    /// The options as it leaves them in the premise's own cells.
    pub left: Options,
    /// Anywhere in the grid, whether or not they are still candidates.
    pub rules_out: Candidates,
}

impl Premise {
    /// Nothing if there are too many, or none of this grain.
    pub fn ways(&self, layout: &Layout, options: &Options, grain: Grain) -> Option<Vec<Way>> {
        let cells = self.cells(layout);
        let way = |combination: Option<DigitSet>, within: CellSet, left: Options| {
            let mut rules_out = options.lost_in(&left, cells);
            for cell in options.in_doubt(cells) {
                left[cell].single().into_iter().for_each(|it| rules_out[it] |= layout.peers(cell));
            }
            for digit in combination.unwrap_or_default() {
                rules_out[digit] |= layout.common_peers(left.places(within, digit));
            }
            Way { grain, combination, left, rules_out }
        };
        let mut ways = Vec::new();
        if grain == Grain::Combination {
            let combinations = self.combinations(layout, options)?;
            // Settled cells are no part of the sets, and their digits must have left the others.
            let narrowed = self.narrowed(layout, options)?;
            let fitting = combinations.fitting(&narrowed).take(MOST_WAYS + 1);
            ways.extend(fitting.map(|(set, left)| way(Some(set), combinations.cells, left)));
        } else if let Grain::Digit(cell) = grain {
            for digit in options[cell] {
                let mut chosen = *options;
                chosen[cell] = digit.into();
                let left =
                    chosen.settle(layout, cells).and_then(|_| self.narrowed(layout, &chosen));
                ways.extend(left.map(|left| way(None, cells, left)));
            }
        } else {
            let mut steps = 8 * MOST_WAYS;
            self.fill(layout, options, &mut steps, &mut |left| ways.push(way(None, cells, left)))?;
        }
        (ways.len() <= MOST_WAYS).then_some(ways)
    }

    /// Visits each filling. Nothing if that takes more than so many `steps`.
    fn fill(
        &self,
        layout: &Layout,
        options: &Options,
        steps: &mut usize,
        visit: &mut dyn FnMut(Options),
    ) -> Option<()> {
        *steps = steps.checked_sub(1)?;
        let (cells, mut settled) = (self.cells(layout), *options);
        let Some(open) = settled.settle(layout, cells) else { return Some(()) };
        let Some(narrowed) = self.narrowed(layout, &settled) else { return Some(()) };
        let Some(cell) = open.iter().min_by_key(|&cell| narrowed[cell].len()) else {
            visit(narrowed);
            return Some(());
        };
        narrowed[cell].iter().try_for_each(|digit| {
            let mut chosen = narrowed;
            chosen[cell] = digit.into();
            self.fill(layout, &chosen, steps, visit)
        })
    }
}
