//! The order and values for puzzles with cages and other constraints, which Sudoku Explainer does
//! not know. Its patterns keep their values, and ours stand between them.

use std::ops::RangeInclusive;

use super::patterns::{self, Stage, basic_stages, quads, subsets_fish_and_wings};
use super::{Difficulty, RatedStep, StepSearch, taking, unless_stopped};
use crate::grid::{Candidates, CellSet, Cells};
use crate::logic::finders::chains::{self, Kind};
use crate::logic::finders::constraints::{
    Among, Cases, Reach, clashes, last_cell, outwards, within,
};
use crate::logic::finders::{forcing, uniqueness};
use crate::logic::scan::{Finder, GO_ON, Scan};
use crate::proof::Technique::{self, *};
use crate::proof::{Proof, Reason};
use crate::sorting::Sort;

/// Each with its value in tenths.
const fn ours<C: Cells>() -> &'static [(Technique, u16, Finder<C>)] {
    &[
        (CageRemainder, 12, |scan, visit| last_cell(scan, Among::Cages, visit)),
        (Constraint, 12, |scan, visit| within(scan, Among::Others, true, visit)),
        (CageCombinations, 15, |scan, visit| within(scan, Among::Cages, false, visit)),
        (Constraint, 15, |scan, visit| within(scan, Among::Others, false, visit)),
        (InniesOuties, 20, |scan, visit| last_cell(scan, Among::Innies(Reach::LONE), visit)),
        (InniesOuties, 25, |scan, visit| last_cell(scan, Among::Innies(Reach::LONE_FAR), visit)),
        (RequiredDigit, 26, |scan, visit| outwards(scan, Among::Cages, visit)),
        (ConstraintPointing, 28, |scan, visit| outwards(scan, Among::Others, visit)),
        (SplitCage, 30, |scan, visit| within(scan, Among::Splits(Reach::NEAR), false, visit)),
        (InniesOuties, 32, |scan, visit| within(scan, Among::Innies(Reach::NEAR), false, visit)),
        (SplitCage, 36, |scan, visit| within(scan, Among::Splits(Reach::FAR), false, visit)),
        (InniesOuties, 38, |scan, visit| within(scan, Among::Innies(Reach::FAR), false, visit)),
        (CombinationClash, 40, |scan, visit| {
            clashes(scan, Among::Cages, Cases::Combinations, visit)
        }),
        (ConstraintClash, 40, |scan, visit| {
            clashes(scan, Among::Others, Cases::Combinations, visit)
        }),
        (RequiredDigit, 42, |scan, visit| outwards(scan, Among::Sums(Reach::FAR), visit)),
        (UniqueRectangle, 45, uniqueness::unique_rectangle),
        (InniesOuties, 46, |scan, visit| within(scan, Among::Innies(Reach::MIXED), false, visit)),
        (CombinationClash, 50, |scan, visit| {
            clashes(scan, Among::Sums(Reach::FAR), Cases::Combinations, visit)
        }),
        (CombinationClash, 56, |scan, visit| clashes(scan, Among::Cages, Cases::Digits, visit)),
        (ConstraintClash, 56, |scan, visit| clashes(scan, Among::Others, Cases::Digits, visit)),
        (CombinationClash, 60, |scan, visit| {
            clashes(scan, Among::Sums(Reach::MIXED), Cases::Digits, visit)
        }),
        (XChain, 66, |scan, visit| chains::find(scan, Kind::X, visit)),
        (Aic, 70, |scan, visit| chains::find(scan, Kind::Plain, visit)),
    ]
}

/// Their values grow with the size of the proof.
const fn forcing_stages<C: Cells>() -> &'static [(Technique, u16, Finder<C>)] {
    &[
        (DynamicChain, 85, |scan, visit| forcing::dynamic(scan, false, visit)),
        (DynamicChain, 90, |scan, visit| forcing::dynamic(scan, true, visit)),
        (NestedChain, 100, forcing::nested),
    ]
}

/// The stages before forcing, easiest first.
pub(super) fn stages<C: Cells>() -> Vec<Stage<C>> {
    let theirs = [basic_stages(), subsets_fish_and_wings(), quads()].concat();
    let ours = ours().iter().map(|&(technique, value, find)| (technique, value, false, find));
    let mut all: Vec<Stage<C>> = theirs.into_iter().filter(|it| !it.2).chain(ours).collect();
    all.sort_short_by_key(|stage| stage.1);
    all
}

/// Whether any step under constraints has a value in this range.
pub(crate) fn has_constrained_value(range: &RangeInclusive<Difficulty>) -> bool {
    stages::<CellSet>().iter().any(|stage| range.contains(&Difficulty(stage.1)))
        || forcing_stages::<CellSet>().iter().any(|stage| stage.1 <= range.end().0)
}

/// The value of the simplest form of a technique for constraints.
pub(crate) fn first_constrained_value(technique: Technique) -> Option<Difficulty> {
    ours::<CellSet>().iter().find(|stage| stage.0 == technique).map(|stage| Difficulty(stage.1))
}

pub(super) fn next_step<C: Cells>(
    scan: &Scan<'_, C>,
    stages: &[Stage<C>],
    ceiling: Difficulty,
    settled: Difficulty,
) -> StepSearch<C> {
    for stage in stages.iter().take_while(|stage| stage.1 <= ceiling.0) {
        patterns::take(scan, stage, true)?;
    }
    let mut forcing = forcing_stages().iter().take_while(|stage| stage.1 <= ceiling.0);
    forcing.try_for_each(|stage| smallest(scan, stage, settled))
}

/// The step with the smallest proof, together with all that are no harder than it or than `settled`.
fn smallest<C: Cells>(
    scan: &Scan<'_, C>,
    &(technique, base, find): &(Technique, u16, Finder<C>),
    settled: Difficulty,
) -> StepSearch<C> {
    let mut found: Vec<RatedStep<C>> = Vec::new();
    unless_stopped(find(scan, &mut |it| {
        let value = Difficulty(base).with_length(nodes(&(it.proof)()));
        let place = it.place.map_or(Candidates::EMPTY, Candidates::from);
        found.push(RatedStep { place, remove: it.remove, ..RatedStep::new(value, technique) });
        GO_ON
    }))?;
    let Some(value) = found.iter().map(|step| step.value).min() else { return taking(None) };
    found.retain(|step| step.value <= value.max(settled));
    taking(found.into_iter().reduce(|all, step| RatedStep {
        value,
        place: all.place | step.place,
        remove: all.remove | step.remove,
        ..all
    }))
}

fn nodes(proof: &Proof) -> u32 {
    let Proof::Graph(graph) = proof else { return 0 };
    let within =
        |reason: &Reason| if let Reason::Step(step) = reason { nodes(&step.proof) } else { 0 };
    graph.branches.iter().flatten().map(|node| 1 + within(&node.reason)).sum()
}
