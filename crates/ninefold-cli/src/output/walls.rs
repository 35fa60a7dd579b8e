//! Where a grid's thick lines run, for anything that draws it in characters.

use ninefold::internal::region_letter;
use ninefold::{Cell, House, HouseKind, Layout, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Walls<'a> {
    layout: &'a Layout,
    /// The houses that they run round.
    kinds: &'static [HouseKind],
}

impl<'a> Walls<'a> {
    /// The walls of the boxes or regions.
    pub fn of(layout: &'a Layout) -> Self {
        Self { layout, kinds: &[HouseKind::Box, HouseKind::Region] }
    }

    pub fn of_windows(layout: &'a Layout) -> Self {
        Self { layout, kinds: &[HouseKind::Window] }
    }

    /// The walled house at a row and column counted from 1; none outside the grid.
    fn block(self, row: usize, col: usize) -> Option<House> {
        let mut houses = self.layout.houses_of(Cell::new(row, col)?).iter();
        houses.find(|house| self.kinds.contains(&house.kind()))
    }

    pub fn right_of(self, row: usize, col: usize) -> bool {
        self.block(row, col) != self.block(row, col + 1)
    }

    pub fn below(self, row: usize, col: usize) -> bool {
        self.block(row, col) != self.block(row + 1, col)
    }

    /// Whether any wall runs along the right of this column; column 0 is the left edge.
    pub fn after_column(self, col: usize) -> bool {
        (1..=self.layout.size()).any(|row| self.right_of(row, col))
    }

    pub fn after_row(self, row: usize) -> bool {
        (1..=self.layout.size()).any(|col| self.below(row, col))
    }

    /// The character where the walls meet at a cell's bottom right corner.
    pub fn corner(self, row: usize, col: usize) -> char {
        const JOINTS: [char; 16] =
            [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];
        let arms = [
            self.right_of(row, col),
            self.right_of(row + 1, col),
            self.below(row, col),
            self.below(row, col + 1),
        ];
        JOINTS[arms.iter().rev().fold(0, |index, &arm| index * 2 + usize::from(arm))]
    }

    /// The letter of the region that starts in a cell, which goes on the wall above it.
    pub fn letter_of(self, row: usize, col: usize) -> Option<char> {
        let region = self.block(row, col).filter(|block| block.kind() == HouseKind::Region)?;
        (self.layout.cells_of(region).first() == Cell::new(row, col)).then(|| region_letter(region))
    }

    /// The brackets that show, without colour, that a cell lies in an extra house.
    pub fn brackets(self, cell: Cell) -> [char; 2] {
        let is_in = |kind| self.layout.houses_of(cell).iter().any(|house| house.kind() == kind);
        match (is_in(HouseKind::Diagonal), is_in(HouseKind::Window)) {
            (true, true) => ['{', '}'],
            (true, false) => ['(', ')'],
            (false, true) => ['[', ']'],
            (false, false) => [' ', ' '],
        }
    }

    /// What the brackets mean; nothing if there are none.
    pub fn legend(self) -> Option<&'static str> {
        match (self.layout.rules().contains(Rules::X), self.layout.rules().contains(Rules::WINDOKU))
        {
            (true, true) => {
                Some("( ) on a diagonal, [ ] in a window, { } both: each holds every digit once")
            }
            (true, false) => Some("( ) on a diagonal: each diagonal holds every digit once"),
            (false, true) => Some("[ ] in a window: each window holds every digit once"),
            (false, false) => None,
        }
    }
}
