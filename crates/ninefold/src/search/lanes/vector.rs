//! The few vector operations that the kernel is written over.

use std::marker::PhantomData;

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
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that `b` lacks.
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn minus_or_zero(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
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

    /// `cell` in the lanes where that has a single bit, and 0 in the others.
    #[inline(always)]
    fn if_single(self, cell: Self::Vector) -> Self::Vector {
        // This is twice the lowest bit, less the whole.
        let less = self.less_one(cell);
        self.minus_or_zero(self.xor(cell, less), less)
    }

    /// `into`, together with `cell` in the lanes where that has a single bit. Should `into` have
    /// that bit already, the grid is dead, and any result will do.
    #[inline(always)]
    fn or_if_single(self, into: Self::Vector, cell: Self::Vector) -> Self::Vector {
        self.or(into, self.if_single(cell))
    }

    /// The bits of `cell` that are `forced` if there are any, or else those not `banned`.
    fn narrow_down(
        self,
        cell: Self::Vector,
        forced: Self::Vector,
        banned: Self::Vector,
    ) -> Self::Vector;
}

/// Vectors at any level that `fearless_simd` has: AVX2, SSE, NEON, WebAssembly or none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Portable<S: Simd, V = <S as Simd>::u16s>(S, PhantomData<V>);

impl<S: Simd, V> Portable<S, V> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self(simd, PhantomData)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u16>> Backend for Portable<S, V> {
    const LANES: usize = V::LEN;
    type Vector = V;
    type Order = V::ByteVector;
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
    fn splat(self, value: u16) -> V {
        V::splat(self.0, value)
    }

    #[inline(always)]
    fn load(self, from: &[u16]) -> V {
        V::from_slice(self.0, &from[..Self::LANES])
    }

    #[inline(always)]
    fn store(self, vector: V, to: &mut [u16]) {
        vector.store_slice(&mut to[..Self::LANES]);
    }

    #[inline(always)]
    fn lane(self, vector: &V, lane: usize) -> u16 {
        vector.as_slice()[lane % Self::LANES]
    }

    #[inline(always)]
    fn and(self, a: V, b: V) -> V {
        a & b
    }

    #[inline(always)]
    fn or(self, a: V, b: V) -> V {
        a | b
    }

    #[inline(always)]
    fn xor(self, a: V, b: V) -> V {
        a ^ b
    }

    #[inline(always)]
    fn without(self, a: V, b: V) -> V {
        a & (b ^ self.splat(u16::MAX))
    }

    #[inline(always)]
    fn add(self, a: V, b: V) -> V {
        a + b
    }

    #[inline(always)]
    fn minus_or_zero(self, a: V, b: V) -> V {
        a.saturating_sub(b)
    }

    #[inline(always)]
    fn times_128(self, a: V) -> V {
        a << 7
    }

    #[inline(always)]
    fn min(self, a: V, b: V) -> V {
        a.min(b)
    }

    #[inline(always)]
    fn max(self, a: V, b: V) -> V {
        a.max(b)
    }

    #[inline(always)]
    fn if_shared(self, a: V, b: V, then: V) -> V {
        (a & b).simd_eq(self.splat(0)).select(self.splat(0), then)
    }

    #[inline(always)]
    fn if_disjoint(self, a: V, b: V, then: V) -> V {
        (a & b).simd_eq(self.splat(0)).select(then, self.splat(0))
    }

    #[inline(always)]
    fn narrow_down(self, cell: V, forced: V, banned: V) -> V {
        let hit = cell & forced;
        hit.simd_eq(self.splat(0)).select(self.without(cell, banned), hit)
    }

    #[inline(always)]
    fn equal_lanes(self, a: V, b: V) -> u32 {
        a.simd_eq(b).to_bitmask() as u32
    }

    #[inline(always)]
    fn order(self, sources: &[u16]) -> V::ByteVector {
        let bytes = if cfg!(target_endian = "little") { 0x0100 } else { 0x0001 };
        (self.load(sources) * self.splat(0x0202) + self.splat(bytes)).to_bytes()
    }

    #[inline(always)]
    fn rearrange(self, vector: V, order: V::ByteVector) -> V {
        vector.swizzle_dyn(order)
    }
}
