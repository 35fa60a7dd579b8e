//! Region sum lines.

use crate::constraint::{ConstraintKind, Kind, OnGrid, Overlay, Placing, Spread};
use crate::grid::Cell;
use crate::picture::Hue;

impl ConstraintKind {
    /// Each stretch of the line within one box or region has the same sum.
    pub const REGION_SUM: Self = Self(&Kind {
        id: "region-sum",
        rule: "region-sum",
        other_names: &["regionsumline"],
        stems: &["regionsum"],
        noun: "region sum line",
        sentence: "Each stretch of a region sum line within one box has the same sum.",
        placing: Placing::Line,
        fpuzzles: "regionsumline",
        overlay: Some(Overlay::new("Region Sum Line", "#2ECBFF")),
        meaning: |on, it| {
            stretches(on).windows(2).for_each(|pair| it.same_sum(pair[0], pair[1]));
        },
        implied: |on, it| {
            // The shortest stretch says most about the others. The meaning has its neighbours.
            let all = stretches(on);
            let shortest = (0..all.len()).min_by_key(|&at| all[at].len()).unwrap_or_default();
            let far = (0..all.len()).filter(|at| at.abs_diff(shortest) > 1);
            far.for_each(|at| it.same_sum(all[shortest], all[at]));
        },
        objection: |on| (!on.is_simple()).then_some("meets itself, so its stretches are in doubt"),
        sign: "=",
        shapes: |on| on.coloured_line(Hue::Blue, 0.23),
        says: |on, cells| {
            let own = stretches(on).into_iter().filter(|stretch| cells.contains(stretch[0]));
            let sums =
                own.map(|stretch| Vec::from_iter(stretch.iter().map(Cell::to_string)).join(" + "));
            format!(
                "a region sum line has one sum in each box, so {}",
                Vec::from_iter(sums).join(" = ")
            )
        },
        spread: Some(Spread::lines(8, 4..=7, 4)),
        #[cfg(test)]
        examples: &[
            (9, "region-sum=r1c2-r1c7", ".451269", ".451268 .351269"),
            (9, "region-sum=r1c3r1c4r2c4r2c3r3c3", "..51/..24/..3", "..53/..17/..4 ..51/..24/..4"),
        ],
        ..Kind::PLAIN
    });
}

fn stretches(on: OnGrid<'_>) -> Vec<&[Cell]> {
    let block = |cell| on.blocks.iter().position(|block| block.contains(cell));
    on.cells().chunk_by(|&a, &b| block(a) == block(b)).collect()
}
