//! The finders other than chains, with Sudoku Explainer's order, limits and values.

use super::{Difficulty, RatedStep, StepSearch, taking, unless_stopped};
use crate::grid::{Candidate, Candidates, House, HouseKind, HouseSet};
use crate::logic::finders::uniqueness::{self, Pattern};
use crate::logic::finders::{aligned, fish, intersections, singles, subsets, wings};
use crate::logic::scan::{ENOUGH, Finder, Flow, GO_ON, Match, Scan, Visit};
use crate::proof::Technique::{self, *};
use crate::proof::{Proof, Set, Truth};

/// A finder, its value in tenths, and whether it is *direct*: it counts only where it leaves a
/// hidden single, and then places that single and removes nothing.
pub(super) type Stage = (Technique, u16, bool, Finder);

pub(super) const BASICS: &[Stage] = &[
    (FullHouse, 10, false, singles::full_house),
    (HiddenSingle, 12, false, |scan, visit| {
        singles::hidden(scan, scan.layout.houses() & HouseSet::BLOCKS, visit)
    }),
    (HiddenSingle, 15, false, |scan, visit| {
        singles::hidden(scan, scan.layout.houses() - HouseSet::BLOCKS, visit)
    }),
    (Pointing, 17, true, intersections::pointing),
    (Claiming, 19, true, intersections::claiming),
    (HiddenPair, 20, true, |scan, visit| subsets::hidden(scan, 2, 0, visit)),
    (NakedSingle, 23, false, singles::naked),
    (HiddenTriple, 25, true, |scan, visit| subsets::hidden(scan, 3, 0, visit)),
    (Pointing, 26, false, intersections::pointing),
    (Claiming, 28, false, intersections::claiming),
    (NakedPair, 30, false, |scan, visit| subsets::naked(scan, 2, 4, visit)),
];

pub(super) const SUBSETS_FISH_AND_WINGS: &[Stage] = &[
    (XWing, 32, false, |scan, visit| fish::basic(scan, 2, 4, visit)),
    (HiddenPair, 34, false, |scan, visit| subsets::hidden(scan, 2, 5, visit)),
    (NakedTriple, 36, false, |scan, visit| subsets::naked(scan, 3, 6, visit)),
    (Swordfish, 38, false, |scan, visit| fish::basic(scan, 3, 6, visit)),
    (HiddenTriple, 40, false, |scan, visit| subsets::hidden(scan, 3, 7, visit)),
    (XyWing, 42, false, |scan, visit| wings::pincers(scan, 2, visit)),
    (XyzWing, 44, false, |scan, visit| wings::pincers(scan, 3, visit)),
];

pub(super) const QUADS: &[Stage] = &[
    (NakedQuad, 50, false, |scan, visit| subsets::naked(scan, 4, 8, visit)),
    (Jellyfish, 52, false, |scan, visit| fish::basic(scan, 4, 8, visit)),
    (HiddenQuad, 54, false, |scan, visit| subsets::hidden(scan, 4, 9, visit)),
];

/// Once this is settled, so are all singles.
const ALL_SINGLES: Difficulty = Difficulty(23);

pub(super) fn basics(scan: &Scan<'_>, ceiling: Difficulty, settled: Difficulty) -> StepSearch {
    if settled >= ALL_SINGLES {
        let every_single: Finder = |scan, visit| {
            singles::naked(scan, visit)?;
            singles::hidden(scan, scan.layout.houses(), visit)
        };
        take(scan, &(NakedSingle, ALL_SINGLES.0, false, every_single), true)?;
    }
    // A direct step adds nothing where its full form is settled.
    let is_needed = |&&(technique, value, is_direct, _): &&Stage| match technique {
        FullHouse => settled.0 < 15,
        HiddenSingle | NakedSingle => settled < ALL_SINGLES,
        Pointing | Claiming => !is_direct || settled.0 < 28,
        HiddenPair => settled.0 < 34,
        _ => value != 25 || settled.0 < 40,
    };
    stages(scan, BASICS.iter().filter(is_needed), ceiling, settled)
}

/// The steps that later ones could spoil, so that they must be taken when they are there.
pub(super) fn uniqueness(scan: &Scan<'_>) -> StepSearch {
    unique_loops(scan)?;
    grave(scan)
}

pub(super) fn before_chains(
    scan: &Scan<'_>,
    ceiling: Difficulty,
    settled: Difficulty,
    has_tried_uniqueness: bool,
) -> StepSearch {
    stages(scan, SUBSETS_FISH_AND_WINGS, ceiling, settled)?;
    if ceiling.0 >= 45 && !has_tried_uniqueness {
        unique_loops(scan)?;
    }
    stages(scan, QUADS, ceiling, Difficulty(0))?;
    if ceiling.0 >= 56 && !has_tried_uniqueness {
        grave(scan)?;
    }
    StepSearch::Continue(())
}

