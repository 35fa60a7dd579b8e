//! The steps of deduction on a *triad*, the three cells that a line shares with a box. A band is
//! 3×3 triads, and each of its digits takes one in each line and each box.

use super::vector::Backend;

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// The digits of the cells that have only one.
#[inline(always)]
pub(super) fn singles<B: Backend>(v: B, [a, b, c]: [B::Vector; 3]) -> B::Vector {
    v.or_if_single(v.or_if_single(v.or_if_single(v.splat(0), a), b), c)
}

/// Those of the digits that it `may` hold which the rest of its line, or of its box, lacks.
#[inline(always)]
pub(super) fn locked<B: Backend>(
    v: B,
    may: B::Vector,
    in_line: B::Vector,
    in_box: B::Vector,
) -> B::Vector {
    v.without(may, v.and(in_line, in_box))
}

/// All other digits, where it `must` hold three.
#[inline(always)]
pub(super) fn crowded_out<B: Backend>(v: B, must: B::Vector) -> B::Vector {
    let beyond_one = v.without_lowest(must);
    v.if_shared(beyond_one, v.less_one(beyond_one), v.without(v.splat(ALL_DIGITS), must))
}

/// The cells without the `banned` digits, and with any that `must` go there and fits only one.
#[inline(always)]
pub(super) fn narrowed<B: Backend>(
    v: B,
    triad @ [a, b, c]: [B::Vector; 3],
    must: B::Vector,
    banned: B::Vector,
) -> [B::Vector; 3] {
    let forced = v.without(v.without(must, v.twice(triad)), banned);
    [
        v.narrow_down(a, forced, banned),
        v.narrow_down(b, forced, banned),
        v.narrow_down(c, forced, banned),
    ]
}
