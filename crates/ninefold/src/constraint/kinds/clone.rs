//! Clones.

use crate::constraint::{ConstraintKind, Kind, OnGrid, Placing};
use crate::grid::Cell;
use crate::picture::motifs::{shade, text};
use crate::picture::{Form, Role, Shape, point_in};
use crate::words::and;

impl ConstraintKind {
    /// The cells agree in order with those of a second part.
    pub const CLONE: Self = Self(&Kind {
        id: "clone",
        rule: "clone",
        other_names: &["clones"],
        noun: "clone",
        sentence: "Two clones hold the same digits in the same places.",
        placing: Placing::Twins,
        fpuzzles: "clone",
        meaning: |on, it| {
            let twins = on.constraint.parts().skip(1).flatten();
            it.pairs(on.cells().iter().zip(twins).map(|(&a, &b)| [a, b]), |a, b| a == b);
        },
        sign: "K",
        shapes,
        says: |_, cells| {
            format!("{} stand in the same place of two clones, and so are equal", and(cells))
        },
        #[cfg(test)]
        examples: &[(9, "clone=r1c1r1c2/r2c4r2c5", "12/...12", "12/...21 12/...13")],
        ..Kind::PLAIN
    });
}

/// Twins share a letter. Their cells are numbered too, unless one is the other moved along.
fn shapes(on: OnGrid<'_>) -> Vec<Shape> {
    let earlier = on.earlier().filter(|other| other.kind() == ConstraintKind::CLONE).count();
    let letter = ('A'..='Z').cycle().nth(earlier).unwrap_or('A');
    let twins = || on.cells().iter().zip(on.constraint.parts().skip(1).flatten());
    let shift = |(&cell, &twin): (&Cell, &Cell)| cell.step_to(twin);
    let is_moved = twins().map(shift).all(|it| Some(it) == twins().map(shift).next());
    let mut shapes = Vec::new();
    for twin in on.constraint.parts() {
        let outline = Form::Outline(twin.iter().copied().collect(), 0.04);
        shapes.extend([shade(Role::Shaded, twin), Shape { role: Role::Shaded, form: outline }]);
        shapes.extend(twin.iter().zip(1..).map(|(&cell, place)| {
            let label = if is_moved { letter.into() } else { format!("{letter}{place}") };
            text(Role::Clue, point_in(cell, (0.8, 0.16)), 0.2, label)
        }));
    }
    shapes
}
