//! One classic puzzle by itself, which would leave most lanes idle. Here a lane is a box, and a
//! vector a place within the boxes, so the whole grid stays in nine registers.
//!
//! The boxes lie in the lanes as a 4×4 square, whose last row and column repeat the first.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use super::choice::{Fragile, SCORED_CELL, Survey};
use super::stack::NO_MASKS;
use super::triad::{self, ALL_DIGITS};
use super::vector::{Backend, Portable};
use super::{Grids, Tally, Work};
use crate::grid::CORNER_CELLS;

/// After so many guesses, a search has branches enough to fill the lanes.
const MOST_GUESSES: u32 = 48;

type Boxes<S> = Portable<S, u16x16<S>>;
type Grid<S> = [u16x16<S>; 9];

/// A grid that waits for its turn.
pub(super) type Stored = [[u16; 16]; 9];

/// The cell in each place and lane.
const CELL_AT: Stored = {
    let (mut cells, mut at) = ([[0; 16]; 9], 0);
    while at < 9 * 16 {
        let (place, lane) = (at / 16, at % 16);
        let (row, column) = (lane / 4 % 3 * 3 + place / 3, lane % 4 % 3 * 3 + place % 3);
        cells[place][lane] = (row * 9 + column) as u16;
        at += 1;
    }
    cells
};

/// The bytes that bring to each lane the box so many further down and across.
const fn turn(down: usize, across: usize) -> [u8; 32] {
    let (mut bytes, mut at) = ([0; 32], 0);
    while at < 32 {
        let band = if down == 0 { at / 8 } else { (at / 8 + down) % 3 };
        let stack = if across == 0 { at / 2 % 4 } else { (at / 2 % 4 + across) % 3 };
        bytes[at] = (band * 8 + stack * 2 + at % 2) as u8;
        at += 1;
    }
    bytes
}

/// What the two other boxes of each stack have, or of each band.
#[inline(always)]
fn either_side<S: Simd, const DOWN: bool>(v: Boxes<S>, boxes: u16x16<S>) -> u16x16<S> {
    let [next, last] =
        const { if DOWN { [turn(1, 0), turn(2, 0)] } else { [turn(0, 1), turn(0, 2)] } };
    let simd = v.narrow();
    boxes.swizzle_dyn(u8x32::load_array(simd, next))
        | boxes.swizzle_dyn(u8x32::load_array(simd, last))
}

#[inline(always)]
const fn place<const DOWN: bool>(line: usize, along: usize) -> usize {
    if DOWN { along * 3 + line } else { line * 3 + along }
}

#[inline(always)]
fn triads<S: Simd, const DOWN: bool>(grid: &Grid<S>, line: usize) -> [u16x16<S>; 3] {
    [grid[place::<DOWN>(line, 0)], grid[place::<DOWN>(line, 1)], grid[place::<DOWN>(line, 2)]]
}

/// Applies singles and locked candidates to the bands, or to the stacks. It gives the digits that
/// each box and its lines could hold before.
#[inline(always)]
fn sweep<S: Simd, const DOWN: bool>(v: Boxes<S>, grid: &mut Grid<S>) -> u16x16<S> {
    let (mut may, mut must) = ([v.splat(0); 3], [v.splat(0); 3]);
    for (line, may) in may.iter_mut().enumerate() {
        *may = v.or3(triads::<S, DOWN>(grid, line));
    }
    let mut held = v.or3(may);
    for (line, must) in must.iter_mut().enumerate() {
        let in_line = either_side::<S, DOWN>(v, may[line]);
        let in_box = may[(line + 1) % 3] | may[(line + 2) % 3];
        let singles = triad::singles(v, triads::<S, DOWN>(grid, line));
        *must = singles | triad::locked(v, may[line], in_line, in_box);
        held &= may[line] | in_line;
    }
    for line in 0..3 {
        let in_box = must[(line + 1) % 3] | must[(line + 2) % 3];
        let banned =
            either_side::<S, DOWN>(v, must[line]) | in_box | triad::crowded_out(v, must[line]);
        let cells = triad::narrowed(v, triads::<S, DOWN>(grid, line), must[line], banned);
        for (along, cell) in cells.into_iter().enumerate() {
            grid[place::<DOWN>(line, along)] = cell;
        }
    }
    held
}

