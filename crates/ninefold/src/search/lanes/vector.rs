//! The few vector operations that the kernel is written over.

use fearless_simd::prelude::*;

/// The most lanes that any back end has.
pub(super) const MOST_LANES: usize = 32;

/// A way to work on vectors of 16-bit lanes. A value of the type proves that the CPU can.
///
/// Every method is inlined into [`Backend::run`], which alone enables the CPU's features; so the
/// kernel avoids closures, which might be compiled apart and without them.
pub(super) trait Backend: Copy {
    const LANES: usize;
    type Vector: Copy;
    /// A prepared rearrangement of lanes.
    type Order: Copy;
    /// What is used for blocks of eight lanes.
    type Narrow: Simd;

    /// Calls `kernel` with the CPU's features enabled.
    fn run<T>(self, kernel: impl FnOnce() -> T) -> T;
    fn narrow(self) -> Self::Narrow;

    fn splat(self, value: u16) -> Self::Vector;
    /// Reads the first `LANES` values.
    fn load(self, from: &[u16]) -> Self::Vector;
    fn store(self, vector: Self::Vector, to: &mut [u16]);
    fn lane(self, vector: &Self::Vector, lane: usize) -> u16;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that `b` lacks.
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn times_128(self, a: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// `then` in the lanes where `a` and `b` share a bit, and 0 in the others.
    fn if_shared(self, a: Self::Vector, b: Self::Vector, then: Self::Vector) -> Self::Vector;
    /// `then` in the lanes where `a` and `b` share no bit, and 0 in the others.
    fn if_disjoint(self, a: Self::Vector, b: Self::Vector, then: Self::Vector) -> Self::Vector;
    /// A bit for each lane in which `a` equals `b`.
    fn equal_lanes(self, a: Self::Vector, b: Self::Vector) -> u32;

    /// The order that takes each lane from the one that `sources` names.
    fn order(self, sources: &[u16]) -> Self::Order;
    fn rearrange(self, vector: Self::Vector, order: Self::Order) -> Self::Vector;

    #[inline(always)]
    fn or3(self, [a, b, c]: [Self::Vector; 3]) -> Self::Vector {
        self.or(self.or(a, b), c)
    }

    /// The bits that at least two of the three have.
    #[inline(always)]
    fn twice(self, [a, b, c]: [Self::Vector; 3]) -> Self::Vector {
        self.or(self.and(a, b), self.and(self.or(a, b), c))
    }

    /// `a` with its bits below the lowest set, and that one cleared.
    #[inline(always)]
    fn less_one(self, a: Self::Vector) -> Self::Vector {
        self.add(a, self.splat(u16::MAX))
    }

    #[inline(always)]
    fn without_lowest(self, a: Self::Vector) -> Self::Vector {
        self.and(a, self.less_one(a))
    }

    /// `into`, together with `cell` in the lanes where that has a single bit. Should `into` have
    /// that bit already, the grid is dead, and any result will do.
    #[inline(always)]
    fn or_if_single(self, into: Self::Vector, cell: Self::Vector) -> Self::Vector {
        self.or(into, self.if_disjoint(cell, self.less_one(cell), cell))
    }

    /// The bits of `cell` that are `forced` if there are any, or else those not `banned`.
    #[inline(always)]
    fn narrow_down(
        self,
        cell: Self::Vector,
        forced: Self::Vector,
        banned: Self::Vector,
    ) -> Self::Vector {
        self.and(
            cell,
            self.or(
                forced,
                self.if_disjoint(cell, forced, self.without(self.splat(u16::MAX), banned)),
            ),
        )
    }
}

/// The native vectors of any level that `fearless_simd` has: AVX2, SSE, NEON, WebAssembly or none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Portable<S>(pub S);

impl<S: Simd> Backend for Portable<S> {
    const LANES: usize = S::u16s::LEN;
    type Vector = S::u16s;
    type Order = S::u8s;
    type Narrow = S;

    #[inline(always)]
    fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        self.0.vectorize(kernel)
    }

    #[inline(always)]
    fn narrow(self) -> S {
        self.0
    }

    #[inline(always)]
    fn splat(self, value: u16) -> S::u16s {
        S::u16s::splat(self.0, value)
    }

    #[inline(always)]
    fn load(self, from: &[u16]) -> S::u16s {
        S::u16s::from_slice(self.0, &from[..Self::LANES])
    }

    #[inline(always)]
    fn store(self, vector: S::u16s, to: &mut [u16]) {
        vector.store_slice(&mut to[..Self::LANES]);
    }

    #[inline(always)]
    fn lane(self, vector: &S::u16s, lane: usize) -> u16 {
        vector.as_slice()[lane % Self::LANES]
    }

    #[inline(always)]
    fn and(self, a: S::u16s, b: S::u16s) -> S::u16s {
        a & b
    }

    #[inline(always)]
    fn or(self, a: S::u16s, b: S::u16s) -> S::u16s {
        a | b
    }

    #[inline(always)]
    fn without(self, a: S::u16s, b: S::u16s) -> S::u16s {
        a & (b ^ self.splat(u16::MAX))
    }

    #[inline(always)]
    fn add(self, a: S::u16s, b: S::u16s) -> S::u16s {
        a + b
    }

    #[inline(always)]
    fn times_128(self, a: S::u16s) -> S::u16s {
        a << 7
    }

    #[inline(always)]
    fn min(self, a: S::u16s, b: S::u16s) -> S::u16s {
        a.min(b)
    }

    #[inline(always)]
    fn max(self, a: S::u16s, b: S::u16s) -> S::u16s {
        a.max(b)
    }

    #[inline(always)]
    fn if_shared(self, a: S::u16s, b: S::u16s, then: S::u16s) -> S::u16s {
        (a & b).simd_eq(self.splat(0)).select(self.splat(0), then)
    }

    #[inline(always)]
    fn if_disjoint(self, a: S::u16s, b: S::u16s, then: S::u16s) -> S::u16s {
        (a & b).simd_eq(self.splat(0)).select(then, self.splat(0))
    }

    #[inline(always)]
    fn equal_lanes(self, a: S::u16s, b: S::u16s) -> u32 {
        a.simd_eq(b).to_bitmask() as u32
    }

    #[inline(always)]
    fn order(self, sources: &[u16]) -> S::u8s {
        let bytes = if cfg!(target_endian = "little") { 0x0100 } else { 0x0001 };
        (self.load(sources) * self.splat(0x0202) + self.splat(bytes)).to_bytes()
    }

    #[inline(always)]
    fn rearrange(self, vector: S::u16s, order: S::u8s) -> S::u16s {
        vector.swizzle_dyn(order)
    }
}
