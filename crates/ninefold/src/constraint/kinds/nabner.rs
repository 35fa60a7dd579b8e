//! Nabner lines.

use crate::constraint::{ConstraintKind, Kind, Overlay, Placing, Spread};
use crate::picture::Hue;
use crate::words::and;

impl ConstraintKind {
    /// No two digits of the line are equal or consecutive.
    pub const NABNER: Self = Self(&Kind {
        id: "nabner",
        rule: "nabner",
        stems: &["nabner"],
        noun: "nabner line",
        sentence: "No two digits of a nabner line are equal or consecutive.",
        placing: Placing::Line,
        fpuzzles: "nabner",
        overlay: Some(Overlay::new("Nabner", "#C9C883")),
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
        spread: Some(Spread { smallest_grid: 6, ..Spread::lines(10, 4..=4, 3) }),
        #[cfg(test)]
        examples: &[(9, "nabner=r1c2r1c3r2c4", ".15/...3", ".15/...2 .15/...1")],
        ..Kind::PLAIN
    });
}
