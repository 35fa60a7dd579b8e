//! Thermometers.

use crate::constraint::{ConstraintKind, Figure, Kind, OnGrid, Outlook, Overlay, Placing, Spread};
use crate::picture::motifs::{RING, band, disc, middle};
use crate::picture::{Hue, Role, Shape};
use crate::words::{number, ordinal};

impl ConstraintKind {
    /// The digits rise from the first cell.
    pub const THERMOMETER: Self = Self(&Kind {
        id: "thermo",
        rule: "thermo",
        other_names: &["thermometer", "thermometers"],
        stems: &["thermo"],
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
        says: |on, _| format!("the digits rise along {}", on.constraint.name()),
        argues: Some(|on, outlook| argue(on, outlook, 1)),
        is_one_piece: true,
        spread: Some(Spread::lines(8, 4..=7, 3)),
        #[cfg(test)]
        examples: &[
            (9, "thermo=r1c3-r1c1", "941", "149 914"),
            (9, "thermo=r1c3r2c4", "..4/...5", "..4/...4"),
        ],
        ..Kind::PLAIN
    });

    /// The digits never fall from the first cell on.
    pub const SLOW_THERMOMETER: Self = Self(&Kind {
        id: "slow-thermo",
        rule: "thermo",
        stems: &["slowthermo"],
        noun: "slow thermometer",
        sentence: "Digits never fall along a slow thermometer from its bulb.",
        placing: Placing::Line,
        fpuzzles: "slowthermometer",
        overlay: Some(Overlay {
            ends: &[Figure::circle("#C0A080")],
            ..Overlay::new("Slow Thermometer", "#C0A080")
        }),
        meaning: |on, it| it.along(on.cells(), 1, |a, b| a <= b),
        sign: "S",
        shapes: |on| [thermometer(on, Hue::Brown), on.tag()].concat(),
        says: |on, _| format!("the digits never fall along {}", on.constraint.name()),
        argues: Some(|on, outlook| argue(on, outlook, 0)),
        is_one_piece: true,
        #[cfg(test)]
        examples: &[(9, "slow-thermo=r1c3r2c4r2c5", "..4/...49", "..4/...39 ..4/...43")],
        ..Kind::PLAIN
    });
}

fn thermometer(on: OnGrid<'_>, hue: Hue) -> Vec<Shape> {
    vec![band(hue, on.cells(), 0.3), disc(Role::Band(hue), middle(on.cells()[0]), RING)]
}

/// Each cell's new bounds, from the nearest cell that sets them. Each step `rise`s by at least so much.
fn argue(on: OnGrid<'_>, outlook: &Outlook<'_>, rise: usize) -> Vec<String> {
    let (line, mut clauses) = (on.cells(), Vec::new());
    for (at, &cell) in line.iter().enumerate().filter(|(_, cell)| outlook.losers.contains(**cell)) {
        let (left, further) = ((outlook.left)(cell), line.len() - 1 - at);
        let (least, most) =
            (left.first().map_or(0, |it| it.get()), left.last().map_or(0, |it| it.get()));
        let mut bounds = Vec::new();
        if at > 0 && least > outlook.had_at_least(cell) {
            let floor = (outlook.left)(line[at - 1]).first().map_or(0, |it| it.get());
            bounds.push(match floor == 1 + (at - 1) * rise && rise > 0 {
                true => format!("is {} on it, so it is at least {}", ordinal(at + 1), at + 1),
                false => format!("follows {}, which is at least {floor}", line[at - 1]),
            });
        }
        if further > 0 && most < outlook.had_at_most(cell) {
            let ceiling = (outlook.left)(line[at + 1]).last().map_or(0, |it| it.get());
            let noun = if further == 1 { "cell" } else { "cells" };
            bounds.push(match ceiling + (further - 1) * rise == on.size && rise > 0 {
                true => format!(
                    "has {} {noun} after it, so it is at most {}",
                    number(further),
                    ceiling - 1
                ),
                false => format!("comes before {}, which is at most {ceiling}", line[at + 1]),
            });
        }
        clauses.extend((!bounds.is_empty()).then(|| format!("{cell} {}", bounds.join("; it "))));
    }
    clauses
}
