//! A picture cell by cell, for media that have cells of their own: characters, worksheets, speech.

use std::ops::Index;

use super::{Form, Picture, Role, point_in};
use crate::grid::{CELLS, Cell, CellSet, Digit, SIDE};
use crate::sorting::Sort;

/// What a picture has in one cell.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// The roles of its fills, from the back to the front.
    pub grounds: Vec<Role>,
    pub digit: Option<(Digit, Role)>,
    /// Its other digits, lowest first.
    pub notes: Vec<(Digit, Role)>,
    /// Whether a line runs through it from its top left corner.
    pub falls: bool,
    /// Whether one does from its bottom left corner.
    pub rises: bool,
    /// The label of the group that starts here.
    pub label: Option<String>,
}

/// A picture as its cells, and the lines between them.
#[derive(Clone, Debug)]
pub struct Tiles {
    pub size: usize,
    /// See [`Picture::grey_cells`].
    pub grey: CellSet,
    /// The heavy lines.
    pub walls: Borders,
    /// The lines that rules draw round groups of cells.
    pub outlines: Borders,
    tiles: Vec<Tile>,
}

impl Tiles {
    pub fn cells(&self) -> CellSet {
        CellSet::square(self.size)
    }
}

impl Index<Cell> for Tiles {
    type Output = Tile;

    fn index(&self, cell: Cell) -> &Tile {
        &self.tiles[cell.index()]
    }
}

impl Picture {
    /// As much of the picture as cells can hold.
    pub fn tiles(&self) -> Tiles {
        let (mut tiles, mut walls, mut outlines) =
            (vec![Tile::default(); CELLS], Vec::new(), Vec::new());
        for shape in &self.shapes {
            match (&shape.form, shape.role) {
                (Form::Fill(cells), role) => {
                    cells.iter().for_each(|cell| tiles[cell.index()].grounds.push(role))
                }
                (Form::Stripe(cell, _), role) => tiles[cell.index()].grounds.push(role),
                (Form::Walls(groups), _) => walls.extend(groups),
                (Form::Outline(_, _), Role::Focus | Role::Selected | Role::Pointer)
                | (Form::Disc(..) | Form::Arrow(_) | Form::Cage(..), _)
                | (Form::Path(..) | Form::Polygon(_) | Form::Text(..) | Form::TurnedText(..), _) => {
                }
                (Form::Outline(cells, _), _) => outlines.push(*cells),
                (Form::Label(cells, text), _) => {
                    if let Some(cell) = cells.first() {
                        tiles[cell.index()].label = Some(text.clone());
                    }
                }
                (Form::Digit(held, ..), role @ (Role::Given | Role::Entered | Role::Wrong)) => {
                    tiles[held.cell.index()].digit = Some((held.digit, role));
                }
                (Form::Digit(note, ..), role) => {
                    tiles[note.cell.index()].notes.push((note.digit, role))
                }
                (Form::Lines(_), Role::Ruling) => {}
                (Form::Lines(lines), _) => {
                    for (&[from, to], cell) in lines.iter().flat_map(|line| {
                        CellSet::square(self.size).iter().map(move |cell| (line, cell))
                    }) {
                        let (x, y) = point_in(cell, (0.5, 0.5));
                        let is_on = (from.0 - x) * (to.1 - y) == (to.0 - x) * (from.1 - y)
                            && (from.0 - x) * (to.0 - x) <= 0.0;
                        let slope = if is_on { (to.0 - from.0) * (to.1 - from.1) } else { 0.0 };
                        tiles[cell.index()].falls |= slope > 0.0;
                        tiles[cell.index()].rises |= slope < 0.0;
                    }
                }
            }
        }
        tiles.iter_mut().for_each(|tile| tile.notes.sort_short_by_key(|&note| note));
        Tiles {
            size: self.size,
            grey: self.grey_cells(),
            walls: Borders::of(&walls),
            outlines: Borders::of(&outlines),
            tiles,
        }
    }
}

/// Where lines run between cells. Rows and columns count from 1, and 0 is outside the grid.
#[derive(Clone, Debug)]
pub struct Borders {
    /// For each cell, the first group that holds it.
    groups: [Option<usize>; CELLS],
}

impl Borders {
    pub(super) fn of(groups: &[CellSet]) -> Self {
        let group = |cell| groups.iter().position(|cells| cells.contains(Cell::from_index(cell)));
        Self { groups: std::array::from_fn(group) }
    }

    fn group(&self, row: usize, col: usize) -> Option<usize> {
        self.groups[Cell::new(row, col)?.index()]
    }

    /// Whether two cells lie in one group.
    pub fn enclose_both(&self, a: Cell, b: Cell) -> bool {
        self.groups[a.index()] == self.groups[b.index()]
    }

    /// Whether one runs along the right of a cell.
    pub fn right_of(&self, row: usize, col: usize) -> bool {
        self.group(row, col) != self.group(row, col + 1)
    }

    /// Whether one runs below a cell.
    pub fn below(&self, row: usize, col: usize) -> bool {
        self.group(row, col) != self.group(row + 1, col)
    }

    /// Whether one runs along the right of any cell of a column.
    pub fn after_column(&self, col: usize) -> bool {
        (1..=SIDE).any(|row| self.right_of(row, col))
    }

    /// Whether one runs below any cell of a row.
    pub fn after_row(&self, row: usize) -> bool {
        (1..=SIDE).any(|col| self.below(row, col))
    }

    /// The character for where they meet at a cell's bottom right corner.
    pub fn joint(&self, row: usize, col: usize) -> char {
        const JOINTS: [char; 16] =
            [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];
        let arms = [
            self.below(row, col + 1),
            self.below(row, col),
            self.right_of(row + 1, col),
            self.right_of(row, col),
        ];
        JOINTS[arms.into_iter().fold(0, |index, arm| index * 2 + usize::from(arm))]
    }
}
