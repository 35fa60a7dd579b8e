//! Which vector instructions to use.

use fearless_simd::Level;

#[cfg(target_arch = "x86_64")]
use super::avx512;
use super::vector::{Backend, Portable};

/// Work that is written for any back end.
pub(super) trait Task {
    fn run<B: Backend>(self, v: B);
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
        // A few puzzles seldom fill even the narrower vectors, which are quicker to work on.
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

    pub(super) fn run(self, task: impl Task) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(v) => task.run(v),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(simd) => task.run(<Portable<_>>::new(simd)),
            #[cfg(target_arch = "x86_64")]
            Kind::Sse4(simd) => task.run(<Portable<_>>::new(simd)),
            #[cfg(target_arch = "x86_64")]
            Kind::Sse2(simd) => task.run(<Portable<_>>::new(simd)),
            #[cfg(not(target_arch = "x86_64"))]
            Kind::Native(level) => {
                fearless_simd::dispatch!(level, simd => task.run(<Portable<_>>::new(simd)));
            }
        }
    }
}
