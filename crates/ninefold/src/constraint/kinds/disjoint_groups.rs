//! Disjoint groups.

use crate::constraint::{ConstraintKind, Kind};
use crate::words::and;

impl ConstraintKind {
    /// The cells in the same place of each box differ. A jigsaw's places count in reading order.
    pub const DISJOINT_GROUPS: Self = Self(&Kind {
        id: "disjoint-groups",
        rule: "disjoint-groups",
        other_names: &["disjoint"],
        stems: &["disjoint"],
        noun: "disjoint-groups",
        sentence: "The same place in each box holds every digit once.",
        fpuzzles: "disjointgroups",
        meaning: |on, it| {
            for place in 0..on.size {
                let cells = on.blocks.iter().filter_map(|block| block.iter().nth(place));
                it.distinct(&Vec::from_iter(cells));
            }
        },
        says: |_, cells| {
            format!(
                "{} have the same place in their boxes, and so hold every digit once",
                and(cells)
            )
        },
        #[cfg(test)]
        examples: &[
            (9, "disjoint-groups", "1///....1", "1///...1 /..1///.....1"),
            (6, "disjoint-groups", "1///...1", "1//...1"),
        ],
        ..Kind::PLAIN
    });
}
