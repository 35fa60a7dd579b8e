//! The rules, and what they say of the selected cells. None of it counts as a hint.

use ninefold::internal::{Clue, capital, clues, combinations, fixed_sum};
use ninefold::{Cell, CellSet, Position};
use serde::Serialize;

use super::Session;

/// One thing that the constraints say of the selection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reading {
    /// "Cage 17, 2 cells", or "3 cells add to 12".
    pub label: String,
    /// The rule, or how the sum comes about.
    pub detail: String,
    /// The sets of digits that are left, each like "189"; none where digits may repeat, or no sum
    /// is known.
    pub combinations: Option<Vec<String>>,
}

impl Reading {
    /// All of it on one line, with the combinations in place of a rule.
    pub fn text(&self) -> String {
        let Self { label, detail, combinations } = self;
        match combinations.as_deref() {
            None => format!("{label}. {detail}"),
            Some([]) => format!("{label}. No combination is left."),
            Some(sets) => format!("{label}: {}", sets.join(" ")),
        }
    }
}

impl Session {
    /// For one cell its constraints; for several their sum, where the puzzle fixes it.
    pub fn readings(&self, selected: CellSet) -> Vec<Reading> {
        if !self.is_running() {
            return Vec::new();
        }
        let position = self.game().position();
        match selected.single() {
            Some(cell) => of_cell(&position, cell),
            None => Vec::from_iter(of_cells(&position, selected)),
        }
    }
}

fn of_cell(position: &Position, cell: Cell) -> Vec<Reading> {
    let reading = |Clue { label, sentence, cells, cage_sum }| Reading {
        label: capital(&label),
        detail: sentence.to_owned(),
        combinations: cage_sum.map(|total| written(position, cells, total)),
    };
    clues(position.layout(), cell).map(reading).collect()
}

fn of_cells(position: &Position, cells: CellSet) -> Option<Reading> {
    let sum = fixed_sum(position, cells)?;
    let differ = cells.iter().all(|cell| (cells - cell).is_subset(position.layout().peers(cell)));
    Some(Reading {
        label: format!("{} cells add to {}", cells.len(), sum.total),
        detail: capital(&format!("{}.", sum.working)),
        combinations: differ.then(|| written(position, cells, sum.total)),
    })
}

fn written(position: &Position, cells: CellSet, total: i32) -> Vec<String> {
    combinations(position, cells, total).iter().map(ToString::to_string).collect()
}
