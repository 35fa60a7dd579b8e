//! The rules beyond rows, columns and boxes. Each kind is one file in `kinds`, which says what it
//! means. All else here is the same for every kind.

mod area;
mod arithmetic;
mod breach;
mod clue;
mod equation;
mod fault;
pub(crate) mod fpuzzles;
mod kind;
mod kinds;
mod lowering;
mod meaning;
pub(crate) mod notation;
mod on_grid;
mod overlay;
mod piece;
mod rules;
mod spread;
#[cfg(test)]
pub(crate) mod tests;
mod tool;
mod words;

use std::cmp::Ordering;

pub(crate) use area::Area;
pub use arithmetic::{fixed_sum, sum_slip};
pub use breach::{Breach, breaches};
pub use clue::{Clue, clues, rule_sentences};
pub(crate) use equation::Equation;
pub use fault::ConstraintError;
pub use kind::ConstraintKind;
pub(crate) use kind::{Houses, Kind, Numbers, Outlook, Placing};
pub(crate) use lowering::{Layers, Lowering, Sum, Table, sets_of};
pub(crate) use meaning::{Demand, Meaning, State};
pub(crate) use on_grid::OnGrid;
use overlay::{Figure, Overlay};
pub(crate) use piece::{Lowered, Piece, Pieces};
pub use rules::Rules;
pub(crate) use spread::Spread;
pub use tool::{Gesture, Tool};
pub use words::{Key, captions, keys};

use crate::grid::Cell;
use crate::sorting::Sort;

/// One rule in one place, such as a cage or a thermometer. It is checked when it is added to a
/// layout. It parses from and displays as its part of a puzzle's line.
///
/// ```
/// use ninefold::{Cell, Constraint, ConstraintKind, Layout};
///
/// let cells: [Cell; 2] = ["r1c1".parse()?, "r1c2".parse()?];
/// let cage = Constraint::new(ConstraintKind::CAGE, cells).with_number(17);
/// assert_eq!(cage.to_string(), "cage=r1c1r1c2:17");
///
/// let layout = Layout::classic().with([cage, "thermo=r5c1-r5c4".parse()?])?;
/// assert_eq!(layout.rules().to_string(), "killer,thermo");
/// assert_eq!(layout.constraints()[1].cells().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Constraint {
    kind: ConstraintKind,
    /// Never empty.
    parts: Vec<Vec<Cell>>,
    numbers: Vec<u16>,
}

impl Constraint {
    /// The most that a layout takes. Later releases may raise this and the next.
    pub const MOST: usize = 1000;
    /// The most cells that a layout's constraints list together.
    pub const MOST_CELLS: usize = 10_000;

    /// A constraint on these cells. A kind that holds for the whole grid takes none.
    pub fn new(kind: ConstraintKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, parts: vec![cells.into_iter().collect()], numbers: Vec::new() }
    }

    /// With a further number, such as a cage's sum.
    #[must_use]
    pub fn with_number(mut self, number: u16) -> Self {
        self.numbers.push(number);
        self
    }

    /// With a further list of cells, such as an arrow's shaft.
    #[must_use]
    pub fn with_part(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.parts.push(cells.into_iter().collect());
        self
    }

    /// Its kind, whose description says what the cells and numbers stand for.
    pub fn kind(&self) -> ConstraintKind {
        self.kind
    }

    /// The cells of its first part. Most kinds have only that.
    pub fn cells(&self) -> &[Cell] {
        &self.parts[0]
    }

    /// Each of its lists of cells.
    pub fn parts(&self) -> impl Iterator<Item = &[Cell]> {
        self.parts.iter().map(Vec::as_slice)
    }

    /// Its numbers.
    pub fn numbers(&self) -> &[u16] {
        &self.numbers
    }

    fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.parts.iter().flatten().copied()
    }

    /// Constraints in the one form that a layout keeps, so that equal rules compare equal.
    pub(crate) fn tidied(mut constraints: Vec<Self>, size: usize) -> Vec<Self> {
        for Self { kind, parts, numbers } in &mut constraints {
            let unordered = kind.0.placing.unordered_parts();
            parts.iter_mut().take(unordered).for_each(|part| part.sort_short_by_key(|&cell| cell));
            numbers.sort_short_by_key(|&number| number);
        }
        for &kind in ConstraintKind::ALL {
            let Some(pieces) = kind.0.pieces.map(|pieces| pieces(size)) else { continue };
            let whole = Self::new(kind, []);
            if constraints.contains(&whole)
                || !pieces.is_empty() && pieces.iter().all(|piece| constraints.contains(piece))
            {
                constraints.retain(|constraint| !pieces.contains(constraint));
                constraints.push(whole);
            }
        }
        let mut tidied: Vec<Self> = Vec::with_capacity(constraints.len());
        for constraint in constraints {
            if let Err(place) = tidied.binary_search_by(|other| other.compare(&constraint)) {
                tidied.insert(place, constraint);
            }
        }
        tidied
    }

    fn compare(&self, other: &Self) -> Ordering {
        match self.kind == other.kind {
            true => (&self.parts, &self.numbers).cmp(&(&other.parts, &other.numbers)),
            false => self.kind.index().cmp(&other.kind.index()),
        }
    }
}
