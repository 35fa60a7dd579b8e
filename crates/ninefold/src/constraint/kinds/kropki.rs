//! Kropki's dots, and what their absence may mean.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing};
use crate::picture::Role;
use crate::words::and;

impl ConstraintKind {
    /// The two cells differ by the number, or by 1.
    pub const WHITE_DOT: Self = Self(&Kind {
        id: "white-dot",
        rule: "kropki",
        noun: "white dot",
        sentence: "Digits joined by a white dot differ by 1, or by the number on it.",
        placing: Placing::Edge,
        numbers: Numbers::Optional,
        fpuzzles: "difference",
        meaning: |on, it| {
            let difference = on.number().unwrap_or(1);
            it.along(on.cells(), 1, move |a, b| (a - b).abs() == difference);
        },
        sign: "○",
        shapes: |on| on.dot(Role::White, Role::OnWhite, 1),
        says: |on, cells| {
            format!(
                "a white dot joins {}, so they differ by {}",
                and(cells),
                on.number().unwrap_or(1)
            )
        },
        ..Kind::PLAIN
    });

    /// One of the two cells is the other times the number, or times 2.
    pub const BLACK_DOT: Self = Self(&Kind {
        id: "black-dot",
        rule: "kropki",
        noun: "black dot",
        sentence: "Of digits joined by a black dot, one is the other times 2, or times the number on it.",
        placing: Placing::Edge,
        numbers: Numbers::Optional,
        fpuzzles: "ratio",
        meaning: |on, it| {
            let ratio = on.number().unwrap_or(2);
            it.along(on.cells(), 1, move |a, b| a == b * ratio || b == a * ratio);
        },
        sign: "●",
        shapes: |on| on.dot(Role::Black, Role::OnBlack, 2),
        says: |on, cells| match on.number().unwrap_or(2) {
            2 => format!("a black dot joins {}, so one is twice the other", and(cells)),
            times => format!("a black dot joins {}, so one is {times} times the other", and(cells)),
        },
        ..Kind::PLAIN
    });

    /// Neighbours by an edge that have no dot do not differ by 1.
    pub const NON_CONSECUTIVE: Self = Self(&Kind {
        id: "non-consecutive",
        rule: "non-consecutive",
        other_names: &["nonconsec"],
        noun: "non-consecutive",
        sentence: "Neighbours by an edge do not differ by 1, unless a dot joins them.",
        fpuzzles: "nonconsecutive",
        meaning: |on, it| it.pairs(on.unmarked_edges(DOTS), |a, b| (a - b).abs() != 1),
        says: |_, cells| {
            format!("{} are neighbours without a dot, so they are not consecutive", and(cells))
        },
        ..Kind::PLAIN
    });

    /// Of neighbours by an edge that have no dot, neither is twice the other.
    pub const NEGATIVE_RATIO: Self = Self(&Kind {
        id: "negative-ratio",
        rule: "negative-ratio",
        noun: "negative-ratio",
        sentence: "Of neighbours by an edge, neither is twice the other, unless a dot joins them.",
        fpuzzles: "negative:ratio",
        meaning: |on, it| it.pairs(on.unmarked_edges(DOTS), |a, b| a != 2 * b && b != 2 * a),
        says: |_, cells| {
            format!("{} are neighbours without a dot, so neither is twice the other", and(cells))
        },
        ..Kind::PLAIN
    });
}

const DOTS: &[ConstraintKind] = &[ConstraintKind::WHITE_DOT, ConstraintKind::BLACK_DOT];
