//! Words for can't-be lists.

use crate::grid::Digit;
use crate::logic::Cause;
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
