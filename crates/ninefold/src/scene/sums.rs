//! Arithmetic in words: the rule of 45, and how far a sum can reach.

use super::combinations::combinations;
use super::premises::{MOST_LISTED, Told};
use super::words::{and, houses, number, or};
use crate::constraint::{Equation, Piece, Sum};
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Layout};
use crate::logic::finders::constraints::splits;
use crate::logic::narrowing::{OpenSum, Options};

/// So many of a sum's bounds are worked out in full.
const MOST_BOUNDS: usize = 2;

/// The cells of some terms that add, and those that subtract.
fn sides(terms: impl Iterator<Item = (Cell, i32)> + Clone) -> [CellSet; 2] {
    [1, -1].map(|sign| terms.clone().filter(|it| it.1.signum() == sign).map(|it| it.0).collect())
}

/// "r1c1 + r1c2", "10 × r1c1 + r1c2".
fn added(terms: impl Iterator<Item = (Cell, i32)>, cells: CellSet) -> String {
    let term = |(cell, factor): (Cell, i32)| match factor.abs() {
        1 => cell.to_string(),
        times => format!("{times} × {cell}"),
    };
    terms.filter(|it| cells.contains(it.0)).map(term).collect::<Vec<_>>().join(" + ")
}

/// "r1c1 and r1c2 add to 9", "r1c1 + r1c2 = r3c3 + 2".
fn equality(terms: impl Iterator<Item = (Cell, i32)> + Clone, total: i32) -> String {
    let [plus, minus] = sides(terms.clone());
    let is_plain = terms.clone().all(|it| it.1.abs() == 1);
    if is_plain && (plus.is_empty() || minus.is_empty()) {
        let verb = if (plus | minus).len() == 1 { "is" } else { "add to" };
        return format!("{} {verb} {}", and(plus | minus), total.abs());
    }
    let side = |cells: CellSet, more: i32| match added(terms.clone(), cells) {
        text if text.is_empty() => more.to_string(),
        text if more > 0 => format!("{text} + {more}"),
        text => text,
    };
    format!("{} = {}", side(plus, -total), side(minus, total))
}

pub(super) fn in_short(equation: &Equation) -> String {
    format!("{} by {}", stated(&equation.leaves), source(equation))
}

/// "the sums in box 1", or two sums by their names.
pub(super) fn source(Equation { houses: own, less, .. }: &Equation) -> String {
    match own.is_empty() {
        true => and(less.iter().map(|(piece, _)| piece.constraint.name())),
        false => format!("the sums in {}", houses(*own)),
    }
}

fn stated(sum: &Sum) -> String {
    equality(sum.terms.iter().copied(), sum.total)
}

fn cited(piece: &Piece) -> Option<String> {
    Some(format!("by {}, {}", piece.constraint.name(), stated(piece.sum()?)))
}

/// The cells of an equation that lie inside its houses, and those outside.
fn innies_and_outies(equation: &Equation, layout: &Layout) -> [CellSet; 2] {
    let (cells, area) = (equation.leaves.cells(), layout.cells_of_all(equation.houses));
    [cells & area, cells - area]
}

pub(super) fn title(equation: &Equation, layout: &Layout, empty: CellSet) -> &'static str {
    match innies_and_outies(equation, layout).map(|cells| (cells & empty).len()) {
        _ if equation.houses.is_empty() => "Overlapping sums",
        [1, 0] => "Innie",
        [0, 1] => "Outie",
        [_, 0] => "Innies",
        [0, _] => "Outies",
        _ => "Innies and outies",
    }
}

