//! Puzzles for the printer. Pages are laid out as drawings, which become PDF or SVG.

mod booklet;
mod drawing;
mod font;
mod grid;
mod pdf;
mod svg;
mod typesetter;

pub use booklet::{Booklet, Paper, PerPage};
pub use font::unprintable;
use ninefold::internal::Picture;
use ninefold::{Level, Puzzle, Solution};
pub use svg::picture;

/// A puzzle with all that is printed of it.
#[derive(Clone, Debug)]
pub struct Printed {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub level: Level,
    pub title: Option<String>,
}

impl Printed {
    fn picture(&self, is_solved: bool) -> Picture {
        match is_solved {
            true => Picture::filled(&self.puzzle, |cell| self.solution.digit(cell)),
            false => Picture::of_puzzle(&self.puzzle),
        }
    }
}
