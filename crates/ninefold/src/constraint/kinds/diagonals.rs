//! A lone diagonal that holds every digit once.

use crate::constraint::{ConstraintKind, Kind};
use crate::grid::Cell;
use crate::picture::{Form, Point, Role, Shape};

impl ConstraintKind {
    /// The diagonal from the bottom left holds every digit once. With the other, it becomes X.
    pub const RISING_DIAGONAL: Self = Self(&Kind {
        id: "rising-diagonal",
        rule: "rising-diagonal",
        other_names: &["diagonal+"],
        noun: "rising-diagonal",
        sentence: "The diagonal from the bottom left holds every digit once.",
        fpuzzles: "diagonal+",
        meaning: |on, it| it.distinct(&diagonals(on.size)[1]),
        shapes: |on| lone([(on.size as f32, 0.0), (0.0, on.size as f32)]),
        says: |_, _| "the diagonal from the bottom left holds every digit once".to_owned(),
        #[cfg(test)]
        examples: &[(9, "rising-diagonal", "1////....1", "........1////....1")],
        ..Kind::PLAIN
    });

    /// The diagonal from the top left holds every digit once.
    pub const FALLING_DIAGONAL: Self = Self(&Kind {
        id: "falling-diagonal",
        rule: "falling-diagonal",
        other_names: &["diagonal-"],
        noun: "falling-diagonal",
        sentence: "The diagonal from the top left holds every digit once.",
        fpuzzles: "diagonal-",
        meaning: |on, it| it.distinct(&diagonals(on.size)[0]),
        shapes: |on| lone([(0.0, 0.0), (on.size as f32, on.size as f32)]),
        says: |_, _| "the diagonal from the top left holds every digit once".to_owned(),
        #[cfg(test)]
        examples: &[(9, "falling-diagonal", "........1////....1", "1////....1")],
        ..Kind::PLAIN
    });
}

/// The falling one, and the rising one.
pub(super) fn diagonals(size: usize) -> [Vec<Cell>; 2] {
    let falling = (0..size).map(|step| Cell::at(step, step));
    let rising = (0..size).map(|step| Cell::at(step, size - 1 - step));
    [falling.collect(), rising.collect()]
}

fn lone(line: [Point; 2]) -> Vec<Shape> {
    vec![Shape { role: Role::Diagonal, form: Form::Lines(vec![line]) }]
}
