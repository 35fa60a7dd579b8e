//! Cells that a chess piece's move parts.

use crate::constraint::{ConstraintKind, Kind};

impl ConstraintKind {
    /// Cells a knight's move apart differ.
    pub const ANTI_KNIGHT: Self = Self(&Kind {
        id: "anti-knight",
        rule: "anti-knight",
        other_names: &["knightsmove"],
        stems: &["antiknight", "knightsmove"],
        noun: "anti-knight",
        sentence: "Cells a knight's move apart differ.",
        fpuzzles: "antiknight",
        meaning: |on, it| {
            on.pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)]).for_each(|pair| it.distinct(&pair));
        },
        #[cfg(test)]
        examples: &[(9, "anti-knight", "..1/...1", "..1/....1 ..1//...1 ...1/.1 ...1//..1")],
        ..Kind::PLAIN
    });

    /// Cells a king's move apart differ.
    pub const ANTI_KING: Self = Self(&Kind {
        id: "anti-king",
        rule: "anti-king",
        other_names: &["kingsmove"],
        stems: &["antiking", "kingsmove"],
        noun: "anti-king",
        sentence: "Cells a king's move apart differ.",
        fpuzzles: "antiking",
        meaning: |on, it| {
            on.pairs(&[(0, 1), (1, -1), (1, 0), (1, 1)]).for_each(|pair| it.distinct(&pair));
        },
        #[cfg(test)]
        examples: &[(9, "anti-king", "..1/....1", "..1/...1 ...1/..1")],
        ..Kind::PLAIN
    });
}
