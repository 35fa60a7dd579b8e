//! Constraints cut into the pieces that a step reasons with: a cage, one dot, one arrow's shaft.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::lowering::sets_of;
use super::meaning::Demand;
use super::{Area, Constraint, ConstraintKind, Equation, Layers, Lowering, OnGrid, Sum, Table};
use crate::grid::{CellSet, DigitSet, Layout};

/// All that one constraint demands within some of its cells.
#[derive(Debug, Serialize)]
pub(crate) struct Piece {
    #[serde(serialize_with = "as_text")]
    pub constraint: Arc<Constraint>,
    pub cells: CellSet,
    /// For the finders and the sentences; empty in a step that was parsed. The checker goes by the
    /// meaning instead.
    #[serde(skip)]
    pub lowered: Lowered,
}

#[derive(Debug)]
pub(crate) enum Lowered {
    Mask(DigitSet),
    Pairs(Vec<Table>),
    /// The cells differ, and hold one of these sets.
    Sets(Vec<DigitSet>),
    Sum(Sum),
    Automaton(Layers),
}

/// A layout's pieces.
#[derive(Debug, Default)]
pub(crate) struct Pieces {
    pub all: Vec<Arc<Piece>>,
    /// The groups of cells that differ, each with the constraint that says so.
    pub groups: Vec<(CellSet, Arc<Constraint>)>,
    pub areas: Vec<Area>,
    pub overlaps: Vec<Arc<Equation>>,
}

impl Piece {
    pub fn is_cage(&self) -> bool {
        self.constraint.kind() == ConstraintKind::CAGE
    }

    pub fn sum(&self) -> Option<&Sum> {
        if let Lowered::Sum(sum) = &self.lowered { Some(sum) } else { None }
    }
}

impl Pieces {
    pub fn of(layout: &Layout) -> Self {
        let mut pieces = Self::default();
        layout.on_grid().for_each(|on| pieces.add(on));
        let overlaps = Equation::overlaps(&pieces.all);
        Self { areas: Area::all(layout, &pieces.all), overlaps, ..pieces }
    }

    fn add(&mut self, on: OnGrid<'_>) {
        let mut alone = Lowering::default();
        if alone.add(on).is_err() {
            return;
        }
        let Lowering { masks, distinct, tables, combinations, sums, automata } = alone;
        let mut found: Vec<(CellSet, Lowered)> = Vec::new();
        found.extend(sums.into_iter().map(|sum| (sum.cells(), Lowered::Sum(sum))));
        found.extend(combinations.into_iter().map(|it| (it.cells, Lowered::Sets(it.sets))));
        found.extend(masks.into_iter().map(|(cell, mask)| (cell.into(), Lowered::Mask(mask))));
        for layers in automata {
            found.push((layers.cells.iter().map(|it| it.0).collect(), Lowered::Automaton(layers)));
        }
        for table in tables {
            let cells = if on.kind().is_one_piece { on.cells() } else { &table.cells };
            let cells = cells.iter().copied().collect();
            match found.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, Lowered::Pairs(tables))) => tables.push(table),
                _ => found.push((cells, Lowered::Pairs(vec![table]))),
            }
        }
        // That two cells differ takes no step: they are peers.
        for &cells in distinct.iter().filter(|cells| cells.len() > 2) {
            if found.iter().all(|(known, _)| *known != cells) {
                found.push((cells, Lowered::Sets(sets_of(cells.len(), on.size).collect())));
            }
        }

        let constraint = Arc::new(on.constraint.clone());
        let piece = |(cells, lowered)| Piece { constraint: constraint.clone(), cells, lowered };
        self.all.extend(found.into_iter().map(piece).map(Arc::new));
        self.groups.extend(distinct.into_iter().map(|cells| (cells, constraint.clone())));
    }
}

impl Layout {
    /// A constraint of this layout, on its grid.
    pub(crate) fn find(&self, constraint: &Constraint) -> Option<OnGrid<'_>> {
        self.on_grid().find(|on| on.constraint == constraint)
    }

    /// What a constraint means and implies; nothing unless it is one of this layout's.
    pub(crate) fn demands_of(&self, constraint: &Constraint) -> Option<Vec<Demand>> {
        self.find(constraint).map(OnGrid::all_demands)
    }

    /// The constraint that makes all of these cells differ.
    pub(crate) fn parting(&self, cells: CellSet) -> Option<&Constraint> {
        let group = self.pieces().groups.iter().find(|(group, _)| cells.is_subset(*group));
        group.map(|(_, constraint)| &**constraint)
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        (self.cells, &self.constraint) == (other.cells, &other.constraint)
    }
}

impl Eq for Piece {}

fn as_text<S: Serializer>(constraint: &Constraint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(constraint)
}
