//! Lays grids over a lattice.

use super::Site;
use super::lattice::Lattice;
use crate::geometry::{Point, point};
use crate::mesh::Mesh;
use crate::{Image, box_sides};

/// In pixels. A digit in a smaller cell cannot be read.
const SMALLEST_CELL: f32 = 9.0;
/// More cells in a row than this are squared paper or a table.
const MOST_CELLS: usize = 30;

/// The best places for a grid that covers a lattice or lies within it.
pub fn placements(image: &Image, lattice: &Lattice, side: usize) -> Vec<Site> {
    let [short, long] = box_sides(side);
    // One gap may be a cell, a box either way up, or the grid.
    let mut units = vec![(1, 1), (long, short), (short, long), (side, side)];
    units.dedup();
    units.into_iter().flat_map(|unit| in_units(image, lattice, side, unit)).collect()
}

/// `unit` is the columns and rows of cells that each gap is taken for.
fn in_units(image: &Image, lattice: &Lattice, side: usize, unit: (usize, usize)) -> Vec<Site> {
    let (cols, rows) = (lattice.cols * unit.0, lattice.rows * unit.1);
    let is_likely = match unit {
        // A 9×9 is still placed within a larger grid, which tells that it is one.
        (1, 1) => {
            lattice.gaps >= side / 2
                && cols.max(rows) <= if side == 9 { MOST_CELLS } else { side + 2 }
        }
        _ => cols.max(rows) <= 2 * side,
    };
    let locate =
        |place: Point| lattice.view.apply(point(place.x / unit.0 as f32, place.y / unit.1 as f32));
    let ((across, down), size) = (Mesh::new(1, 1, locate).outline().axes(), image.size());
    let (short, long) = (across.length().min(down.length()), across.length().max(down.length()));
    let share = short * side as f32 / size.x.min(size.y);
    // Letters have gaps too, so a lone one must be large.
    let least = if lattice.gaps == 1 { 0.3 } else { 0.1 };
    if !is_likely || short < SMALLEST_CELL || long > 2.0 * short || !(least..1.3).contains(&share) {
        return Vec::new();
    }
    let (before, above) = (side.saturating_sub(cols), side.saturating_sub(rows));
    let start = point(before as f32, above as f32);
    let span = Mesh::new(cols + 2 * before, rows + 2 * above, |place| locate(place - start));
    Site::within(image, &span, side, unit).take(2).collect()
}
