//! Whether a move is right, and the proof either way.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cause, Move, cant_be, explanation};
use crate::constraint::breaches;
use crate::grid::{Candidate, Cell, Digit, Layout, Position};
use crate::proof::Step;
use crate::scene::cause_text;

/// What a move is worth. It displays and serializes as one small word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MoveVerdict {
    /// It is off the grid or in a filled cell, or its digit breaks a rule at sight.
    Illegal,
    /// The solution disagrees.
    Wrong,
    /// The solution agrees.
    Right,
}

impl fmt::Display for MoveVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A move's verdict and its proof, from [`Explainer::judge`](crate::Explainer::judge).
#[derive(Clone, Debug)]
pub struct Judgement {
    pub(crate) start: Position,
    pub(crate) judged: Move,
    pub(super) verdict: MoveVerdict,
    pub(super) steps: Option<Vec<Step>>,
}

impl Judgement {
    /// The verdict.
    pub fn verdict(&self) -> MoveVerdict {
        self.verdict
    }

    /// The proof of a right move, or of the opposite of a wrong one. It is empty where the position
    /// itself shows the verdict, and where the move is not [proved](Self::is_proved).
    pub fn steps(&self) -> &[Step] {
        self.steps.as_deref().unwrap_or_default()
    }

    /// False only if the allowed techniques or the budget do not reach the move. Its verdict holds
    /// all the same.
    pub fn is_proved(&self) -> bool {
        self.steps.is_some()
    }

    /// Each step with the position that it starts from.
    pub fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        explanation::walk(&self.start, self.steps())
    }
}

/// Why the rules forbid a move, as a clause.
pub(crate) fn objection(position: &Position, judged: Move) -> Option<String> {
    let (layout, Candidate { cell, digit }) = (position.layout(), judged.candidate());
    if let why @ Some(_) = off_grid(layout, cell, Some(digit)) {
        return why;
    }
    if let Some(held) = position.digit(cell) {
        let verb =
            if position.puzzle().givens().contains(cell) { "is given as" } else { "already holds" };
        return Some(format!("{cell} {verb} {held}"));
    }
    let Move::Place(_) = judged else { return None };
    let repeat = ruled_out(position, judged).filter(|cause| cause.holder().is_some());
    repeat.map(|cause| cause_text(digit, cause, &[])).or_else(|| {
        let with_it = |other| if other == cell { Some(digit) } else { position.digit(other) };
        Some(breaches(layout, &with_it).into_iter().find(|it| it.cells.contains(cell))?.text)
    })
}

/// What has already taken a move's digit from its cell, if anything has.
pub(crate) fn ruled_out(position: &Position, judged: Move) -> Option<Cause> {
    let Candidate { cell, digit } = judged.candidate();
    Some(cant_be(position, cell, &[]).into_iter().find(|it| it.0 == digit)?.1)
}

/// Why a cell or a digit cannot be asked about, if the grid lacks it.
pub fn off_grid(layout: &Layout, cell: Cell, digit: Option<Digit>) -> Option<String> {
    let fits = layout.cells().contains(cell) && digit.is_none_or(|it| layout.digits().contains(it));
    (!fits).then(|| format!("this grid has rows, columns and digits from 1 to {}", layout.size()))
}
