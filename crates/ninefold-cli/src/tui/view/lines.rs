//! The lines of the grid: heavy for walls, double for outlines, thin elsewhere.

use ninefold::Cell;
use ninefold::internal::Borders;

use super::canvas::Canvas;
use super::geometry::Grid;

/// Each kind of line's characters, in one order.
const THIN: &str = "│─┘┐┤└┌├┴┬┼";
const HEAVY: &str = "┃━┛┓┫┗┏┣┻┳╋";
const DOUBLE: &str = "║═╝╗╣╚╔╠╩╦╬";

fn restyled(thin: char, kind: &str) -> char {
    THIN.chars()
        .zip(kind.chars())
        .find(|(known, _)| *known == thin)
        .map_or(thin, |(_, other)| other)
}

pub fn draw(canvas: &mut Canvas<'_>, grid: &Grid<'_>) {
    let (walls, outlines) = (&grid.tiles.walls, &grid.tiles.outlines);
    let (size, palette) = (grid.tiles.size, canvas.palette);
    // Where faint ink cannot be relied on, only dots let the walls stand out.
    let [down, across, crossing] =
        if palette.has_tints { ['│', '─', '┼'] } else { ['┊', '┈', '·'] };
    // Lesser lines stop short of a wall, so that each character has one colour.
    let pen = |shape: &dyn Fn(&Borders) -> char, otherwise| match (shape(walls), shape(outlines)) {
        (' ', ' ') => (otherwise, palette.line),
        (' ', thin) => (restyled(thin, DOUBLE), palette.extra),
        (thin, _) => (restyled(thin, HEAVY), palette.wall),
    };
    for (row, col) in (0..=size).flat_map(|row| (0..=size).map(move |col| (row, col))) {
        let (x, y) = (grid.line_x(col), grid.line_y(row));
        if row > 0 {
            let (symbol, style) = pen(&|of| if of.right_of(row, col) { '│' } else { ' ' }, down);
            (1..=grid.cell_height).for_each(|up| canvas.put(x, y - up, symbol, style));
        }
        if grid.has_line_after(row) {
            if col > 0 {
                let (symbol, style) = pen(&|of| if of.below(row, col) { '─' } else { ' ' }, across);
                (1..=grid.cell_width).for_each(|back| canvas.put(x - back, y, symbol, style));
            }
            if let Some(label) =
                Cell::new(row + 1, col).and_then(|cell| grid.tiles[cell].label.as_ref())
            {
                canvas.put(x - grid.cell_width + 1, y, label, palette.faint);
            }
            let (symbol, style) = pen(&|of| of.joint(row, col), crossing);
            canvas.put(x, y, symbol, style);
        }
    }
}
