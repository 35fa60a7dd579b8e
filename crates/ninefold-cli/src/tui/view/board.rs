//! The grid, and what is in its cells.

use ninefold::{Candidate, Cell, Digit, HouseKind};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use super::geometry::Grid;
use crate::output::walls::Walls;
use crate::tui::keys::Action;

/// How one cell is to be drawn.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub ground: Style,
    /// Stands in an empty cell, where a tint cannot be relied on.
    pub filler: Option<char>,
    pub digit: Option<(Digit, Style)>,
    /// The most important first, for cells that cannot show them all.
    pub notes: Vec<Note>,
    /// A sign on the right: a wrong digit's, or the letter of the cell's colour.
    pub badge: Option<(char, Style)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub digit: Digit,
    pub style: Style,
    /// Its part in a hint.
    pub sign: Option<char>,
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    grid: &Grid,
    cursor: Option<Cell>,
    look: impl Fn(Cell) -> Look,
) {
    lines(canvas, grid);
    for number in 1..=grid.layout.size() {
        let style =
            |is_current| if is_current { canvas.palette.accent } else { canvas.palette.faint };
        let across = style(cursor.is_some_and(|cursor| cursor.col() == number));
        let down = style(cursor.is_some_and(|cursor| cursor.row() == number));
        canvas.put(grid.line_x(number) - grid.cell_width.div_ceil(2), grid.y - 1, number, across);
        canvas.put(grid.x - 2, grid.line_y(number) - grid.cell_height.div_ceil(2), number, down);
    }
    for cell in grid.layout.cells() {
        contents(canvas, grid, cell, &look(cell));
    }
}

fn lines(canvas: &mut Canvas<'_>, grid: &Grid) {
    let (walls, size, palette) = (Walls(&grid.layout), grid.layout.size(), canvas.palette);
    let pen =
        |is_wall, wall, line| if is_wall { (wall, palette.wall) } else { (line, palette.line) };
    // Where faint ink cannot be relied on, only dots let the walls stand out.
    let [down, across, crossing] =
        if palette.has_tints { ['│', '─', '┼'] } else { ['┊', '┈', '·'] };
    for (row, col) in (0..=size).flat_map(|row| (0..=size).map(move |col| (row, col))) {
        let (x, y) = (grid.line_x(col), grid.line_y(row));
        if row > 0 {
            let (symbol, style) = pen(walls.right_of(row, col), '┃', down);
            (1..=grid.cell_height).for_each(|up| canvas.put(x, y - up, symbol, style));
        }
        if grid.has_line_after(row) {
            if col > 0 {
                let (symbol, style) = pen(walls.below(row, col), '━', across);
                (1..=grid.cell_width).for_each(|back| canvas.put(x - back, y, symbol, style));
            }
            // Thin lines stop short of a wall, so that each character has one colour.
            let (symbol, style) = match walls.corner(row, col) {
                ' ' => (crossing, palette.line),
                thin => (heavy(thin), palette.wall),
            };
            canvas.put(x, y, symbol, style);
        }
    }
}

fn heavy(thin: char) -> char {
    let mut pairs = "│─┘┐┤└┌├┴┬┼".chars().zip("┃━┛┓┫┗┏┣┻┳╋".chars());
    pairs.find(|(known, _)| *known == thin).map_or(thin, |(_, heavy)| heavy)
}

fn contents(canvas: &mut Canvas<'_>, grid: &Grid, cell: Cell, look: &Look) {
    let area = grid.area_of(cell);
    let (middle_x, middle_y) = (area.x + area.width / 2, area.y + area.height / 2);
    canvas.buffer.set_style(area, look.ground);
    canvas.hotspots.add(area, Action::Select(cell));
    if !grid.has_line_after(cell.row()) {
        let last = Rect { y: area.bottom() - 1, height: 1, ..area };
        let underline = canvas.palette.line.add_modifier(Modifier::UNDERLINED);
        canvas.buffer.set_style(last, underline.patch(look.ground));
    }
    let is_special = extra_houses(canvas, grid, cell, look.ground);
    match (look.digit, look.filler) {
        (Some((digit, style)), _) => canvas.put(middle_x, middle_y, digit, style),
        (None, Some(filler)) if look.notes.is_empty() => {
            canvas.put(middle_x, middle_y, filler, Style::new());
        }
        _ => {}
    }
    if area.height == 3 {
        for digit in grid.layout.digits() {
            let (x, y) = place_of(digit, area);
            canvas
                .hotspots
                .add(Rect::new(x - 1, y, 3, 1), Action::Note(Candidate::new(cell, digit)));
        }
        placed_notes(canvas, area, &look.notes);
    } else {
        let taken = u16::from(is_special || look.badge.is_some());
        squeezed_notes(canvas, area, area.width - taken, &look.notes);
    }
    let is_hinted = area.height == 1 && look.notes.iter().any(|note| note.sign.is_some());
    if let Some((badge, style)) = look.badge.filter(|_| !is_hinted) {
        canvas.put(area.right() - 1, middle_y, badge, style);
    }
}

