//! Arrows.

use crate::constraint::{ConstraintKind, Kind, OnGrid, Placing};
use crate::picture::motifs::{RING, disc, head, middle, pill, shortened, thin};
use crate::picture::{Form, Role, Shape};
use crate::words::and;

impl ConstraintKind {
    /// The cells spell a number, in reading order. Each further part is a line that starts in one of
    /// them, and whose other cells add to that number.
    pub const ARROW: Self = Self(&Kind {
        id: "arrow",
        rule: "arrow",
        other_names: &["arrows"],
        noun: "arrow",
        sentence: "The digits along an arrow add to the number in its circle.",
        placing: Placing::Arrow,
        fpuzzles: "arrow",
        meaning: |on, it| {
            for line in on.constraint.parts().skip(1) {
                let places = on.cells().iter().rev().zip([-1, -10, -100, -1000]);
                let shaft = line[1..].iter().map(|cell| (cell, 1));
                it.sum(shaft.chain(places).map(|(&cell, factor)| (cell, factor)), 0);
            }
        },
        sign: "A",
        shapes,
        says: |on, cells| {
            let shaft =
                on.constraint.parts().skip(1).map(|line| &line[1..]).find(|line| {
                    line.iter().all(|it| cells.contains(*it) || on.cells().contains(it))
                });
            let (shaft, bulb) = (shaft.unwrap_or_default(), and(on.cells()));
            let verb = if shaft.len() == 1 { "equals" } else { "add to" };
            let shape = if on.cells().len() == 1 { "circle" } else { "pill" };
            format!("on an arrow, {} {verb} the number in its {shape}, {bulb}", and(shaft))
        },
        ..Kind::PLAIN
    });
}

fn shapes(on: OnGrid<'_>) -> Vec<Shape> {
    let number = on.cells();
    let is_along = |step| number.windows(2).all(|pair| on.step(pair[0], step) == Some(pair[1]));
    let mut shapes = vec![match *number {
        [cell] => disc(Role::Pointer, middle(cell), RING),
        [first, .., last] if [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(is_along) => {
            pill(first, last)
        }
        _ => Shape {
            role: Role::Pointer,
            form: Form::Outline(number.iter().copied().collect(), 0.1),
        },
    }];
    for line in on.constraint.parts().skip(1) {
        let shaft = shortened(line, RING, 0.1);
        if let [.., behind, tip] = shaft[..] {
            shapes.extend([head(tip, behind, 0.16), thin(shaft)]);
        }
    }
    shapes
}
