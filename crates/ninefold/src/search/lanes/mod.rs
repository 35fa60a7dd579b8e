//! The fast solver, for puzzles that have only houses: each 16-bit lane of a vector works on a
//! grid of its own.

mod alone;
mod any_houses;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod choice;
mod classic;
mod driver;
mod engine;
mod houses;
mod kernel;
mod stack;
mod triad;
mod vector;

pub(crate) use classic::Grids;
pub use engine::Engine;
pub(crate) use houses::Houses;
pub(crate) use stack::NO_MASKS;

use self::any_houses::AnyHouses;
use self::classic::Classic;
use self::engine::Task;
use self::stack::Stack;
use self::vector::Backend;
use crate::budget::Budget;
use crate::grid::CORNER_CELLS;

/// The most puzzles in one search. More would only crowd the cache.
pub(super) const LARGEST_BATCH: usize = 1024;

/// Puzzles with one layout.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Batch<'a> {
    Classic(Grids<'a>),
    /// With the digits that each cell of each puzzle allows. Any that is off the grid has one.
    Other(&'a Houses, &'a [u16]),
}

/// How far the search of one puzzle has come.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    count: u64,
    /// The guesses since the last solution.
    guesses: u32,
    /// Whether the search has stopped early: at the limit, out of patience, or cancelled.
    is_over: bool,
}

impl Tally {
    #[inline(always)]
    fn add_solution(&mut self, limit: u64) {
        if !self.is_over {
            *self = Self { count: self.count + 1, guesses: 0, is_over: self.count + 1 >= limit };
        }
    }
}

/// The solver's working memory.
#[derive(Debug, Default)]
pub(super) struct Work {
    /// The grids that wait for deduction.
    open: Stack,
    /// Those that wait for a guess.
    stalled: Stack,
    /// Those of a lone puzzle, before it has enough to fill the lanes.
    waiting: Vec<alone::Stored>,
    tallies: Vec<Tally>,
    /// The values of a solution of each puzzle. Which that is depends on the back end.
    solutions: Vec<u8>,
}

/// What the lanes found for one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Counted<'a> {
    /// The number of solutions up to the limit; none if that takes more than the lanes.
    pub count: Option<u64>,
    /// A solution's values from 1, by cell, if there is one.
    pub values: &'a [u8],
}

impl Work {
    /// Counts each puzzle's solutions up to `limit`.
    pub fn search(
        &mut self,
        engine: Option<Engine>,
        batch: Batch<'_>,
        limit: u64,
        budget: &Budget,
    ) -> impl Iterator<Item = Counted<'_>> + use<'_> {
        let (cells, puzzles) = match batch {
            Batch::Classic(grids) => (CORNER_CELLS, grids.len()),
            Batch::Other(houses, masks) => (houses.cell_count, masks.len() / houses.cell_count),
        };
        self.open.clear(cells);
        self.stalled.clear(cells);
        self.tallies.clear();
        self.tallies.resize(puzzles, Tally::default());
        self.solutions.resize(puzzles * cells, 0);
        if let Some(engine) = engine.or_else(|| Engine::best_for(puzzles)) {
            engine.run(Search { work: self, batch, limit, budget });
        }
        self.tallies.iter().zip(self.solutions.chunks_exact(cells)).map(move |(tally, values)| {
            let is_final = !tally.is_over || tally.count >= limit;
            Counted { count: is_final.then_some(tally.count), values }
        })
    }
}

struct Search<'a> {
    work: &'a mut Work,
    batch: Batch<'a>,
    limit: u64,
    budget: &'a Budget,
}

impl Task for Search<'_> {
    fn run<B: Backend>(self, v: B) {
        let Self { work, batch, limit, budget } = self;
        let mut unloaded = 0..work.tallies.len();
        match batch {
            Batch::Other(houses, masks) => v.run(
                #[inline(always)]
                || {
                    driver::search(
                        v,
                        &mut AnyHouses::new(v, houses, masks),
                        work,
                        unloaded,
                        limit,
                        budget,
                    )
                },
            ),
            Batch::Classic(grids) => {
                if unloaded.len() == 1 {
                    unloaded.next();
                    alone::start(v.narrow(), grids, limit, work);
                    if work.open.len == 0 {
                        return;
                    }
                }
                v.run(
                    #[inline(always)]
                    || {
                        driver::search(
                            v,
                            &mut Classic::new(v, grids),
                            work,
                            unloaded,
                            limit,
                            budget,
                        )
                    },
                );
            }
        }
    }
}
