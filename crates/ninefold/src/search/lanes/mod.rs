//! The fast solver for classic 9×9: each 16-bit lane of a vector works on a grid of its own.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod driver;
mod kernel;
mod stack;
mod vector;

use fearless_simd::Level;
pub(crate) use stack::{Masks, NO_MASKS};

use self::stack::Stack;
use self::vector::{Backend, Portable};
use crate::budget::Budget;
use crate::grid::CORNER_CELLS;

/// The most puzzles in one search: each grid names its puzzle in 16 bits.
pub(super) const LARGEST_BATCH: usize = 1024;

/// Some classic puzzles.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Grids<'a> {
    /// The digits that each cell allows, as bits from 0 to 8.
    Masks(&'a [Masks]),
    /// Lines of `stride` bytes, each starting with 81 digits and dots.
    Lines { text: &'a [u8], stride: usize },
}

impl Grids<'_> {
    #[inline(always)]
    pub fn write(&self, puzzle: usize, masks: &mut Masks) {
        match *self {
            Self::Masks(all) => *masks = all[puzzle],
            Self::Lines { text, stride } => {
                for (mask, &byte) in masks.iter_mut().zip(&text[puzzle * stride..][..CORNER_CELLS])
                {
                    *mask =
                        if byte > b'0' { 1 << ((byte - b'1') & 15) } else { kernel::ALL_DIGITS };
                }
            }
        }
    }
}

/// What is known of one puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolutionCount {
    pub count: u64,
    /// The values of the first solution found. Which that is depends on the back end.
    pub solution: [u8; CORNER_CELLS],
    /// The guesses since the last solution.
    guesses: u32,
    /// Whether the search has stopped early: at the limit, out of patience, or cancelled.
    is_over: bool,
}

impl SolutionCount {
    pub const NEW: Self =
        Self { count: 0, solution: [0; CORNER_CELLS], guesses: 0, is_over: false };

    /// Whether the count can be relied on.
    pub fn is_final(&self, limit: u64) -> bool {
        !self.is_over || self.count >= limit
    }
}

/// The instructions that the solver runs on.
#[derive(Clone, Copy, Debug)]
pub struct Engine(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse4(fearless_simd::Sse4_2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(not(target_arch = "x86_64"))]
    Native(Level),
}

impl Engine {
    /// Every engine that this CPU can run, fastest first. There is always one.
    pub fn available() -> impl Iterator<Item = Self> {
        let level = Level::new();
        #[cfg(target_arch = "x86_64")]
        let kinds = [
            avx512::Avx512::detect().map(Kind::Avx512),
            level.as_avx2().map(Kind::Avx2),
            level.as_sse4_2().map(Kind::Sse4),
            level.as_sse2().map(Kind::Sse2),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let kinds = [Some(Kind::Native(level))];
        kinds.into_iter().flatten().map(Self)
    }

    /// The fastest engine for a batch of this many puzzles.
    pub(super) fn best_for(puzzles: usize) -> Option<Self> {
        // A puzzle alone seldom fills even the narrower vectors, which are quicker to work on.
        Self::available().find(|engine| puzzles > 4 || engine.name() != "avx512")
    }

    /// Its name in benchmarks.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Kind::Sse4(_) => "sse4",
            #[cfg(target_arch = "x86_64")]
            Kind::Sse2(_) => "sse2",
            #[cfg(not(target_arch = "x86_64"))]
            Kind::Native(_) => "native",
        }
    }
}

/// The solver's working memory.
#[derive(Debug, Default)]
pub(super) struct Lanes(Stack);

impl Lanes {
    /// Counts each puzzle's solutions up to `limit`. The counts start as [`SolutionCount::NEW`].
    pub fn search(
        &mut self,
        engine: Engine,
        grids: Grids<'_>,
        limit: u64,
        budget: &Budget,
        counts: &mut [SolutionCount],
    ) {
        match engine.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(v) => self.search_with(v, grids, limit, budget, counts),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(simd) => self.search_with(Portable(simd), grids, limit, budget, counts),
            #[cfg(target_arch = "x86_64")]
            Kind::Sse4(simd) => self.search_with(Portable(simd), grids, limit, budget, counts),
            #[cfg(target_arch = "x86_64")]
            Kind::Sse2(simd) => self.search_with(Portable(simd), grids, limit, budget, counts),
            #[cfg(not(target_arch = "x86_64"))]
            Kind::Native(level) => {
                fearless_simd::dispatch!(level, simd => self.search_with(Portable(simd), grids, limit, budget, counts));
            }
        }
    }

    fn search_with<B: Backend>(
        &mut self,
        v: B,
        grids: Grids<'_>,
        limit: u64,
        budget: &Budget,
        counts: &mut [SolutionCount],
    ) {
        v.run(
            #[inline(always)]
            || driver::search(v, &mut self.0, grids, limit, budget, counts),
        );
    }
}
