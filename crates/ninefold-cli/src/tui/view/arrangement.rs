//! Where things go in a window of any size.

use ninefold::internal::{Numerals, Signs, Tiles};
use ratatui::layout::Rect;

use super::geometry::{Grid, Scale};

const GAP: u16 = 2;
const WIDEST_PANEL: u16 = 44;
/// The least width of a panel beside a large board.
const NARROW_PANEL: u16 = 25;
/// The least height of a panel below the board.
const LOW_PANEL: u16 = 12;
/// No less of a board is worth scrolling.
const LEAST_VIEW: (u16, u16) = (30, 14);

/// The board, and what its player wants of it.
#[derive(Clone, Copy, Debug)]
pub struct Wanted<'a> {
    pub tiles: &'a Tiles,
    pub signs: &'a Signs,
    pub numerals: Numerals,
    /// Whether notes or signs need wider cells than digits do.
    pub is_crowded: bool,
    /// How many steps larger than the cells that fit; too many are none.
    pub zoom: usize,
}

#[derive(Clone, Debug)]
pub struct Arrangement<'a> {
    pub heading: Rect,
    pub board: Grid<'a>,
    /// Where the board shows, or as much of it as there is room for.
    pub view: Rect,
    pub panel: Rect,
    pub keys: Rect,
    /// The steps of zoom in force.
    pub zoom: usize,
}

impl<'a> Wanted<'a> {
    fn grid(self, scale: Scale) -> Grid<'a> {
        Grid::new(self.tiles, self.signs, self.numerals, scale)
    }

    /// From the roomiest down, each with the least panel beside it.
    fn scales(self) -> impl Iterator<Item = (Scale, u16)> {
        let (size, is_large) = (self.tiles.size, self.tiles.size > 9);
        let placed = [true, false].map(|it| (Scale::with_places(size, self.numerals, it), 22));
        // Cells of four cannot centre a digit, and only a large grid does without its lines.
        let lines = [
            (7, true, 36, is_large && self.is_crowded),
            (5, true, 36, true),
            (5, false, 36, is_large && self.is_crowded),
            (4, true, 28, self.is_crowded),
            (4, false, 28, is_large && self.is_crowded),
            (3, true, 28, true),
            (3, false, NARROW_PANEL, is_large),
            (2, false, NARROW_PANEL, is_large),
        ];
        let lines = lines.into_iter().filter_map(|(width, is_fully_ruled, panel, is_used)| {
            is_used.then_some((Scale { width, height: 1, is_fully_ruled }, panel))
        });
        // Signs stand on the lines, so they need them all.
        let all = placed.into_iter().chain(lines);
        all.filter(move |(scale, _)| scale.is_fully_ruled || self.signs.is_empty())
    }

    /// The scales to zoom through from a board's own.
    fn larger_than(self, board: &Grid<'_>) -> Vec<Scale> {
        let wide = Scale { width: 7, height: 1, is_fully_ruled: !self.signs.is_empty() };
        let wide = Some(wide).filter(|_| self.tiles.size > 9 && board.cell_width < wide.width);
        let placed = Scale::with_places(self.tiles.size, self.numerals, true);
        wide.into_iter().chain((board.cell_height == 1).then_some(placed)).collect()
    }
}

impl<'a> Arrangement<'a> {
    /// None if the window is too small even to scroll in.
    pub fn fit(wanted: Wanted<'a>, area: Rect) -> Option<Self> {
        let usual = Self::roomiest(wanted, area)?;
        let larger = wanted.zoom.checked_sub(1).and_then(|step| {
            let scale = *wanted.larger_than(&usual.board).get(step)?;
            Self::tight(wanted.grid(scale), area)
        });
        Some(larger.map_or(usual, |larger| Self { zoom: wanted.zoom, ..larger }))
    }

    /// The board whole if that can be, or else at least its rows.
    fn roomiest(wanted: Wanted<'a>, area: Rect) -> Option<Self> {
        let airy = wanted.scales().find_map(|(scale, least_panel)| {
            let board = wanted.grid(scale);
            let beside = area.width.saturating_sub(board.extent().0 + GAP + 1).min(WIDEST_PANEL);
            Self::airy(board, Some(beside).filter(|width| *width >= least_panel), area)
        });
        let tight = || {
            let low = wanted.scales().filter(|(scale, _)| scale.height == 1);
            low.filter_map(|(scale, _)| Self::tight(wanted.grid(scale), area))
        };
        airy.or_else(|| tight().find(Self::is_whole))
            .or_else(|| tight().find(|it| it.view.width == it.board.extent().0))
            .or_else(|| tight().last())
    }

    pub fn is_whole(&self) -> bool {
        (self.view.width, self.view.height) == self.board.extent()
    }

    /// The whole board, in the middle of the window.
    fn airy(board: Grid<'a>, beside: Option<u16>, area: Rect) -> Option<Self> {
        let (board_width, board_height) = board.extent();
        let width = board_width + beside.map_or(0, |panel| GAP + panel);
        let width = width.max(area.width.min(78));
        let key_lines = match width {
            ..52 => 4,
            52..74 => 3,
            74.. => 2,
        };
        let body = beside.map_or(board_height + LOW_PANEL, |_| board_height.max(20));
        // The last line is kept for a warning, and the first two that are spare give some air.
        let spare = area.height.checked_sub(1 + body + key_lines + 1)?;
        let air = u16::from(spare >= 2);
        let body = if beside.is_some() { body } else { body + (spare - 2 * air).min(10) };
        let height = 1 + body + key_lines + 2 * air;
        let (x, y) = (area.width.checked_sub(width)? / 2, (area.height - height) / 2);
        let (top, left, inner) = (y + 1 + air, x + board.indent(), width - board.indent());
        let panel = match beside {
            Some(panel) => Rect::new(x + board_width + GAP, top + 1, panel, body - 1),
            None => Rect::new(left, top + board_height, inner, body - board_height),
        };
        Some(Self {
            heading: Rect::new(left, y, inner, 1),
            board,
            view: Rect::new(x, top, board_width, board_height),
            panel,
            keys: Rect::new(left, top + body + air, inner, key_lines),
            zoom: 0,
        })
    }

    /// As much of the board as the window holds, with only the first few keys.
    fn tight(board: Grid<'a>, area: Rect) -> Option<Self> {
        let (is_beside, (width, height)) = (area.width >= 70, board.extent());
        let least_keys = if area.width >= 74 { 1 } else { 2 };
        let (beside, below) = match is_beside {
            true => (GAP + (area.width / 4).clamp(NARROW_PANEL, 36), least_keys),
            false => (1, LOW_PANEL + least_keys),
        };
        let room = (area.width.checked_sub(beside)?, area.height.checked_sub(1 + below)?);
        if room.0 < LEAST_VIEW.0 || room.1 < LEAST_VIEW.1 {
            return None;
        }
        let view = Rect::new(0, 1, width.min(room.0), height.min(room.1));
        let (left, inner) = (board.indent(), area.width - board.indent());
        let key_lines = if view.height == room.1 { least_keys } else { 2 };
        let end = area.height - key_lines;
        let panel = match is_beside {
            true => {
                let x = view.right() + GAP;
                Rect::new(x, 2, (area.width - x).min(WIDEST_PANEL), end - 2)
            }
            false => Rect::new(left, view.bottom(), inner, end - view.bottom()),
        };
        let (heading, keys) =
            (Rect::new(left, 0, inner, 1), Rect::new(left, end, inner, key_lines));
        Some(Self { heading, board, view, panel, keys, zoom: 0 })
    }
}
