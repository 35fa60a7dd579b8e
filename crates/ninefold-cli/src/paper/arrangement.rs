//! Rows and columns of grids on a page.

use clap::ValueEnum;

use super::drawing::{Area, Type};
use super::grid::Frame;
use super::legibility::Legibility;

/// The size of a caption's words and of a note's, as shares of the number's.
const WORDS: f32 = 0.82;
const NOTE: f32 = 0.68;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    columns: usize,
    rows: usize,
    /// The size of the number above each grid.
    caption: f32,
    /// The least space between two grids.
    gap: f32,
    pub legibility: Legibility,
}

impl Arrangement {
    pub fn of_puzzles(per_page: PerPage, legibility: Legibility) -> Self {
        match per_page {
            PerPage::One => Self::new((1, 1), 15.0, 0.0, legibility),
            PerPage::Two => Self::new((1, 2), 13.0, 22.0, legibility),
            PerPage::Four => Self::new((2, 2), 12.0, 24.0, legibility),
            PerPage::Six => Self::new((2, 3), 11.0, 16.0, legibility),
        }
    }

    /// Those for solutions, from the fullest page to the emptiest.
    pub fn of_solutions(legibility: Legibility) -> [Self; 6] {
        [(3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)]
            .map(|shape| Self::new(shape, 9.5, 14.0, legibility))
    }

    fn new(
        (columns, rows): (usize, usize),
        caption: f32,
        gap: f32,
        legibility: Legibility,
    ) -> Self {
        let least = legibility.least_type;
        Self {
            columns,
            rows,
            caption: caption.max(1.1 * least),
            gap: gap.max(1.7 * least),
            legibility,
        }
    }

    pub fn count(self) -> usize {
        self.columns * self.rows
    }

    pub fn number_type(self) -> Type {
        Type::bold(self.caption)
    }

    pub fn label_type(self) -> Type {
        self.legibility.quiet(self.caption * WORDS)
    }

    pub fn note_type(self) -> Type {
        self.legibility.quiet(self.caption * NOTE)
    }

    /// The room for a caption.
    fn above(self) -> f32 {
        self.caption * 1.5
    }

    /// The width and height that each puzzle has for its grid and its note.
    pub fn slot(self, area: Area) -> (f32, f32) {
        let share = |length: f32, count: usize| (length + self.gap) / count as f32 - self.gap;
        (share(area.width, self.columns), share(area.height, self.rows) - self.above())
    }

    /// The side of each grid, with so much room `below` it.
    pub fn side(self, area: Area, below: f32) -> f32 {
        let (width, height) = self.slot(area);
        width.min(height - below)
    }

    /// The places of the grids in reading order, as large as they can be and evenly spread.
    pub fn frames(self, area: Area, below: f32) -> impl Iterator<Item = Frame> {
        let Self { columns, rows, gap, .. } = self;
        let ((slot_width, slot_height), side) = (self.slot(area), self.side(area, below));
        // Spare room goes around the grids, which keeps them together in the middle of the page.
        let spare_width = (slot_width - side) * columns as f32 / (columns + 1) as f32;
        let spare_height = (slot_height - below - side) * rows as f32 / (rows + 1) as f32;
        (0..self.count()).map(move |index| {
            let (row, column) = ((index / columns) as f32, (index % columns) as f32);
            let x = match below > 0.0 {
                // A note may be as wide as the slot.
                true => column * (slot_width + gap) + (slot_width - side) / 2.0,
                false => spare_width + column * (side + gap + spare_width),
            };
            let y = spare_height + row * (self.above() + side + below + gap + spare_height);
            Frame { corner: (area.left + x, area.top + y + self.above()), side }
        })
    }
}
