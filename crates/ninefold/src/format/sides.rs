//! The sides of grid that the readers know.

use crate::grid::Layout;

const SIDES: [usize; 3] = [4, 6, 9];

pub fn box_height(size: usize) -> Option<usize> {
    Layout::box_height(size).filter(|_| SIDES.contains(&size))
}

pub fn size_with_cells(count: usize) -> Option<usize> {
    Layout::size_with_cells(count).filter(|size| SIDES.contains(size))
}
