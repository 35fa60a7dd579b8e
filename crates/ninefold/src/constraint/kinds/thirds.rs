//! Lines on which any three cells in a row take a digit from each of three classes.

use crate::constraint::meaning::Meaning;
use crate::constraint::{ConstraintKind, Kind, OnGrid, Overlay, Placing, Spread};
use crate::grid::CellSet;
use crate::picture::Hue;
use crate::words::and;

impl ConstraintKind {
    /// Any three cells in a row on the line have a low, a middle and a high digit. *n* is a multiple of 3.
    pub const ENTROPIC: Self = Self(&Kind {
        id: "entropic",
        rule: "entropic",
        other_names: &["entropicline"],
        stems: &["entropic"],
        noun: "entropic line",
        sentence: "Any three cells in a row on an entropic line have a low, a middle and a high digit.",
        placing: Placing::Line,
        fpuzzles: "entropicline",
        overlay: Some(Overlay::new("Entropic Line", "#FFCCAA")),
        meaning: |on, it| differ(on, it, third(on)),
        implied: |on, it| repeat(on, it, third(on)),
        objection: |on| (on.size % 3 != 0).then_some("needs a side that is a multiple of 3"),
        sign: "E",
        shapes: |on| on.coloured_line(Hue::Orange, 0.27),
        says: |on, cells| {
            let rule = if are_alike(on, cells) {
                "are both low, both middle or both high"
            } else {
                "take two different ones of low, middle and high"
            };
            format!("by their places on an entropic line, {} {rule}", and(cells))
        },
        spread: Some(Spread::lines(8, 4..=7, 4)),
        #[cfg(test)]
        examples: &[
            (9, "entropic=r1c1-r1c4", "3471 9438", "3417 3475"),
            (6, "entropic=r1c1-r1c3", "235", "215 234"),
        ],
        ..Kind::PLAIN
    });

    /// Any three cells in a row on the line differ modulo 3.
    pub const MODULAR: Self = Self(&Kind {
        id: "modular",
        rule: "modular",
        other_names: &["modularline"],
        stems: &["modularline"],
        noun: "modular line",
        sentence: "Any three cells in a row on a modular line leave different remainders after division by 3.",
        placing: Placing::Line,
        fpuzzles: "modularline",
        overlay: Some(Overlay::new("Modular Line", "#33BBAA")),
        meaning: |on, it| differ(on, it, |digit| digit % 3),
        implied: |on, it| repeat(on, it, |digit| digit % 3),
        sign: "M",
        shapes: |on| on.coloured_line(Hue::Teal, 0.19),
        says: |on, cells| {
            let rule =
                if are_alike(on, cells) { "the same remainder" } else { "different remainders" };
            format!(
                "by their places on a modular line, {} leave {rule} after division by 3",
                and(cells)
            )
        },
        spread: Some(Spread::lines(8, 4..=7, 4)),
        #[cfg(test)]
        examples: &[(9, "modular=r1c1-r1c4", "1597", "1547 1598")],
        ..Kind::PLAIN
    });
}

fn third(on: OnGrid<'_>) -> impl Fn(i32) -> i32 + Copy + use<> {
    let highest = on.highest_digit();
    move |digit| (digit - 1) * 3 / highest
}

fn differ(on: OnGrid<'_>, it: &mut Meaning, class: impl Fn(i32) -> i32 + Copy + 'static) {
    for gap in [1, 2].into_iter().filter(|_| on.cells().len() >= 3) {
        it.along(on.cells(), gap, move |a, b| class(a) != class(b));
    }
}

fn repeat(on: OnGrid<'_>, it: &mut Meaning, class: impl Fn(i32) -> i32 + 'static) {
    it.along(on.cells(), 3, move |a, b| class(a) == class(b));
}

/// Whether two cells stand three apart.
fn are_alike(on: OnGrid<'_>, cells: CellSet) -> bool {
    on.cells().windows(4).any(|four| cells == CellSet::from(four[0]) | four[3])
}
