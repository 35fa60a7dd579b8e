//! True candidates, painted to lie over the editor's grid. A large one has thousands, so they are
//! painted once, in a worker, and not at each move of the cursor.

use ninefold::internal::{Numerals, Picture, Role, svg};
use ninefold::{Candidate, Cell, DigitSet, Puzzle, TrueCandidates};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub struct Overlay {
    elements: Vec<svg::Element>,
    /// What a screen reader hears of each cell, in reading order; nothing of a given.
    cells: Vec<String>,
}

impl Overlay {
    /// A digit that every solution has is large, and one that would decide the puzzle is lit.
    pub fn of(puzzle: &Puzzle, found: &TrueCandidates, numerals: Numerals) -> Self {
        let mut picture = Picture::new(puzzle.layout());
        let under_digits = svg::elements(&picture).len();
        let deciding = Vec::from_iter(found.deciding());
        let spelled = |digits: DigitSet| Vec::from_iter(digits.iter().map(|it| numerals.spell(it)));
        let paint = |cell: Cell| {
            if puzzle.given(cell).is_some() {
                return String::new();
            }
            let (digits, mut lit) = (found.of(cell), DigitSet::EMPTY);
            for digit in digits {
                let candidate = Candidate::new(cell, digit);
                let is_lit = deciding.contains(&candidate);
                match digits.len() {
                    1 => picture.write(Role::Entered, candidate),
                    _ => picture
                        .note(Role::Note { is_corner: false, is_lit, paint: None }, candidate),
                }
                if is_lit {
                    lit |= digit;
                }
            }
            let (all, lit) = (spelled(digits).join(" "), spelled(lit).join(" or "));
            match digits.len() {
                1 => format!("must be {all}"),
                _ if lit.is_empty() => format!("can be {all}"),
                _ => format!("can be {all}, and {lit} would make it unique"),
            }
        };
        let cells = puzzle.layout().cells().iter().map(paint).collect();
        let elements = svg::elements(&picture.spelled(numerals)).into_iter().skip(under_digits);
        Self { elements: elements.collect(), cells }
    }
}
