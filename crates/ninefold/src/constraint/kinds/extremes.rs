//! Cells that are below or above their neighbours.

use crate::constraint::{ConstraintKind, Kind, OnGrid, Placing, Spread};
use crate::grid::Cell;
use crate::picture::motifs::{head, middle, shade, toward};
use crate::picture::{Role, Shape};
use crate::words::and;

const SPREAD: Spread = Spread::marks(12);

impl ConstraintKind {
    /// The cell is below each neighbour by an edge that is no minimum itself.
    pub const MINIMUM: Self = Self(&Kind {
        id: "minimum",
        rule: "min-max",
        noun: "minimum",
        sentence: "A cell with inward arrows is below each unmarked neighbour by an edge.",
        placing: Placing::Cell,
        fpuzzles: "minimum",
        meaning: |on, it| it.pairs(edges(on), |marked, other| marked < other),
        sign: "lo",
        shapes: |on| arrows(on, 0.37, 0.5),
        says: |on, cells| {
            let marked = on.cells()[0];
            format!("{marked} is a minimum, and so below its neighbour {}", and(cells - marked))
        },
        spread: Some(SPREAD),
        #[cfg(test)]
        examples: &[
            (9, "minimum=r2c2", ".5/634/.7 1/.3", ".5/632/.7 .2/.3 /.3/.1 /13"),
            (9, "minimum=r1c1 minimum=r1c2", "324 234", "243"),
        ],
        ..Kind::PLAIN
    });

    /// The cell is above each neighbour by an edge that is no maximum itself.
    pub const MAXIMUM: Self = Self(&Kind {
        id: "maximum",
        rule: "min-max",
        noun: "maximum",
        sentence: "A cell with outward arrows is above each unmarked neighbour by an edge.",
        placing: Placing::Cell,
        fpuzzles: "maximum",
        meaning: |on, it| it.pairs(edges(on), |marked, other| marked > other),
        sign: "hi",
        shapes: |on| arrows(on, 0.45, 0.0),
        says: |on, cells| {
            let marked = on.cells()[0];
            format!("{marked} is a maximum, and so above its neighbour {}", and(cells - marked))
        },
        spread: Some(SPREAD),
        #[cfg(test)]
        examples: &[
            (9, "maximum=r2c2", ".5/684/.7 9/.8", ".9/.8 /.89"),
            (9, "maximum=r1c1 maximum=r1c2", "786 876", "867"),
            (9, "maximum=r1c1 minimum=r1c2", "51", "34"),
        ],
        ..Kind::PLAIN
    });
}

/// The cell with each neighbour that lacks the same mark.
fn edges(on: OnGrid<'_>) -> impl Iterator<Item = [Cell; 2]> {
    let cell = on.cells()[0];
    let around = [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|step| on.step(cell, step));
    let unmarked = move |&other: &Cell| !on.has(on.constraint.kind(), &[other]);
    around.into_iter().flatten().filter(unmarked).map(move |other| [cell, other])
}

/// An arrowhead for each neighbour, with its tip and its tail so far from the middle of the cell.
fn arrows(on: OnGrid<'_>, tip: f32, tail: f32) -> Vec<Shape> {
    let heads = edges(on).map(|[cell, other]| {
        let at = |distance| toward(middle(cell), middle(other), distance, 0.0);
        head(at(tip), at(tail), 0.08)
    });
    [shade(Role::Shaded, on.cells())].into_iter().chain(heads).collect()
}
