//! Deduction on classic grids, with every index known to the compiler.

use std::hint::black_box;
use std::ops::Range;

use super::choice::{SCORED_CELL, Survey, any_pair, best_score};
use super::kernel::{Care, Kernel, Outcome};
use super::stack::{Masks, NO_MASKS, OWNER, Stack, WEIGHT};
use super::triad::{self, ALL_DIGITS};
use super::vector::Backend;

type Grid<B> = [<B as Backend>::Vector; 81];

/// Some classic puzzles.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Grids<'a> {
    /// The digits that each cell allows, as bits from 0 to 8.
    Masks(&'a [Masks]),
    /// Lines of `stride` bytes, each starting with 81 digits and dots.
    Lines { text: &'a [u8], stride: usize },
}

impl Grids<'_> {
    pub(super) fn len(&self) -> usize {
        match *self {
            Self::Masks(all) => all.len(),
            Self::Lines { text, stride } => text.len() / stride,
        }
    }

    #[inline(always)]
    pub(super) fn write(&self, puzzle: usize, masks: &mut Masks) {
        match *self {
            Self::Masks(all) => *masks = all[puzzle],
            Self::Lines { text, stride } => {
                for (mask, &byte) in masks.iter_mut().zip(&text[puzzle * stride..][..81]) {
                    *mask = if byte > b'0' { 1 << ((byte - b'1') & 15) } else { ALL_DIGITS };
                }
            }
        }
    }
}

pub(super) struct Classic<'a, B: Backend> {
    puzzles: Grids<'a>,
    eight: [Masks; 8],
    cells: Grid<B>,
    surveys: [[Survey<B::Vector>; 3]; 3],
}

impl<'a, B: Backend> Classic<'a, B> {
    #[inline(always)]
    pub fn new(v: B, puzzles: Grids<'a>) -> Self {
        Self {
            puzzles,
            eight: [NO_MASKS; 8],
            cells: [v.splat(0); 81],
            surveys: [[Survey::blank(v); 3]; 3],
        }
    }
}

impl<B: Backend> Kernel<B> for Classic<'_, B> {
    #[inline(always)]
    fn load(&mut self, v: B, puzzles: Range<usize>, stack: &mut Stack) {
        for (masks, puzzle) in self.eight.iter_mut().zip(puzzles.clone()) {
            self.puzzles.write(puzzle, masks);
            (masks[OWNER], masks[WEIGHT]) = (puzzle as u16, 0);
        }
        stack.push_eight(v.narrow(), &self.eight, puzzles.len());
    }

    #[inline(always)]
    fn cells(&mut self) -> &mut [B::Vector] {
        &mut self.cells
    }

    #[inline(always)]
    fn deduce(&mut self, v: B, is_thorough: bool) -> Outcome<B::Vector> {
        deduce(v, &mut self.cells, is_thorough)
    }

    #[inline(always)]
    fn choose(&mut self, v: B, care: Care) -> B::Vector {
        let score = match care {
            Care::Little => any_pair(v, &self.cells),
            Care::Much => best_score(v, &self.cells, &mut self.surveys),
        };
        v.and(score, v.splat(SCORED_CELL))
    }
}

/// Applies every rule once. The thorough one is costly and seldom applies, but without it some
/// impossible puzzles take ages.
#[inline(never)]
pub(super) fn deduce<B: Backend>(
    v: B,
    cells: &mut Grid<B>,
    is_thorough: bool,
) -> Outcome<B::Vector> {
    v.run(
        #[inline(always)]
        || {
            if is_thorough {
                sweep::<B, false, true>(v, cells);
                sweep::<B, true, true>(v, cells);
            } else {
                sweep::<B, false, false>(v, cells);
                sweep::<B, true, false>(v, cells);
            }
            // Hiding the cells stops the compiler from copying them all, to share loads.
            inspect(v, black_box(cells))
        },
    )
}

/// The cell at `place` in the triad of `line` and `block`, in a band across or a stack down.
#[inline(always)]
const fn cell<const DOWN: bool>(band: usize, line: usize, block: usize, place: usize) -> usize {
    let (line, along) = (band * 3 + line, block * 3 + place);
    if DOWN { along * 9 + line } else { line * 9 + along }
}

#[inline(always)]
fn triad<B: Backend, const DOWN: bool>(
    cells: &Grid<B>,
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
fn sweep<B: Backend, const DOWN: bool, const THOROUGH: bool>(v: B, cells: &mut Grid<B>) {
    for band in 0..3 {
        let none = [[v.splat(0); 3]; 3];
        let (mut may, mut must) = (none, none);
        each_triad!(|line, block| {
            let triad = triad::<B, DOWN>(cells, band, line, block);
            (may[line][block], must[line][block]) = (v.or3(triad), triad::singles(v, triad));
        });
        each_triad!(|line, block| {
            let in_line = v.or(may[line][(block + 1) % 3], may[line][(block + 2) % 3]);
            let in_box = v.or(may[(line + 1) % 3][block], may[(line + 2) % 3][block]);
            must[line][block] =
                v.or(must[line][block], triad::locked(v, may[line][block], in_line, in_box));
        });
        each_triad!(|line, block| {
            let in_line = v.or(must[line][(block + 1) % 3], must[line][(block + 2) % 3]);
            let mut banned =
                v.or3([in_line, must[(line + 1) % 3][block], must[(line + 2) % 3][block]]);
            if THOROUGH {
                banned = v.or(banned, triad::crowded_out(v, must[line][block]));
            }
            let triad = triad::<B, DOWN>(cells, band, line, block);
            let triad = triad::narrowed(v, triad, must[line][block], banned);
            for (place, digits) in triad.into_iter().enumerate() {
                cells[cell::<DOWN>(band, line, block, place)] = digits;
            }
        });
    }
}

#[inline(always)]
fn inspect<B: Backend>(v: B, cells: &Grid<B>) -> Outcome<B::Vector> {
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
