//! The forms that a proof takes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::parse::{Formed, Kinded};
use super::{Premise, Step};
use crate::grid::{Candidate, Candidates, Cell, CellSet, Cells, Digit, DigitSet, House, Layout};

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", try_from = "Kinded")]
pub(crate) enum Set {
    /// The digits of a cell.
    Cell { cell: Cell },
    /// The places of a digit in a house.
    House { house: House, digit: Digit },
}

/// Candidates of which at least one is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", try_from = "Kinded")]
pub(crate) enum Truth {
    /// The places of `digit` among cells that see each other and have too few other digits.
    Locked { cells: CellSet, digit: Digit },
    /// The candidates outside the pairs of a pattern whose digits could all be swapped, giving a
    /// second solution.
    Deadly { pairs: Vec<(Cell, DigitSet)> },
    /// The other candidates of cells that `digits` alone cannot fill.
    Impossible { cells: CellSet, digits: DigitSet },
    #[serde(untagged)]
    Set(Set),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "form", rename_all = "kebab-case", try_from = "Formed")]
pub(crate) enum Proof {
    /// One candidate is left of those that hold a truth.
    Single { of: Truth },
    /// The bases need more true candidates than the covers can give once a removed candidate is
    /// taken as true. Base candidates outside the covers (fins) must all see the removed one.
    Cover { bases: Vec<Truth>, covers: Vec<Set> },
    /// Each of some exhaustive cases leads to the conclusion or to a contradiction.
    Graph(Graph),
    /// No way of filling these cells agrees with a removed candidate.
    Enumeration { cells: CellSet },
    /// No filling of a premise's cells both agrees with a removed candidate and leaves room for
    /// each of the premises `beside` it. A placed digit is one that no such filling lacks.
    Unsupported {
        of: Premise,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        beside: Vec<Premise>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Graph {
    /// What the branches' assumptions exhaust. Without it, there are two branches, which assume
    /// that the same candidates are on and off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub among: Option<Truth>,
    pub branches: Vec<Branch>,
}

/// One case: an assumption, then what follows from it.
pub(crate) type Branch = Vec<Node>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Node {
    pub claim: Claim,
    pub reason: Reason,
    /// Earlier nodes of the branch.
    #[serde(default)]
    pub from: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Claim {
    /// At least one of these is true.
    On(Candidates),
    /// None of these is true.
    Off(Candidates),
    Contradiction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    Assumed,
    /// The candidates that go off see all those that a parent has on.
    Sees,
    /// With the parents' candidates off, this is all that is left of a truth.
    Left(Truth),
    /// One parent has on what others have off.
    Clash,
    /// A whole step, which holds once the parents' candidates are off.
    Step(Arc<Step>),
    /// Given the parents, no filling of the premise's cells agrees with what goes off; for a
    /// contradiction, there is none at all.
    Unsupported(Premise),
}

impl Set {
    pub const fn cell(cell: Cell) -> Self {
        Self::Cell { cell }
    }

    pub const fn house(house: House, digit: Digit) -> Self {
        Self::House { house, digit }
    }

    /// Its candidates on an empty grid.
    pub fn span<C: Cells>(self, layout: &Layout) -> Candidates<C> {
        match self {
            Self::Cell { cell } => Candidates::of(cell, layout.digits()),
            Self::House { house, digit } => Candidates::of(layout.cells_of(house), digit),
        }
    }
}

impl From<Set> for Truth {
    fn from(set: Set) -> Self {
        Self::Set(set)
    }
}

impl Truth {
    /// Its candidates on an empty grid.
    pub fn span<C: Cells>(&self, layout: &Layout) -> Candidates<C> {
        let outside =
            |cells: CellSet, digits: DigitSet| Candidates::of(cells, layout.digits() - digits);
        match self {
            Self::Set(set) => set.span(layout),
            Self::Locked { cells, digit } => Candidates::of(*cells, *digit),
            Self::Impossible { cells, digits } => outside(*cells, *digits),
            Self::Deadly { pairs } => pairs
                .iter()
                .fold(Candidates::EMPTY, |span, &(cell, pair)| span | outside(cell.into(), pair)),
        }
    }

    /// The candidates whose absence it may count on.
    pub fn scope<C: Cells>(&self, layout: &Layout) -> Candidates<C> {
        match self {
            Self::Locked { cells, .. } => Candidates::of(*cells, layout.digits()),
            _ => self.span(layout),
        }
    }
}

impl Proof {
    pub fn cover<B: Into<Truth>>(
        bases: impl IntoIterator<Item = B>,
        covers: impl IntoIterator<Item = Set>,
    ) -> Self {
        Self::Cover {
            bases: bases.into_iter().map(Into::into).collect(),
            covers: covers.into_iter().collect(),
        }
    }

    /// The candidates whose absence the proof may count on. It holds whatever becomes of others.
    pub fn scope<C: Cells>(&self, layout: &Layout) -> Candidates<C> {
        let mut scope = Candidates::EMPTY;
        match self {
            Self::Single { of } => scope = of.scope(layout),
            Self::Cover { bases, .. } => bases.iter().for_each(|base| scope |= base.scope(layout)),
            Self::Enumeration { cells } => scope = Candidates::of(*cells, layout.digits()),
            Self::Unsupported { of, beside } => {
                scope = beside.iter().fold(of.scope(layout), |all, it| all | it.scope(layout));
            }
            Self::Graph(graph) => {
                graph.among.iter().for_each(|truth| scope |= truth.scope(layout));
                for node in graph.branches.iter().flatten() {
                    match &node.reason {
                        Reason::Left(truth) => scope |= truth.scope(layout),
                        Reason::Step(step) => scope |= step.proof.scope(layout),
                        Reason::Unsupported(premise) => scope |= premise.scope(layout),
                        Reason::Assumed | Reason::Sees | Reason::Clash => {}
                    }
                }
            }
        }
        scope
    }
}

impl Claim {
    pub fn of(candidate: Candidate, on: bool) -> Self {
        if on { Self::On(candidate.into()) } else { Self::Off(candidate.into()) }
    }

    pub fn candidates(&self) -> Candidates {
        match self {
            Self::On(candidates) | Self::Off(candidates) => *candidates,
            Self::Contradiction => Candidates::EMPTY,
        }
    }
}

impl Node {
    pub fn assume(claim: Claim) -> Self {
        Self { claim, reason: Reason::Assumed, from: Vec::new() }
    }
}