/// Strokes for a diagonal and shading for a window, which need no colour. Says if there were any.
fn extra_houses(canvas: &mut Canvas<'_>, grid: &Grid, cell: Cell, ground: Style) -> bool {
    let (area, style) = (grid.area_of(cell), canvas.palette.extra.patch(ground).not_bold());
    let is_in = |kind| grid.layout.houses_of(cell).iter().any(|house| house.kind() == kind);
    let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
    if is_in(HouseKind::Window) {
        for (x, y) in (top..=bottom).flat_map(|y| [(left, y), (right, y)]) {
            canvas.put(x, y, '░', style);
        }
    }
    if is_in(HouseKind::Diagonal) {
        let falls = cell.row() == cell.col();
        let rises = cell.row() + cell.col() == grid.layout.size() + 1;
        let crosses = falls && rises && area.height == 1;
        for (is_on, stroke, ends) in [(falls, '╲', [top, bottom]), (rises, '╱', [bottom, top])]
        {
            for (x, y) in [left, right].into_iter().zip(ends).filter(|_| is_on) {
                canvas.put(x, y, if crosses { '╳' } else { stroke }, style);
            }
        }
    }
    is_in(HouseKind::Window) || is_in(HouseKind::Diagonal)
}

/// A digit's fixed place in a cell of seven by three.
fn place_of(digit: Digit, area: Rect) -> (u16, u16) {
    let offset = digit.get() as u16 - 1;
    (area.x + 1 + offset % 3 * 2, area.y + offset / 3)
}

fn placed_notes(canvas: &mut Canvas<'_>, area: Rect, notes: &[Note]) {
    for note in notes {
        let (x, y) = place_of(note.digit, area);
        canvas.put(x, y, note.digit, note.style);
        note.sign.iter().for_each(|sign| canvas.put(x - 1, y, sign, note.style));
    }
}

/// Notes on one line: those in a hint with their signs, or else as many raised digits as fit.
fn squeezed_notes(canvas: &mut Canvas<'_>, area: Rect, room: u16, notes: &[Note]) {
    const RAISED: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let mut symbols: Vec<(String, Style)> = Vec::new();
    let mut last_sign = None;
    for (note, sign) in notes.iter().filter_map(|note| Some((note, note.sign?))) {
        if last_sign.replace(sign) != Some(sign) {
            symbols.push((sign.to_string(), note.style));
        }
        symbols.push((note.digit.to_string(), note.style));
    }
    let mut x = area.x;
    if symbols.len() > area.width.into() {
        // A hint matters more than the line on the cell's left.
        x -= 1;
        if symbols.len() > usize::from(area.width) + 1 {
            symbols.truncate(area.width.into());
            symbols.push(("…".to_owned(), Style::new()));
        }
    } else if symbols.is_empty() {
        let is_cut = notes.len() > room.into();
        let mut shown = notes[..if is_cut { usize::from(room) - 1 } else { notes.len() }].to_vec();
        shown.sort_by_key(|note| note.digit);
        symbols.extend(shown.iter().map(|note| (RAISED[note.digit.get() - 1].into(), note.style)));
        symbols.extend(notes.last().filter(|_| is_cut).map(|note| ("⁺".to_owned(), note.style)));
    }
    for (x, (symbol, style)) in (x..).zip(symbols) {
        canvas.put(x, area.y, symbol, style);
    }
}
