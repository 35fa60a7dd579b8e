//! Puzzles for the printer. Pages are laid out as drawings, which become PDF or SVG.

mod arrangement;
mod book;
mod booklet;
mod column;
mod drawing;
mod font;
mod grid;
mod grid_page;
mod hints;
mod legibility;
mod note;
mod pagination;
mod pdf;
mod printed;
mod size;
mod sums;
mod svg;
mod typesetter;

pub use arrangement::PerPage;
pub use book::Book;
pub use booklet::Booklet;
pub use font::unprintable;
pub use hints::KeyStep;
use legibility::Legibility;
pub use printed::Printed;
pub use size::Paper;
pub use svg::picture;

/// The choices that books and loose pages share.
#[derive(Clone, Debug)]
pub struct Design {
    pub paper: Paper,
    /// None suits each page to its puzzles.
    pub per_page: Option<PerPage>,
    pub title: Option<String>,
    pub is_large_print: bool,
    pub is_for_classroom: bool,
}

/// A finished file, and where it falls short of what was asked for.
#[derive(Debug)]
pub struct Pdf {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

impl Design {
    /// For where there must be one.
    fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Sudoku")
    }

    fn legibility_or(&self, usual: Legibility) -> Legibility {
        if self.is_large_print { Legibility::LARGE_PRINT } else { usual }
    }

    /// Whether a puzzle's rules are told in a child's words. Only those speak of shapes.
    fn is_for_children(&self, printed: &Printed) -> bool {
        self.is_for_classroom || printed.has_shapes
    }
}