/// How an equation comes about, with its arithmetic.
pub(super) fn derivation(equation: &Equation, layout: &Layout, options: &Options) -> Vec<String> {
    let Equation { houses: own, less, leaves: Sum { terms, total } } = equation;
    if own.is_empty() {
        let rest = format!("without the cells that they share, {}", stated(&equation.leaves));
        return less.iter().filter_map(|(piece, _)| cited(piece)).chain([rest]).collect();
    }
    let (each, count) = ((1..=layout.size()).sum::<usize>(), own.len());
    let whole = (each * count) as i32;
    let (them, opening) = match count {
        1 => ("it", format!("{} adds to {each}", houses(*own))),
        _ => ("them", format!("{} add to {count} × {each} = {whole}", houses(*own))),
    };
    let mut sentences = vec![opening];

    let [inside, outside] = sides(terms.iter().copied());
    // Arrows and overlapping cages can make a cell outside add, or one inside subtract.
    let is_plain = [inside, outside] == innies_and_outies(equation, layout);
    let (cages, others): (Vec<_>, Vec<_>) = less.iter().partition(|it| it.0.is_cage() && it.1 == 1);
    let sums: Vec<i32> = cages.iter().map(|it| it.0.sum().map_or(0, |sum| sum.total)).collect();
    let place = match (inside.is_empty(), outside.is_empty()) {
        _ if !others.is_empty() || !is_plain => "there".to_owned(),
        (_, true) => format!("wholly inside {them}"),
        (true, _) => format!("that cover {them}"),
        _ => format!("that cover all of {them} but {}", and(inside)),
    };
    match &cages[..] {
        [] => {}
        [(cage, _)] => sentences.push(format!("{} adds to {}", cage.constraint.name(), sums[0])),
        _ => sentences.push(format!(
            "the {} cages {place} add to {} = {}",
            number(sums.len()),
            sums.iter().map(i32::to_string).collect::<Vec<_>>().join(" + "),
            sums.iter().sum::<i32>()
        )),
    }
    sentences.extend(others.iter().filter_map(|(piece, _)| cited(piece)));

    let taken = whole - total;
    sentences.push(match (inside.is_empty(), outside.is_empty()) {
        _ if !is_plain => format!("once that is taken from {whole}, {}", stated(&equation.leaves)),
        (_, true) => format!("that leaves {whole} − {taken} = {total} for {}", and(inside)),
        (true, _) => {
            format!("that is {taken} − {whole} = {} more, which is in {}", -total, and(outside))
        }
        _ => {
            let sign = if *total < 0 { -1 } else { 1 };
            let gap = format!("{} − {} = {}", whole.max(taken), whole.min(taken), total.abs());
            let sides = equality(terms.iter().map(|&(cell, it)| (cell, it * sign)), total.abs());
            format!("the difference, {gap}, is between the cells left inside and those that stick out: {sides}")
        }
    });
    let open = options.in_doubt(inside | outside);
    let split = splits(layout, open).filter(|_| inside.is_empty() || outside.is_empty());
    sentences.extend(split.map(|cage| format!("this splits {}", cage.constraint.name())));
    sentences
}

/// A sum with its settled cells taken off.
#[derive(Clone, Copy)]
pub(super) struct Arithmetic<'a> {
    told: Told<'a>,
    open: OpenSum<'a>,
}

impl<'a> Arithmetic<'a> {
    pub fn of(told: Told<'a>) -> Option<Self> {
        let open = OpenSum::of(told.premise.sum()?, told.layout, &mut told.options.clone())?;
        Some(Self { told, open })
    }

    /// What the settled cells hold, and what that leaves for the others.
    pub fn settled(self) -> Option<String> {
        let (Told { options, .. }, open) = (self.told, self.open);
        let settled = self.told.cells() - options.in_doubt(self.told.cells());
        let verb = if settled.len() == 1 { "is" } else { "are" };
        let known =
            format!("{} {verb} {}", and(settled), and(settled.iter().map(|it| options[it])));
        let rest = match open.cells.len() {
            _ if settled.is_empty() => return None,
            _ if open.cells != options.in_doubt(self.told.cells()) => return Some(known),
            0 => String::new(),
            1 => format!(", which leaves {}", open.total.abs()),
            _ => format!(", so {}", equality(open.terms(), open.total)),
        };
        Some(known + &rest)
    }

