//! Random classic grids, which are a good part of the work of making a puzzle.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x4};

use super::random::Random;
use crate::grid::{CORNER_CELLS, CornerSet, DigitSet, Solution};

/// A set of cells, with 27 in the word of each band.
type Bands = [u32; 4];

const ALL: Bands = [0o777_777_777, 0o777_777_777, 0o777_777_777, 0];

/// A cell's row, column and box, and the cells of those.
static HOUSES: [([u8; 3], Bands); CORNER_CELLS] = {
    let (mut all, mut cell) = ([([0; 3], [0; 4]); CORNER_CELLS], 0);
    while cell < CORNER_CELLS {
        let (row, column) = (cell / 9, cell % 9);
        let down = 0o001_001_001 << column;
        let mut peers = [down, down, down, 0];
        peers[row / 3] |= 0o777 << (row % 3 * 9) | 0o007_007_007 << (column / 3 * 3);
        let block = row / 3 * 3 + column / 3;
        all[cell] = ([row as u8, 9 + column as u8, 18 + block as u8], peers);
        cell += 1;
    }
    all
};

#[inline(always)]
fn cells([top, middle, bottom, _]: Bands) -> CornerSet {
    CornerSet(u128::from(u64::from(top) | u64::from(middle) << 27) | u128::from(bottom) << 54)
}

/// Fills the cells with one candidate, or else the first with two, or else the first. None if that
/// leads to a dead end.
pub(super) fn solution(random: &mut Random) -> Option<Solution> {
    dispatch!(Level::new(), simd => values(simd, random)).map(Solution::from_values)
}

#[inline(always)]
fn values<S: Simd>(simd: S, random: &mut Random) -> Option<[u8; CORNER_CELLS]> {
    let (all, none) = (u32x4::load_array(simd, ALL), u32x4::splat(simd, 0));
    let (mut empty, mut values) = (cells(ALL), [0; CORNER_CELLS]);
    let (mut places, mut in_house) = ([all; 9], [DigitSet::EMPTY; 27]);
    // Each cell's number of candidates, in binary.
    let mut count = [all, none, none, all];
    while !empty.is_empty() {
        let many = count[2] | count[3];
        let mut due = empty - cells((many | count[1]).to_array());
        if due.is_empty() {
            let pairs = empty - cells((many | count[0]).to_array());
            let among = if pairs.is_empty() { empty } else { pairs };
            due = among - among.without_first();
        }
        empty -= due;
        for cell in due {
            let (houses, peers) = HOUSES[cell.index()];
            let [row, column, block] = houses.map(usize::from);
            let options = DigitSet::up_to(9) - in_house[row] - in_house[column] - in_house[block];
            let digit = options.single().or_else(|| random.pick(options, options.len()))?;
            for house in [row, column, block] {
                in_house[house] |= digit;
            }
            values[cell.index()] = digit.get() as u8;
            let mut borrow = places[digit.index()] & u32x4::load_array(simd, peers);
            places[digit.index()] ^= borrow;
            for bit in &mut count {
                (*bit, borrow) = (*bit ^ borrow, borrow & !*bit);
            }
        }
    }
    Some(values)
}
