//! Boxes that stand on their short side.

use crate::constraint::{ConstraintKind, Houses, Kind};
use crate::grid::HouseKind;

impl ConstraintKind {
    /// The boxes are higher than they are wide. A layout with square boxes or regions drops it.
    pub const TALL_BOXES: Self = Self(&Kind {
        id: "tall-boxes",
        rule: "tall-boxes",
        other_names: &["tall"],
        noun: "tall-box",
        sentence: "The boxes are higher than they are wide.",
        meaning: |on, it| on.blocks.iter().for_each(|cells| it.distinct(&Vec::from_iter(*cells))),
        houses: Some(Houses {
            kind: HouseKind::Box,
            noun: "box",
            name: |house| format!("box {}", house.number()),
            cells: |on| on.blocks.to_vec(),
        }),
        #[cfg(test)]
        examples: &[(6, "tall-boxes", "1/..1", "1//.1")],
        ..Kind::PLAIN
    });
}
