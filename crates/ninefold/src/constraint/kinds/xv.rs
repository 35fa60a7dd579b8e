//! The marks X and V, and what their absence may mean.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing, Spread};
use crate::picture::Role;
use crate::picture::motifs::{between, disc, text};
use crate::words::and;

impl ConstraintKind {
    /// The two cells add to the number, which is 10 or 5.
    pub const XV: Self = Self(&Kind {
        id: "xv",
        rule: "xv",
        stems: &["xv"],
        noun: "X or V",
        sentence: "Digits joined by an X add to 10, and by a V to 5.",
        placing: Placing::Edge,
        numbers: Numbers::One,
        fpuzzles: "xv",
        meaning: |on, it| {
            let sum = on.number();
            it.along(on.cells(), 1, move |a, b| Some(a + b) == sum);
        },
        objection: |on| (!matches!(on.number(), Some(5 | 10))).then_some("takes the sum 10 or 5"),
        shapes: |on| {
            let (at, letter) =
                (between(on.cells()), if on.number() == Some(5) { 'V' } else { 'X' });
            vec![disc(Role::Blank, at, 0.14), text(Role::Clue, at, 0.3, letter)]
        },
        says: |on, cells| {
            let (mark, sum) = if on.number() == Some(5) { ("a V", 5) } else { ("an X", 10) };
            format!("{mark} joins {}, so they add to {sum}", and(cells))
        },
        spread: Some(Spread { negatives: &[Self::NEGATIVE_XV], ..Spread::marks(24) }),
        #[cfg(test)]
        examples: &[(9, "xv=r1c1r1c2:10", "37", "32 38"), (9, "xv=r1c1r1c2:5", "32", "37")],
        ..Kind::PLAIN
    });

    /// Neighbours by an edge that have no X or V add to neither 10 nor 5.
    pub const NEGATIVE_XV: Self = Self(&Kind {
        id: "negative-xv",
        rule: "negative-xv",
        noun: "negative-XV",
        sentence: "Neighbours by an edge add to neither 10 nor 5, unless an X or V joins them.",
        fpuzzles: "negative:xv",
        meaning: |on, it| {
            it.pairs(on.unmarked_edges(&[Self::XV]), |a, b| a + b != 10 && a + b != 5)
        },
        says: |_, cells| {
            format!(
                "{} are neighbours without an X or V, so they add to neither 10 nor 5",
                and(cells)
            )
        },
        #[cfg(test)]
        examples: &[
            (9, "negative-xv", "36", "37 3/2"),
            (9, "negative-xv xv=r1c1r1c2:10", "37", "37/2"),
        ],
        ..Kind::PLAIN
    });
}
