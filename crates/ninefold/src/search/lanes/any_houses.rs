//! Deduction for any layout of houses, read from tables. All lanes have the same layout.

use std::ops::Range;

use super::classic;
use super::houses::{CellList, Family, Houses, NO_HOUSE};
use super::kernel::{Care, Kernel, Outcome};
use super::stack::Stack;
use super::vector::Backend;
use crate::grid::{CELLS, DigitSet};

type Grid<B> = [<B as Backend>::Vector; CELLS];

/// What is known of the digits in some cells, or in the segments of a house.
#[derive(Clone, Copy)]
struct Digits<V> {
    /// Those that may be there.
    may: V,
    /// Those that may be in several.
    several: V,
    /// Those that must be in a known one.
    must: V,
}

impl<V: Copy> Digits<V> {
    #[inline(always)]
    fn none<B: Backend<Vector = V>>(v: B) -> Self {
        Self { may: v.splat(0), several: v.splat(0), must: v.splat(0) }
    }

    #[inline(always)]
    fn of<B: Backend<Vector = V>>(v: B, cells: &Grid<B>, list: &[u8]) -> Self {
        let mut digits = Self::none(v);
        for &cell in list {
            let cell = cells[usize::from(cell)];
            digits.allow(v, cell);
            digits.must = v.or(digits.must, v.if_single(cell));
        }
        digits
    }

    #[inline(always)]
    fn allow<B: Backend<Vector = V>>(&mut self, v: B, digits: V) {
        self.several = v.or(self.several, v.and(self.may, digits));
        self.may = v.or(self.may, digits);
    }
}

#[inline(always)]
fn narrow<B: Backend>(
    v: B,
    cells: &mut Grid<B>,
    list: &[u8],
    forced: B::Vector,
    banned: B::Vector,
) {
    for &cell in list {
        let cell = &mut cells[usize::from(cell)];
        *cell = v.narrow_down(*cell, forced, banned);
    }
}

/// Expands `$body` for each of the usual lengths, so that its loops are unrolled.
macro_rules! by_length {
    ($list:expr, |$cells:ident| $body:expr) => {
        match &$list[..] {
            $cells @ [_] => $body,
            $cells @ [_, _] => $body,
            $cells @ [_, _, _] => $body,
            $cells => $body,
        }
    };
}

pub(super) struct AnyHouses<'a, B: Backend> {
    houses: &'a Houses,
    /// The masks of each puzzle in turn.
    puzzles: &'a [u16],
    all_digits: B::Vector,
    cells: Grid<B>,
    in_house: [Digits<B::Vector>; NO_HOUSE as usize + 1],
    in_segment: Vec<Digits<B::Vector>>,
    /// What each cell adds to the scores in its houses, and its own score.
    scores: [[B::Vector; 2]; CELLS],
}

impl<'a, B: Backend> AnyHouses<'a, B> {
    #[inline(always)]
    pub fn new(v: B, houses: &'a Houses, puzzles: &'a [u16]) -> Self {
        let longest = houses.families.iter().map(|family| family.segments.len()).max();
        Self {
            houses,
            puzzles,
            all_digits: v.splat(DigitSet::up_to(houses.size).0),
            cells: [v.splat(0); CELLS],
            in_house: [Digits::none(v); NO_HOUSE as usize + 1],
            in_segment: vec![Digits::none(v); longest.unwrap_or(0)],
            scores: [[v.splat(0); 2]; CELLS],
        }
    }

    /// Applies singles and locked candidates to a family and its blocks. It gives the digits that
    /// each of them could hold once.
    #[inline(always)]
    fn sweep(&mut self, v: B, family: &Family) -> B::Vector {
        let (in_house, mut held) = (&mut self.in_house, self.all_digits);
        for (segment, digits) in family.segments.iter().zip(&mut self.in_segment) {
            let found = by_length!(segment.cells, |list| Digits::of(v, &self.cells, list));
            in_house[usize::from(segment.house)].allow(v, found.may);
            in_house[usize::from(segment.block)].allow(v, found.may);
            *digits = found;
        }
        in_house[usize::from(NO_HOUSE)].several = self.all_digits;
        for (segment, digits) in family.segments.iter().zip(&mut self.in_segment) {
            let (house, block) = (usize::from(segment.house), usize::from(segment.block));
            let elsewhere = v.and(in_house[house].several, in_house[block].several);
            let must = v.or(digits.must, v.without(digits.may, elsewhere));
            held = v.without(held, v.and(v.or(in_house[house].must, in_house[block].must), must));
            in_house[house].must = v.or(in_house[house].must, must);
            in_house[block].must = v.or(in_house[block].must, must);
            (digits.must, in_house[usize::from(NO_HOUSE)].must) = (must, v.splat(0));
        }
        for (segment, digits) in family.segments.iter().zip(&self.in_segment) {
            let (house, block) = (usize::from(segment.house), usize::from(segment.block));
            let banned = v.without(v.or(in_house[house].must, in_house[block].must), digits.must);
            let forced = v.without(digits.must, digits.several);
            by_length!(segment.cells, |list| narrow(v, &mut self.cells, list, forced, banned));
        }
        for &member in &family.members {
            let house = &mut in_house[usize::from(member)];
            (held, *house) = (v.and(held, house.may), Digits::none(v));
        }
        held
    }

