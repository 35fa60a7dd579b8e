//! Keeps the lanes busy.
//!
//! All the lanes share one stack of grids, each tagged with its puzzle. A round takes the top ones,
//! deduces, and puts back those still open; a grid that has stalled goes back twice, with a guess
//! and with its opposite. Proving uniqueness needs the whole tree anyway, so the order does not
//! matter, and one hard puzzle fills the lanes as well as many easy ones.

use std::ops::Range;

use super::Work;
use super::kernel::Kernel;
use super::vector::{Backend, MOST_LANES};
use crate::budget::Budget;

/// After this many guesses without a new solution, a puzzle is left to a solver that learns where
/// the contradiction lies.
const PATIENCE: u32 = 3000;
/// A round's searches count as hard once they average this many.
const HARD: u32 = 4;

struct Driver<'a, B: Backend, K> {
    v: B,
    kernel: &'a mut K,
    work: &'a mut Work,
    limit: u64,
    owners: [u16; MOST_LANES],
    weight: B::Vector,
}

/// Searches the grids on the stack, and the kernel's puzzles that are `unloaded`.
#[inline(always)]
pub(super) fn search<B: Backend, K: Kernel<B>>(
    v: B,
    kernel: &mut K,
    work: &mut Work,
    mut unloaded: Range<usize>,
    limit: u64,
    budget: &Budget,
) {
    let mut driver = Driver { v, kernel, work, limit, owners: [0; MOST_LANES], weight: v.splat(0) };
    // So many grids on the stack go before any new puzzle.
    let mut ready = 0;
    for round in 1_u64.. {
        if round % 1024 == 0 && budget.is_cancelled() {
            return driver.work.tallies.iter_mut().for_each(|tally| tally.is_over = true);
        }
        if !driver.stops_at_one() {
            ready = driver.work.stack.len;
        }
        while ready < B::LANES && !unloaded.is_empty() {
            let next = unloaded.end.min(unloaded.start + 8);
            driver.kernel.load(v, unloaded.start..next, &mut driver.work.stack);
            (ready, unloaded.start) = (ready + next - unloaded.start, next);
        }
        if driver.work.stack.len == 0 {
            return;
        }
        ready = ready.saturating_sub(B::LANES) + driver.round();
    }
}

/// The numbers of the set bits.
#[inline(always)]
fn lanes(mut set: u32) -> impl Iterator<Item = usize> {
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

    /// Those of the lanes whose puzzles are still being searched.
    #[inline(always)]
    fn wanted(&self, among: u32) -> u32 {
        let is_over = |lane: usize| self.work.tallies[usize::from(self.owners[lane])].is_over;
        lanes(among).fold(among, |wanted, lane| wanted ^ u32::from(is_over(lane)) << lane)
    }

    /// Tells how many grids go on, apart from the other sides of guesses.
    #[inline(always)]
    fn round(&mut self) -> usize {
        let (v, taken, mut passes) = (self.v, self.take(), 0);
        let wanted = if self.stops_at_one() { self.wanted(taken) } else { taken };
        if wanted.count_ones() * 8 <= taken.count_ones() * 5 {
            return self.put_back(0, wanted);
        }
        let has_spare_lanes = taken.count_ones() as usize * 2 <= B::LANES;
        let (solved, stalled, moving) = loop {
            // The first pass only spreads the givens or the guess.
            let outcome = self.kernel.deduce(v, passes == 1);
            let open = taken & !outcome.dead & !outcome.solved;
            let moving = open & !v.equal_lanes(outcome.weight, self.weight);
            (self.weight, passes) = (outcome.weight, passes + 1);
            // A guess that comes too soon costs little where lanes are idle, or its other side waits.
            if has_spare_lanes && passes == 2 || self.stops_at_one() && passes == 3 {
                break (taken & outcome.solved, open, 0);
            }
            // Restacking costs about two passes, so it waits until most lanes are idle.
            if moving.count_ones() * 8 <= taken.count_ones() * 3 {
                break (taken & outcome.solved, open & !moving, moving);
            }
        };
        for lane in lanes(solved) {
            self.count_solution(lane);
        }
        self.put_back(stalled, moving)
    }

    /// Moves the top grids into the lanes, and tells which lanes got one.
    #[inline(always)]
    fn take(&mut self) -> u32 {
        let stack = &mut self.work.stack;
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

    #[inline(always)]
    fn count_solution(&mut self, lane: usize) {
        let (owner, cells) = (usize::from(self.owners[lane]), self.kernel.cells());
        let tally = &mut self.work.tallies[owner];
        if tally.count == 0 {
            let values = &mut self.work.solutions[owner * cells.len()..][..cells.len()];
            for (value, cell) in values.iter_mut().zip(cells) {
                *value = self.v.lane(cell, lane).trailing_zeros() as u8 + 1;
            }
        }
        tally.add_solution(self.limit);
    }

    /// Stacks the other side of each guess, and above those every grid that goes on.
    #[inline(always)]
    fn put_back(&mut self, stalled: u32, moving: u32) -> usize {
        let (v, Work { stack, tallies, .. }) = (self.v, &mut *self.work);
        let mut sources = [0; 2 * MOST_LANES];
        let (mut guesses, mut fruitless) = (0, 0);
        for lane in lanes(stalled) {
            let tally = &mut tallies[usize::from(self.owners[lane])];
            tally.guesses += 1;
            fruitless += tally.guesses;
            tally.is_over |= tally.guesses > PATIENCE;
            sources[guesses] = lane as u16;
            guesses += usize::from(!tally.is_over);
        }
        sources.copy_within(..MOST_LANES, guesses);
        let mut count = 2 * guesses;
        for lane in lanes(moving) {
            sources[count % sources.len()] = lane as u16;
            count += usize::from(!tallies[usize::from(self.owners[lane])].is_over);
        }

        let base = stack.len;
        for start in (0..count).step_by(B::LANES) {
            let (order, top) = (v.order(&sources[start..]), base + start);
            let mut rows = stack.rows();
            for (&mut cell, row) in self.kernel.cells().iter_mut().zip(&mut rows) {
                v.store(v.rearrange(cell, order), &mut row[top..]);
            }
            for (vector, row) in [v.load(&self.owners), self.weight].into_iter().zip(rows) {
                v.store(v.rearrange(vector, order), &mut row[top..]);
            }
        }
        stack.len += count;
        if guesses == 0 {
            return count;
        }

        let choices = self.kernel.choose(v, fruitless > HARD * stalled.count_ones());
        for (guess, &lane) in sources[..guesses].iter().enumerate() {
            let cell = usize::from(v.lane(&choices, lane.into()));
            let mask = v.lane(&self.kernel.cells()[cell], lane.into());
            let rest = mask & mask.wrapping_sub(1);
            *stack.at(cell, base + guess) = rest;
            *stack.at(cell, base + guesses + guess) = mask ^ rest;
        }
        count - guesses
    }
}
