//! Palindromes.

use crate::constraint::{ConstraintKind, Kind, Placing, Spread};
use crate::picture::Hue;
use crate::words::and;

impl ConstraintKind {
    /// The line reads the same both ways.
    pub const PALINDROME: Self = Self(&Kind {
        id: "palindrome",
        rule: "palindrome",
        other_names: &["palindromes"],
        stems: &["palindrome"],
        noun: "palindrome",
        sentence: "A palindrome line reads the same both ways.",
        placing: Placing::Line,
        fpuzzles: "palindrome",
        meaning: |on, it| it.pairs(on.mirrored(), |a, b| a == b),
        sign: "P",
        shapes: |on| on.coloured_line(Hue::Silver, 0.14),
        says: |_, cells| {
            format!("{} mirror each other on a palindrome, and so are equal", and(cells))
        },
        spread: Some(Spread::lines(6, 5..=7, 10)),
        #[cfg(test)]
        examples: &[(
            9,
            "palindrome=r1c2r1c3r2c4r3c4r3c5",
            ".12/...5/...21",
            ".12/...5/...12 .12/...5/...23",
        )],
        ..Kind::PLAIN
    });
}
