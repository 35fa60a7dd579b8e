//! For each digit that a cell cannot be, only the steps that rule it out.

use super::ledger::Ledger;
use super::{Cause, cant_be, explanation};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Position};
use crate::proof::Step;
use crate::sorting::Sort;

/// The answer to "why can this cell not be that digit?", from [`Explainer::why`](crate::Explainer::why).
#[derive(Clone, Debug)]
pub struct Why {
    start: Position,
    cell: Cell,
    steps: Vec<Step>,
    exclusions: Vec<Exclusion>,
    remaining: DigitSet,
}

/// Why one digit is ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exclusion {
    digit: Digit,
    cause: Cause,
    steps: Vec<usize>,
}

impl Exclusion {
    /// The digit.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// What rules it out in the end. A [`Cause::Step`] is an index into [`Why::steps`].
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The indices in [`Why::steps`] of the steps that it takes; none if the position shows it.
    pub fn steps(&self) -> &[usize] {
        &self.steps
    }
}

impl Why {
    /// Cuts from `path` the steps that rule `digits` out of `cell`.
    pub(super) fn from_path(start: &Position, cell: Cell, digits: DigitSet, path: &[Step]) -> Self {
        let (ledger, board) = Ledger::of_path(start.layout(), &start.board, path);
        let wrong = (start.candidates(cell) & digits)
            .iter()
            .filter(|&digit| board.value(cell) != Some(digit));
        let needs: Vec<(Digit, &[usize])> = wrong
            .filter_map(|digit| {
                Some((
                    digit,
                    ledger
                        .needed_for(ledger.cheapest_against(Candidate::new(cell, digit), &board)?),
                ))
            })
            .collect();
        let used: Vec<usize> = (0..path.len())
            .filter(|index| needs.iter().any(|(_, needed)| needed.contains(index)))
            .collect();

        let at_once =
            cant_be(start, cell, &[]).into_iter().filter(|(digit, _)| digits.contains(*digit));
        let mut exclusions: Vec<Exclusion> =
            at_once.map(|(digit, cause)| Exclusion { digit, cause, steps: Vec::new() }).collect();
        for (digit, needed) in needs {
            let steps: Vec<usize> =
                (0..used.len()).filter(|&index| needed.contains(&used[index])).collect();
            exclusions.extend(steps.last().map(|&last| Exclusion {
                digit,
                cause: Cause::Step(last),
                steps: steps.clone(),
            }));
        }
        exclusions.sort_short_by_key(|exclusion| exclusion.digit);
        let remaining = digits - exclusions.iter().map(Exclusion::digit).collect::<DigitSet>();
        let steps = used.iter().map(|&index| ledger.step(index).clone()).collect();
        Self { start: start.clone(), cell, steps, exclusions, remaining }
    }

    /// The cell asked about.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The position asked about.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Every step that some digit needs, in an order in which they can be taken.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Each step with the position that it starts from.
    pub fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        explanation::walk(&self.start, &self.steps)
    }

    /// The digits ruled out, lowest first.
    pub fn exclusions(&self) -> &[Exclusion] {
        &self.exclusions
    }

    /// The digits asked about that are not ruled out: the cell's true digit, and any that the
    /// allowed techniques do not reach.
    pub fn remaining(&self) -> DigitSet {
        self.remaining
    }
}
