//! Renban lines.

use crate::constraint::{ConstraintKind, Kind, Overlay, Placing, Spread};
use crate::picture::Hue;
use crate::words::{and, number};

impl ConstraintKind {
    /// The line holds a run of consecutive digits, in any order.
    pub const RENBAN: Self = Self(&Kind {
        id: "renban",
        rule: "renban",
        stems: &["renban"],
        noun: "renban line",
        sentence: "A renban line holds a run of consecutive digits, in any order.",
        placing: Placing::Line,
        fpuzzles: "renban",
        overlay: Some(Overlay::new("Renban", "#F067F0")),
        meaning: |on, it| {
            it.set(on.cells(), |digits| {
                let values = || digits.iter().map(|digit| digit.get());
                values().zip(values().skip(1)).all(|(lower, next)| lower + 1 == next)
            });
        },
        sign: "R",
        shapes: |on| on.coloured_line(Hue::Pink, 0.3),
        says: |_, cells| {
            format!(
                "{} lie on a renban line, and so hold a run of {} digits",
                and(cells),
                number(cells.len())
            )
        },
        spread: Some(Spread::lines(10, 3..=6, 3)),
        #[cfg(test)]
        examples: &[
            (9, "renban=r1c1-r1c3", "534", "536"),
            (9, "renban=r1c2r1c3r2c4", ".53/...4", ".53/...3 .43/...3"),
        ],
        ..Kind::PLAIN
    });
}
