//! The back end for AVX-512. `fearless_simd` offers that only from Ice Lake on, and this kernel
//! gains as much from it on the Skylake and Cascade Lake servers that are still common.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use fearless_simd::{Avx2, Level};

use super::vector::Backend;

/// Exists only if the CPU has AVX-512F and AVX-512BW, and all that `Avx2` stands for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let is_present =
            is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        Level::new().as_avx2().filter(|_| is_present).map(Self)
    }
}

/// Defines methods whose bodies use intrinsics that touch no memory.
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:tt: $kind:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $kind),*) -> $result {
            // SAFETY: `self` proves that the CPU has these instructions.
            unsafe { $body }
        }
    )*};
}

impl Backend for Avx512 {
    const LANES: usize = 32;
    type Vector = __m512i;
    type Order = __m512i;
    type Narrow = Avx2;

    #[inline(always)]
    fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[target_feature(
            enable = "avx512f,avx512bw,avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave"
        )]
        fn with_features<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: `self` proves the AVX-512 features, and the `Avx2` in it proves the others.
        unsafe { with_features(kernel) }
    }

    #[inline(always)]
    fn narrow(self) -> Avx2 {
        self.0
    }

    #[inline(always)]
    fn load(self, from: &[u16]) -> __m512i {
        let from = &from[..Self::LANES];
        // SAFETY: `self` proves the instruction, which needs no alignment; `from` is 64 bytes long.
        unsafe { _mm512_loadu_si512(from.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m512i, to: &mut [u16]) {
        let to = &mut to[..Self::LANES];
        // SAFETY: `self` proves the instruction, which needs no alignment; `to` is 64 bytes long.
        unsafe { _mm512_storeu_si512(to.as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn lane(self, vector: &__m512i, lane: usize) -> u16 {
        // SAFETY: a vector is 32 initialised lanes, aligned more strictly than `u16`.
        let lanes = unsafe { &*std::ptr::from_ref(vector).cast::<[u16; 32]>() };
        lanes[lane % Self::LANES]
    }

    #[inline(always)]
    fn order(self, sources: &[u16]) -> __m512i {
        self.load(sources)
    }

    intrinsics! {
        fn splat(value: u16) -> __m512i { _mm512_set1_epi16(value as i16) }
        fn and(a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn or(a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn xor(a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn without(a: __m512i, b: __m512i) -> __m512i { _mm512_andnot_si512(b, a) }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi16(a, b) }
        fn minus_or_zero(a: __m512i, b: __m512i) -> __m512i { _mm512_subs_epu16(a, b) }
        fn times_128(a: __m512i) -> __m512i { _mm512_slli_epi16::<7>(a) }
        fn min(a: __m512i, b: __m512i) -> __m512i { _mm512_min_epu16(a, b) }
        fn max(a: __m512i, b: __m512i) -> __m512i { _mm512_max_epu16(a, b) }
        fn equal_lanes(a: __m512i, b: __m512i) -> u32 { _mm512_cmpeq_epi16_mask(a, b) }
        fn rearrange(vector: __m512i, order: __m512i) -> __m512i { _mm512_permutexvar_epi16(order, vector) }

        fn if_shared(a: __m512i, b: __m512i, then: __m512i) -> __m512i {
            _mm512_maskz_mov_epi16(_mm512_test_epi16_mask(a, b), then)
        }
        fn if_disjoint(a: __m512i, b: __m512i, then: __m512i) -> __m512i {
            _mm512_maskz_mov_epi16(_mm512_testn_epi16_mask(a, b), then)
        }
        fn or_if_single(into: __m512i, cell: __m512i) -> __m512i {
            // There is no masked `or` for 16-bit lanes.
            let is_single = _mm512_testn_epi16_mask(cell, _mm512_add_epi16(cell, _mm512_set1_epi16(-1)));
            _mm512_mask_add_epi16(into, is_single, into, cell)
        }
        fn twice(three: [__m512i; 3]) -> __m512i {
            _mm512_ternarylogic_epi32::<0b1110_1000>(three[0], three[1], three[2])
        }
        fn narrow_down(cell: __m512i, forced: __m512i, banned: __m512i) -> __m512i {
            let allowed = _mm512_xor_si512(banned, _mm512_set1_epi16(-1));
            _mm512_and_si512(cell, _mm512_mask_blend_epi16(_mm512_test_epi16_mask(cell, forced), allowed, forced))
        }
    }
}
