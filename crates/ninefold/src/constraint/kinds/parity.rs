//! Odd and even cells.

use crate::constraint::{ConstraintKind, Kind, Placing, Spread};
use crate::picture::motifs::{disc, middle, square};
use crate::picture::{Hue, Role};

const SPREAD: Spread = Spread::marks(24);

impl ConstraintKind {
    /// The cell is odd.
    pub const ODD: Self = Self(&Kind {
        id: "odd",
        rule: "odd-even",
        other_names: &["evenodd"],
        stems: &["evenodd", "oddeven"],
        noun: "odd cell",
        sentence: "A cell with a grey disc is odd.",
        placing: Placing::Cell,
        fpuzzles: "odd",
        meaning: |on, it| it.one(on.cells()[0], |digit| digit % 2 == 1),
        sign: "o",
        shapes: |on| vec![disc(Role::Band(Hue::Grey), middle(on.cells()[0]), 0.38)],
        says: |on, _| format!("{} has a grey disc, so it is odd", on.cells()[0]),
        argues: Some(|_, _| Vec::new()),
        spread: Some(SPREAD),
        #[cfg(test)]
        examples: &[(9, "odd=r1c1", "1 9", "2")],
        ..Kind::PLAIN
    });

    /// The cell is even.
    pub const EVEN: Self = Self(&Kind {
        id: "even",
        rule: "odd-even",
        noun: "even cell",
        sentence: "A cell with a grey square is even.",
        placing: Placing::Cell,
        fpuzzles: "even",
        meaning: |on, it| it.one(on.cells()[0], |digit| digit % 2 == 0),
        sign: "e",
        shapes: |on| vec![square(Role::Band(Hue::Grey), middle(on.cells()[0]), 0.74)],
        says: |on, _| format!("{} has a grey square, so it is even", on.cells()[0]),
        argues: Some(|_, _| Vec::new()),
        spread: Some(SPREAD),
        #[cfg(test)]
        examples: &[(9, "even=r1c1", "2 8", "9")],
        ..Kind::PLAIN
    });
}
