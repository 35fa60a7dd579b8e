//! Keeps the lanes busy.
//!
//! All the lanes share one stack of open grids, each tagged with its puzzle. A round takes the top
//! ones, deduces, and puts back those that still change. Those that have stalled wait on a second
//! stack until they fill the lanes, and then each comes back twice, with a guess and with its
//! opposite. Proving uniqueness needs the whole tree anyway, so the order does not matter, and one
//! hard puzzle fills the lanes as well as many easy ones.
//!
//! Where many lanes are idle, or one solution is enough, nothing waits: every grid that is open
//! after two passes is split at once, with little care.

use std::ops::Range;

use super::kernel::{Care, Kernel};
use super::stack::Stack;
use super::vector::{Backend, MOST_LANES};
use super::{Tally, Work};
use crate::budget::Budget;

/// After this many guesses without a new solution, a puzzle is left to a solver that learns where
/// the contradiction lies.
const PATIENCE: u32 = 3000;

/// The grids in the lanes, with what travels with them.
struct Lanes<'a, B: Backend, K> {
    v: B,
    kernel: &'a mut K,
    owners: [u16; MOST_LANES],
    weight: B::Vector,
}

struct Driver<'a, B: Backend, K> {
    lanes: Lanes<'a, B, K>,
    work: &'a mut Work,
    limit: u64,
}

/// Searches the open grids, and the kernel's puzzles that are `unloaded`.
#[inline(always)]
pub(super) fn search<B: Backend, K: Kernel<B>>(
    v: B,
    kernel: &mut K,
    work: &mut Work,
    mut unloaded: Range<usize>,
    limit: u64,
    budget: &Budget,
) {
    let lanes = Lanes { v, kernel, owners: [0; MOST_LANES], weight: v.splat(0) };
    let mut driver = Driver { lanes, work, limit };
    // So many open grids go before any new puzzle.
    let mut ready = 0;
    for round in 1_u64.. {
        if round % 1024 == 0 && budget.is_cancelled() {
            return driver.work.tallies.iter_mut().for_each(|tally| tally.is_over = true);
        }
        if !driver.stops_at_one() {
            ready = driver.work.open.len;
        }
        while ready < B::LANES && !unloaded.is_empty() {
            let next = unloaded.end.min(unloaded.start + 8);
            driver.lanes.kernel.load(v, unloaded.start..next, &mut driver.work.open);
            (ready, unloaded.start) = (ready + next - unloaded.start, next);
        }
        // Stalled grids wait until they fill the lanes, unless nothing else does.
        while driver.work.stalled.len >= if ready < B::LANES { 1 } else { B::LANES } {
            let taken = driver.lanes.take(&mut driver.work.stalled);
            ready += driver.guess(taken, Care::Much);
        }
        if driver.work.open.len == 0 {
            return;
        }
        ready = ready.saturating_sub(B::LANES) + driver.round();
    }
}

/// The numbers of the set bits.
#[inline(always)]
fn each_lane(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize % MOST_LANES);
        set &= set.wrapping_sub(1);
        lane
    })
}

