//! Kropki's dots, and what their absence may mean.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing, Spread};
use crate::picture::Role;
use crate::words::and;

const SPREAD: Spread = Spread {
    negatives: &[ConstraintKind::NON_CONSECUTIVE, ConstraintKind::NEGATIVE_RATIO],
    ..Spread::marks(32)
};

impl ConstraintKind {
    /// The two cells differ by the number, or by 1.
    pub const WHITE_DOT: Self = Self(&Kind {
        id: "white-dot",
        rule: "kropki",
        stems: &["kropki"],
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
        spread: Some(SPREAD),
        #[cfg(test)]
        examples: &[
            (9, "white-dot=r1c1r1c2", "45 54", "46"),
            (9, "white-dot=r1c1r1c2:3", "47 74", "45 48"),
        ],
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
        spread: Some(SPREAD),
        #[cfg(test)]
        examples: &[
            (9, "black-dot=r1c1r2c1", "3/6 6/3", "3/9 3/4"),
            (9, "black-dot=r1c1r2c1:3", "3/9 3/1", "3/6"),
        ],
        ..Kind::PLAIN
    });

    /// Neighbours by an edge that have no dot do not differ by 1.
    pub const NON_CONSECUTIVE: Self = Self(&Kind {
        id: "non-consecutive",
        rule: "non-consecutive",
        other_names: &["nonconsec"],
        stems: &["nonconsec"],
        noun: "non-consecutive",
        sentence: "Neighbours by an edge do not differ by 1, unless a dot joins them.",
        fpuzzles: "nonconsecutive",
        meaning: |on, it| it.pairs(on.unmarked_edges(DOTS), |a, b| (a - b).abs() != 1),
        says: |_, cells| {
            format!("{} are neighbours without a dot, so they are not consecutive", and(cells))
        },
        #[cfg(test)]
        examples: &[
            (9, "non-consecutive", "46 4/.5", "45 4/3"),
            (9, "non-consecutive white-dot=r1c1r1c2", "45", "456"),
            (9, "non-consecutive black-dot=r1c1r1c2", "12", "123"),
        ],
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
        #[cfg(test)]
        examples: &[
            (9, "negative-ratio", "34 39", "36 8/4"),
            (9, "negative-ratio white-dot=r1c1r1c2", "12", "124"),
        ],
        ..Kind::PLAIN
    });
}

const DOTS: &[ConstraintKind] = &[ConstraintKind::WHITE_DOT, ConstraintKind::BLACK_DOT];
