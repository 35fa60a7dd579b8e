//! Little killer clues.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing, Spread};
use crate::picture::motifs::{head, middle, thin, toward};
use crate::words::and;

impl ConstraintKind {
    /// The cells of a diagonal add to the number. Digits may repeat.
    pub const LITTLE_KILLER: Self = Self(&Kind {
        id: "little-killer",
        rule: "little-killer",
        other_names: &["littlekillersum"],
        stems: &["littlekiller"],
        noun: "little killer clue",
        sentence: "A clue with an arrow is the sum of its diagonal, on which digits may repeat.",
        placing: Placing::Slant,
        numbers: Numbers::One,
        fpuzzles: "littlekillersum",
        meaning: |on, it| it.total(on.cells(), on.number().unwrap_or_default()),
        shapes: |on| {
            let (clue, first) = (on.clue_place(), middle(on.cells()[0]));
            let (tail, tip) = (toward(clue, first, 0.3, 0.0), toward(first, clue, 0.76, 0.0));
            vec![on.clue(0.38), thin(vec![tail, tip]), head(tip, tail, 0.1)]
        },
        says: |on, cells| {
            format!(
                "a little killer clue gives {} as the sum of {}",
                on.number().unwrap_or_default(),
                and(cells)
            )
        },
        spread: Some(Spread::marks(12)),
        #[cfg(test)]
        examples: &[(9, "little-killer=r1c4-r4c1:14", "...3/..3/.7/1", "...3/..3/.7/2")],
        ..Kind::PLAIN
    });
}
