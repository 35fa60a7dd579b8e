//! Puzzles for the printer. Pages are laid out as drawings, which become PDF or SVG.

mod booklet;
mod drawing;
mod font;
mod grid;
mod note;
mod pdf;
mod svg;
mod typesetter;

pub use booklet::{Booklet, Paper, PerPage};
pub use font::unprintable;
use ninefold::internal::{Numerals, Picture};
use ninefold::{Level, Puzzle, Solution};
use serde_json::Value;
pub use svg::picture;

use crate::output::numerals;

/// A puzzle with all that is printed of it.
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
}

impl Printed {
    fn picture(&self, is_solved: bool) -> Picture {
        let mut picture = match is_solved {
            true => Picture::filled(&self.puzzle, |cell| self.solution.digit(cell)),
            false => Picture::of_puzzle(&self.puzzle),
        };
        self.drawings.iter().for_each(|drawings| picture.add_drawings(drawings));
        picture.spelled(self.numerals)
    }

    fn size(&self) -> usize {
        self.puzzle.layout().size()
    }

    /// The rules in force and then the setter's, in paragraphs. A classic puzzle needs none.
    fn rules(&self) -> Vec<String> {
        let layout = self.puzzle.layout();
        if layout.is_classic() && self.rule_text.is_empty() {
            return Vec::new();
        }
        let mut in_force = Picture::new(layout).rules(false);
        let key = numerals::key(self.size()).filter(|_| self.numerals == Numerals::Letters);
        in_force.extend(key);
        [in_force, self.rule_text.clone()].concat()
    }
}
