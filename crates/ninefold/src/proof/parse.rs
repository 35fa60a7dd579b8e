//! Reads steps from anywhere. Nothing here is trusted, and nothing is judged: that is left to the
//! checker. Lists and numbers are only kept small enough for its arithmetic.

use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;

use super::{Branch, Graph, Premise, Proof, Reason, Set, Step, Truth};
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

/// The fields of every form of proof. Serde would read a tagged enum into a tree first, at each
/// level of nesting, and take thirty times the text's room for it.
#[derive(Deserialize)]
pub(super) struct Formed {
    form: Form,
    of: Option<Kinded>,
    bases: Option<Vec<Truth>>,
    covers: Option<Vec<Set>>,
    among: Option<Truth>,
    branches: Option<Vec<Branch>>,
    cells: Option<CellSet>,
    #[serde(default)]
    beside: Vec<Premise>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Form {
    Single,
    Cover,
    Graph,
    Enumeration,
    Unsupported,
}

/// Likewise the fields of every set, truth and premise.
#[derive(Deserialize)]
pub(super) struct Kinded {
    kind: Kind,
    cell: Option<Cell>,
    house: Option<House>,
    digit: Option<Digit>,
    cells: Option<CellSet>,
    digits: Option<Vec<Digit>>,
    pairs: Option<Vec<(Cell, [Digit; 2])>>,
    constraint: Option<String>,
    houses: Option<Vec<House>>,
    less: Option<Vec<(Stated, i8)>>,
    leaves: Option<Leaves>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Cell,
    House,
    Locked,
    Deadly,
    Impossible,
    Constraint,
    Sum,
}

#[derive(Deserialize)]
struct Stated {
    constraint: String,
    cells: CellSet,
}

#[derive(Deserialize)]
struct Leaves {
    terms: Vec<(Cell, i8)>,
    total: i16,
}

fn need<T>(field: Option<T>, name: &str) -> Result<T, String> {
    field.ok_or_else(|| format!("missing field `{name}`"))
}

fn at_most<T>(most: usize, list: Vec<T>) -> Result<std::vec::IntoIter<T>, String> {
    let is_short = list.len() <= most;
    is_short.then(|| list.into_iter()).ok_or_else(|| format!("a list has more than {most} entries"))
}

impl Stated {
    fn piece(self) -> Result<Arc<Piece>, String> {
        let constraint = self.constraint.parse().map_err(|it: ConstraintError| it.to_string())?;
        let (constraint, lowered) = (Arc::new(constraint), Lowered::Pairs(Vec::new()));
        Ok(Arc::new(Piece { constraint, cells: self.cells, lowered }))
    }
}

impl TryFrom<Formed> for Proof {
    type Error = String;

    fn try_from(it: Formed) -> Result<Self, String> {
        Ok(match it.form {
            Form::Single => Self::Single { of: need(it.of, "of")?.try_into()? },
            Form::Cover => {
                Self::Cover { bases: need(it.bases, "bases")?, covers: need(it.covers, "covers")? }
            }
            Form::Graph => {
                Self::Graph(Graph { among: it.among, branches: need(it.branches, "branches")? })
            }
            Form::Enumeration => Self::Enumeration { cells: need(it.cells, "cells")? },
            Form::Unsupported => {
                Self::Unsupported { of: need(it.of, "of")?.try_into()?, beside: it.beside }
            }
        })
    }
}

impl TryFrom<Kinded> for Set {
    type Error = String;

    fn try_from(it: Kinded) -> Result<Self, String> {
        match it.kind {
            Kind::Cell => Ok(Self::cell(need(it.cell, "cell")?)),
            Kind::House => Ok(Self::house(need(it.house, "house")?, need(it.digit, "digit")?)),
            _ => Err("that kind cannot stand there".to_owned()),
        }
    }
}

impl TryFrom<Kinded> for Truth {
    type Error = String;

    fn try_from(it: Kinded) -> Result<Self, String> {
        Ok(match it.kind {
            Kind::Locked => {
                Self::Locked { cells: need(it.cells, "cells")?, digit: need(it.digit, "digit")? }
            }
            Kind::Deadly => {
                let pairs = at_most(CELLS, need(it.pairs, "pairs")?)?;
                Self::Deadly {
                    pairs: pairs.map(|(cell, it)| (cell, DigitSet::from_iter(it))).collect(),
                }
            }
            Kind::Impossible => Self::Impossible {
                cells: need(it.cells, "cells")?,
                digits: need(it.digits, "digits")?.into_iter().collect(),
            },
            _ => Self::Set(it.try_into()?),
        })
    }
}

impl TryFrom<Kinded> for Premise {
    type Error = String;

    fn try_from(it: Kinded) -> Result<Self, String> {
        Ok(match it.kind {
            Kind::Constraint => {
                let constraint = need(it.constraint, "constraint")?;
                Self::Stated(Stated { constraint, cells: need(it.cells, "cells")? }.piece()?)
            }
            Kind::Sum => {
                let Leaves { terms, total } = need(it.leaves, "leaves")?;
                let terms = at_most(CELLS, terms)?.map(|(cell, factor)| (cell, factor.into()));
                let less = at_most(Constraint::MOST, need(it.less, "less")?)?;
                let less = less.map(|(stated, times)| Ok((stated.piece()?, times.into())));
                Self::Derived(Arc::new(Equation {
                    houses: need(it.houses, "houses")?.into_iter().collect(),
                    less: less.collect::<Result<_, String>>()?,
                    leaves: Sum { terms: terms.collect(), total: total.into() },
                }))
            }
            _ => Self::Set(it.try_into()?),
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