    pub fn reasons(self, removed: &Candidates) -> Vec<String> {
        let Told { layout, options, .. } = self.told;
        let fitting = self.open.combinations(layout).map(|it| it.fitting(options).count());
        if fitting.is_some_and(|count| count <= MOST_LISTED) {
            return combinations(self.told, removed);
        }
        let (mut sentences, mut likewise, mut unexplained) = (Vec::new(), Vec::new(), *removed);
        for (cell, factor) in self.open.terms() {
            let others = self.open.range(self.open.cells - cell, layout, options);
            let wanted = |digit: Digit| self.open.total - factor * digit.get() as i32;
            for are_too_high in [true, false] {
                let is_beyond = |&it: &Digit| match are_too_high {
                    true => wanted(it) < *others.start(),
                    false => wanted(it) > *others.end(),
                };
                let beyond: DigitSet = removed.digits_in(cell).iter().filter(is_beyond).collect();
                let rest =
                    self.open.total - if are_too_high { others.start() } else { others.end() };
                let (rest, step) = (rest * factor.signum(), factor.abs());
                let bound = match are_too_high == (factor > 0) {
                    true => format!("at most {}", rest.div_euclid(step)),
                    false => format!("at least {}", (rest + step - 1).div_euclid(step)),
                };
                if !beyond.is_empty() && sentences.len() < MOST_BOUNDS {
                    let others = self.bounds(self.open.cells - cell, are_too_high);
                    sentences.push(format!("{others}, so {cell} is {bound}"));
                } else if !beyond.is_empty() {
                    likewise.push(format!("{cell} is {bound}"));
                }
                unexplained -= Candidates::of(cell, beyond);
            }
        }
        sentences
            .extend((!likewise.is_empty()).then(|| format!("in the same way, {}", and(likewise))));
        for cell in unexplained.cells() & self.open.cells {
            let (lost, others) = (unexplained.digits_in(cell), self.open.cells - cell);
            let factor = self.open.terms().find(|it| it.0 == cell).map_or(0, |it| it.1);
            let rest = self.open.terms().filter(|it| it.0 != cell);
            let case =
                |it: Digit| equality(rest.clone(), self.open.total - factor * it.get() as i32);
            let cases = lost.iter().map(|it| format!("with {it} in {cell}, {}", case(it)));
            let verdict = match others.single() {
                Some(other) if lost.len() > 2 => {
                    sentences.push(format!("{other} is {}", or(options[other])));
                    continue;
                }
                Some(_) => "which it cannot be",
                None => "which their candidates cannot make",
            };
            sentences.push(format!("{}, {verdict}", cases.collect::<Vec<_>>().join("; ")));
        }
        sentences
    }

    /// Why it cannot be met.
    pub fn shortfall(self) -> String {
        let OpenSum { cells, total, .. } = self.open;
        let range = self.open.range(cells, self.told.layout, self.told.options);
        match range.contains(&total) || cells.is_empty() {
            true => "their candidates cannot make the sum".to_owned(),
            false => self.bounds(cells, total < *range.start()),
        }
    }

    /// The least that some cells add and the most that they subtract, or the other way round.
    fn bounds(self, cells: CellSet, is_least: bool) -> String {
        let [plus, minus] = sides(self.open.terms()).map(|side| side & cells);
        let bound = |side: CellSet, is_low: bool| {
            let range = self.open.range(side, self.told.layout, self.told.options);
            let end = if is_least { range.start() } else { range.end() }.abs();
            let word = if is_low { "least" } else { "most" };
            (!side.is_empty())
                .then(|| format!("{} is at {word} {end}", added(self.open.terms(), side)))
        };
        and([bound(plus, is_least), bound(minus, !is_least)].into_iter().flatten())
    }
}
