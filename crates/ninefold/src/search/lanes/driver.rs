//! Keeps the lanes busy.
//!
//! All the lanes share one stack of open grids, each tagged with its puzzle. A round takes the top
//! ones, deduces, and puts back those that still change. Those that have stalled wait on a second
//! stack until they fill the lanes, and then each comes back twice, with a guess and with its
//! opposite. Proving uniqueness needs the whole tree anyway, so the order does not matter, and one
//! hard puzzle fills the lanes as well as many easy ones.

use std::ops::Range;

use super::kernel::Kernel;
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
        let stalled = driver.work.stalled.len;
        if stalled >= B::LANES || stalled > 0 && ready < B::LANES {
            ready += driver.guess();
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

    /// Tells how many grids go on.
    #[inline(always)]
    fn round(&mut self) -> usize {
        let (stops_at_one, Self { lanes, work, limit }) = (self.stops_at_one(), self);
        let count = lanes.take(&mut work.open);
        let taken = u32::MAX >> (32 - count);
        let is_few = |some: u32| some.count_ones() as usize * 8 <= count * 5;
        let (mut solved, mut stalled) = (0, 0);
        let mut moving = if stops_at_one { lanes.wanted(taken, &work.tallies) } else { taken };
        let mut passes = 0;
        while !is_few(moving) {
            // The first pass only spreads the givens or the guess.
            let outcome = lanes.kernel.deduce(lanes.v, passes == 1);
            let open = taken & !outcome.dead & !outcome.solved;
            moving = open & !lanes.v.equal_lanes(outcome.weight, lanes.weight);
            (lanes.weight, passes) = (outcome.weight, passes + 1);
            // A guess that comes too soon costs little where lanes are idle, or its other side waits.
            if count * 2 <= B::LANES && passes == 2 || stops_at_one && passes == 3 {
                moving = 0;
            }
            (solved, stalled) = (taken & outcome.solved, open & !moving);
        }
        for lane in each_lane(solved) {
            lanes.count_solution(lane, work, *limit);
        }
        for lane in each_lane(stalled) {
            let tally = &mut work.tallies[usize::from(lanes.owners[lane])];
            tally.guesses += 1;
            tally.is_over |= tally.guesses > PATIENCE;
        }
        lanes.put_back(stalled, &work.tallies, &mut work.stalled);
        lanes.put_back(moving, &work.tallies, &mut work.open)
    }

    /// Opens the top stalled grids twice: with the other side of a guess, and above those with the
    /// guess. Tells how many they were.
    #[inline(always)]
    fn guess(&mut self) -> usize {
        let Self { lanes, work, .. } = self;
        let (v, count, base) = (lanes.v, lanes.take(&mut work.stalled), work.open.len);
        let choices = lanes.kernel.choose(v);
        for _ in 0..2 {
            lanes.put(count, None, &mut work.open);
        }
        for lane in 0..count {
            let cell = usize::from(v.lane(&choices, lane));
            let mask = v.lane(&lanes.kernel.cells()[cell], lane);
            let rest = mask & mask.wrapping_sub(1);
            *work.open.at(cell, base + lane) = rest;
            *work.open.at(cell, base + count + lane) = mask ^ rest;
        }
        count
    }
}

impl<B: Backend, K: Kernel<B>> Lanes<'_, B, K> {
    /// Those of the lanes whose puzzles are still being searched.
    #[inline(always)]
    fn wanted(&self, among: u32, tallies: &[Tally]) -> u32 {
        let is_over = |lane: usize| tallies[usize::from(self.owners[lane])].is_over;
        each_lane(among).fold(among, |wanted, lane| wanted ^ u32::from(is_over(lane)) << lane)
    }

    /// Moves the top grids into the first lanes, and tells how many there are.
    #[inline(always)]
    fn take(&mut self, stack: &mut Stack) -> usize {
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
        count
    }

    /// Stacks the first `count` grids, of the lanes as they are or in some other order.
    #[inline(always)]
    fn put(&mut self, count: usize, order: Option<B::Order>, stack: &mut Stack) {
        stack.reserve();
        let (v, top) = (self.v, stack.len);
        stack.len += count;
        let mut rows = stack.rows();
        for vectors in [self.kernel.cells(), &mut [v.load(&self.owners), self.weight]] {
            for (&mut vector, row) in vectors.iter_mut().zip(&mut rows) {
                match order {
                    Some(order) => v.store(v.rearrange(vector, order), &mut row[top..]),
                    None => v.store(vector, &mut row[top..]),
                }
            }
        }
    }

    /// Stacks those of these grids that are still wanted, and tells how many that is.
    #[inline(always)]
    fn put_back(&mut self, among: u32, tallies: &[Tally], stack: &mut Stack) -> usize {
        let (mut sources, mut count) = ([0; MOST_LANES], 0);
        for lane in each_lane(among) {
            sources[count % MOST_LANES] = lane as u16;
            count += usize::from(!tallies[usize::from(self.owners[lane])].is_over);
        }
        if count > 0 {
            self.put(count, Some(self.v.order(&sources)), stack);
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