/// Aligned exclusion in groups of 2 or 3.
pub(super) fn aligned(scan: &Scan<'_>, size: usize, ceiling: Difficulty) -> StepSearch {
    const STAGES: [Stage; 2] = [
        (AlignedExclusion, 62, false, |scan, visit| aligned::exclusion(scan, 2, visit)),
        (AlignedExclusion, 75, false, |scan, visit| aligned::exclusion(scan, 3, visit)),
    ];
    stages(scan, STAGES.get(size - 2), ceiling, Difficulty(0))
}

fn stages<'a>(
    scan: &Scan<'_>,
    stages: impl IntoIterator<Item = &'a Stage>,
    ceiling: Difficulty,
    settled: Difficulty,
) -> StepSearch {
    let mut stages = stages.into_iter().take_while(|stage| stage.1 <= ceiling.0);
    stages.try_for_each(|stage| take(scan, stage, stage.1 <= settled.0))
}

/// A stage's first match, or all of them as one step.
pub(super) fn take(
    scan: &Scan<'_>,
    &(technique, value, is_direct, find): &Stage,
    takes_all: bool,
) -> StepSearch {
    let mut step: Option<RatedStep> = None;
    unless_stopped(find(scan, &mut |found| {
        let place = if is_direct { single_left(scan, &found) } else { found.place };
        if is_direct && place.is_none() {
            return GO_ON;
        }
        let none = Candidates::EMPTY;
        let step = step.get_or_insert(RatedStep {
            value: Difficulty(value),
            technique,
            place: none,
            remove: none,
        });
        match place {
            Some(place) => step.place.insert(place),
            None => step.remove |= found.remove,
        }
        if takes_all { GO_ON } else { ENOUGH }
    }))?;
    taking(step)
}

/// The hidden single that a match leaves: in its own house for a subset, and for an intersection
/// in another house of the same kind.
fn single_left(scan: &Scan<'_>, found: &Match<'_>) -> Option<Candidate> {
    let Proof::Cover { bases, .. } = (found.proof)() else { return None };
    let Some(&Truth::Set(Set::House { house, .. })) = bases.first() else { return None };
    let kind: HouseKind = house.kind();
    let houses =
        if bases.len() > 1 { house.into() } else { scan.layout.houses() & HouseSet::of_kind(kind) };
    let left = |house: House, digit| {
        Some(Candidate::new((scan.places(house, digit) - found.remove[digit]).single()?, digit))
    };
    houses
        .iter()
        .find_map(|house| found.remove.digits().iter().find_map(|digit| left(house, digit)))
}

/// What the first match of a deduction removes.
fn first(deduce: impl FnOnce(Visit<'_>) -> Flow) -> Option<Candidates> {
    let mut removed = None;
    let _ = deduce(&mut |found| {
        removed = Some(found.remove);
        ENOUGH
    });
    removed
}

/// Takes the lowest value among all loops, and at equal values the lowest type.
fn unique_loops(scan: &Scan<'_>) -> StepSearch {
    let steps = |pattern: &Pattern| {
        let base = 45 + [0, 1, 2, 5][(pattern.cells.len() / 2 - 2).min(3)];
        let kind = if pattern.guardians.cells().len() == 1 { 1 } else { 2 };
        let subsets = |extra: usize, find: &dyn Fn(usize) -> Option<Candidates>| {
            let sizes = pattern.guardians.digits().len().max(2)..=4;
            sizes.into_iter().find_map(|size| Some((base + (size - extra) as u16, 3, find(size)?)))
        };
        let technique = if pattern.cells.len() == 4 { UniqueRectangle } else { UniqueLoop };
        let steps = [
            first(|visit| pattern.seen_by_guardians(scan, visit))
                .map(|remove| (base, kind, remove)),
            subsets(1, &|size| first(|visit| pattern.naked_subset(scan, size, 2 * size, visit))),
            subsets(2, &|size| first(|visit| pattern.hidden_subset(scan, size, visit))),
            first(|visit| pattern.locked_digit(scan, visit)).map(|remove| (base, 4, remove)),
        ];
        steps.into_iter().flatten().map(move |(value, kind, remove)| {
            (
                kind,
                RatedStep { value: Difficulty(value), technique, place: Candidates::EMPTY, remove },
            )
        })
    };
    let easiest = uniqueness::loops(scan)
        .iter()
        .flat_map(steps)
        .min_by_key(|(kind, step)| (step.value, *kind));
    taking(easiest.map(|(_, step)| step))
}

fn grave(scan: &Scan<'_>) -> StepSearch {
    let Some(grave) = uniqueness::grave(scan) else { return StepSearch::Continue(()) };
    let plainest = if grave.guardians.cells().len() == 1 { 56 } else { 57 };
    let easiest = first(|visit| grave.seen_by_guardians(scan, visit))
        .map(|remove| (plainest, remove))
        .or_else(|| Some((57, first(|visit| grave.locked_digit(scan, visit))?)))
        .or_else(|| {
            (2..=6).find_map(|size| {
                Some((56 + size as u16, first(|visit| grave.naked_subset(scan, size, 0, visit))?))
            })
        });
    taking(easiest.map(|(value, remove)| RatedStep {
        value: Difficulty(value),
        technique: Bug,
        place: Candidates::EMPTY,
        remove,
    }))
}
