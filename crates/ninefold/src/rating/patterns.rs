//! The finders other than chains, with Sudoku Explainer's order, limits and values.

use super::name::{Kind, Variety};
use super::{Difficulty, RatedStep, StepSearch, taking, unless_stopped};
use crate::grid::{Candidate, Candidates, Cells, House, HouseSet};
use crate::logic::finders::uniqueness::{self, Pattern};
use crate::logic::finders::{aligned, fish, intersections, singles, subsets, wings};
use crate::logic::scan::{ENOUGH, Finder, Flow, GO_ON, Match, Scan, Visit};
use crate::proof::Technique::{self, *};
use crate::proof::{Proof, Set, Truth};

/// A finder, its value in tenths, and whether it is *direct*: it counts only where it leaves a
/// hidden single, and then places that single and removes nothing.
pub(super) type Stage<C> = (Technique, u16, bool, Finder<C>);

pub(super) const fn basic_stages<C: Cells>() -> &'static [Stage<C>] {
    &[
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
    ]
}

pub(super) const fn subsets_fish_and_wings<C: Cells>() -> &'static [Stage<C>] {
    &[
        (XWing, 32, false, |scan, visit| fish::basic(scan, 2, 4, visit)),
        (HiddenPair, 34, false, |scan, visit| subsets::hidden(scan, 2, 5, visit)),
        (NakedTriple, 36, false, |scan, visit| subsets::naked(scan, 3, 6, visit)),
        (Swordfish, 38, false, |scan, visit| fish::basic(scan, 3, 6, visit)),
        (HiddenTriple, 40, false, |scan, visit| subsets::hidden(scan, 3, 7, visit)),
        (XyWing, 42, false, |scan, visit| wings::pincers(scan, 2, visit)),
        (XyzWing, 44, false, |scan, visit| wings::pincers(scan, 3, visit)),
    ]
}

pub(super) const fn quads<C: Cells>() -> &'static [Stage<C>] {
    &[
        (NakedQuad, 50, false, |scan, visit| subsets::naked(scan, 4, 8, visit)),
        (Jellyfish, 52, false, |scan, visit| fish::basic(scan, 4, 8, visit)),
        (HiddenQuad, 54, false, |scan, visit| subsets::hidden(scan, 4, 9, visit)),
    ]
}

/// Once this is settled, so are all singles.
const ALL_SINGLES: Difficulty = Difficulty(23);

pub(super) fn basics<C: Cells>(
    scan: &Scan<'_, C>,
    ceiling: Difficulty,
    settled: Difficulty,
) -> StepSearch<C> {
    if settled >= ALL_SINGLES {
        let every_single: Finder<C> = |scan, visit| {
            singles::naked(scan, visit)?;
            singles::hidden(scan, scan.layout.houses(), visit)
        };
        take(scan, &(NakedSingle, ALL_SINGLES.0, false, every_single), true)?;
    }
    // A direct step adds nothing where its full form is settled.
    let is_needed = |&&(technique, value, is_direct, _): &&Stage<C>| match technique {
        FullHouse => settled.0 < 15,
        HiddenSingle | NakedSingle => settled < ALL_SINGLES,
        Pointing | Claiming => !is_direct || settled.0 < 28,
        HiddenPair => settled.0 < 34,
        _ => value != 25 || settled.0 < 40,
    };
    stages(scan, basic_stages().iter().filter(is_needed), ceiling, settled)
}

/// The steps that later ones could spoil, so that they must be taken when they are there.
pub(super) fn uniqueness<C: Cells>(scan: &Scan<'_, C>) -> StepSearch<C> {
    unique_loops(scan)?;
    grave(scan)
}

pub(super) fn before_chains<C: Cells>(
    scan: &Scan<'_, C>,
    ceiling: Difficulty,
    settled: Difficulty,
    has_tried_uniqueness: bool,
) -> StepSearch<C> {
    stages(scan, subsets_fish_and_wings(), ceiling, settled)?;
    if ceiling.0 >= 45 && !has_tried_uniqueness {
        unique_loops(scan)?;
    }
    stages(scan, quads(), ceiling, Difficulty(0))?;
    if ceiling.0 >= 56 && !has_tried_uniqueness {
        grave(scan)?;
    }
    StepSearch::Continue(())
}

/// Aligned exclusion in groups of 2 or 3.
pub(super) fn aligned<C: Cells>(
    scan: &Scan<'_, C>,
    size: usize,
    ceiling: Difficulty,
) -> StepSearch<C> {
    let sizes: [Stage<C>; 2] = [
        (AlignedExclusion, 62, false, |scan, visit| aligned::exclusion(scan, 2, visit)),
        (AlignedExclusion, 75, false, |scan, visit| aligned::exclusion(scan, 3, visit)),
    ];
    stages(scan, sizes.get(size - 2), ceiling, Difficulty(0))
}

