//! Which side of grid a count stands for.

use std::ops::RangeInclusive;

use crate::grid::{Layout, LayoutError};

/// The sides whose digits go beyond 9.
pub(super) const LARGE: RangeInclusive<usize> = 10..=*Layout::SIZES.end();

/// Where a text fits several sides, the first counts. Those without boxes come last.
pub(super) const LIKELIEST_FIRST: [usize; 13] = [9, 16, 12, 10, 15, 14, 13, 11, 8, 6, 4, 7, 5];

/// The sides that need no more to be said, even where there is nothing in the grid.
pub(super) const USUAL: [usize; 3] = [9, 6, 4];

pub(super) fn is_side(count: usize) -> bool {
    Layout::SIZES.contains(&count)
}

pub(super) fn supported(size: usize) -> Result<usize, String> {
    if is_side(size) { Ok(size) } else { Err(LayoutError::Size(size).to_string()) }
}

/// The side of the large grid that has this many cells.
pub(super) fn large_side(cells: usize) -> Option<usize> {
    Layout::size_with_cells(cells).filter(|size| LARGE.contains(size))
}

/// What is wrong with a grid that has digits above 9, and `count` cells.
pub(super) fn wrong_large_count(count: usize) -> String {
    let side = count.isqrt();
    if side * side == count && side > *LARGE.end() {
        return LayoutError::Size(side).to_string();
    }
    // Pencil marks have a slot for each digit in each cell.
    let counts = LARGE.flat_map(|size| [size * size, size * size * size]);
    match counts.min_by_key(|fitting| fitting.abs_diff(count)).unwrap_or(count) {
        expected if expected == count => {
            "the puzzle's digits repeat all over its rows and columns".to_owned()
        }
        expected => format!("the puzzle has {count} cells, expected {expected}"),
    }
}
