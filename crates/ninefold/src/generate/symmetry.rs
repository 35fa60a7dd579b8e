use std::fmt;
use std::str::FromStr;

use crate::grid::{Cell, CellSet, Layout, SIDE};

/// The symmetry of a puzzle's pattern of givens, cages and clues. It parses from and displays as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry is asked for.
    None,
    /// The same after a half turn.
    #[default]
    Rotational,
    /// The same after a quarter turn.
    Quarter,
    /// The same from left to right.
    Mirror,
    /// The same across the main diagonal.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::Rotational, Self::Quarter, Self::Mirror, Self::Diagonal];

    /// The name that `--symmetry` takes.
    pub const fn name(self) -> &'static str {
        ["none", "rotational", "quarter", "mirror", "diagonal"][self as usize]
    }

    /// Whether a pattern of givens has any of the symmetries.
    pub(crate) fn is_seen_in(layout: &Layout, givens: CellSet) -> bool {
        let holds = |symmetry: &Self| symmetry.lacking(givens, layout.size()).is_empty();
        Self::ALL.iter().filter(|&&symmetry| symmetry != Self::None).any(holds)
    }

    /// A cell and its images on a grid of this side, which are given or blank together; none if the
    /// cell is off that grid.
    ///
    /// ```
    /// let orbit = ninefold::Symmetry::Rotational.orbit("r1c2".parse()?, 9);
    /// assert!(orbit.len() == 2 && orbit.contains("r9c8".parse()?));
    /// # Ok::<(), ninefold::ParseCellError>(())
    /// ```
    pub fn orbit(self, cell: Cell, size: usize) -> CellSet {
        let first = Some(cell).filter(|_| (cell.row().max(cell.col())..=SIDE).contains(&size));
        std::iter::successors(first, |&cell| Some(self.image(cell, size))).take(4).collect()
    }

    /// The further cells that `cells` need to have this symmetry, on a grid of this side.
    pub(crate) fn lacking(self, cells: CellSet, size: usize) -> CellSet {
        cells.iter().map(|cell| self.orbit(cell, size)).collect::<CellSet>() - cells
    }

    /// Where it takes a cell, on a grid of this side.
    pub(super) fn image(self, cell: Cell, size: usize) -> Cell {
        let (down, across, last) = (cell.row() - 1, cell.col() - 1, size - 1);
        match self {
            Self::None => cell,
            Self::Rotational => Cell::at(last - down, last - across),
            Self::Quarter => Cell::at(across, last - down),
            Self::Mirror => Cell::at(down, last - across),
            Self::Diagonal => Cell::at(across, down),
        }
    }

    /// The sets of cells that are given or blank together.
    pub(super) fn orbits(self, layout: &Layout) -> Vec<CellSet> {
        let starting_at = |cell| {
            Some(self.orbit(cell, layout.size())).filter(|orbit| orbit.first() == Some(cell))
        };
        layout.cells().iter().filter_map(starting_at).collect()
    }
}

/// A name that is no [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the symmetries are none, rotational, quarter, mirror and diagonal")]
#[non_exhaustive]
pub struct ParseSymmetryError;

impl FromStr for Symmetry {
    type Err = ParseSymmetryError;

    fn from_str(name: &str) -> Result<Self, ParseSymmetryError> {
        Self::ALL.iter().copied().find(|symmetry| symmetry.name() == name).ok_or(ParseSymmetryError)
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
