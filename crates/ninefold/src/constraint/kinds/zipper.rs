//! Zipper lines.

use crate::constraint::{ConstraintKind, Kind, Overlay, Placing, Spread, Sum};
use crate::grid::Cell;
use crate::picture::Hue;
use crate::words::and;

impl ConstraintKind {
    /// Cells at equal distance from the line's middle have one sum, which a middle cell holds.
    pub const ZIPPER: Self = Self(&Kind {
        id: "zipper",
        rule: "zipper",
        other_names: &["zipperline"],
        stems: &["zipper"],
        noun: "zipper line",
        sentence: "Digits at equal distance from the middle of a zipper line have one sum, which a middle cell holds.",
        placing: Placing::Line,
        fpuzzles: "zipperline",
        overlay: Some(Overlay::new("Zipper Line", "#AC8AFF")),
        meaning: |on, it| {
            let line = on.cells();
            let middle = &line[(line.len() - 1) / 2..=line.len() / 2];
            on.mirrored().for_each(|pair| it.same_sum(&pair, middle));
        },
        sign: "Z",
        shapes: |on| on.coloured_line(Hue::Violet, 0.21),
        says: |on, cells| {
            let line = on.cells();
            let middle = &line[(line.len() - 1) / 2..=line.len() / 2];
            // Where the line meets itself, a cell of the pair may cancel one of the middle.
            let is_meant = |pair: &[Cell; 2]| {
                let terms = pair.iter().map(|&it| (it, 1)).chain(middle.iter().map(|&it| (it, -1)));
                Sum::new(terms, 0).cells() == cells
            };
            format!(
                "{} are equally far from the middle of a zipper line, so they add to as much as {}",
                and(on.mirrored().find(is_meant).into_iter().flatten()),
                and(middle)
            )
        },
        spread: Some(Spread::lines(8, 5..=7, 4)),
        #[cfg(test)]
        examples: &[
            (9, "zipper=r1c1-r1c5", "12756", "12856 12765"),
            (9, "zipper=r1c1-r1c4", "1256", "1257"),
        ],
        ..Kind::PLAIN
    });
}
