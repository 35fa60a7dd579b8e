//! Sums: by their combinations where all cells differ, by their fillings where those are few, and
//! otherwise by the least and the most that the other cells can give.

use std::ops::RangeInclusive;

use super::{Combinations, Options};
use crate::constraint::Sum;
use crate::grid::{Cell, CellSet, DigitSet, Layout};

/// The most ways of filling all cells but one that are tried singly.
const MOST_TRIED: usize = 400;

/// What is left of a sum once its settled cells are taken off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenSum<'a> {
    sum: &'a Sum,
    pub cells: CellSet,
    pub total: i32,
}

impl<'a> OpenSum<'a> {
    /// Takes the settled digits from their peers too. Nothing if that empties a cell.
    pub fn of(sum: &'a Sum, layout: &Layout, options: &mut Options) -> Option<Self> {
        let (cells, mut total) = (options.settle(layout, sum.cells())?, sum.total);
        for &(cell, factor) in sum.terms.iter().filter(|(cell, _)| !cells.contains(*cell)) {
            total -= factor * options[cell].first()?.get() as i32;
        }
        Some(Self { sum, cells, total })
    }

    pub fn terms(self) -> impl Iterator<Item = (Cell, i32)> + Clone + 'a {
        self.sum.terms.iter().copied().filter(move |&(cell, _)| self.cells.contains(cell))
    }

    /// Its combinations, if its cells all differ and count alike.
    pub fn combinations(self, layout: &Layout) -> Option<Combinations<'static>> {
        let (_, factor) = self.terms().next()?;
        let is_plain =
            |(cell, own)| own == factor && (self.cells - cell).is_subset(layout.peers(cell));
        let total = if self.total % factor == 0 { self.total / factor } else { 0 };
        self.terms().all(is_plain).then(|| Combinations::adding_to(self.cells, total))
    }

    pub(super) fn narrow(sum: &Sum, layout: &Layout, options: &mut Options) -> Option<()> {
        let open = OpenSum::of(sum, layout, options)?;
        if open.cells.is_empty() {
            return (open.total == 0).then_some(());
        } else if let Some(combinations) = open.combinations(layout) {
            return combinations.narrow(options);
        }
        let counts = || open.cells.iter().map(|cell| options[cell].len());
        if counts().fold(1, usize::saturating_mul) > MOST_TRIED * counts().max()? {
            open.narrow_by_range(layout, options)?;
        }
        let counts = || open.cells.iter().map(|cell| options[cell].len());
        if counts().fold(1, usize::saturating_mul) <= MOST_TRIED * counts().max()? {
            open.narrow_by_trial(layout, options)?;
        }
        Some(())
    }

    /// The least and the most that some of its cells can give, minding those that must differ.
    pub fn range(self, cells: CellSet, layout: &Layout, options: &Options) -> RangeInclusive<i32> {
        let (mut left, mut least, mut most) = (cells, 0, 0);
        for (first, factor) in self.terms() {
            if !left.contains(first) {
                continue;
            }
            let mut group = CellSet::from(first);
            for (cell, own) in self.terms() {
                if own == factor && left.contains(cell) && group.is_subset(layout.peers(cell)) {
                    group |= cell;
                }
            }
            left -= group;
            let ends = extremes(group, options).map(|end| end * factor);
            let [low, high] = if factor > 0 { ends } else { [ends[1], ends[0]] };
            (least, most) = (least + low, most + high);
        }
        least..=most
    }

    fn narrow_by_range(self, layout: &Layout, options: &mut Options) -> Option<()> {
        let before = *options;
        for (cell, factor) in self.terms() {
            let others = self.range(self.cells - cell, layout, &before);
            let fits = before[cell]
                .iter()
                .filter(|it| others.contains(&(self.total - factor * it.get() as i32)));
            options.keep(cell, fits.collect())?;
        }
        Some(())
    }

    fn narrow_by_trial(self, layout: &Layout, options: &mut Options) -> Option<()> {
        let mut terms: Vec<Term> = Vec::with_capacity(self.cells.len());
        terms.extend(self.terms().map(|(cell, factor)| Term { cell, factor, ..Term::NONE }));
        // The last cell is worked out, so it should be the one with most digits.
        let widest = (0..terms.len()).max_by_key(|&at| options[terms[at].cell].len())?;
        let last = terms.len() - 1;
        terms.swap(widest, last);
        try_each(&mut terms, 0, self.total, layout, options);
        terms.iter().try_for_each(|term| options.keep(term.cell, term.kept))
    }
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    factor: i32,
    tried: DigitSet,
    kept: DigitSet,
}

impl Term {
    const NONE: Self = Self {
        cell: Cell::from_index(0),
        factor: 0,
        tried: DigitSet::EMPTY,
        kept: DigitSet::EMPTY,
    };
}

/// Whether the terms from `at` on can make `rest`. Each notes the digits with which they do.
fn try_each(terms: &mut [Term], at: usize, rest: i32, layout: &Layout, options: &Options) -> bool {
    let Term { cell, factor, .. } = terms[at];
    let seen = terms[..at].iter().filter(|term| layout.peers(cell).contains(term.cell));
    let mut is_made = false;
    for digit in options[cell] - seen.map(|term| term.tried).collect::<DigitSet>() {
        let rest = rest - factor * digit.get() as i32;
        terms[at].tried = digit.into();
        let fits = if at + 1 == terms.len() {
            rest == 0
        } else {
            try_each(terms, at + 1, rest, layout, options)
        };
        if fits {
            terms[at].kept |= digit;
            is_made = true;
        }
    }
    is_made
}

/// The least and the most that cells which differ can add to.
fn extremes(cells: CellSet, options: &Options) -> [i32; 2] {
    let values = |digits: DigitSet| digits.iter().map(|digit| digit.get() as i32);
    let (any, count) = (options.any_in(cells), cells.len());
    let each = |end: fn(i32, i32) -> i32| -> i32 {
        cells.iter().filter_map(|cell| values(options[cell]).reduce(end)).sum()
    };
    let lowest: i32 = values(any).take(count).sum();
    let highest: i32 = values(any).skip(any.len().saturating_sub(count)).sum();
    [lowest.max(each(i32::min)), highest.min(each(i32::max))]
}
