//! X: both diagonals are houses.

use serde_json::Value;

use super::meaning::EveryDigitOnce;
use super::{Automaton, Constraint, Houses, Kind, Lowering};
use crate::grid::{Cell, CellSet, HouseKind};
use crate::picture::{Form, Role, Shape};

const KEYS: &[&str] = &["diagonal+", "diagonal-"];

pub(super) const KIND: Kind = Kind {
    id: "x",
    name: "X",
    other_names: &["diagonal", "diagonals"],
    sentence: "Each diagonal holds every digit once.",
    houses: Houses {
        kind: HouseKind::Diagonal,
        noun: "marked diagonal",
        name: |house| {
            if house.number() == 1 { "the main diagonal" } else { "the anti-diagonal" }.to_owned()
        },
    },
    build: Some(|size| Ok(Box::new(Diagonals { size }))),
    fpuzzles_keys: KEYS,
    read_fpuzzles: |document| {
        let has_both = KEYS.iter().all(|&key| crate::format::is_set(&document[key]));
        has_both.then_some(()).ok_or(" without the other diagonal")
    },
};

struct Diagonals {
    size: usize,
}

impl Diagonals {
    fn cells(&self) -> [CellSet; 2] {
        let falling = (0..self.size).map(|step| Cell::at(step, step));
        let rising = (0..self.size).map(|step| Cell::at(step, self.size - 1 - step));
        [falling.collect(), rising.collect()]
    }
}

impl Constraint for Diagonals {
    fn meaning(&self) -> Vec<Box<dyn Automaton>> {
        let grid = CellSet::rectangle(0, 0, self.size, self.size);
        let falling = grid.iter().filter(|cell| cell.row() == cell.col());
        let rising = grid.iter().filter(|cell| cell.row() + cell.col() == self.size + 1);
        [falling.collect(), rising.collect()].map(EveryDigitOnce::of).into()
    }

    fn lower(&self, into: &mut Lowering) {
        into.add_houses(HouseKind::Diagonal, self.cells());
    }

    fn shapes(&self) -> Vec<Shape> {
        let side = self.size as f32;
        let lines = vec![[(0.0, 0.0), (side, side)], [(side, 0.0), (0.0, side)]];
        let forms = [Form::Fill(self.cells().into_iter().collect()), Form::Lines(lines)];
        forms.map(|form| Shape { role: Role::ExtraLine, form }).into()
    }

    fn write_fpuzzles(&self, document: &mut Value) {
        KEYS.iter().for_each(|&key| document[key] = true.into());
    }
}
