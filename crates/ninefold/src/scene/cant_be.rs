//! Words for can't-be lists and hints, and the rounds in which a path is revealed.

use std::ops::Range;

use super::words::counted;
use crate::grid::Digit;
use crate::logic::{Cause, Hint};
use crate::proof::Step;

/// Why a cell cannot be `digit`. `steps` are those that a [`Cause::Step`] counts among.
pub fn cause_text(digit: Digit, cause: Cause, steps: &[Step]) -> String {
    match cause {
        Cause::Peer { cell, house } => format!("{house} has {digit} in {cell}"),
        Cause::Constraint { cell, kind } if kind.is_listed() => {
            format!("its {} has {digit} in {cell}", kind.0.noun)
        }
        Cause::Constraint { cell, kind } => {
            format!("it sees the {digit} in {cell} by the {} rule", kind.0.noun)
        }
        Cause::Filled(other) => format!("the cell holds {other}"),
        Cause::Marks => "ruled out earlier".to_owned(),
        Cause::Step(index) => {
            let Some(step) = steps.get(index) else { return format!("step {}", index + 1) };
            let placed = step
                .place
                .first()
                .map(|placed| format!(" puts {} in {}", placed.digit, placed.cell));
            match placed {
                Some(placed) => format!("step {}{placed}", index + 1),
                None => format!("step {}, {}", index + 1, step.technique.name()),
            }
        }
    }
}

/// Where a hint leads; nothing if its step is itself the placement.
pub fn hint_outlook(hint: &Hint) -> Option<String> {
    if !hint.step().place.is_empty() {
        return None;
    }
    Some(match (hint.leads_to(), hint.steps_between()) {
        (None, _) if hint.is_far_off => "The next placement is still some way off.".to_owned(),
        (None, _) => "The techniques allowed lead to no placement from here.".to_owned(),
        (Some(placed), 0) => format!("This leads to placing {} in {}.", placed.digit, placed.cell),
        (Some(placed), more) => {
            format!(
                "With {}, this leads to placing {} in {}.",
                counted(more, "more step"),
                placed.digit,
                placed.cell
            )
        }
    })
}

/// A path cut into rounds that each place a few digits.
pub fn rounds(steps: &[Step]) -> Vec<Range<usize>> {
    const DIGITS_PER_ROUND: usize = 4;
    let (mut rounds, mut start, mut placed) = (Vec::new(), 0, 0);
    for (index, step) in steps.iter().enumerate() {
        placed += step.place.len();
        if placed >= DIGITS_PER_ROUND || index + 1 == steps.len() {
            rounds.push(start..index + 1);
            (start, placed) = (index + 1, 0);
        }
    }
    rounds
}
