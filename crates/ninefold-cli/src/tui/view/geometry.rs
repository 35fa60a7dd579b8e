//! Where a board's cells, lines and notes are.

use ninefold::internal::{Numerals, Signs, Tiles};
use ninefold::{Cell, CellSet, Digit};
use ratatui::layout::Rect;

use crate::output::board::label_width;
use crate::output::numerals::figures;

const WIDEST_CLUE: usize = 4;

/// How large a board's cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub width: u16,
    pub height: u16,
    /// Whether a line runs between all rows, and not only along the walls.
    pub is_fully_ruled: bool,
}

impl Scale {
    /// The cells in which each note has a place of its own.
    pub fn with_places(size: usize, numerals: Numerals, is_fully_ruled: bool) -> Self {
        let (columns, pitch) = (note_columns(size), 1 + figures(numerals) as u16);
        let height = (size as u16).div_ceil(columns).max(3);
        Self { width: columns * pitch + 1, height, is_fully_ruled }
    }
}

fn note_columns(size: usize) -> u16 {
    if size > 9 { 4 } else { 3 }
}

/// A whole board with its labels, measured from their top left corner.
#[derive(Clone, Debug)]
pub struct Grid<'a> {
    pub tiles: &'a Tiles,
    pub signs: &'a Signs,
    pub numerals: Numerals,
    /// The top left corner of the outer wall.
    pub x: u16,
    pub y: u16,
    pub cell_width: u16,
    pub cell_height: u16,
    pub is_fully_ruled: bool,
}

impl<'a> Grid<'a> {
    pub fn new(tiles: &'a Tiles, signs: &'a Signs, numerals: Numerals, scale: Scale) -> Self {
        let Scale { width: cell_width, height: cell_height, is_fully_ruled } = scale;
        let grid =
            Self { tiles, signs, numerals, x: 0, y: 1, cell_width, cell_height, is_fully_ruled };
        Self { x: grid.indent() + grid.margins()[0], ..grid }
    }

    /// The room for the row numbers.
    pub fn indent(&self) -> u16 {
        label_width(self.tiles.size) as u16 + 1
    }

    pub fn has_line_after(&self, row: usize) -> bool {
        self.is_fully_ruled || self.tiles.walls.after_row(row) || self.tiles.outlines.after_row(row)
    }

    /// Whether cages have letters. Cells of one line leave their outlines less plain.
    pub fn is_lettered(&self) -> bool {
        self.cell_height == 1
    }

    /// The room for clues to the left of the grid, and to its right.
    pub fn margins(&self) -> [u16; 2] {
        let after = self.tiles.size + 1;
        [0, after].map(|col| {
            let widths = (0..=after).map(|row| self.signs.outside(row, col).chars().count());
            widths.max().unwrap_or(0).min(WIDEST_CLUE) as u16
        })
    }

    /// Whether clues stand above the grid, for row 0, or below it.
    pub fn has_clues_in(&self, row: usize) -> bool {
        (1..=self.tiles.size).any(|col| !self.signs.outside(row, col).is_empty())
    }

    /// The screen row of a row's digits.
    pub fn middle_y(&self, row: usize) -> u16 {
        self.line_y(row) - self.cell_height.div_ceil(2)
    }

    /// The column of the line to the right of a column; 0 gives the left wall.
    pub fn line_x(&self, col: usize) -> u16 {
        self.x + col as u16 * (self.cell_width + 1)
    }

    /// The screen row just below a row's cells; 0 gives the top wall.
    pub fn line_y(&self, row: usize) -> u16 {
        let lines = (0..row).filter(|&above| self.has_line_after(above)).count();
        self.y + row as u16 * self.cell_height + lines as u16
    }

    pub fn area_of(&self, cell: Cell) -> Rect {
        let (x, y) = (self.line_x(cell.col() - 1) + 1, self.line_y(cell.row()) - self.cell_height);
        Rect::new(x, y, self.cell_width, self.cell_height)
    }

    /// The screen column of a column's digits, or of their last figures.
    pub fn middle_x(&self, col: usize) -> u16 {
        self.line_x(col - 1) + self.cell_width.div_ceil(2).max(figures(self.numerals) as u16)
    }

    /// A note's own place in a cell of several lines, with the room for its sign.
    pub fn place_of(&self, cell: Cell, digit: Digit) -> Rect {
        let (area, offset) = (self.area_of(cell), digit.get() as u16 - 1);
        let (columns, pitch) = (note_columns(self.tiles.size), 1 + figures(self.numerals) as u16);
        Rect::new(area.x + offset % columns * pitch, area.y + offset / columns, pitch, 1)
    }

    /// The least area that holds some cells and the lines round them.
    pub fn around(&self, cells: CellSet) -> Option<Rect> {
        let Rect { x, y, width, height } =
            cells.iter().map(|cell| self.area_of(cell)).reduce(Rect::union)?;
        Some(Rect::new(x - 1, y - 1, width + 2, height + 2))
    }

    /// Width and height, with the labels.
    pub fn extent(&self) -> (u16, u16) {
        let size = self.tiles.size;
        (self.line_x(size) + 1 + self.margins()[1], self.line_y(size) + 1)
    }
}
