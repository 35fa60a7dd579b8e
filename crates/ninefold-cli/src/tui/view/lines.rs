//! The lines of the grid with the signs on them, and the clues outside it.

use ninefold::internal::Role;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::geometry::Grid;
use super::theme::Palette;
use crate::output::ruling::{Pen, Ruling, Stroke};

fn ink(pen: Pen, palette: &Palette) -> Style {
    match pen {
        Pen::Wall => palette.wall,
        Pen::Outline => palette.extra,
        Pen::Fence => palette.fence,
        Pen::Plain => palette.line,
        Pen::Name => palette.faint,
        Pen::Sign(Role::Band(hue)) => palette.hue(hue),
        Pen::Sign(_) => palette.clue,
    }
}

pub fn draw(canvas: &mut Canvas<'_>, grid: &Grid<'_>) {
    let (tiles, signs, palette) = (grid.tiles, grid.signs, canvas.palette);
    // Where faint ink cannot be relied on, only dots let the walls stand out.
    let is_dotted = !palette.has_tints || !signs.cages.is_empty();
    let ruling = Ruling { tiles, signs, is_dotted, is_lettered: grid.is_lettered() };
    let mut put = |x, y, (symbol, pen): Stroke| canvas.put(x, y, symbol, ink(pen, palette));
    for (row, col) in (0..=tiles.size).flat_map(|row| (0..=tiles.size).map(move |col| (row, col))) {
        let (x, y) = (grid.line_x(col), grid.line_y(row));
        if row > 0 {
            (1..=grid.cell_height).for_each(|up| put(x, y - up, ruling.right_of(row, col)));
            put(x, grid.middle_y(row), ruling.halfway_right_of(row, col));
        }
        if grid.has_line_after(row) {
            if col > 0 {
                let strokes = ruling.below(row, col, grid.cell_width.into());
                (x - grid.cell_width..).zip(strokes).for_each(|(x, stroke)| put(x, y, stroke));
            }
            put(x, y, ruling.joint(row, col));
        }
    }
    clues(canvas, grid, ruling);
}

/// Those above take the line of the column numbers, and those below stand on the wall, so that the
/// board still fits 24 lines.
fn clues(canvas: &mut Canvas<'_>, grid: &Grid<'_>, ruling: Ruling<'_>) {
    let (size, style, [left, right]) = (grid.tiles.size, canvas.palette.clue, grid.margins());
    let y_of = |row| match row {
        0 => grid.y - 1,
        row if row > size => grid.line_y(size),
        row => grid.middle_y(row),
    };
    for row in 0..=size + 1 {
        for (col, clue) in ruling.clues(|col| (row, col)).into_iter().enumerate() {
            let room = match col {
                0 => left,
                col if col > size => right,
                _ => grid.cell_width,
            };
            let mut clue = Vec::from_iter(clue.chars());
            if clue.len() > room.into() {
                clue.truncate(usize::from(room).saturating_sub(1));
                clue.push('…');
            }
            let x = match col {
                0 => grid.x - clue.len() as u16,
                col if col > size => grid.line_x(size) + 1,
                col => grid.line_x(col - 1) + 1 + (room - clue.len() as u16) / 2,
            };
            canvas.put(x, y_of(row), String::from_iter(clue), style);
        }
    }
}
