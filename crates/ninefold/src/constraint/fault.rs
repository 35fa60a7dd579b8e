//! Why a constraint cannot stand on a grid.

use super::{Constraint, ConstraintKind, Kind, Numbers, OnGrid, Placing};
use crate::grid::{Cell, CellSet};
use crate::words::{counted, list};

/// The largest number that a constraint takes.
const LARGEST_NUMBER: u16 = 9999;

/// A faulty constraint, or text that is none. The message names the constraint and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConstraintError(pub(crate) String);

impl ConstraintKind {
    /// For a puzzle that names its rule, but does not say where that holds.
    pub(crate) fn missing(self) -> ConstraintError {
        let Kind { rule, noun, .. } = self.0;
        ConstraintError(format!("the rule {rule} is named, but no {noun} is given"))
    }
}

impl Constraint {
    /// What to call it: "the cage at r1c1".
    pub(crate) fn name(&self) -> String {
        let noun = self.kind.0.noun;
        match self.cells().first() {
            _ if self.kind.0.placing == Placing::Grid => format!("the {noun} rule"),
            Some(cell) => format!("the {noun} at {cell}"),
            None => format!("the {noun} without cells"),
        }
    }

    /// The limits bound the time and memory that a layout takes to build.
    pub(crate) fn check_amount(all: &[Self]) -> Result<(), ConstraintError> {
        let cells: usize = all.iter().flat_map(Self::parts).map(<[Cell]>::len).sum();
        let fault = if all.len() > Self::MOST {
            format!("there are more constraints than the limit of {}", Self::MOST)
        } else if cells > Self::MOST_CELLS {
            format!("the constraints list more cells than the limit of {}", Self::MOST_CELLS)
        } else {
            return Ok(());
        };
        Err(ConstraintError(fault))
    }

    pub(crate) fn impossible(&self, size: usize) -> ConstraintError {
        let cells = counted(self.all_cells().count(), "cell");
        let numbers = match self.numbers[..] {
            [] => String::new(),
            _ => format!(" and is marked {}", list(&self.numbers, "and")),
        };
        let name = self.name();
        ConstraintError(format!(
            "no digits from 1 to {size} fit {name}, which has {cells}{numbers}"
        ))
    }
}

impl OnGrid<'_> {
    /// Whether its cells and numbers are of the sort that its kind takes.
    pub fn check(self) -> Result<(), ConstraintError> {
        let cells = || self.constraint.all_cells();
        let size = self.size;
        let fault = if let Some(cell) = cells().find(|cell| cell.row().max(cell.col()) > size) {
            format!("has the cell {cell}, which is off the {size}×{size} grid")
        } else if cells().count() > 2 * size * size {
            format!("has more than the limit of {} cells", 2 * size * size)
        } else if self.constraint.numbers.iter().any(|&number| number > LARGEST_NUMBER) {
            format!("has a number above the limit of {LARGEST_NUMBER}")
        } else if let Some(wanted) = self.wanted_cells().or_else(|| self.wanted_numbers()) {
            format!("takes {wanted}")
        } else if let Some(objection) = (self.kind().objection)(self) {
            objection.to_owned()
        } else {
            return Ok(());
        };
        Err(ConstraintError(format!("{} {fault}", self.constraint.name())))
    }

    /// Whether no cell stands twice in its first part.
    pub fn is_simple(self) -> bool {
        self.cells().iter().copied().collect::<CellSet>().len() == self.cells().len()
    }

    /// What it should have, if it does not.
    fn wanted_cells(self) -> Option<&'static str> {
        let (cells, further) = (self.cells(), &self.constraint.parts[1..]);
        let is_from = |steps: &[(isize, isize)]| {
            let from_first = steps.iter().map(|&step| self.step(*cells.first()?, step));
            from_first.eq(cells.iter().copied().map(Some))
        };
        let crosses = |steps: [(isize, isize); 4]| {
            steps.into_iter().any(|step @ (down, across)| {
                let start = cells.first().filter(|&&it| self.step(it, (-down, -across)).is_none());
                let run = std::iter::successors(start.copied(), |&cell| self.step(cell, step));
                start.is_some() && run.eq(cells.iter().copied())
            })
        };
        let (is_right, wanted) = match self.kind().placing {
            Placing::Grid => (cells.is_empty(), "no cells"),
            Placing::Map => return None,
            Placing::Cell => (cells.len() == 1, "one cell"),
            Placing::Edge => (
                is_from(&[(0, 0), (0, 1)]) || is_from(&[(0, 0), (1, 0)]),
                "two cells that share an edge",
            ),
            Placing::Corner => {
                (is_from(&[(0, 0), (0, 1), (1, 0), (1, 1)]), "the four cells round a corner")
            }
            Placing::Area => (!cells.is_empty() && self.is_simple(), "some cells, each once"),
            Placing::Line => (!cells.is_empty(), "a line of cells"),
            Placing::Outside => {
                (crosses([(0, 1), (1, 0), (0, -1), (-1, 0)]), "a whole row or column, in order")
            }
            Placing::Slant => (
                crosses([(1, 1), (1, -1), (-1, 1), (-1, -1)]),
                "a diagonal from edge to edge, in order",
            ),
            Placing::Arrow => {
                let is_shaft = |line: &Vec<Cell>| line.len() > 1 && cells.contains(&line[0]);
                let has_number = (1..=4).contains(&cells.len()) && self.is_simple();
                return (!has_number || !further.iter().all(is_shaft))
                    .then_some("up to four cells for its number, then lines that start there");
            }
            Placing::Twins => {
                let is_twin = matches!(further, [twin] if twin.len() == cells.len());
                return (cells.is_empty() || !is_twin).then_some("two lists of as many cells");
            }
        };
        (!is_right || !further.is_empty()).then_some(wanted)
    }

    fn wanted_numbers(self) -> Option<&'static str> {
        let count = self.constraint.numbers.len();
        let (is_right, wanted) = match self.kind().numbers {
            Numbers::None => (count == 0, "no number"),
            Numbers::Optional => (count <= 1, "one number at most"),
            Numbers::One => (count == 1, "one number"),
            Numbers::Digits => ((1..=self.cells().len()).contains(&count), "up to a digit a cell"),
        };
        (!is_right).then_some(wanted)
    }
}