fn stages<'a, C: Cells>(
    scan: &Scan<'_, C>,
    stages: impl IntoIterator<Item = &'a Stage<C>>,
    ceiling: Difficulty,
    settled: Difficulty,
) -> StepSearch<C> {
    let mut stages = stages.into_iter().take_while(|stage| stage.1 <= ceiling.0);
    stages.try_for_each(|stage| take(scan, stage, stage.1 <= settled.0))
}

/// A stage's first match, or all of them as one step.
pub(super) fn take<C: Cells>(
    scan: &Scan<'_, C>,
    &(technique, value, is_direct, find): &Stage<C>,
    takes_all: bool,
) -> StepSearch<C> {
    let mut step: Option<RatedStep<C>> = None;
    unless_stopped(find(scan, &mut |found| {
        let place = if is_direct { single_left(scan, &found) } else { found.place };
        if is_direct && place.is_none() {
            return GO_ON;
        }
        let step = step.get_or_insert_with(|| RatedStep::new(Difficulty(value), technique));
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
fn single_left<C: Cells>(scan: &Scan<'_, C>, found: &Match<'_, C>) -> Option<Candidate> {
    let Proof::Cover { bases, .. } = (found.proof)() else { return None };
    let Some(&Truth::Set(Set::House { house, .. })) = bases.first() else { return None };
    let houses = if bases.len() > 1 {
        house.into()
    } else {
        scan.layout.houses() & HouseSet::of_kind(house.kind())
    };
    let left = |house: House, digit| {
        Some(Candidate::new((scan.places(house, digit) - found.remove[digit]).single()?, digit))
    };
    let digits = found.remove.digits();
    houses.iter().find_map(|house| digits.iter().find_map(|digit| left(house, digit)))
}

/// What the first match of a deduction removes.
fn first<C: Cells>(deduce: impl FnOnce(Visit<'_, C>) -> Flow) -> Option<Candidates<C>> {
    let mut removed = None;
    let _ = deduce(&mut |found| {
        removed = Some(found.remove);
        ENOUGH
    });
    removed
}

/// Takes the lowest value among all loops, and at equal values the lowest type.
fn unique_loops<C: Cells>(scan: &Scan<'_, C>) -> StepSearch<C> {
    let steps = |pattern: &Pattern<C>| {
        let base = 45 + [0, 1, 2, 5][(pattern.cells.len() / 2 - 2).min(3)];
        let kind = if pattern.guardians.cells().len() == 1 { Kind::One } else { Kind::Two };
        let subsets = |extra: usize,
                       kind: fn(usize) -> Kind,
                       find: &dyn Fn(usize) -> Option<Candidates<C>>| {
            let sizes = pattern.guardians.digits().len().max(2)..=4;
            sizes
                .into_iter()
                .find_map(|size| Some((base + (size - extra) as u16, kind(size), find(size)?)))
        };
        let technique = if pattern.cells.len() == 4 { UniqueRectangle } else { UniqueLoop };
        let cells = pattern.cells.len();
        let steps = [
            first(|visit| pattern.seen_by_guardians(scan, visit))
                .map(|remove| (base, kind, remove)),
            subsets(1, Kind::Naked, &|size| {
                first(|visit| pattern.naked_subset(scan, size, 2 * size, visit))
            }),
            subsets(2, Kind::Hidden, &|size| {
                first(|visit| pattern.hidden_subset(scan, size, visit))
            }),
            first(|visit| pattern.locked_digit(scan, visit))
                .map(|remove| (base, Kind::Four, remove)),
        ];
        steps.into_iter().flatten().map(move |(value, kind, remove)| {
            let (value, variety) = (Difficulty(value), Variety::Deadly { cells, kind });
            (
                kind.number(),
                RatedStep { value, technique, variety, place: Candidates::EMPTY, remove },
            )
        })
    };
    let easiest = uniqueness::loops(scan)
        .iter()
        .flat_map(steps)
        .min_by_key(|(kind, step)| (step.value, *kind));
    taking(easiest.map(|(_, step)| step))
}

fn grave<C: Cells>(scan: &Scan<'_, C>) -> StepSearch<C> {
    let Some(grave) = uniqueness::grave(scan) else { return StepSearch::Continue(()) };
    let (value, kind) =
        if grave.guardians.cells().len() == 1 { (56, Kind::One) } else { (57, Kind::Two) };
    let easiest = first(|visit| grave.seen_by_guardians(scan, visit))
        .map(|remove| (value, kind, remove))
        .or_else(|| Some((57, Kind::Four, first(|visit| grave.locked_digit(scan, visit))?)))
        .or_else(|| {
            (2..=6).find_map(|size| {
                let remove = first(|visit| grave.naked_subset(scan, size, 0, visit))?;
                Some((56 + size as u16, Kind::Naked(size), remove))
            })
        });
    taking(easiest.map(|(value, kind, remove)| RatedStep {
        value: Difficulty(value),
        technique: Bug,
        variety: Variety::Deadly { cells: grave.cells.len(), kind },
        place: Candidates::EMPTY,
        remove,
    }))
}
