//! German whispers.

use crate::constraint::{ConstraintKind, Kind, Numbers, Overlay, Placing, Spread};
use crate::picture::Hue;
use crate::words::and;

impl ConstraintKind {
    /// Neighbours on the line differ by at least the number, or by half of *n*, rounded up.
    pub const WHISPERS: Self = Self(&Kind {
        id: "whispers",
        rule: "whispers",
        other_names: &["whisper", "germanwhispers", "germanwhisper"],
        stems: &["germanwhisper", "whisper"],
        noun: "whispers line",
        sentence: "Neighbours on a whispers line differ by at least half the highest digit, or by its number.",
        placing: Placing::Line,
        numbers: Numbers::Optional,
        fpuzzles: "whispers",
        overlay: Some(Overlay::new("German Whispers", "#67F067")),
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
        spread: Some(Spread::lines(8, 4..=7, 4)),
        #[cfg(test)]
        examples: &[
            (9, "whispers=r1c1-r1c3", "271", "273 159"),
            (6, "whispers=r1c1r1c2", "14", "13"),
            (9, "whispers=r1c1r1c2:4", "15", "14"),
        ],
        ..Kind::PLAIN
    });
}
