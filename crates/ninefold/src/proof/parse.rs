//! Reads steps from anywhere. Nothing here is trusted, and nothing is judged: that is left to the
//! checker. Lists and numbers are only kept small enough for its arithmetic.

use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;

use super::{Premise, Proof, Reason, Set, Step, Truth};
use crate::constraint::{Constraint, ConstraintError, Equation, Lowered, Piece, Sum};
use crate::grid::{CELLS, Cell, CellSet, Digit, DigitSet, House, Layout};

/// Why a text is no [`Step`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseStepError(String);

impl FromStr for Step {
    type Err = ParseStepError;

    fn from_str(json: &str) -> Result<Self, ParseStepError> {
        serde_json::from_str(json).map_err(|error| ParseStepError(error.to_string()))
    }
}

/// A set, a truth or a premise. They share their kinds, so one reader names every fault.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Kinded {
    Cell { cell: Cell },
    House { house: House, digit: Digit },
    Locked { cells: CellSet, digit: Digit },
    Deadly { pairs: Vec<(Cell, Vec<Digit>)> },
    Impossible { cells: CellSet, digits: Vec<Digit> },
    Constraint(Stated),
    Sum { houses: Vec<House>, less: Vec<(Stated, i8)>, leaves: Leaves },
}

#[derive(Deserialize)]
pub(super) struct Stated {
    constraint: String,
    cells: CellSet,
}

#[derive(Deserialize)]
pub(super) struct Leaves {
    terms: Vec<(Cell, i8)>,
    total: i16,
}

impl Stated {
    fn piece(self) -> Result<Arc<Piece>, ConstraintError> {
        let (constraint, lowered) =
            (Arc::new(self.constraint.parse()?), Lowered::Pairs(Vec::new()));
        Ok(Arc::new(Piece { constraint, cells: self.cells, lowered }))
    }
}

impl TryFrom<Kinded> for Set {
    type Error = &'static str;

    fn try_from(kinded: Kinded) -> Result<Self, &'static str> {
        match kinded {
            Kinded::Cell { cell } => Ok(Self::cell(cell)),
            Kinded::House { house, digit } => Ok(Self::house(house, digit)),
            _ => Err("that kind cannot stand there"),
        }
    }
}

impl TryFrom<Kinded> for Truth {
    type Error = &'static str;

    fn try_from(kinded: Kinded) -> Result<Self, &'static str> {
        Ok(match kinded {
            Kinded::Locked { cells, digit } => Self::Locked { cells, digit },
            Kinded::Deadly { pairs } if pairs.len() > CELLS => return Err("too many pairs"),
            Kinded::Deadly { pairs } => {
                let pair = |(cell, digits)| (cell, DigitSet::from_iter::<Vec<Digit>>(digits));
                Self::Deadly { pairs: pairs.into_iter().map(pair).collect() }
            }
            Kinded::Impossible { cells, digits } => {
                Self::Impossible { cells, digits: digits.into_iter().collect() }
            }
            set => Self::Set(set.try_into()?),
        })
    }
}

impl TryFrom<Kinded> for Premise {
    type Error = Box<dyn std::error::Error>;

    fn try_from(kinded: Kinded) -> Result<Self, Self::Error> {
        Ok(match kinded {
            Kinded::Constraint(stated) => Self::Stated(stated.piece()?),
            Kinded::Sum { houses, less, leaves: Leaves { terms, total } } => {
                if less.len() > Constraint::MOST || terms.len() > CELLS {
                    return Err("a sum has too many parts".into());
                }
                let taken = |(stated, times): (Stated, i8)| Ok((stated.piece()?, times.into()));
                let terms = terms.into_iter().map(|(cell, factor)| (cell, factor.into())).collect();
                Self::Derived(Arc::new(Equation {
                    houses: houses.into_iter().collect(),
                    less: less.into_iter().map(taken).collect::<Result<_, ConstraintError>>()?,
                    leaves: Sum { terms, total: total.into() },
                }))
            }
            set => Self::Set(set.try_into()?),
        })
    }
}

impl Step {
    /// Gives its premises the layout's own pieces, whose lowering the sentences need and no text
    /// holds. None if it cuts a constraint in another way.
    pub(crate) fn bind(&mut self, layout: &Layout) -> Option<()> {
        match &mut self.proof {
            Proof::Unsupported { of, beside } => {
                beside.iter_mut().chain([of]).try_for_each(|premise| premise.bind(layout))
            }
            Proof::Graph(graph) => {
                graph.branches.iter_mut().flatten().try_for_each(|node| match &mut node.reason {
                    Reason::Unsupported(premise) => premise.bind(layout),
                    Reason::Step(step) => Arc::make_mut(step).bind(layout),
                    _ => Some(()),
                })
            }
            _ => Some(()),
        }
    }
}

impl Premise {
    fn bind(&mut self, layout: &Layout) -> Option<()> {
        let own =
            |piece: &Arc<Piece>| layout.pieces().all.iter().find(|own| *own == piece).cloned();
        match self {
            Self::Stated(piece) => *piece = own(piece)?,
            Self::Derived(equation) => {
                let less = equation.less.iter().map(|(piece, times)| Some((own(piece)?, *times)));
                let (houses, leaves) = (equation.houses, equation.leaves.clone());
                *equation =
                    Arc::new(Equation { houses, less: less.collect::<Option<_>>()?, leaves });
            }
            Self::Set(_) => {}
        }
        Some(())
    }
}
