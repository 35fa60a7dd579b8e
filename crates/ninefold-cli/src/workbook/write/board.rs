//! The painter for worksheets.

use anyhow::Result;
use ninefold::Cell;
use ninefold::internal::{Role, Tiles};
use rust_xlsxwriter::{Format, FormatBorder, FormatDiagonalBorder, Worksheet};

use super::{style, write_text};
use crate::workbook::address::{Address, Area};

const CELL_PIXELS: u32 = 48;
const LABEL_PIXELS: u32 = 22;

/// A heading, a row of column numbers, and under those the grid with its row numbers.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    tiles: &'a Tiles,
    pub area: Area,
}

impl<'a> Board<'a> {
    /// The board at the sheet's left whose heading is in `row`.
    pub fn at(tiles: &'a Tiles, row: u32) -> Self {
        Self { tiles, area: Area::square(Address::new(row + 2, 1), tiles.size as u32) }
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
        sheet.set_column_width_pixels(left - 1, LABEL_PIXELS)?;
        sheet.set_column_width_pixels(self.area.last.col as u16 + 1, LABEL_PIXELS)?;
        for offset in 0..self.tiles.size as u16 {
            let (row, col) = (top + u32::from(offset), left + offset);
            sheet.set_row_height_pixels(row, CELL_PIXELS)?;
            sheet.set_column_width_pixels(col, CELL_PIXELS)?;
            sheet.write_string_with_format(top - 1, col, format!("c{}", offset + 1), &label)?;
            sheet.write_string_with_format(row, left - 1, format!("r{}", offset + 1), &label)?;
        }
        Ok(())
    }

    /// `format` with a cell's walls and any diagonal through it.
    pub fn ruled(self, cell: Cell, format: Format) -> Format {
        let (walls, row, col) = (&self.tiles.walls, cell.row(), cell.col());
        let line = |is_wall| match is_wall {
            true => (FormatBorder::Medium, style::INK),
            false => (FormatBorder::Thin, style::LINE),
        };
        let (top, bottom) = (line(walls.below(row - 1, col)), line(walls.below(row, col)));
        let (left, right) = (line(walls.right_of(row, col - 1)), line(walls.right_of(row, col)));
        let format = (format.set_border_top(top.0).set_border_top_color(top.1))
            .set_border_bottom(bottom.0)
            .set_border_bottom_color(bottom.1)
            .set_border_left(left.0)
            .set_border_left_color(left.1)
            .set_border_right(right.0)
            .set_border_right_color(right.1);
        let direction = match (self.tiles[cell].falls, self.tiles[cell].rises) {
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

    /// As [`Board::ruled`], with the grey ground of an extra house.
    pub fn dressed(self, cell: Cell, format: Format) -> Format {
        let is_grey = self.tiles.grey.contains(cell);
        self.ruled(cell, if is_grey { format.set_background_color(style::SHADE) } else { format })
    }

    /// Writes the digits. `open` is for all cells but the givens and those in focus.
    pub fn write_digits(self, sheet: &mut Worksheet, open: &Format) -> Result<()> {
        for cell in self.tiles.cells() {
            let (tile, (row, col)) = (&self.tiles[cell], self.place(cell));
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
        }
        Ok(())
    }
}
