//! Puzzles for the printer. Pages are laid out as drawings, which become PDF or SVG.

mod booklet;
mod drawing;
mod font;
mod grid;
mod pdf;
mod svg;

pub use booklet::{Booklet, Paper, PerPage};
pub use font::unprintable;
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