/// Deduces until nothing changes, and tells whether the grid is still without a contradiction.
#[inline(always)]
fn settle<S: Simd>(v: Boxes<S>, grid: &mut Grid<S>) -> bool {
    let mut before = v.splat(0);
    loop {
        let held = sweep::<S, false>(v, grid) & sweep::<S, true>(v, grid);
        let (mut least, mut weight) = (grid[0], grid[0]);
        for &cell in &grid[1..] {
            (least, weight) = (least.min(cell), weight + cell);
        }
        if (least.simd_eq(0) | !held.simd_eq(ALL_DIGITS)).any_true() {
            return false;
        } else if weight.simd_eq(before).all_true() {
            return true;
        }
        before = weight;
    }
}

#[inline(always)]
fn outside<S: Simd, const DOWN: bool>(
    v: Boxes<S>,
    mut lines: [Fragile<u16x16<S>>; 3],
) -> [Fragile<u16x16<S>>; 3] {
    for line in &mut lines {
        line.in_pairs = either_side::<S, DOWN>(v, line.in_pairs);
        line.in_few = either_side::<S, DOWN>(v, line.in_few);
    }
    lines
}

/// The cell to guess at; none if the grid is full.
#[inline(always)]
fn choose<S: Simd>(v: Boxes<S>, grid: &Grid<S>) -> Option<u16> {
    let mut survey = Survey::blank(v);
    survey.redo(v, grid);
    let rows = outside::<S, false>(v, survey.rows);
    let columns = outside::<S, true>(v, survey.columns);
    let best = survey.best(v, rows, columns, v.load(&CELL_AT[0]));
    Some(best.reduce_max()).filter(|&score| score > SCORED_CELL).map(|score| score & SCORED_CELL)
}

#[inline(always)]
fn load<S: Simd>(v: Boxes<S>, stored: &Stored) -> Grid<S> {
    let mut grid = [v.splat(0); 9];
    for (cells, masks) in grid.iter_mut().zip(stored) {
        *cells = v.load(masks);
    }
    grid
}

#[inline(always)]
fn store<S: Simd>(v: Boxes<S>, grid: &Grid<S>) -> Stored {
    let mut stored = [[0; 16]; 9];
    for (cells, masks) in grid.iter().zip(&mut stored) {
        v.store(*cells, masks);
    }
    stored
}

fn masks(grid: &Stored) -> [u16; CORNER_CELLS] {
    let mut masks = [0; CORNER_CELLS];
    for (&cell, &mask) in CELL_AT.as_flattened().iter().zip(grid.as_flattened()) {
        masks[usize::from(cell)] = mask;
    }
    masks
}

/// Leaves the cell its lowest digit, and gives the grid in which it has the others.
#[inline(always)]
fn guess<S: Simd>(v: Boxes<S>, grid: &mut Grid<S>, cell: u16) -> Stored {
    let mut other = *grid;
    for place in 0..9 {
        let (is_chosen, rest) =
            (v.load(&CELL_AT[place]).simd_eq(cell), v.without_lowest(grid[place]));
        other[place] = is_chosen.select(rest, grid[place]);
        grid[place] = is_chosen.select(grid[place] ^ rest, grid[place]);
    }
    store(v, &other)
}

/// Searches the waiting grids depth first, until it has guessed too often.
#[inline(always)]
fn explore<S: Simd>(v: Boxes<S>, limit: u64, work: &mut Work) -> Tally {
    let (mut tally, mut guesses) = (Tally::default(), 0);
    while let Some(stored) = work.waiting.pop().filter(|_| !tally.is_over) {
        let mut grid = load(v, &stored);
        while settle(v, &mut grid) {
            let Some(cell) = choose(v, &grid) else {
                for (value, mask) in work.solutions.iter_mut().zip(masks(&store(v, &grid))) {
                    *value = mask.trailing_zeros() as u8 + 1;
                }
                tally.add_solution(limit);
                break;
            };
            work.waiting.push(guess(v, &mut grid, cell));
            guesses += 1;
            if guesses == MOST_GUESSES {
                work.waiting.push(store(v, &grid));
                return tally;
            }
        }
    }
    work.waiting.clear();
    tally
}

/// Searches the first puzzle for a while, and stacks whatever is left for the lanes.
pub(super) fn start<S: Simd>(simd: S, puzzles: Grids<'_>, limit: u64, work: &mut Work) {
    let mut puzzle = NO_MASKS;
    puzzles.write(0, &mut puzzle);
    work.waiting.push(CELL_AT.map(|cells| cells.map(|cell| puzzle[usize::from(cell)])));
    work.tallies[0] = simd.vectorize(
        #[inline(always)]
        || explore(Boxes::new(simd), limit, work),
    );
    work.waiting.drain(..).for_each(|grid| work.open.push(&masks(&grid), 0));
}
