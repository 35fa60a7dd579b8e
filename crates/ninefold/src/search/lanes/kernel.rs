//! Deduction on as many grids as there are lanes, without a branch.
//!
//! A grid is 81 masks of candidates. A *triad* is the three cells that a line shares with a box,
//! so a band is 3×3 triads, and each of its digits takes one in each line and each box.

use super::vector::Backend;

pub(super) const ALL_DIGITS: u16 = 0x1ff;

pub(super) type Cells<B> = [<B as Backend>::Vector; 81];

/// The cell at `place` in the triad of `line` and `block`, in a band across or a stack down.
#[inline(always)]
const fn cell<const DOWN: bool>(band: usize, line: usize, block: usize, place: usize) -> usize {
    let (line, along) = (band * 3 + line, block * 3 + place);
    if DOWN { along * 9 + line } else { line * 9 + along }
}

#[inline(always)]
fn triad<B: Backend, const DOWN: bool>(
    cells: &Cells<B>,
    band: usize,
    line: usize,
    block: usize,
) -> [B::Vector; 3] {
    let at = |place| cell::<DOWN>(band, line, block, place);
    [cells[at(0)], cells[at(1)], cells[at(2)]]
}

/// Expands `$body` for each of the nine triads, so that all indices are constants.
macro_rules! each_triad {
    (|$line:ident, $block:ident| $body:block) => {
        each_triad!(@ $line $block $body 0 0, 0 1, 0 2, 1 0, 1 1, 1 2, 2 0, 2 1, 2 2)
    };
    (@ $line:ident $block:ident $body:block $($l:literal $b:literal),*) => {$({
        let ($line, $block): (usize, usize) = ($l, $b);
        $body
    })*};
}

/// Applies singles and locked candidates to each band, or to each stack.
///
/// `THOROUGH` adds that a triad bound to hold three digits holds no other.
#[inline(always)]
pub(super) fn sweep<B: Backend, const DOWN: bool, const THOROUGH: bool>(
    v: B,
    cells: &mut Cells<B>,
) {
    for band in 0..3 {
        let none = [[v.splat(0); 3]; 3];
        let (mut may, mut must) = (none, none);
        each_triad!(|line, block| {
            let [a, b, c] = triad::<B, DOWN>(cells, band, line, block);
            may[line][block] = v.or3([a, b, c]);
            must[line][block] = v.or_if_single(v.or_if_single(v.or_if_single(v.splat(0), a), b), c);
        });
        each_triad!(|line, block| {
            let in_line = v.or(may[line][(block + 1) % 3], may[line][(block + 2) % 3]);
            let in_block = v.or(may[(line + 1) % 3][block], may[(line + 2) % 3][block]);
            must[line][block] =
                v.or(must[line][block], v.without(may[line][block], v.and(in_line, in_block)));
        });
        each_triad!(|line, block| {
            let in_line = v.or(must[line][(block + 1) % 3], must[line][(block + 2) % 3]);
            let mut banned =
                v.or3([in_line, must[(line + 1) % 3][block], must[(line + 2) % 3][block]]);
            if THOROUGH {
                let beyond_one = v.without_lowest(must[line][block]);
                let others = v.without(v.splat(ALL_DIGITS), must[line][block]);
                banned = v.or(banned, v.if_shared(beyond_one, v.less_one(beyond_one), others));
            }
            let triad = triad::<B, DOWN>(cells, band, line, block);
            let forced = v.without(v.without(must[line][block], v.twice(triad)), banned);
            for place in 0..3 {
                cells[cell::<DOWN>(band, line, block, place)] =
                    v.narrow_down(triad[place], forced, banned);
            }
        });
    }
}

/// What became of each lane.
pub(super) struct Outcome<V> {
    /// A bit for each lane with an empty cell, or a house that lacks a digit.
    pub dead: u32,
    pub solved: u32,
    /// The sum of the masks, which falls whenever a candidate goes.
    pub weight: V,
}

