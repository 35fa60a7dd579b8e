//! X-sums.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing};
use crate::picture::Role;
use crate::picture::motifs::disc;

impl ConstraintKind {
    /// The first X cells of a row or column add to the number, X being the first digit.
    pub const X_SUM: Self = Self(&Kind {
        id: "x-sum",
        rule: "x-sum",
        other_names: &["xsums"],
        noun: "X-sum clue",
        sentence: "An X-sum clue is the sum of the first X digits that it looks at, X being the first.",
        placing: Placing::Outside,
        numbers: Numbers::One,
        fpuzzles: "xsum",
        colour: Some("#000000"),
        meaning: |on, it| {
            let wanted = on.number().unwrap_or_default();
            let next = move |[count, sum, _]: [i32; 3], place, digit| {
                let count = if place == 0 { digit } else { count };
                let sum = if (place as i32) < count { sum + digit } else { sum };
                (sum <= wanted && (place == 0 || digit != count)).then_some([count, sum, 0])
            };
            it.automaton(on.cells(), next, move |[_, sum, _]| sum == wanted);
        },
        objection: |on| {
            let all = (1..=on.highest_digit()).sum::<i32>();
            (on.number()? > all).then_some("has a sum that no digits reach")
        },
        sign: "X",
        shapes: |on| vec![disc(Role::Badge, on.clue_place(), 0.32), on.clue(0.38)],
        ..Kind::PLAIN
    });
}
