//! Thermometers.

use crate::constraint::{ConstraintKind, Kind, OnGrid, Placing};
use crate::picture::motifs::{RING, band, disc, middle};
use crate::picture::{Hue, Role, Shape};

impl ConstraintKind {
    /// The digits rise from the first cell.
    pub const THERMOMETER: Self = Self(&Kind {
        id: "thermo",
        rule: "thermo",
        other_names: &["thermometer", "thermometers"],
        noun: "thermometer",
        sentence: "Digits rise along a thermometer from its bulb.",
        placing: Placing::Line,
        fpuzzles: "thermometer",
        meaning: |on, it| it.along(on.cells(), 1, |a, b| a < b),
        implied: |on, it| it.distinct(on.cells()),
        objection: |on| match on.is_simple() {
            true => (on.cells().len() > on.size).then_some("is too long for its digits to rise"),
            false => Some("meets itself, so its digits cannot rise"),
        },
        sign: "T",
        shapes: |on| thermometer(on, Hue::Grey),
        ..Kind::PLAIN
    });

    /// The digits never fall from the first cell on.
    pub const SLOW_THERMOMETER: Self = Self(&Kind {
        id: "slow-thermo",
        rule: "thermo",
        noun: "slow thermometer",
        sentence: "Digits never fall along a slow thermometer from its bulb.",
        placing: Placing::Line,
        fpuzzles: "slowthermometer",
        colour: Some("#C0A080"),
        meaning: |on, it| it.along(on.cells(), 1, |a, b| a <= b),
        sign: "S",
        shapes: |on| [thermometer(on, Hue::Brown), on.tag()].concat(),
        ..Kind::PLAIN
    });
}

fn thermometer(on: OnGrid<'_>, hue: Hue) -> Vec<Shape> {
    vec![band(hue, on.cells(), 0.3), disc(Role::Band(hue), middle(on.cells()[0]), RING)]
}