impl<B: Backend, K: Kernel<B>> Driver<'_, B, K> {
    /// Whether any solution ends a puzzle's search. The other side of a guess is then seldom needed,
    /// so it waits until there is no new puzzle to start.
    #[inline(always)]
    fn stops_at_one(&self) -> bool {
        self.limit <= 1
    }

    /// Tells how many grids go on, apart from the other sides of guesses.
    #[inline(always)]
    fn round(&mut self) -> usize {
        let (stops_at_one, Self { lanes, work, limit }) = (self.stops_at_one(), &mut *self);
        let taken = lanes.take(&mut work.open);
        let are_few = |some: u32| some.count_ones() * 8 <= taken.count_ones() * 5;
        let wanted = if stops_at_one { lanes.wanted(taken, &work.tallies) } else { taken };
        if are_few(wanted) {
            return lanes.put(wanted, &mut work.open);
        }
        // A guess that comes too soon costs little where lanes are idle, or its other side waits.
        let is_hasty = stops_at_one || taken.count_ones() as usize * 2 <= B::LANES;
        let mut passes = 0;
        let (solved, open, moving) = loop {
            // The first pass only spreads the givens or the guess.
            let outcome = lanes.kernel.deduce(lanes.v, passes == 1);
            let open = taken & !outcome.dead & !outcome.solved;
            let moving = open & !lanes.v.equal_lanes(outcome.weight, lanes.weight);
            (lanes.weight, passes) = (outcome.weight, passes + 1);
            // Restacking costs less than a pass on which three lanes in eight are idle.
            if moving == 0 || if is_hasty { passes == 2 } else { are_few(moving) } {
                break (taken & outcome.solved, open, moving);
            }
        };
        for lane in each_lane(solved) {
            lanes.count_solution(lane, work, *limit);
        }
        if is_hasty {
            return self.guess(open, Care::Little);
        }
        let open = lanes.wanted(open, &work.tallies);
        lanes.put(open & !moving, &mut work.stalled);
        lanes.put(open & moving, &mut work.open)
    }

    /// Stacks the grids in these lanes twice: with the other side of a guess, and above those with
    /// the guess. Tells how many they were.
    #[inline(always)]
    fn guess(&mut self, among: u32, care: Care) -> usize {
        let (v, Self { lanes, work, .. }) = (self.lanes.v, self);
        for lane in each_lane(among) {
            let tally = &mut work.tallies[usize::from(lanes.owners[lane])];
            tally.guesses += 1;
            tally.is_over |= tally.guesses > PATIENCE;
        }
        let wanted = lanes.wanted(among, &work.tallies);
        if wanted == 0 {
            return 0;
        }
        let (choices, base) = (lanes.kernel.choose(v, care), work.open.len);
        let count = lanes.put(wanted, &mut work.open);
        lanes.put(wanted, &mut work.open);
        for (lane, grid) in each_lane(wanted).zip(base..) {
            let cell = usize::from(v.lane(&choices, lane));
            let mask = v.lane(&lanes.kernel.cells()[cell], lane);
            let rest = mask & mask.wrapping_sub(1);
            *work.open.at(cell, grid) = rest;
            *work.open.at(cell, grid + count) = mask ^ rest;
        }
        count
    }
}

impl<B: Backend, K: Kernel<B>> Lanes<'_, B, K> {
    /// Those of the lanes whose puzzles are still being searched.
    #[inline(always)]
    fn wanted(&self, among: u32, tallies: &[Tally]) -> u32 {
        let mut wanted = among;
        for lane in each_lane(among) {
            wanted ^= u32::from(tallies[usize::from(self.owners[lane])].is_over) << lane;
        }
        wanted
    }

    /// Moves the top grids into the lanes, and tells which lanes got one.
    #[inline(always)]
    fn take(&mut self, stack: &mut Stack) -> u32 {
        let count = stack.len.min(B::LANES);
        stack.len -= count;
        stack.reserve();
        let (v, top) = (self.v, stack.len);
        let mut rows = stack.rows();
        for (cell, row) in self.kernel.cells().iter_mut().zip(&mut rows) {
            *cell = v.load(&row[top..]);
        }
        if let (Some(owners), Some(weights)) = (rows.next(), rows.next()) {
            v.store(v.load(&owners[top..]), &mut self.owners);
            self.weight = v.load(&weights[top..]);
        }
        u32::MAX >> (32 - count)
    }

    /// Stacks the grids in these lanes, and tells how many they are.
    #[inline(always)]
    fn put(&mut self, among: u32, stack: &mut Stack) -> usize {
        if among == 0 {
            return 0;
        }
        let mut sources = [0; MOST_LANES];
        for (source, lane) in sources.iter_mut().zip(each_lane(among)) {
            *source = lane as u16;
        }
        let (v, top, count) = (self.v, stack.len, among.count_ones() as usize);
        stack.reserve();
        stack.len += count;
        let (order, mut rows) = (v.order(&sources), stack.rows());
        for (&mut cell, row) in self.kernel.cells().iter_mut().zip(&mut rows) {
            v.store(v.rearrange(cell, order), &mut row[top..]);
        }
        for (vector, row) in [v.load(&self.owners), self.weight].into_iter().zip(rows) {
            v.store(v.rearrange(vector, order), &mut row[top..]);
        }
        count
    }

    #[inline(always)]
    fn count_solution(&mut self, lane: usize, work: &mut Work, limit: u64) {
        let (owner, cells) = (usize::from(self.owners[lane]), self.kernel.cells());
        let tally = &mut work.tallies[owner];
        if tally.count == 0 {
            let values = &mut work.solutions[owner * cells.len()..][..cells.len()];
            for (value, cell) in values.iter_mut().zip(cells) {
                *value = self.v.lane(cell, lane).trailing_zeros() as u8 + 1;
            }
        }
        tally.add_solution(limit);
    }
}
