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

/// The low bits of a score, which name its cell.
pub(super) const SCORED_CELL: u16 = 127;

/// What a cell adds to the score of each in its houses, and its own rank. The best to guess at has
/// two candidates, or failing that three, and houses with the most open cells. Those with two count
/// three times, since they carry a guess furthest.
#[inline(always)]
pub(super) fn worth_and_rank<B: Backend>(v: B, cell: B::Vector) -> (B::Vector, B::Vector) {
    let (open_cell, pair) = (v.splat(SCORED_CELL + 1), v.splat(3 * (SCORED_CELL + 1)));
    let rest = v.without_lowest(cell);
    let beyond_two = v.without_lowest(rest);
    let if_pair = v.if_disjoint(beyond_two, beyond_two, pair);
    let worth = v.if_shared(rest, rest, v.max(open_cell, if_pair));
    let if_few = v.if_disjoint(beyond_two, v.less_one(beyond_two), worth);
    // Scaled up, a cell's own rank outweighs all that its houses can add.
    (worth, v.times_128(v.min(v.add(worth, if_few), pair)))
}
