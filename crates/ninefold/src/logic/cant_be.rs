//! A cell's can't-be list: the digits ruled out so far, each with its cause.

use crate::constraint::ConstraintKind;
use crate::grid::{Candidate, Cell, CellSet, Digit, House, Position};
use crate::proof::Step;

/// What rules a digit out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Another cell of the house holds the digit.
    #[non_exhaustive]
    Peer {
        /// The cell that holds it.
        cell: Cell,
        /// The house that the two cells share.
        house: House,
    },
    /// The cell itself holds this other digit.
    Filled(Digit),
    /// The step with this index.
    Step(usize),
    /// The position came without that candidate.
    Marks,
    /// A cell holds the digit that shares no house with this one, but a cage or the like.
    #[non_exhaustive]
    Constraint {
        /// The cell that holds it.
        cell: Cell,
        /// The kind of constraint that makes the two cells differ.
        kind: ConstraintKind,
    },
}

impl Cause {
    /// The other cell whose digit it is.
    pub(crate) fn holder(self) -> Option<Cell> {
        match self {
            Self::Peer { cell, .. } | Self::Constraint { cell, .. } => Some(cell),
            _ => None,
        }
    }
}

/// The digits that `cell` cannot be in `position`, which `steps` led to.
pub fn cant_be(position: &Position, cell: Cell, steps: &[Step]) -> Vec<(Digit, Cause)> {
    let layout = position.layout();
    let cause = |digit: Digit| {
        let holders: CellSet =
            layout.peers(cell).iter().filter(|&peer| position.digit(peer) == Some(digit)).collect();
        let houses = holders
            .iter()
            .filter_map(|peer| Some((peer, layout.shared_house(CellSet::from(peer) | cell)?)));
        let peer = houses.max_by_key(|(_, house)| (house.is_line(), *house));
        let parted = |peer| {
            let kind = layout.parting(CellSet::from(peer) | cell)?.kind();
            Some(Cause::Constraint { cell: peer, kind })
        };
        let step =
            || steps.iter().position(|step| step.remove.contains(&Candidate::new(cell, digit)));
        peer.map(|(cell, house)| Cause::Peer { cell, house })
            .or_else(|| holders.iter().find_map(parted))
            .or_else(|| position.digit(cell).map(Cause::Filled))
            .or_else(|| step().map(Cause::Step))
            .unwrap_or(Cause::Marks)
    };
    let possible = position.digit(cell).map_or(position.candidates(cell), Into::into);
    (layout.digits() - possible).iter().map(|digit| (digit, cause(digit))).collect()
}
