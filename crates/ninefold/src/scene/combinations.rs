//! The sets of digits that a cage or the like can still hold, in words.

use super::premises::{MOST_LISTED, Told};
use super::words::{and, or};
use crate::grid::{Candidates, CellSet, Digit, DigitSet};
use crate::proof::Premise;

/// "1+2+4" for a sum's digits, and "234" for others, or "2-3-4" on a grid where 12 is a digit.
pub(super) fn spelled(set: DigitSet, Told { premise, layout, .. }: Told<'_>) -> String {
    let sign = match premise.sum() {
        Some(_) => "+",
        None if layout.size() > 9 => "-",
        None => "",
    };
    set.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(sign)
}

/// The sets of digits that are left, and why a digit of theirs can still not go in some cell.
pub(super) fn combinations(told: Told<'_>, removed: &Candidates) -> Vec<String> {
    let Told { layout, options, premise } = told;
    let Some(all) = premise.combinations(layout, options) else { return Vec::new() };
    let left = premise.narrowed(layout, options).unwrap_or(*options);
    let fitting: Vec<DigitSet> = all.fitting(&left).map(|(set, _)| set).collect();
    let (cells, any) = (all.cells, options.any_in(all.cells));
    let listed = |sets: &[DigitSet]| or(sets.iter().map(|&set| spelled(set, told)));
    let mut possible = all.sets.to_vec();
    possible.retain(|set| set.is_subset(layout.digits()));
    let (used, sure) = (fitting.iter().copied().collect::<DigitSet>(), shared(&fitting));

    let mut sentences = Vec::new();
    let failing: Vec<DigitSet> =
        possible.iter().copied().filter(|it| !fitting.contains(it)).collect();
    if fitting.len() > MOST_LISTED {
        let (lost, count) = (removed.digits() - used, fitting.len());
        let lacking = (!lost.is_empty()).then(|| format!("none has {}", or(lost)));
        let having = (!sure.is_empty()).then(|| format!("each has {}", and(sure)));
        let facts = and(having.into_iter().chain(lacking));
        sentences.extend(
            (!facts.is_empty()).then(|| format!("of the {count} sets of digits that fit, {facts}")),
        );
    } else if failing.is_empty() {
        let is_whole = cells.len() == layout.size();
        let making = match (premise, fitting.first()) {
            (Premise::Derived(_), Some(set)) => {
                format!("making {} with {}", set.iter().map(Digit::get).sum::<usize>(), and(cells))
            }
            _ => "that".to_owned(),
        };
        sentences.extend((!is_whole).then(|| format!("{making} takes {}", listed(&fitting))));
    } else {
        let mut reasons = obstacles(told, cells, any, failing);
        if reasons.len() > 3 {
            reasons = vec!["the other sets do not fit their candidates".to_owned()];
        }
        sentences.push(format!("{}, which leaves only {}", and(reasons), listed(&fitting)));
    }

    let mut unexplained = *removed & Candidates::of(cells, used);
    for digit in sure {
        let places = options.places(cells, digit);
        if let Some(cell) = places.single().filter(|&it| unexplained.cells().contains(it)) {
            sentences.push(format!("only {cell} can take the {digit}"));
            unexplained -= Candidates::of(cell, used);
        }
    }
    for cell in unexplained.cells() {
        let (lost, others) = (unexplained.digits_in(cell), cells - cell);
        let with =
            |digit| fitting.iter().filter(move |it| it.contains(digit)).map(move |&it| it - digit);
        let rests: Vec<DigitSet> = lost.iter().flat_map(with).collect();
        let wanted = if rests.len() > MOST_LISTED { "the rest".to_owned() } else { listed(&rests) };
        let verb = if others.len() == 1 { "it" } else { "they" };
        sentences.push(format!(
            "with {} in {cell}, {} would have to be {wanted}, which {verb} cannot",
            or(lost),
            and(others)
        ));
    }
    sentences
}

fn shared(sets: &[DigitSet]) -> DigitSet {
    sets.iter().copied().reduce(|a, b| a & b).unwrap_or_default()
}

/// Facts about the candidates that, between them, rule out these sets.
fn obstacles(
    told: Told<'_>,
    cells: CellSet,
    any: DigitSet,
    mut failing: Vec<DigitSet>,
) -> Vec<String> {
    let mut absent = DigitSet::EMPTY;
    let count =
        |failing: &[DigitSet], digit| failing.iter().filter(|it| it.contains(digit)).count();
    while let Some(digit) =
        (told.layout.digits() - any).iter().max_by_key(|&it| count(&failing, it))
        && count(&failing, digit) > 0
    {
        absent |= digit;
        failing.retain(|set| !set.contains(digit));
    }
    let none = if cells.len() == 2 { "neither" } else { "none of them" };
    let mut reasons =
        Vec::from_iter((!absent.is_empty()).then(|| format!("{none} can be {}", or(absent))));
    for cell in cells {
        let own = told.options[cell];
        if failing.extract_if(.., |set| !set.intersects(own)).count() > 0 {
            reasons.push(format!("{cell} is {}", or(own)));
        }
    }
    if !failing.is_empty() {
        let sets = failing.iter().map(|&set| spelled(set, told));
        let sets = if failing.len() > 3 { "other sets".to_owned() } else { or(sets) };
        reasons.push(format!("their candidates cannot be arranged as {sets}"));
    }
    reasons
}
