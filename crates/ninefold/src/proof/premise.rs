//! What a proof may take from the puzzle's constraints.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Set;
use super::parse::Kinded;
use crate::constraint::{Equation, Piece};
use crate::grid::{Candidates, CellSet, Cells, Layout};

/// Something that the digits of some cells must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", try_from = "Kinded")]
pub(crate) enum Premise {
    #[serde(rename = "constraint")]
    Stated(Arc<Piece>),
    #[serde(rename = "sum")]
    Derived(Arc<Equation>),
    #[serde(untagged)]
    Set(Set),
}

impl Premise {
    pub fn cells(&self, layout: &Layout) -> CellSet {
        match self {
            Self::Stated(piece) => piece.cells,
            Self::Derived(equation) => equation.leaves.cells(),
            Self::Set(set) => set.span::<CellSet>(layout).cells(),
        }
    }

    /// The candidates whose absence it may count on.
    pub fn scope<C: Cells>(&self, layout: &Layout) -> Candidates<C> {
        match self {
            Self::Set(set) => set.span(layout),
            _ => Candidates::of(self.cells(layout), layout.digits()),
        }
    }

    /// As `==` for two of one list, and quicker.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Stated(a), Self::Stated(b)) => Arc::ptr_eq(a, b),
            (Self::Derived(a), Self::Derived(b)) => Arc::ptr_eq(a, b),
            _ => self == other,
        }
    }

    pub fn is_cage(&self) -> bool {
        matches!(self, Self::Stated(piece) if piece.is_cage())
    }

    /// Whether killer's players have a name for it.
    pub fn is_of_killer(&self) -> bool {
        self.is_cage() || matches!(self, Self::Derived(_))
    }
}
