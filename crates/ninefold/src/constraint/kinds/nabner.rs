//! Nabner lines.

use crate::constraint::{ConstraintKind, Kind, Placing};
use crate::picture::Hue;
use crate::words::and;

impl ConstraintKind {
    /// No two digits of the line are equal or consecutive.
    pub const NABNER: Self = Self(&Kind {
        id: "nabner",
        rule: "nabner",
        noun: "nabner line",
        sentence: "No two digits of a nabner line are equal or consecutive.",
        placing: Placing::Line,
        fpuzzles: "nabner",
        colour: Some("#C9C883"),
        meaning: |on, it| {
            it.set(on.cells(), |digits| {
                let values = || digits.iter().map(|digit| digit.get());
                values().zip(values().skip(1)).all(|(lower, next)| lower + 1 < next)
            });
        },
        sign: "N",
        shapes: |on| on.coloured_line(Hue::Yellow, 0.25),
        says: |_, cells| {
            format!(
                "{} lie on a nabner line, so no two of them are equal or consecutive",
                and(cells)
            )
        },
        ..Kind::PLAIN
    });
}
