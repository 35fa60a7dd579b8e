//! The painter for worksheets.

use anyhow::Result;
use ninefold::internal::{Borders, Picture, Role, Signs, Tiles};
use ninefold::{Cell, CellSet};
use rust_xlsxwriter::{Format, FormatBorder, FormatDiagonalBorder, Worksheet};

use super::{cages, style, write_text};
use crate::workbook::address::{Address, Area};

const CELL_PIXELS: u32 = 48;
const LABEL_PIXELS: u32 = 22;
/// The width that three lines of up to 15 numbers need.
const LONG_LIST_PIXELS: u32 = 80;

/// As much of a picture as a sheet shows.
#[derive(Clone, Debug)]
pub struct Face {
    tiles: Tiles,
    pub signs: Signs,
    /// The cells of each tint.
    tints: Vec<(u32, CellSet)>,
}

impl Face {
    pub fn of(picture: &Picture) -> Self {
        let (tiles, signs) = (picture.tiles(), picture.signs());
        // A further house has only its grey to show it, and cages have their dashes.
        let tints = match tiles.grey.is_empty() {
            true => cages::tints(&signs),
            false => vec![(style::SHADE, tiles.grey)],
        };
        Self { tiles, signs, tints }
    }
}

/// A heading, a row of column numbers, and under those the grid with its row numbers.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    face: &'a Face,
    pub area: Area,
}

impl<'a> Board<'a> {
    /// The board at the sheet's left whose heading is in `row`.
    pub fn at(face: &'a Face, row: u32) -> Self {
        Self { face, area: Area::square(Address::new(row + 2, 1), face.tiles.size as u32) }
    }

    /// The board to the right of this one.
    pub fn beside(self) -> Self {
        let first = Address { col: self.area.last.col + 3, ..self.area.first };
        Self { area: Area::square(first, self.area.width()), ..self }
    }

    /// The cell that lies `rows` under the grid's first column.
    pub fn below(self, rows: u32) -> Address {
        Address::new(self.area.last.row + rows, self.area.first.col)
    }

    pub fn address(self, cell: Cell) -> Address {
        let Address { row, col } = self.area.first;
        Address::new(row + cell.row() as u32 - 1, col + cell.col() as u32 - 1)
    }

    /// The address in the form that the writer takes.
    pub fn place(self, cell: Cell) -> (u32, u16) {
        let Address { row, col } = self.address(cell);
        (row, col as u16)
    }

    /// Makes the cells square, and writes the heading and the numbers.
    pub fn prepare(self, sheet: &mut Worksheet, heading: &str) -> Result<()> {
        let (Address { row: top, col }, label) = (self.area.first, style::label());
        let left = col as u16;
        write_text(sheet, Address::new(top - 2, col), heading, &style::heading())?;
        sheet.set_row_height_pixels(top - 2, 26)?.set_row_height_pixels(top - 1, LABEL_PIXELS)?;
        sheet.set_column_width_pixels(
            left - 1,
            LABEL_PIXELS + if self.is_large() { 8 } else { 0 },
        )?;
        sheet.set_column_width_pixels(self.area.last.col as u16 + 1, LABEL_PIXELS)?;
        for offset in 0..self.face.tiles.size as u16 {
            let (row, col) = (top + u32::from(offset), left + offset);
            sheet.set_row_height_pixels(row, CELL_PIXELS)?;
            sheet.set_column_width_pixels(col, CELL_PIXELS)?;
            sheet.write_string_with_format(top - 1, col, format!("c{}", offset + 1), &label)?;
            sheet.write_string_with_format(row, left - 1, format!("r{}", offset + 1), &label)?;
        }
        Ok(())
    }

    /// As [`Board::prepare`], for can't-be lists.
    pub fn prepare_for_lists(self, sheet: &mut Worksheet) -> Result<()> {
        self.prepare(sheet, "What each cell can't be")?;
        if self.is_large() {
            let Area { first, last } = self.area;
            sheet.set_column_range_width_pixels(
                first.col as u16,
                last.col as u16,
                LONG_LIST_PIXELS,
            )?;
        }
        Ok(())
    }

    /// Whether some of its numbers have two figures.
    pub fn is_large(self) -> bool {
        self.face.tiles.size > 9
    }

    /// `format` with a cell's walls and any diagonal through it. The edges of cages are dashed.
    pub fn ruled(self, cell: Cell, format: Format) -> Format {
        let (Face { tiles, signs, .. }, row, col) = (self.face, cell.row(), cell.col());
        let line = |runs: fn(&Borders, usize, usize) -> bool, row, col, across| {
            let is_fence = runs(&signs.fences, row, col) && (1..tiles.size).contains(&across);
            match (runs(&tiles.walls, row, col), is_fence) {
                (true, true) => (FormatBorder::MediumDashed, style::INK),
                (true, false) => (FormatBorder::Medium, style::INK),
                (false, true) => (FormatBorder::Dashed, style::INK),
                (false, false) => (FormatBorder::Thin, style::LINE),
            }
        };
        let [top, bottom] = [row - 1, row].map(|row| line(Borders::below, row, col, row));
        let [left, right] = [col - 1, col].map(|col| line(Borders::right_of, row, col, col));
        let format = (format.set_border_top(top.0).set_border_top_color(top.1))
            .set_border_bottom(bottom.0)
            .set_border_bottom_color(bottom.1)
            .set_border_left(left.0)
            .set_border_left_color(left.1)
            .set_border_right(right.0)
            .set_border_right_color(right.1);
        let direction = match (self.face.tiles[cell].falls, self.face.tiles[cell].rises) {
            (false, false) => return format,
            (true, false) => FormatDiagonalBorder::BorderDown,
            (false, true) => FormatDiagonalBorder::BorderUp,
            (true, true) => FormatDiagonalBorder::BorderUpDown,
        };
        format
            .set_border_diagonal(FormatBorder::Thin)
            .set_border_diagonal_color(style::LINE)
            .set_border_diagonal_type(direction)
    }

    /// As [`Board::ruled`], with the ground of an extra house or a cage.
    pub fn dressed(self, cell: Cell, format: Format) -> Format {
        let tint = self.face.tints.iter().filter(|(_, cells)| cells.contains(cell));
        self.ruled(cell, tint.fold(format, |format, &(tint, _)| format.set_background_color(tint)))
    }

    /// Writes the digits and sums. `open` is for all cells but the givens and those in focus.
    pub fn write_digits(self, sheet: &mut Worksheet, open: &Format) -> Result<()> {
        for cell in self.face.tiles.cells() {
            let (tile, (row, col)) = (&self.face.tiles[cell], self.place(cell));
            let format = match tile.digit {
                Some((_, Role::Given)) => self.dressed(cell, style::given()),
                _ if tile.grounds.contains(&Role::Focus) => self.ruled(cell, style::just_entered()),
                _ => self.dressed(cell, open.clone()),
            };
            match tile.digit {
                Some((digit, _)) => {
                    sheet.write_with_format(row, col, digit.get() as u8, &format)?
                }
                None => sheet.write_blank(row, col, &format)?,
            };
            if let Some(sum) = self.face.signs[cell].sum {
                cages::write_sum(sheet, (row, col), sum)?;
            }
        }
        Ok(())
    }
}
