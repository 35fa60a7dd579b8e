//! Arrows.

use crate::constraint::{ConstraintKind, Kind, OnGrid, Placing, Spread};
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
        stems: &["arrow"],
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
        spread: Some(Spread::lines(10, 3..=5, 7)),
        #[cfg(test)]
        examples: &[
            (
                9,
                "arrow=r1c3/r1c3r2c4r3c3",
                "..7/...4/..3 ..8/...4/..4",
                "..7/...4/..2 ..3/...7/..4",
            ),
            (9, "arrow=r1c1r1c2/r1c2-r1c4", "1257 1798", "2157 1258"),
            (9, "arrow=r1c2/r1c2r1c3r1c4/r1c2r2c2r2c3", ".514/.23", ".514/.26 .516/.23"),
        ],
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
