//! Double arrows.

use crate::constraint::{ConstraintKind, Figure, Kind, Overlay, Placing, Spread};
use crate::picture::motifs::{RING, head, middle, toward};
use crate::words::and;

impl ConstraintKind {
    /// The inner digits of the line add to the sum of its two ends.
    pub const DOUBLE_ARROW: Self = Self(&Kind {
        id: "double-arrow",
        rule: "double-arrow",
        stems: &["doublearrow"],
        noun: "double arrow",
        sentence: "The digits on a double arrow add to the sum of its two circles.",
        placing: Placing::Line,
        fpuzzles: "doublearrow",
        overlay: Some(Overlay {
            ends: &[Figure::circle("#FFFFFF"); 2],
            ..Overlay::new("Double Arrow", "#A0A0A0")
        }),
        meaning: |on, it| {
            if let [first, inner @ .., last] = on.cells() {
                it.same_sum(inner, &[*first, *last]);
            }
        },
        objection: |on| (on.cells().len() < 3).then_some("takes two ends, and a cell between them"),
        sign: "D",
        shapes: |on| {
            let line = on.cells();
            let heads = [[0, 1], [line.len() - 1, line.len() - 2]].map(|ends| {
                let [end, next] = ends.map(|at| middle(line[at]));
                head(toward(end, next, RING + 0.03, 0.0), next, 0.16)
            });
            on.ringed_line().into_iter().chain(heads).collect()
        },
        says: |on, _| match on.cells() {
            [first, inner @ .., last] => format!(
                "on a double arrow, the sum of {} is that of its circles, {first} and {last}",
                and(inner)
            ),
            _ => String::new(),
        },
        spread: Some(Spread::lines(8, 4..=6, 4)),
        #[cfg(test)]
        examples: &[(9, "double-arrow=r1c1-r1c4", "2345 1346", "2346 5237")],
        ..Kind::PLAIN
    });
}
