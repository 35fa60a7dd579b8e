use std::fmt;
use std::str::FromStr;

use crate::grid::{Cell, CellSet, Layout};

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
        let is_whole = |orbit: &CellSet| orbit.is_subset(givens) || !orbit.intersects(givens);
        let holds = |symmetry: &Self| symmetry.orbits(layout).iter().all(is_whole);
        Self::ALL.iter().filter(|&&symmetry| symmetry != Self::None).any(holds)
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
        let orbit = |cell| {
            (
                cell,
                std::iter::successors(Some(cell), |&cell| Some(self.image(cell, layout.size())))
                    .take(4)
                    .collect::<CellSet>(),
            )
        };
        layout
            .cells()
            .iter()
            .map(orbit)
            .filter(|(cell, orbit)| orbit.first() == Some(*cell))
            .map(|(_, orbit)| orbit)
            .collect()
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
