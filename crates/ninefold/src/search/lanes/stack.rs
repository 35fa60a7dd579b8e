//! The grids that wait for a lane, stored so that a vector holds one cell of many grids.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use super::vector::MOST_LANES;

/// A classic grid's 81 masks, with room for what travels with it, padded to a multiple of eight.
pub(crate) type Masks = [u16; 88];
pub(crate) const NO_MASKS: Masks = [0; 88];
pub(super) const OWNER: usize = 81;
pub(super) const WEIGHT: usize = 82;

/// It has a row for each cell, one for the puzzle that each grid belongs to, and one for its weight
/// when it was last inspected.
#[derive(Debug, Default)]
pub(super) struct Stack {
    /// `rows` rows of `stride` values.
    values: Vec<u16>,
    rows: usize,
    stride: usize,
    pub len: usize,
}

impl Stack {
    /// Empties it, for grids of so many cells.
    pub fn clear(&mut self, cells: usize) {
        (self.rows, self.len) = ((cells + 2).next_multiple_of(8), 0);
        self.values.resize(self.rows * self.stride, 0);
    }

    /// Makes room for a whole vector above the top.
    #[inline(always)]
    pub fn reserve(&mut self) {
        if self.len + MOST_LANES > self.stride {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        // An odd number of cache lines spreads the rows over all of the cache's sets.
        let stride = (self.stride * 2 + MOST_LANES).max(3 * MOST_LANES);
        let mut values = vec![0; self.rows * stride];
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

    pub fn push(&mut self, masks: &[u16], owner: usize) {
        self.reserve();
        let (top, tags) = (self.len, [owner as u16, 0]);
        self.rows().zip(masks.iter().chain(&tags)).for_each(|(row, &value)| row[top] = value);
        self.len += 1;
    }

    /// Pushes the first `count` of eight classic grids, each with its owner and weight.
    #[inline(always)]
    pub fn push_eight<S: Simd>(&mut self, simd: S, grids: &[Masks; 8], count: usize) {
        self.reserve();
        let top = self.len;
        for (group, rows) in
            self.values.chunks_exact_mut(8 * self.stride).enumerate().take(NO_MASKS.len() / 8)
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
