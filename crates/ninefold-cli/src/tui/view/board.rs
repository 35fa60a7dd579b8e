//! The painter for the full screen.

use ninefold::{Candidate, Cell, Digit};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use super::cells::{Effect, Inks, Note};
use super::geometry::Grid;
use super::lines;
use crate::tui::state::Action;

pub fn draw(
    canvas: &mut Canvas<'_>,
    grid: &Grid<'_>,
    cursor: Option<Cell>,
    effect: impl Fn(Cell) -> Option<Effect>,
) {
    lines::draw(canvas, grid);
    for number in 1..=grid.tiles.size {
        let style =
            |is_current| if is_current { canvas.palette.accent } else { canvas.palette.faint };
        let across = style(cursor.is_some_and(|cursor| cursor.col() == number));
        let down = style(cursor.is_some_and(|cursor| cursor.row() == number));
        canvas.put(grid.line_x(number) - grid.cell_width.div_ceil(2), grid.y - 1, number, across);
        canvas.put(grid.x - 2, grid.line_y(number) - grid.cell_height.div_ceil(2), number, down);
    }
    for cell in grid.tiles.cells() {
        contents(canvas, grid, cell, &Inks::of(&grid.tiles[cell], effect(cell), canvas.palette));
    }
}

fn contents(canvas: &mut Canvas<'_>, grid: &Grid<'_>, cell: Cell, inks: &Inks) {
    let area = grid.area_of(cell);
    let (middle_x, middle_y) = (area.x + area.width / 2, area.y + area.height / 2);
    canvas.buffer.set_style(area, inks.ground);
    canvas.hotspots.add(area, Action::Select(cell));
    if !grid.has_line_after(cell.row()) {
        let last = Rect { y: area.bottom() - 1, height: 1, ..area };
        let underline = canvas.palette.line.add_modifier(Modifier::UNDERLINED);
        canvas.buffer.set_style(last, underline.patch(inks.ground));
    }
    let is_special = strokes(canvas, grid, cell, inks.ground);
    match (inks.digit, inks.filler) {
        (Some((digit, style)), _) => canvas.put(middle_x, middle_y, digit, style),
        (None, Some(filler)) if inks.notes.is_empty() => {
            canvas.put(middle_x, middle_y, filler, Style::new());
        }
        _ => {}
    }
    if area.height == 3 {
        for digit in (1..=grid.tiles.size).filter_map(Digit::new) {
            let (x, y) = place_of(digit, area);
            canvas
                .hotspots
                .add(Rect::new(x - 1, y, 3, 1), Action::Note(Candidate::new(cell, digit)));
        }
        placed_notes(canvas, area, &inks.notes);
    } else {
        let taken = u16::from(is_special || inks.badge.is_some());
        squeezed_notes(canvas, area, area.width - taken, &inks.notes);
    }
    let is_hinted = area.height == 1 && inks.notes.iter().any(|note| note.sign.is_some());
    if let Some((badge, style)) = inks.badge.filter(|_| !is_hinted) {
        canvas.put(area.right() - 1, middle_y, badge, style);
    }
}

/// The lines that slant through a cell, which need no colour. Says if there are any.
fn strokes(canvas: &mut Canvas<'_>, grid: &Grid<'_>, cell: Cell, ground: Style) -> bool {
    let (falls, rises) = (grid.tiles[cell].falls, grid.tiles[cell].rises);
    let (area, style) = (grid.area_of(cell), canvas.palette.extra.patch(ground).not_bold());
    let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
    let crosses = falls && rises && area.height == 1;
    for (is_on, stroke, ends) in [(falls, '╲', [top, bottom]), (rises, '╱', [bottom, top])] {
        for (x, y) in [left, right].into_iter().zip(ends).filter(|_| is_on) {
            canvas.put(x, y, if crosses { '╳' } else { stroke }, style);
        }
    }
    falls || rises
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
