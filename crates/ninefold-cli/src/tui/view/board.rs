//! The painter for the full screen.

use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use super::cells::{Inks, MARK, Note};
use super::geometry::Grid;
use super::lines;
use super::notes::{Loss, squeeze};
use crate::tui::state::Action;

/// What the board had no room for, and the panel must tell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cut {
    pub hides_notes: bool,
    /// The cells that lack some of a hint's marks.
    pub marks: CellSet,
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    grid: &Grid<'_>,
    cursor: Option<Cell>,
    inks: impl Fn(Cell) -> Inks,
) -> Cut {
    lines::draw(canvas, grid);
    numbers(canvas, grid, cursor);
    let notes = grid.tiles.cells().iter().flat_map(|cell| &grid.tiles[cell].notes);
    let marked = notes.filter(|(_, role)| role.part().is_some()).map(|&(digit, _)| digit).collect();
    let mut cut = Cut::default();
    for cell in grid.tiles.cells() {
        let inks = inks(cell);
        match contents(canvas, grid, cell, &inks, marked) {
            Loss::None => {}
            Loss::Notes => cut.hides_notes = true,
            Loss::Marks => cut.marks |= cell,
        }
        stripes(canvas, grid.area_of(cell), &inks);
    }
    cut
}

/// Shares out the cell's ground among its colours. Notes with a ground of their own keep that.
fn stripes(canvas: &mut Canvas<'_>, area: Rect, inks: &Inks) {
    for place in area.positions() {
        let share = usize::from(place.x - area.x) * inks.stripes.len() / usize::from(area.width);
        let spot = canvas.buffer.cell_mut(place).filter(|spot| Some(spot.bg) == inks.ground.bg);
        if let Some((spot, &stripe)) = spot.zip(inks.stripes.get(share)) {
            spot.set_style(stripe);
        }
    }
}

/// The columns' numbers give way to clues, and go to the bottom wall if that has none.
fn numbers(canvas: &mut Canvas<'_>, grid: &Grid<'_>, cursor: Option<Cell>) {
    let (size, palette) = (grid.tiles.size, canvas.palette);
    let style = |is_current| if is_current { palette.accent } else { palette.faint };
    let lines = [(0, grid.y - 1), (size + 1, grid.line_y(size))];
    let free = lines.into_iter().find(|&(row, _)| !grid.has_clues_in(row));
    for number in 1..=size {
        if let Some((_, y)) = free {
            let across = style(cursor.is_some_and(|cursor| cursor.col() == number));
            // Over cells of two, a number may start where its column's digits do.
            let x = grid.middle_x(number).max(grid.line_x(number - 1) + 1 + u16::from(number > 9));
            canvas.put_up_to(x, y, number, across);
        }
        let down = style(cursor.is_some_and(|cursor| cursor.row() == number));
        canvas.put_up_to(grid.indent() - 2, grid.middle_y(number), number, down);
    }
}

/// A hint on show is about the `marked` digits.
fn contents(
    canvas: &mut Canvas<'_>,
    grid: &Grid<'_>,
    cell: Cell,
    inks: &Inks,
    marked: DigitSet,
) -> Loss {
    let area = grid.area_of(cell);
    let (middle_x, middle_y) = (grid.middle_x(cell.col()), grid.middle_y(cell.row()));
    canvas.buffer.set_style(area, inks.ground);
    canvas.hotspots.add(area, Action::Select(cell));
    if area.height > 1 && !grid.has_line_after(cell.row()) {
        let last = Rect { y: area.bottom() - 1, height: 1, ..area };
        let underline = canvas.palette.line.add_modifier(Modifier::UNDERLINED);
        canvas.buffer.set_style(last, underline.patch(inks.ground));
    }
    strokes(canvas, grid, cell, inks.ground);
    let lacks_lines =
        grid.signs.caged_cells().contains(cell) || area.height == 1 && !grid.is_fully_ruled;
    let letter = grid.signs[cell].letter.filter(|_| grid.is_lettered());
    match (inks.digit, inks.filler, letter) {
        (Some((digit, style)), ..) => {
            canvas.put_up_to(middle_x, middle_y, grid.numerals.spell(digit), style)
        }
        _ if !inks.notes.is_empty() => {}
        // A cell that words point at matters more than its cage.
        (_, None | Some('·'), Some(letter)) => {
            canvas.put(middle_x, middle_y, letter, canvas.palette.letter.patch(inks.ground));
        }
        (_, Some(filler), _) => canvas.put(middle_x, middle_y, filler, Style::new()),
        // Without tints, a dot would mean a peer.
        _ if canvas.palette.has_tints && lacks_lines => {
            canvas.put(middle_x, middle_y, '·', canvas.palette.line.patch(inks.ground));
        }
        _ => {}
    }
    let is_hinted = area.height == 1 && inks.notes.iter().any(|note| note.sign.is_some());
    let badge = inks.badge.filter(|&(badge, _)| !is_hinted || ['!', MARK].contains(&badge));
    // Where a number fills the cell, it stands on the line.
    let edge = (area.right() - 1).max(middle_x + 1);
    badge.iter().for_each(|(badge, style)| canvas.put(edge, middle_y, badge, *style));
    if area.height > 1 {
        for digit in (1..=grid.tiles.size).filter_map(Digit::new) {
            let place = grid.place_of(cell, digit);
            let note = Action::Note(Candidate::new(cell, digit));
            canvas.hotspots.add(Rect { width: place.width + 1, ..place }, note);
        }
        placed_notes(canvas, grid, cell, &inks.notes);
        return Loss::None;
    }
    let is_slanted = !is_hinted && (grid.tiles[cell].falls || grid.tiles[cell].rises);
    let room = area.width - u16::from(is_slanted || badge.is_some());
    let notes = squeeze(&inks.notes, marked, grid.numerals, room.into());
    let centred = (middle_x + 1).saturating_sub(notes.symbols.len() as u16).max(area.x);
    let first = if inks.is_scanned && !is_hinted { centred } else { area.x };
    for (x, (symbol, style)) in (first..).zip(notes.symbols) {
        canvas.put(x, area.y, symbol, style);
    }
    notes.loss
}

/// The lines that slant through a cell, which need no colour.
fn strokes(canvas: &mut Canvas<'_>, grid: &Grid<'_>, cell: Cell, ground: Style) {
    let (falls, rises) = (grid.tiles[cell].falls, grid.tiles[cell].rises);
    let (area, style) = (grid.area_of(cell), canvas.palette.extra.patch(ground).not_bold());
    let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
    let crosses = falls && rises && area.height == 1;
    for (is_on, stroke, ends) in [(falls, '╲', [top, bottom]), (rises, '╱', [bottom, top])] {
        for (x, y) in [left, right].into_iter().zip(ends).filter(|_| is_on) {
            canvas.put(x, y, if crosses { '╳' } else { stroke }, style);
        }
    }
}

fn placed_notes(canvas: &mut Canvas<'_>, grid: &Grid<'_>, cell: Cell, notes: &[Note]) {
    for note in notes {
        let (place, text) = (grid.place_of(cell, note.digit), grid.numerals.spell(note.digit));
        let start = place.right() - text.len() as u16;
        canvas.put(start, place.y, text, note.style);
        note.sign.iter().for_each(|sign| canvas.put(start - 1, place.y, sign, note.style));
    }
}
