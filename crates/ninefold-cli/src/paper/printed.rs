//! A puzzle with all that is printed of it.

use ninefold::internal::{Numerals, Picture, Variant};
use ninefold::{Level, Puzzle, Solution};
use serde_json::Value;

use super::KeyStep;
use super::column::Column;
use crate::output::numerals;

#[derive(Clone, Debug)]
pub struct Printed {
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// None if the rater gave up.
    pub level: Option<Level>,
    pub title: Option<String>,
    /// The paragraphs of the setter's own rules.
    pub rule_text: Vec<String>,
    pub drawings: Option<Value>,
    pub numerals: Numerals,
    /// Whether shapes stand for its digits.
    pub has_shapes: bool,
    pub hint: Option<KeyStep>,
}

impl Printed {
    pub(super) fn picture(&self, is_solved: bool) -> Picture {
        let mut picture = match is_solved {
            true => Picture::filled(&self.puzzle, |cell| self.solution.digit(cell)),
            false => Picture::of_puzzle(&self.puzzle),
        };
        self.drawings.iter().for_each(|drawings| picture.add_drawings(drawings));
        if self.has_shapes { picture.in_shapes() } else { picture.spelled(self.numerals) }
    }

    pub(super) fn size(&self) -> usize {
        self.puzzle.layout().size()
    }

    pub(super) fn variant(&self) -> Variant {
        Variant::of(self.puzzle.layout())
    }

    /// The rules in force and then the setter's, in paragraphs. A classic puzzle needs none.
    pub(super) fn rules(&self) -> Vec<String> {
        if self.puzzle.layout().is_classic() && self.rule_text.is_empty() {
            return Vec::new();
        }
        [self.rules_in_force(), self.rule_text.clone()].concat()
    }

    pub(super) fn rules_in_force(&self) -> Vec<String> {
        self.with_key(Picture::new(self.puzzle.layout()).rules(false))
    }

    /// The rules in force, for a child.
    pub(super) fn instructions(&self) -> Vec<String> {
        self.with_key(Picture::new(self.puzzle.layout()).instructions(self.has_shapes))
    }

    /// Writes its instructions, and shows any shapes.
    pub(super) fn instruct(&self, column: &mut Column<'_>) {
        column.lines(&self.instructions());
        if self.has_shapes {
            column.key_of_shapes(self.puzzle.layout());
        }
    }

    /// Some sentences, and then what any letters stand for.
    fn with_key(&self, mut sentences: Vec<String>) -> Vec<String> {
        sentences.extend(numerals::key(self.size()).filter(|_| self.numerals == Numerals::Letters));
        sentences
    }
}