/// Judges the grids as they stand, so a solution never rests on an earlier state's checks.
#[inline(always)]
pub(super) fn inspect<B: Backend>(v: B, cells: &Cells<B>) -> Outcome<B::Vector> {
    let all = v.splat(ALL_DIGITS);
    let (mut in_every_house, mut least, mut weight) = (all, all, v.splat(0));
    let mut columns = [v.splat(0); 9];
    for band in 0..3 {
        let mut may = [[v.splat(0); 3]; 3];
        each_triad!(|line, block| {
            let [a, b, c] = triad::<B, false>(cells, band, line, block);
            may[line][block] = v.or3([a, b, c]);
            least = v.min(least, v.min(v.min(a, b), c));
            weight = v.add(weight, v.add(v.add(a, b), c));
            columns[block * 3] = v.or(columns[block * 3], a);
            columns[block * 3 + 1] = v.or(columns[block * 3 + 1], b);
            columns[block * 3 + 2] = v.or(columns[block * 3 + 2], c);
        });
        for (i, &line) in may.iter().enumerate() {
            in_every_house =
                v.and(in_every_house, v.and(v.or3(line), v.or3([may[0][i], may[1][i], may[2][i]])));
        }
    }
    for column in columns {
        in_every_house = v.and(in_every_house, column);
    }
    let alive = v.equal_lanes(in_every_house, all) & !v.equal_lanes(least, v.splat(0));
    // A row with every digit weighs the least it can only if no digit is in two of its cells.
    Outcome { dead: !alive, solved: alive & v.equal_lanes(weight, v.splat(9 * ALL_DIGITS)), weight }
}

/// The low bits of a choice, which name its cell.
pub(super) const CHOICE_CELL: u16 = 127;

/// For each lane, the cell to guess at: one with two candidates, or failing that three, whose houses
/// have the most open cells. Those with two count three times, since they carry a guess furthest.
#[inline(always)]
pub(super) fn choose<B: Backend>(v: B, cells: &Cells<B>) -> B::Vector {
    let (open_cell, pair) = (v.splat(CHOICE_CELL + 1), v.splat(3 * (CHOICE_CELL + 1)));
    let mut ranks = [v.splat(0); 81];
    let (mut rows, mut columns, mut boxes) = ([v.splat(0); 9], [v.splat(0); 9], [v.splat(0); 9]);
    for band in 0..3 {
        each_triad!(|line, block| {
            let mut open = v.splat(0);
            for place in 0..3 {
                let at = cell::<false>(band, line, block, place);
                let rest = v.without_lowest(cells[at]);
                let beyond_two = v.without_lowest(rest);
                let if_pair = v.if_disjoint(beyond_two, beyond_two, pair);
                let worth = v.if_shared(rest, rest, v.max(open_cell, if_pair));
                let if_few = v.if_disjoint(beyond_two, v.less_one(beyond_two), worth);
                ranks[at] = v.min(v.add(worth, if_few), pair);
                open = v.add(open, worth);
                columns[block * 3 + place] = v.add(columns[block * 3 + place], worth);
            }
            rows[band * 3 + line] = v.add(rows[band * 3 + line], open);
            boxes[band * 3 + block] = v.add(boxes[band * 3 + block], open);
        });
    }
    for (column, open) in columns.iter_mut().enumerate() {
        *open = v.add(*open, v.splat(column as u16));
    }
    let mut best = v.splat(0);
    for band in 0..3 {
        each_triad!(|line, block| {
            let row = v.add(rows[band * 3 + line], v.splat((band * 3 + line) as u16 * 9));
            let around = v.add(row, boxes[band * 3 + block]);
            for place in 0..3 {
                // Scaled up, a cell's own rank outweighs all that its houses can add.
                let own = ranks[cell::<false>(band, line, block, place)];
                let score = v.add(v.add(around, columns[block * 3 + place]), v.times_128(own));
                best = v.max(best, score);
            }
        });
    }
    best
}