    /// Leaves two groups only the digits that both can hold.
    #[inline(always)]
    fn equate(&mut self, v: B, [these, those]: &[CellList; 2]) {
        let (here, there) = (Digits::of(v, &self.cells, these), Digits::of(v, &self.cells, those));
        let banned = v.without(self.all_digits, v.and(here.may, there.may));
        narrow(v, &mut self.cells, these, v.without(there.must, here.several), banned);
        narrow(v, &mut self.cells, those, v.without(here.must, there.several), banned);
    }

    /// The lanes in which every house has every digit.
    #[inline(always)]
    fn complete_lanes(&self, v: B) -> u32 {
        let mut held = self.all_digits;
        for house in self.houses.cells.chunks_exact(self.houses.size) {
            held = v.and(held, Digits::of(v, &self.cells, house).may);
        }
        v.equal_lanes(held, self.all_digits)
    }
}

impl<B: Backend> Kernel<B> for AnyHouses<'_, B> {
    #[inline(always)]
    fn load(&mut self, _: B, puzzles: Range<usize>, stack: &mut Stack) {
        let count = self.houses.cell_count;
        for puzzle in puzzles {
            stack.push(&self.puzzles[puzzle * count..][..count], puzzle);
        }
    }

    #[inline(always)]
    fn cells(&mut self) -> &mut [B::Vector] {
        &mut self.cells[..self.houses.cell_count]
    }

    #[inline(always)]
    fn deduce(&mut self, v: B, _: bool) -> Outcome<B::Vector> {
        let (none, all) = (v.splat(0), self.all_digits);
        let (mut held, mut least, mut weight, mut open) = (all, all, none, none);
        for family in &self.houses.families {
            held = v.and(held, self.sweep(v, family));
        }
        for pair in &self.houses.leftovers {
            self.equate(v, pair);
        }
        let mut alive = v.equal_lanes(held, all);
        if let Some(cells) = self.cells.first_chunk_mut().filter(|_| self.houses.extends_classic) {
            alive &= !classic::deduce(v, cells, false).dead;
        }
        for &mut cell in self.cells() {
            (least, weight) = (v.min(least, cell), v.add(weight, cell));
            open = v.or(open, v.without_lowest(cell));
        }
        alive &= !v.equal_lanes(least, none);
        let full = alive & v.equal_lanes(open, none);
        let solved = if full == 0 { 0 } else { full & self.complete_lanes(v) };
        Outcome { dead: !alive | full & !solved, solved, weight }
    }

    /// The best cell has two or three candidates, and houses with many open cells. Those with two
    /// count three times, since they carry a guess furthest.
    #[inline(always)]
    fn choose(&mut self, v: B, _: Care) -> B::Vector {
        let (none, count) = (v.splat(0), self.houses.cell_count);
        let (open_cell, pair, rank) = (v.splat(1), v.splat(3), v.splat(self.houses.size as u16));
        for (&cell, [worth, score]) in self.cells[..count].iter().zip(&mut self.scores) {
            let rest = v.without_lowest(cell);
            let beyond_two = v.without_lowest(rest);
            *worth = v.if_shared(
                rest,
                rest,
                v.max(open_cell, v.if_disjoint(beyond_two, beyond_two, pair)),
            );
            let if_few = v.if_disjoint(beyond_two, v.less_one(beyond_two), rank);
            *score = v.add(if_few, v.if_disjoint(beyond_two, beyond_two, rank));
        }
        for house in self.houses.cells.chunks_exact(self.houses.size) {
            let mut worth = none;
            for &cell in house {
                worth = v.add(worth, self.scores[usize::from(cell)][0]);
            }
            for &cell in house {
                let [_, score] = &mut self.scores[usize::from(cell)];
                *score = v.add(*score, worth);
            }
        }
        let (mut best, mut cell) = (none, none);
        for (&[worth, score], index) in self.scores[..count].iter().zip(0..) {
            let higher = v.max(best, v.if_shared(worth, worth, score));
            let gain = v.without(higher, best);
            (best, cell) = (higher, v.max(cell, v.if_shared(gain, gain, v.splat(index))));
        }
        cell
    }
}
