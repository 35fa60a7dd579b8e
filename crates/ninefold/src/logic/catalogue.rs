//! The order in which hints teach: what a person finds easiest comes first.

use super::finders::chains::{self, Kind};
use super::finders::constraints::{Among, Cases, Reach, clashes, last_cell, outwards, within};
use super::finders::{
    aligned, almost_locked, coloring, complex_fish, fish, forcing, intersections, one_digit,
    singles, subsets, tridagon, uniqueness, wings,
};
use super::scan::Finder;
use crate::grid::{CellSet, Cells};
use crate::proof::Technique::{self, *};
use crate::proof::{Family, Step, TechniqueSet};

/// A technique stands more than once where its simpler forms should come before other techniques.
pub(crate) const fn teaching_order<C: Cells>() -> &'static [(Technique, Finder<C>)] {
    &[
        (FullHouse, singles::full_house),
        (HiddenSingle, |scan, visit| singles::hidden(scan, scan.layout.houses(), visit)),
        (NakedSingle, singles::naked),
        (CageRemainder, |scan, visit| last_cell(scan, Among::Cages, visit)),
        (Constraint, |scan, visit| last_cell(scan, Among::Others, visit)),
        (InniesOuties, |scan, visit| last_cell(scan, Among::Innies(Reach::LONE), visit)),
        (CageCombinations, |scan, visit| within(scan, Among::Cages, false, visit)),
        (Constraint, |scan, visit| within(scan, Among::Others, false, visit)),
        (InniesOuties, |scan, visit| last_cell(scan, Among::Innies(Reach::LONE_FAR), visit)),
        (Pointing, intersections::pointing),
        (Claiming, intersections::claiming),
        (LawOfLeftovers, intersections::leftovers),
        (RequiredDigit, |scan, visit| outwards(scan, Among::Cages, visit)),
        (NakedPair, |scan, visit| subsets::naked(scan, 2, 0, visit)),
        (HiddenPair, |scan, visit| subsets::hidden(scan, 2, 0, visit)),
        (SplitCage, |scan, visit| within(scan, Among::Splits(Reach::NEAR), false, visit)),
        (InniesOuties, |scan, visit| within(scan, Among::Innies(Reach::NEAR), false, visit)),
        (ConstraintPointing, |scan, visit| outwards(scan, Among::Others, visit)),
        (NakedTriple, |scan, visit| subsets::naked(scan, 3, 0, visit)),
        (HiddenTriple, |scan, visit| subsets::hidden(scan, 3, 0, visit)),
        (SplitCage, |scan, visit| within(scan, Among::Splits(Reach::FAR), false, visit)),
        (InniesOuties, |scan, visit| within(scan, Among::Innies(Reach::FAR), false, visit)),
        (CombinationClash, |scan, visit| clashes(scan, Among::Cages, Cases::Combinations, visit)),
        (ConstraintClash, |scan, visit| clashes(scan, Among::Others, Cases::Combinations, visit)),
        (RequiredDigit, |scan, visit| outwards(scan, Among::Sums(Reach::FAR), visit)),
        (XWing, |scan, visit| fish::basic(scan, 2, 0, visit)),
        (InniesOuties, |scan, visit| within(scan, Among::Innies(Reach::MIXED), false, visit)),
        (CombinationClash, |scan, visit| {
            clashes(scan, Among::Sums(Reach::FAR), Cases::Combinations, visit)
        }),
        (Skyscraper, |scan, visit| one_digit::two_pairs(scan, Skyscraper, visit)),
        (TwoStringKite, |scan, visit| one_digit::two_pairs(scan, TwoStringKite, visit)),
        (TurbotFish, |scan, visit| one_digit::two_pairs(scan, TurbotFish, visit)),
        (EmptyRectangle, one_digit::empty_rectangle),
        (XyWing, |scan, visit| wings::pincers(scan, 2, visit)),
        (WWing, wings::w_wing),
        (XyzWing, |scan, visit| wings::pincers(scan, 3, visit)),
        (UniqueRectangle, uniqueness::unique_rectangle),
        (HiddenRectangle, uniqueness::hidden_rectangle),
        (AvoidableRectangle, uniqueness::avoidable_rectangle),
        (Bug, uniqueness::bug),
        (Swordfish, |scan, visit| fish::basic(scan, 3, 0, visit)),
        (NakedQuad, |scan, visit| subsets::naked(scan, 4, 0, visit)),
        (HiddenQuad, |scan, visit| subsets::hidden(scan, 4, 0, visit)),
        (CombinationClash, |scan, visit| clashes(scan, Among::Cages, Cases::Digits, visit)),
        (ConstraintClash, |scan, visit| clashes(scan, Among::Others, Cases::Digits, visit)),
        (CombinationClash, |scan, visit| {
            clashes(scan, Among::Sums(Reach::MIXED), Cases::Digits, visit)
        }),
        (RemotePair, coloring::remote_pair),
        (Coloring, coloring::coloring),
        (FinnedFish, fish::finned),
        (Jellyfish, |scan, visit| fish::basic(scan, 4, 0, visit)),
        (UniqueLoop, uniqueness::unique_loop),
        (WxyzWing, wings::wxyz),
        (XChain, |scan, visit| chains::find(scan, Kind::X, visit)),
        (XyChain, |scan, visit| chains::find(scan, Kind::Xy, visit)),
        (SueDeCoq, almost_locked::sue_de_coq),
        (AlsXz, |scan, visit| chains::find(scan, Kind::Sets(2, 2), visit)),
        (AlignedExclusion, |scan, visit| aligned::exclusion(scan, 2, visit)),
        (Aic, |scan, visit| chains::find(scan, Kind::Plain, visit)),
        (GroupedAic, |scan, visit| chains::find(scan, Kind::Grouped, visit)),
        (AlsXyWing, |scan, visit| chains::find(scan, Kind::Sets(3, 3), visit)),
        (AlsChain, |scan, visit| chains::find(scan, Kind::Sets(4, 7), visit)),
        (GroupedAic, |scan, visit| chains::find(scan, Kind::GroupedWithSets, visit)),
        (DeathBlossom, almost_locked::death_blossom),
        (AlignedExclusion, |scan, visit| aligned::exclusion(scan, 3, visit)),
        (ComplexFish, complex_fish::find),
        (Tridagon, tridagon::direct),
        (Nishio, forcing::nishio),
        (ForcingChain, forcing::cell_and_house),
        (Tridagon, |scan, visit| tridagon::forcing(scan, false, visit)),
        (DynamicChain, |scan, visit| forcing::dynamic(scan, false, visit)),
        (DynamicChain, |scan, visit| forcing::dynamic(scan, true, visit)),
        (Tridagon, |scan, visit| tridagon::forcing(scan, true, visit)),
        (NestedChain, forcing::nested),
    ]
}

/// The techniques that come before any form of this one.
pub(crate) fn easier_than(technique: Technique) -> TechniqueSet {
    teaching_order::<CellSet>()
        .iter()
        .map(|&(other, _)| other)
        .take_while(|&other| other != technique)
        .collect()
}

/// A technique's place in the teaching order, from 0.
pub fn rank(technique: Technique) -> usize {
    teaching_order::<CellSet>().iter().take_while(|&&(other, _)| other != technique).count()
}

/// The technique of these steps that is taught last.
pub fn hardest<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Option<Technique> {
    steps.into_iter().map(Step::technique).max_by_key(|&technique| rank(technique))
}

/// What it takes to follow some steps, counted in singles: 3 for a pointing, 11 for an X-wing, some
/// 50 for a chain and 200 for a forcing chain.
pub fn effort(steps: &[Step]) -> usize {
    steps.iter().map(|step| weight(step.technique)).sum()
}

pub(super) fn weight(technique: Technique) -> usize {
    let by_rank = 2 + rank(technique).pow(2) / 64;
    match technique.family() {
        Family::Singles => 1,
        Family::Forcing => 3 * by_rank,
        _ => by_rank,
    }
}
