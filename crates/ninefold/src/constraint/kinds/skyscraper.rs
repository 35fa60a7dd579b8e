//! Skyscraper clues.

use crate::constraint::{ConstraintKind, Kind, Numbers, Placing};
use crate::picture::Role;
use crate::picture::motifs::square;

impl ConstraintKind {
    /// So many digits of a row or column are higher than all before them.
    pub const SKYSCRAPER: Self = Self(&Kind {
        id: "skyscraper",
        rule: "skyscraper",
        other_names: &["skyscrapers"],
        noun: "skyscraper clue",
        sentence: "A skyscraper clue counts the digits of its line that are higher than all before them.",
        placing: Placing::Outside,
        numbers: Numbers::One,
        fpuzzles: "skyscraper",
        colour: Some("#2F55D4"),
        meaning: |on, it| {
            let (top, wanted) = (on.highest_digit(), on.number().unwrap_or_default());
            // The digits differ, so the highest so far is at least their count.
            let next = |[highest, seen, _]: [i32; 3], place, digit: i32| {
                let is_possible = digit != highest && digit.max(highest) > place as i32;
                is_possible.then_some([digit.max(highest), seen + i32::from(digit > highest), 0])
            };
            it.automaton(on.cells(), next, move |state| state == [top, wanted, 0]);
        },
        sign: "H",
        shapes: |on| vec![square(Role::Badge, on.clue_place(), 0.56), on.clue(0.42)],
        ..Kind::PLAIN
    });
}
