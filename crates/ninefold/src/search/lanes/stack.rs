//! The grids that wait for a lane, stored so that a vector holds one cell of many grids.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use super::vector::MOST_LANES;

/// A grid's 81 masks, then what travels with it, padded to a multiple of eight.
pub(crate) type Masks = [u16; ROWS];
pub(crate) const NO_MASKS: Masks = [0; ROWS];
const ROWS: usize = 88;
/// The row with the index of the puzzle that each grid belongs to.
pub(super) const OWNER: usize = 81;
/// The row with each grid's weight when it was last inspected.
pub(super) const WEIGHT: usize = 82;

#[derive(Debug, Default)]
pub(super) struct Stack {
    /// `ROWS` rows of `stride` values.
    values: Vec<u16>,
    stride: usize,
    pub len: usize,
}

impl Stack {
    /// Makes room for two whole vectors above the top.
    #[inline(always)]
    pub fn reserve(&mut self) {
        if self.len + 2 * MOST_LANES > self.stride {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        // An odd number of cache lines spreads the rows over all of the cache's sets.
        let stride = (self.stride * 2 + MOST_LANES).max(3 * MOST_LANES);
        let mut values = vec![0; ROWS * stride];
        for (old, new) in self.values.chunks(self.stride.max(1)).zip(values.chunks_mut(stride)) {
            new[..old.len()].copy_from_slice(old);
        }
        (self.values, self.stride) = (values, stride);
    }

    /// Each row in turn.
    #[inline(always)]
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [u16]> {
        self.values.chunks_exact_mut(self.stride)
    }

    #[inline(always)]
    pub fn at(&mut self, row: usize, grid: usize) -> &mut u16 {
        &mut self.values[row * self.stride + grid]
    }

    /// Pushes the first `count` of eight grids.
    #[inline(always)]
    pub fn push<S: Simd>(&mut self, simd: S, grids: &[Masks; 8], count: usize) {
        self.reserve();
        let top = self.len;
        for (group, rows) in
            self.values.chunks_exact_mut(8 * self.stride).enumerate().take(ROWS / 8)
        {
            let mut square = [u16x8::splat(simd, 0); 8];
            for (vector, grid) in square.iter_mut().zip(grids) {
                *vector = u16x8::from_slice(simd, &grid[group * 8..][..8]);
            }
            for (vector, row) in
                transpose(square).into_iter().zip(rows.chunks_exact_mut(self.stride))
            {
                vector.store_slice(&mut row[top..][..8]);
            }
        }
        self.len += count;
    }
}

#[inline(always)]
fn transpose<S: Simd>(mut square: [u16x8<S>; 8]) -> [u16x8<S>; 8] {
    for _ in 0..3 {
        let old = square;
        for i in 0..4 {
            (square[2 * i], square[2 * i + 1]) =
                (old[i].zip_low(old[i + 4]), old[i].zip_high(old[i + 4]));
        }
    }
    square
}
