//! Decides whether a proof is what its technique's name says, since the sentences count on that.
//!
//! A shape does not repeat what `soundness` shows. It counts on the absence of no candidate outside
//! the proof's scope, so it lasts when other steps are left out of a path. The few that also count
//! on filled cells are known to `Ledger::premises`.

mod cases;
mod chain;
mod cover;
mod enumeration;
mod premises;
mod uniqueness;

use self::cases::Cases;
use self::chain::Chain;
use self::cover::Cover;
use self::premises::Unsupported;
use self::uniqueness::DeadlyPattern;
use super::flaw::{check_each, require};
use super::{Claim, Flaw, FlawKind, Proof, ProofPart, Reason, Set, Step, Technique, Truth};
use crate::grid::{Board, Candidate, Candidates, CellSet, Layout};

pub(crate) fn check(step: &Step, layout: &Layout, board: &Board) -> Result<(), Flaw> {
    StepShape { step, layout, open: board.candidates(), empty: board.empty() }.check()
}

/// A step, and what is known where it is taken.
#[derive(Clone, Copy)]
struct StepShape<'a> {
    step: &'a Step,
    layout: &'a Layout,
    open: &'a Candidates,
    empty: CellSet,
}

impl StepShape<'_> {
    fn check(self) -> Result<(), Flaw> {
        require(self.has_one_conclusion() && self.fits_name(), "its shape is not its technique's")
            .map_err(|flaw| flaw.of_kind(FlawKind::Misnamed))
            .and_then(|()| self.check_nested())
            .map_err(|flaw| flaw.within(ProofPart::Step(self.step.technique)))
    }

    fn fits_name(self) -> bool {
        use Technique::*;
        let cover = |fits: fn(&Cover<'_>) -> bool| Cover::plain(self).is_some_and(|it| fits(&it));
        let deadly = |fits: fn(&DeadlyPattern<'_>) -> bool| {
            DeadlyPattern::of(self).is_some_and(|it| fits(&it))
        };
        let chain = |fits: fn(&Chain<'_>) -> bool| Chain::of(self).is_some_and(|it| fits(&it));
        let cases = |fits: fn(&Cases<'_>) -> bool| Cases::of(self).is_some_and(|it| fits(&it));
        let premise =
            |fits: fn(&Unsupported<'_>) -> bool| Unsupported::of(self).is_some_and(|it| fits(&it));
        match self.step.technique {
            FullHouse => matches!(self.last_of(), Some(Set::House { house, .. })
                if (self.layout.cells_of(house) & self.empty).len() == 1),
            HiddenSingle => matches!(self.last_of(), Some(Set::House { .. })),
            NakedSingle => matches!(self.last_of(), Some(Set::Cell { .. })),

            Pointing => cover(|it| it.is_intersection() && it.is_based_on_a_box()),
            Claiming => cover(|it| it.is_intersection() && !it.is_based_on_a_box()),
            LawOfLeftovers => cover(|it| it.is_leftovers()),

            NakedPair => cover(|it| it.is_naked_subset(2)),
            NakedTriple => cover(|it| it.is_naked_subset(3)),
            NakedQuad => cover(|it| it.is_naked_subset(4)),
            HiddenPair => cover(|it| it.is_hidden_subset(2)),
            HiddenTriple => cover(|it| it.is_hidden_subset(3)),
            HiddenQuad => cover(|it| it.is_hidden_subset(4)),

            XWing => cover(|it| it.is_fish(2..=2) && it.is_in_lines() && !it.has_fins()),
            Swordfish => cover(|it| it.is_fish(3..=3) && it.is_in_lines() && !it.has_fins()),
            Jellyfish => cover(|it| it.is_fish(4..=4) && it.is_in_lines() && !it.has_fins()),
            FinnedFish => cover(|it| it.is_fish(2..=4) && it.is_in_lines() && it.has_fins()),
            ComplexFish => cover(|it| it.is_fish(2..=4) && !it.is_in_lines()),

            Skyscraper => chain(|it| it.is_skyscraper()),
            TwoStringKite => chain(|it| it.is_kite()),
            EmptyRectangle => chain(|it| it.is_empty_rectangle()),
            TurbotFish => chain(|it| it.is_turbot_fish()),
            Coloring => cases(|it| it.is_coloring()),

            XyWing => cover(|it| it.is_wing(3) && it.has_pincers(2)),
            XyzWing => cover(|it| it.is_wing(3) && it.has_pincers(3)),
            WWing => chain(|it| it.is_w_wing()),
            WxyzWing => cover(|it| it.is_wing(4)),

            UniqueRectangle => deadly(|it| {
                it.is_rectangle() && it.is_unfilled() && (it.is_type_1_to_4() || it.is_type_6())
            }),
            HiddenRectangle => deadly(|it| it.is_rectangle() && it.is_unfilled() && it.is_hidden()),
            AvoidableRectangle => {
                deadly(|it| it.is_rectangle() && !it.is_unfilled() && it.is_type_1_or_2())
            }
            UniqueLoop => deadly(|it| it.is_loop() && it.is_unfilled() && it.is_type_1_to_4()),
            Bug => deadly(|it| it.is_grave() && it.is_type_1_to_4()),

            RemotePair => cases(|it| it.is_remote_pair()),
            XChain => chain(|it| it.is_x_chain()),
            XyChain => chain(|it| it.is_xy_chain()),
            Aic => chain(|it| it.is_ungrouped()),
            GroupedAic => chain(|it| !it.is_ungrouped()),

            SueDeCoq => cover(|it| it.is_sue_de_coq()),
            AlsXz => chain(|it| it.is_of_sets(2..=2)),
            AlsXyWing => chain(|it| it.is_of_sets(3..=3)),
            AlsChain => chain(|it| it.is_of_sets(4..=usize::MAX)),
            DeathBlossom => self.is_death_blossom(),
            AlignedExclusion => self.is_aligned_exclusion(),

            Nishio => cases(|it| it.is_nishio()),
            ForcingChain => cases(|it| it.is_among_a_set() && it.is_static()),
            DynamicChain => cases(|it| it.has_plain_cases() && !it.nests_a_chain()),
            NestedChain => cases(|it| it.has_plain_cases()),

            Tridagon => self.is_direct_tridagon() || cases(|it| it.is_among_tridagon_guardians()),

            CageRemainder => premise(|it| it.is_cage() && it.fills_the_last()),
            CageCombinations => premise(|it| it.is_cage() && it.narrows_its_cells()),
            RequiredDigit => premise(|it| it.is_of_killer() && it.points_outwards()),
            InniesOuties => {
                premise(|it| it.is_derived() && (it.fills_the_last() || it.narrows_its_cells()))
            }
            SplitCage => premise(|it| it.is_derived() && it.splits_a_cage()),
            CombinationClash => premise(|it| it.is_of_killer() && it.clashes()),

            Constraint => {
                premise(|it| !it.is_of_killer() && (it.fills_the_last() || it.narrows_its_cells()))
            }
            ConstraintPointing => premise(|it| !it.is_of_killer() && it.points_outwards()),
            ConstraintClash => premise(|it| !it.is_of_killer() && it.clashes()),
        }
    }

    /// A step is told as one placement, or as its removals.
    fn has_one_conclusion(self) -> bool {
        matches!((&self.step.place[..], &self.step.remove[..]), ([_], []) | ([], [_, ..]))
    }

    fn check_nested(self) -> Result<(), Flaw> {
        let Proof::Graph(graph) = &self.step.proof else { return Ok(()) };
        check_each(&graph.branches, ProofPart::Case, |_, branch| {
            check_each(branch, ProofPart::Node, |_, node| {
                let Reason::Step(step) = &node.reason else { return Ok(()) };
                let mut open = *self.open;
                for parent in node.from.iter().filter_map(|&parent| branch.get(parent)) {
                    if let Claim::Off(off) = parent.claim {
                        open -= off;
                    }
                }
                StepShape { step, open: &open, ..self }.check()
            })
        })
    }

    /// The set of which a single is the last candidate.
    fn last_of(self) -> Option<Set> {
        if let Proof::Single { of: Truth::Set(set) } = self.step.proof { Some(set) } else { None }
    }

    /// Whether no removed candidate can be true together with this one.
    fn all_removed_see(self, Candidate { cell, digit }: Candidate) -> bool {
        self.step.remove.iter().all(|removed| match removed.digit == digit {
            true => self.layout.peers(cell).contains(removed.cell),
            false => removed.cell == cell,
        })
    }
}
