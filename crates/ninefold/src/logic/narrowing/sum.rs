//! Sums: by their combinations where all cells differ, by their fillings where those are few, and
//! otherwise by the least and the most that the other cells can give.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{Combinations, Options};
use crate::constraint::Sum;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Layout};
use crate::sorting::Sort;

/// The most ways of filling all cells but one that are tried singly.
const MOST_TRIED: usize = 400;
const MOST_TERMS: usize = 12;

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
        self.terms()
            .all(is_plain)
            .then(|| Combinations::adding_to(self.cells, total, layout.size()))
    }

    pub(super) fn narrow(sum: &Sum, layout: &Layout, options: &mut Options) -> Option<()> {
        let open = OpenSum::of(sum, layout, options)?;
        if open.cells.is_empty() {
            return (open.total == 0).then_some(());
        } else if let Some(combinations) = open.combinations(layout) {
            return combinations.narrow(options);
        }
        let has_few_fillings = |options: &Options| {
            let counts = || open.cells.iter().map(|cell| options[cell].len());
            let tried =
                counts().fold(1, usize::saturating_mul) / counts().max().unwrap_or(1).max(1);
            tried <= MOST_TRIED && open.cells.len() <= MOST_TERMS
        };
        if !has_few_fillings(options) {
            open.narrow_by_range(layout, options)?;
        }
        if has_few_fillings(options) {
            open.narrow_by_trial(layout, options)?;
        }
        Some(())
    }

    /// The least and the most that some of its cells can give, minding those that must differ.
    pub fn range(self, cells: CellSet, layout: &Layout, options: &Options) -> RangeInclusive<i32> {
        let (mut left, mut least, mut most) = (cells, 0, 0);
        let mut alike = (0, CellSet::EMPTY);
        for (own, factor) in self.terms() {
            if factor != alike.0 {
                alike = (factor, self.terms().filter(|it| it.1 == factor).map(|it| it.0).collect());
            }
            while left.contains(own) {
                let (mut group, mut choice) = (CellSet::EMPTY, left & alike.1);
                while let Some(cell) = choice.first() {
                    (group, choice) = (group | cell, choice & layout.peers(cell));
                }
                left -= group;
                let ends = extremes(group, options).map(|end| end * factor);
                let [low, high] = if factor > 0 { ends } else { [ends[1], ends[0]] };
                (least, most) = (least + low, most + high);
            }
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
        let term = |(cell, factor)| Term { cell, factor, digits: options[cell], ..Term::NONE };
        let mut terms: ArrayVec<Term, MOST_TERMS> =
            self.terms().map(term).take(MOST_TERMS).collect();
        // The last cell is worked out, so it should be the one with most digits.
        terms.sort_short_by_key(|term| term.digits.len());
        let mut after = [0, 0];
        for at in (0..terms.len()).rev() {
            let (earlier, [term, ..]) = terms.split_at_mut(at) else { continue };
            let sees = |other: &Term| layout.peers(term.cell).contains(other.cell);
            term.sees =
                earlier.iter().rev().fold(0, |bits, other| bits << 1 | u16::from(sees(other)));
            term.after = after;
            let ends =
                [term.digits.first()?, term.digits.last()?].map(|it| it.get() as i32 * term.factor);
            after = [after[0] + ends[0].min(ends[1]), after[1] + ends[0].max(ends[1])];
        }
        try_each(&mut terms, 0, self.total);
        terms.iter().try_for_each(|term| options.keep(term.cell, term.kept))
    }
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    factor: i32,
    digits: DigitSet,
    /// A bit for each earlier term that must differ from it.
    sees: u16,
    /// The least and the most that the later terms give.
    after: [i32; 2],
    tried: DigitSet,
    kept: DigitSet,
}

impl Term {
    const NONE: Self = {
        let (cell, none) = (Cell::from_index(0), DigitSet::EMPTY);
        Self { cell, factor: 0, digits: none, sees: 0, after: [0; 2], tried: none, kept: none }
    };
}

/// Whether the terms from `at` on can make `rest`. Each notes the digits with which they do.
fn try_each(terms: &mut [Term], at: usize, rest: i32) -> bool {
    let Term { factor, mut digits, sees, after: [least, most], .. } = terms[at];
    for (index, earlier) in terms[..at].iter().enumerate() {
        if sees >> index & 1 == 1 {
            digits -= earlier.tried;
        }
    }
    if at + 1 == terms.len() {
        let value = if factor.abs() == 1 { rest * factor } else { rest / factor };
        let last = usize::try_from(value).ok().and_then(Digit::new);
        let last = last.filter(|&it| digits.contains(it) && value * factor == rest);
        terms[at].kept |= last.into_iter().collect::<DigitSet>();
        return last.is_some();
    }
    let mut is_made = false;
    for digit in digits {
        let rest = rest - factor * digit.get() as i32;
        terms[at].tried = digit.into();
        if (least..=most).contains(&rest) && try_each(terms, at + 1, rest) {
            terms[at].kept |= digit;
            is_made = true;
            if terms[at..].iter().all(|term| term.kept == term.digits) {
                break;
            }
        }
    }
    is_made
}

/// The least and the most that cells which differ can add to.
fn extremes(cells: CellSet, options: &Options) -> [i32; 2] {
    let (mut rising, mut falling) = (options.any_in(cells), options.any_in(cells));
    let (mut each, mut together) = ([0; 2], [0; 2]);
    let value = |digit: Option<Digit>| digit.map_or(0, |digit| digit.get() as i32);
    for cell in cells {
        each = [each[0] + value(options[cell].first()), each[1] + value(options[cell].last())];
        together = [together[0] + value(rising.first()), together[1] + value(falling.last())];
        rising = rising.without_first();
        falling -= falling.last().into_iter().collect::<DigitSet>();
    }
    [each[0].max(together[0]), each[1].min(together[1])]
}
