//! The shapes of steps that rest on cages and other constraints.

use super::StepShape;
use crate::grid::{Cell, CellSet};
use crate::proof::{Premise, Proof};

/// A step that no filling of a premise can do without.
pub(super) struct Unsupported<'a> {
    shape: StepShape<'a>,
    of: &'a Premise,
    beside: &'a [Premise],
    cells: CellSet,
}

impl<'a> Unsupported<'a> {
    pub fn of(shape: StepShape<'a>) -> Option<Self> {
        let Proof::Unsupported { of, beside } = &shape.step.proof else { return None };
        let cells = of.cells(shape.layout);
        (!matches!(of, Premise::Set(_))).then_some(Self { shape, of, beside, cells })
    }

    pub fn is_cage(&self) -> bool {
        self.of.is_cage()
    }

    pub fn is_derived(&self) -> bool {
        matches!(self.of, Premise::Derived(_))
    }

    pub fn is_of_killer(&self) -> bool {
        self.of.is_of_killer()
    }

    /// It fills the only cell that is still in doubt.
    pub fn fills_the_last(&self) -> bool {
        let [placed] = self.shape.step.place[..] else { return false };
        let is_settled = |cell| self.shape.open.digits_in(cell).len() <= 1;
        self.beside.is_empty()
            && self.cells.contains(placed.cell)
            && (self.cells - placed.cell).iter().all(is_settled)
    }

    pub fn narrows_its_cells(&self) -> bool {
        self.removes_alone() && self.shape.step.removed().cells().is_subset(self.cells)
    }

    pub fn points_outwards(&self) -> bool {
        self.removes_alone() && !self.shape.step.removed().cells().intersects(self.cells)
    }

    pub fn clashes(&self) -> bool {
        self.shape.step.place.is_empty() && !self.beside.is_empty()
    }

    /// Its cells that are in doubt lie in one cage, which has other cells too.
    pub fn splits_a_cage(&self) -> bool {
        let is_open = |&cell: &Cell| self.shape.open.digits_in(cell).len() > 1;
        let part: CellSet = self.cells.iter().filter(is_open).collect();
        let mut cages = self.shape.layout.pieces().all.iter().filter(|piece| piece.is_cage());
        self.narrows_its_cells() && cages.any(|it| part.is_subset(it.cells) && part != it.cells)
    }

    fn removes_alone(&self) -> bool {
        self.shape.step.place.is_empty() && self.beside.is_empty()
    }
}
