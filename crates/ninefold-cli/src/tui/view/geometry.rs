//! Where things go in a window of any size.

use ninefold::Cell;
use ninefold::internal::{Signs, Tiles};
use ratatui::layout::Rect;

/// Room for the row numbers on the left, and the column numbers on top.
const LABELS: (u16, u16) = (2, 1);
const WIDEST_CLUE: usize = 4;
const GAP: u16 = 2;
const WIDEST_PANEL: u16 = 44;
/// The least height of a panel below the board.
const LOW_PANEL: u16 = 12;

/// A board on the screen.
#[derive(Clone, Debug)]
pub struct Grid<'a> {
    pub tiles: &'a Tiles,
    pub signs: &'a Signs,
    /// The top left corner of the outer wall.
    pub x: u16,
    pub y: u16,
    pub cell_width: u16,
    pub cell_height: u16,
    /// Without a line between all rows, underlining parts them.
    is_fully_ruled: bool,
}

impl Grid<'_> {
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

    /// Width and height, with the labels.
    fn extent(&self) -> (u16, u16) {
        let (size, [left, right]) = (self.tiles.size, self.margins());
        (
            self.line_x(size) - self.x + 1 + LABELS.0 + left + right,
            self.line_y(size) - self.y + 1 + LABELS.1,
        )
    }
}

#[derive(Clone, Debug)]
pub struct Arrangement<'a> {
    pub heading: Rect,
    pub board: Grid<'a>,
    pub panel: Rect,
    pub keys: Rect,
}

impl<'a> Arrangement<'a> {
    /// The roomiest that fits; none if the window is too small for any. Cells of four cannot centre
    /// a digit, so they are used only if notes `need_width`.
    pub fn fit(tiles: &'a Tiles, signs: &'a Signs, area: Rect, need_width: bool) -> Option<Self> {
        // A cell's width and height, whether all rows are ruled, and the least panel beside it.
        const SHAPES: [(u16, u16, bool, u16); 5] = [
            (7, 3, true, 22),
            (7, 3, false, 22),
            (5, 1, true, 36),
            (4, 1, true, 28),
            (3, 1, true, 28),
        ];
        // Signs stand on the lines, so they need them all.
        let mut shapes = SHAPES.into_iter().filter(|&(width, _, is_fully_ruled, _)| {
            (need_width || width != 4) && (is_fully_ruled || signs.is_empty())
        });
        shapes.find_map(|(cell_width, cell_height, is_fully_ruled, least_panel)| {
            let board = Grid { tiles, signs, x: 0, y: 0, cell_width, cell_height, is_fully_ruled };
            let beside = area.width.saturating_sub(board.extent().0 + GAP + 1).min(WIDEST_PANEL);
            Self::place(board, Some(beside).filter(|width| *width >= least_panel), area)
        })
    }

    fn place(mut board: Grid<'a>, beside: Option<u16>, area: Rect) -> Option<Self> {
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
        let top = y + 1 + air;
        (board.x, board.y) = (x + LABELS.0 + board.margins()[0], top + LABELS.1);
        let (left, inner) = (x + LABELS.0, width - LABELS.0);
        let panel = match beside {
            Some(panel) => Rect::new(x + board_width + GAP, board.y, panel, body - LABELS.1),
            None => Rect::new(left, top + board_height, inner, body - board_height),
        };
        Some(Self {
            heading: Rect::new(left, y, inner, 1),
            board,
            panel,
            keys: Rect::new(left, top + body + air, inner, key_lines),
        })
    }
}
