//! Sudoku X.

use super::diagonals::diagonals;
use crate::constraint::{Constraint, ConstraintKind, Houses, Kind};
use crate::grid::{CellSet, HouseKind};
use crate::picture::{Form, Role, Shape};

impl ConstraintKind {
    /// Both diagonals hold every digit once.
    pub const X: Self = Self(&Kind {
        id: "x",
        rule: "x",
        other_names: &["diagonal", "diagonals"],
        stems: &["diagonal"],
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
        #[cfg(test)]
        examples: &[(9, "x", "1////....2", "1////....1 ........1////....1")],
        ..Kind::PLAIN
    });
}
