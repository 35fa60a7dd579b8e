//! Sandwich sums.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing};

impl ConstraintKind {
    /// The digits between the 1 and the *n* of a row or column add to the number.
    pub const SANDWICH: Self = Self(&Kind {
        id: "sandwich",
        rule: "sandwich",
        other_names: &["sandwichsum"],
        noun: "sandwich clue",
        sentence: "A sandwich clue is the sum of the digits between the lowest and the highest of its line.",
        placing: Placing::Outside,
        numbers: Numbers::One,
        fpuzzles: "sandwichsum",
        meaning: |on, it| {
            let (highest, wanted) = (on.highest_digit(), on.number().unwrap_or_default());
            let crusts = 1 << 1 | 1 << highest;
            // No digit of a line repeats. Remembering the low ones costs few states, and saves guesses.
            let next = move |[seen, sum, _]: [i32; 3], _, digit: i32| match 1 << digit {
                bit if seen & bit != 0 => None,
                bit if crusts & bit != 0 => Some([seen | bit, sum, 0]),
                _ if seen == 0 || seen & crusts == crusts => Some([seen, sum, 0]),
                bit => (sum + digit <= wanted).then_some([seen | bit & 0x3ff, sum + digit, 0]),
            };
            let accepts = move |[seen, sum, _]: [i32; 3]| seen & crusts == crusts && sum == wanted;
            it.automaton(on.cells(), next, accepts);
        },
        objection: |on| {
            let fillings = (2..on.highest_digit()).sum::<i32>();
            (on.number()? > fillings).then_some("has a sum that no digits reach")
        },
        shapes: |on| vec![on.clue(0.48)],
        ..Kind::PLAIN
    });
}
