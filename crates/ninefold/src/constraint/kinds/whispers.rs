//! German whispers.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing};
use crate::picture::Hue;
use crate::words::and;

impl ConstraintKind {
    /// Neighbours on the line differ by at least the number, or by half of *n*, rounded up.
    pub const WHISPERS: Self = Self(&Kind {
        id: "whispers",
        rule: "whispers",
        other_names: &["whisper", "germanwhispers", "germanwhisper"],
        noun: "whispers line",
        sentence: "Neighbours on a whispers line differ by at least half the highest digit, or by its number.",
        placing: Placing::Line,
        numbers: Numbers::Optional,
        fpuzzles: "whispers",
        colour: Some("#67F067"),
        meaning: |on, it| {
            let least = on.number().unwrap_or((on.highest_digit() + 1) / 2);
            it.along(on.cells(), 1, move |a, b| (a - b).abs() >= least);
        },
        sign: "W",
        shapes: |on| on.coloured_line(Hue::Green, 0.17),
        says: |on, cells| {
            format!(
                "{} are neighbours on a whispers line, so they differ by at least {}",
                and(cells),
                on.number().unwrap_or((on.highest_digit() + 1) / 2)
            )
        },
        ..Kind::PLAIN
    });
}
