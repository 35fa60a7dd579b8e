//! Diagonals that hold every digit once.

use crate::constraint::{Constraint, ConstraintKind, Houses, Kind};
use crate::grid::{Cell, CellSet, HouseKind};
use crate::picture::{Form, Point, Role, Shape};

impl ConstraintKind {
    /// Both diagonals hold every digit once.
    pub const X: Self = Self(&Kind {
        id: "x",
        rule: "x",
        other_names: &["diagonal", "diagonals"],
        noun: "X",
        sentence: "Each diagonal holds every digit once.",
        meaning: |on, it| diagonals(on.size).iter().for_each(|cells| it.distinct(cells)),
        houses: Some(Houses {
            kind: HouseKind::Diagonal,
            noun: "marked diagonal",
            name: |house| {
                if house.number() == 1 { "the main diagonal" } else { "the anti-diagonal" }
                    .to_owned()
            },
            cells: |on| diagonals(on.size).map(CellSet::from_iter).into(),
        }),
        pieces: Some(|_| {
            [Self::RISING_DIAGONAL, Self::FALLING_DIAGONAL]
                .map(|kind| Constraint::new(kind, []))
                .into()
        }),
        shapes: |on| {
            let side = on.size as f32;
            let lines = vec![[(0.0, 0.0), (side, side)], [(side, 0.0), (0.0, side)]];
            let cells = diagonals(on.size).into_iter().flatten().collect();
            let forms = [Form::Fill(cells), Form::Lines(lines)];
            forms.map(|form| Shape { role: Role::ExtraLine, form }).into()
        },
        ..Kind::PLAIN
    });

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
        ..Kind::PLAIN
    });
}

/// The falling one, and the rising one.
fn diagonals(size: usize) -> [Vec<Cell>; 2] {
    let falling = (0..size).map(|step| Cell::at(step, step));
    let rising = (0..size).map(|step| Cell::at(step, size - 1 - step));
    [falling.collect(), rising.collect()]
}

fn lone(line: [Point; 2]) -> Vec<Shape> {
    vec![Shape { role: Role::Diagonal, form: Form::Lines(vec![line]) }]
}
