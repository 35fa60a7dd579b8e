//! The part of a board that is on the screen. Its row and column numbers stay in place.

use std::ops::Range;

use ninefold::internal::{Part, Role};
use ninefold::{Cell, CellSet};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::geometry::Grid;
use crate::tui::input::Hotspots;
use crate::tui::state::Pan;

pub struct Viewport<'a> {
    grid: &'a Grid<'a>,
    screen: Rect,
    pub pan: Pan,
}

impl<'a> Viewport<'a> {
    /// Moves as little from `last` as shows the cursor, or a hint that came since the cursor moved.
    pub fn following(grid: &'a Grid<'a>, screen: Rect, cursor: Cell, last: Pan) -> Self {
        let (tiles, cells) = (grid.tiles, grid.tiles.cells());
        let marked = |is_wanted: fn(Part) -> bool| -> CellSet {
            let has_mark = |&cell: &Cell| {
                tiles[cell].notes.iter().any(|(_, role)| role.part().is_some_and(is_wanted))
            };
            cells.iter().filter(has_mark).collect()
        };
        let is_pointed_at = |&cell: &Cell| {
            tiles[cell].grounds.iter().any(|role| matches!(role, Role::Focus | Role::Fault))
        };
        let hinted = marked(|_| true) | cells.iter().filter(is_pointed_at).collect::<CellSet>();
        let is_on_hint = last.cursor == Some(cursor)
            && !hinted.is_empty()
            && (last.is_on_hint || hinted != last.hinted);
        let pan = Pan { cursor: Some(cursor), hinted, is_on_hint, ..last };
        let mut viewport = Self { grid, screen, pan };
        // The last is the surest to show.
        let sights = if is_on_hint {
            let changed = marked(|part| matches!(part, Part::Removed | Part::Placed));
            [hinted, changed, changed.first().into_iter().collect()]
        } else {
            let block = cells.iter().filter(|&cell| tiles.walls.enclose_both(cell, cursor));
            [cells, block.collect(), cursor.into()]
        };
        sights.into_iter().filter_map(|it| grid.around(it)).for_each(|it| viewport.reveal(it));
        viewport
    }

    /// The area of the board that shows beside its labels.
    fn shown(&self) -> Rect {
        let (&Grid { x, y, .. }, (across, down)) = (self.grid, self.pan.offset);
        Rect::new(x + across, y + down, self.screen.width - x, self.screen.height - y)
    }

    fn reveal(&mut self, area: Rect) {
        let (shown, (width, height)) = (self.shown(), self.grid.extent());
        let slid = |offset: u16, start: u16, length: u16, room: u16, most: u16| {
            let end = (start + length).saturating_sub(room);
            offset.clamp(start.min(end), start.max(end)).min(most)
        };
        let (across, down) = self.pan.offset;
        self.pan.offset = (
            slid(across, area.x - self.grid.x, area.width, shown.width, width - self.screen.width),
            slid(
                down,
                area.y - self.grid.y,
                area.height,
                shown.height,
                height - self.screen.height,
            ),
        );
    }

    /// Where on the screen an area of the board shows, as far as it does.
    pub fn locate(&self, area: Rect) -> Rect {
        let (area, (across, down)) = (area.intersection(self.shown()), self.pan.offset);
        Rect { x: self.screen.x + area.x - across, y: self.screen.y + area.y - down, ..area }
    }

    /// Those of some cells that are not wholly in view.
    pub fn hidden(&self, cells: CellSet) -> CellSet {
        let is_cut = |area: Rect| area.intersection(self.shown()) != area;
        cells.iter().filter(|&cell| is_cut(self.grid.area_of(cell))).collect()
    }

    /// The columns in view without those of cells that are cut, where 12 could pass for 2.
    fn uncut_columns(&self) -> Range<u16> {
        let (shown, width) = (self.shown(), self.grid.extent().0);
        let lines = (0..=self.grid.tiles.size).map(|col| self.grid.line_x(col));
        let mut edges = lines.chain([width - 1]).filter(|x| (shown.x..shown.right()).contains(x));
        let first = edges.next().unwrap_or(shown.x);
        first..edges.next_back().map_or(shown.right(), |last| last + 1)
    }

    /// Lets `paint` draw the whole board, and puts the part in view on the screen.
    pub fn draw<T>(&self, canvas: &mut Canvas<'_>, paint: impl FnOnce(&mut Canvas<'_>) -> T) -> T {
        let ((width, height), (across, down)) = (self.grid.extent(), self.pan.offset);
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        buffer.set_style(buffer.area, canvas.palette.base);
        let mut whole = Canvas { buffer: &mut buffer, hotspots: Hotspots::default(), ..*canvas };
        let painted = paint(&mut whole);
        for (area, action) in whole.hotspots {
            canvas.hotspots.add(self.locate(area), action);
        }
        let slid = |at: u16, labels: u16, offset: u16| if at < labels { at } else { at + offset };
        let uncut = self.uncut_columns();
        for place in self.screen.positions() {
            let x = slid(place.x - self.screen.x, self.grid.x, across);
            let y = slid(place.y - self.screen.y, self.grid.y, down);
            let source = buffer.cell((x, y)).filter(|_| x < self.grid.x || uncut.contains(&x));
            if let Some((target, source)) = canvas.buffer.cell_mut(place).zip(source) {
                target.clone_from(source);
            }
        }
        let (screen, shown, x) =
            (self.screen, self.shown(), self.screen.x + self.grid.indent() - 1);
        for (has_more, arrow, x, y) in [
            (across > 0, '←', x, screen.y),
            (shown.right() < width, '→', screen.right(), screen.y),
            (down > 0, '↑', x, screen.y + 1),
            (shown.bottom() < height, '↓', x, screen.bottom() - 1),
        ] {
            if has_more {
                canvas.put(x, y, arrow, canvas.palette.accent);
            }
        }
        painted
    }
}
