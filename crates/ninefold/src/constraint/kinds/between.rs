//! Between lines.

use crate::constraint::{ConstraintKind, Kind, Placing};

impl ConstraintKind {
    /// The inner digits of the line lie strictly between its two ends.
    pub const BETWEEN: Self = Self(&Kind {
        id: "between",
        rule: "between",
        other_names: &["betweenline", "betweenlines"],
        noun: "between line",
        sentence: "The digits on a between line lie strictly between those in its two circles.",
        placing: Placing::Line,
        fpuzzles: "betweenline",
        meaning: |on, it| {
            let mut ends_first = on.cells().to_vec();
            ends_first.rotate_right(1);
            let next = |[low, high, _]: [i32; 3], place, digit: i32| match place {
                0 => Some([digit, digit, 0]),
                1 => Some([low.min(digit), high.max(digit), 0]),
                _ => (low < digit && digit < high).then_some([low, high, 0]),
            };
            it.automaton(&ends_first, next, |_| true);
        },
        sign: "B",
        shapes: |on| on.ringed_line(),
        ..Kind::PLAIN
    });
}
