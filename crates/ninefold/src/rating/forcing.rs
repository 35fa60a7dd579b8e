//! The forcing finders, from Nishio to nested chains, each taking its smallest proof.

use std::ops::ControlFlow;

use super::plain_chains::PlainChains;
use super::{Difficulty, RatedStep, StepSearch, Variety, unless_stopped};
use crate::grid::{Candidates, Cells};
use crate::logic::finders::forcing::{
    Cases, Conclusion, Inferences, Literal, Origin, Support, Trail, Trails, Wanted, add_patterns,
};
use crate::logic::scan::{ENOUGH, Flow, GO_ON, Halt, Scan};
use crate::proof::{Set, Technique};
use crate::sorting::Sort;

/// What a trail may draw on when it stalls. Each but the last includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Nesting {
    None,
    Patterns,
    PlainChains,
    CellAndHouseChains,
    /// Patterns, dynamic chains, and then dynamic chains with this many further levels of nesting.
    DynamicChains(u8),
}

#[derive(Clone, Copy, Debug)]
struct Stage {
    technique: Technique,
    base: Difficulty,
    inferences: Inferences,
    wanted: Wanted,
    nesting: Nesting,
}

impl Stage {
    fn variety(self, cases: Cases) -> Variety {
        let cases = match cases {
            Cases::Either(_) => "Double",
            Cases::Among(Set::Cell { .. }) => "Cell",
            Cases::Among(Set::House { .. }) => "Region",
            Cases::Contradiction => "Contradiction",
        };
        Variety::Forcing { cases, base: self.base.0 }
    }
}

const fn dynamic(technique: Technique, base: u16, nesting: Nesting) -> Stage {
    Stage {
        technique,
        base: Difficulty(base),
        inferences: Inferences::DYNAMIC,
        wanted: Wanted { contradictions: true, cases: true },
        nesting,
    }
}

const CELL_AND_HOUSE: Stage = Stage {
    inferences: Inferences::STATIC,
    wanted: Wanted { contradictions: false, cases: true },
    ..dynamic(Technique::ForcingChain, 80, Nesting::None)
};
const DYNAMIC: Stage = dynamic(Technique::DynamicChain, 85, Nesting::None);
const WITH_PLAIN_CHAINS: Stage = dynamic(Technique::NestedChain, 95, Nesting::PlainChains);

/// From this value on, a stalled position nearly always has a forcing step that is no harder.
pub(super) const USUAL: Difficulty = Difficulty(82);

const STAGES: [Stage; 8] = [
    Stage {
        inferences: Inferences::ONE_DIGIT,
        wanted: Wanted { contradictions: true, cases: false },
        ..dynamic(Technique::Nishio, 75, Nesting::None)
    },
    CELL_AND_HOUSE,
    DYNAMIC,
    dynamic(Technique::DynamicChain, 90, Nesting::Patterns),
    WITH_PLAIN_CHAINS,
    dynamic(Technique::NestedChain, 100, Nesting::CellAndHouseChains),
    dynamic(Technique::NestedChain, 105, Nesting::DynamicChains(0)),
    dynamic(Technique::NestedChain, 110, Nesting::DynamicChains(1)),
];

#[derive(Default)]
pub(super) struct Forcing<C: Cells> {
    trails: Trails<C>,
    nested: NestedSearch<C>,
}

/// The working memory of the searches within a trail.
#[derive(Default)]
struct NestedSearch<C: Cells> {
    chains: PlainChains<C>,
    inner: Option<Box<Forcing<C>>>,
}

/// At equal size, the order in which the kinds of proof are preferred.
fn preference(cases: Cases) -> u8 {
    match cases {
        Cases::Either(_) => 0,
        Cases::Among(Set::Cell { .. }) => 1,
        Cases::Among(Set::House { .. }) => 2,
        Cases::Contradiction => 3,
    }
}

fn removals<C: Cells>(scan: &Scan<'_, C>, Literal { candidate, on }: Literal) -> Candidates<C> {
    if on {
        Candidates::of(candidate.cell, scan.board.options(candidate.cell) - candidate.digit)
    } else {
        candidate.into()
    }
}

impl<C: Cells> Forcing<C> {
    /// Also takes every step that it meets whose value is no more than `settled`, and ends early
    /// once it has some: the costlier the search, the fewer.
    pub fn easiest(
        &mut self,
        scan: &Scan<'_, C>,
        ceiling: Difficulty,
        settled: Difficulty,
    ) -> StepSearch<C> {
        let mut before: Option<Stage> = None;
        for stage in STAGES.into_iter().take_while(|stage| stage.base <= ceiling) {
            let is_extended = |before: &Stage| {
                before.base >= DYNAMIC.base && stage.nesting <= Nesting::CellAndHouseChains
            };
            let resumed = before.replace(stage).filter(is_extended).map(|before| before.nesting);
            let free = settled.0.checked_sub(stage.base.0).map_or(0, Difficulty::most_nodes);
            let mut extra = Candidates::EMPTY;
            let explored = self.explore(scan, stage, resumed, &mut |trail, assumption| {
                if free > 0
                    && trail.conflict_size(scan.layout, scan.board).is_some_and(|size| size <= free)
                {
                    extra |= removals(scan, assumption.opposite());
                }
                let enough = match (assumption.on, stage.nesting > Nesting::Patterns) {
                    (false, _) => 1,
                    (true, true) => 2,
                    (true, false) => 12,
                };
                if extra.is_empty() || extra.len() < enough { GO_ON } else { ENOUGH }
            });
            unless_stopped(explored)?;
            if explored.is_break() {
                return StepSearch::Break(Ok(RatedStep {
                    value: stage.base,
                    technique: stage.technique,
                    variety: stage.variety(Cases::Contradiction),
                    place: Candidates::EMPTY,
                    remove: extra,
                }));
            }

            let mut best: Option<Conclusion> = None;
            self.trails.conclude(scan, stage.wanted, &mut |conclusion| {
                let key = |conclusion: Conclusion| (conclusion.size, preference(conclusion.cases));
                if conclusion.size <= free {
                    extra |= removals(scan, conclusion.literal);
                }
                if best.is_none_or(|best| key(conclusion) < key(best)) {
                    best = Some(conclusion);
                }
                best.map_or(0, |best| best.size).max(free)
            });
            if let Some(Conclusion { literal, cases, size }) = best {
                let (value, place) = (
                    stage.base.with_length(size),
                    literal.on.then_some(literal.candidate).into_iter().collect(),
                );
                return StepSearch::Break(Ok(RatedStep {
                    value,
                    technique: stage.technique,
                    variety: stage.variety(cases),
                    place,
                    remove: removals(scan, literal) | extra,
                }));
            }
        }
        StepSearch::Continue(())
    }

    /// Follows every assumption of a stage. With `resumed`, the trails are those of a stage that
    /// had that nesting, and go on from where they stalled.
    fn explore(
        &mut self,
        scan: &Scan<'_, C>,
        stage: Stage,
        resumed: Option<Nesting>,
        ended: &mut dyn FnMut(&Trail<C>, Literal) -> Flow,
    ) -> Flow {
        let mut most_rounds = usize::MAX;
        self.trails.explore(scan, stage.wanted, resumed.is_none(), |trail, assumption| {
            // Two economies on nested chains, which cost little agreement. A candidate that is off
            // seldom leads further than the rival that this leaves on; and a trail that takes more
            // rounds of the costliest nesting than one already refuted seldom gives a smaller proof.
            let nesting =
                if assumption.on { stage.nesting } else { stage.nesting.min(Nesting::Patterns) };
            let (mut spent, mut rounds) = (resumed.unwrap_or(Nesting::None), 0_usize);
            trail.follow(scan.layout, stage.inferences);
            while trail.conflict.is_none()
                && let Some(used) =
                    self.nested.extend(scan, trail, spent, nesting, rounds < most_rounds)?
            {
                rounds += usize::from(used == stage.nesting && used > Nesting::Patterns);
                spent = Nesting::None;
                trail.follow(scan.layout, stage.inferences);
            }
            if trail.conflict.is_some() && stage.nesting > Nesting::Patterns {
                most_rounds = most_rounds.min(rounds.max(1));
            }
            ended(trail, assumption)
        })
    }

    /// Adds to a stalled trail all that a stage concludes in its position, smallest proofs first.
    fn conclude_within(
        &mut self,
        outer: &Scan<'_, C>,
        trail: &mut Trail<C>,
        stage: Stage,
    ) -> HasAdded {
        let board = trail.board.clone();
        let scan = Scan { board: &board, ..*outer };
        self.explore(&scan, stage, None, &mut |_, _| GO_ON)?;
        let mut best = self.trails.smallest(&scan, stage.wanted, None);
        best.sort_long_by_key(|conclusion| (conclusion.size, preference(conclusion.cases)));
        let mut has_added = false;
        for conclusion in best {
            let removed = removals(&scan, conclusion.literal);
            if !removed.is_subset(&trail.off) {
                let needed = self.relied_on(&scan, conclusion);
                has_added |=
                    support(outer, trail, removed, needed - *board.candidates(), conclusion.size);
            }
        }
        HasAdded::Continue(has_added)
    }

    /// The candidates of the sets that a conclusion's proof takes to be used up.
    fn relied_on(
        &self,
        scan: &Scan<'_, C>,
        Conclusion { literal, cases, .. }: Conclusion,
    ) -> Candidates<C> {
        let layout = scan.layout;
        let mut sets =
            if let Cases::Among(set) = cases { set.span(layout) } else { Candidates::EMPTY };
        for (case, goal) in self.trails.branch_ends(layout, scan.board, literal, cases) {
            let trail = self.trails.trail(case);
            trail.ancestors(layout, scan.board, goal, |ancestor| {
                if let Origin::Last(set) = trail.origin(ancestor) {
                    sets |= set.span(layout);
                }
            });
        }
        sets
    }
}

/// Whether anything was added to a trail.
type HasAdded = ControlFlow<Halt, bool>;

/// Adds removals that rest on those of `absent` that the trail has switched off.
fn support<C: Cells>(
    scan: &Scan<'_, C>,
    trail: &mut Trail<C>,
    removed: Candidates<C>,
    absent: Candidates<C>,
    weight: u32,
) -> bool {
    let parents: Vec<_> = (absent & *scan.board.candidates()).iter().collect();
    !parents.is_empty() && trail.add(removed, Support { parents, weight, reason: None })
}

impl<C: Cells> NestedSearch<C> {
    /// Tries each nesting after those `spent`, up to `best`, and tells which added to the trail.
    fn extend(
        &mut self,
        scan: &Scan<'_, C>,
        trail: &mut Trail<C>,
        spent: Nesting,
        best: Nesting,
        may_use_best: bool,
    ) -> ControlFlow<Halt, Option<Nesting>> {
        let ladder: &[Nesting] = match best {
            Nesting::DynamicChains(_) => {
                &[Nesting::Patterns, Nesting::DynamicChains(0), Nesting::DynamicChains(1)]
            }
            _ => &[Nesting::Patterns, Nesting::PlainChains, Nesting::CellAndHouseChains],
        };
        for &nesting in ladder.iter().filter(|&&nesting| {
            spent < nesting && (nesting < best || nesting == best && may_use_best)
        }) {
            scan.spend(if nesting == Nesting::Patterns { 200 } else { 3000 })?;
            let mut within =
                |stage| self.inner.get_or_insert_default().conclude_within(scan, trail, stage);
            let has_added = match nesting {
                Nesting::CellAndHouseChains => within(CELL_AND_HOUSE)?,
                Nesting::DynamicChains(0) => within(DYNAMIC)?,
                Nesting::DynamicChains(_) => within(WITH_PLAIN_CHAINS)?,
                Nesting::PlainChains => self.add_plain_chains(scan, trail),
                Nesting::None | Nesting::Patterns => add_patterns(scan, trail, false),
            };
            if has_added {
                return ControlFlow::Continue(Some(nesting));
            }
        }
        ControlFlow::Continue(None)
    }

    fn add_plain_chains(&mut self, scan: &Scan<'_, C>, trail: &mut Trail<C>) -> bool {
        let (board, mut found) = (trail.board.clone(), Vec::new());
        self.chains.each(&Scan { board: &board, ..*scan }, &mut |chain| {
            let sets: Vec<Set> = chain.hops.iter().map(|hop| hop.set).collect();
            found.push((chain.step.value, chain.nodes, chain.step.remove, sets));
            None
        });
        found.sort_long_by_key(|&(value, nodes, ..)| (value, nodes));
        let mut has_added = false;
        for (_, nodes, removed, sets) in found {
            if !removed.is_subset(&trail.off) {
                let needed =
                    sets.iter().fold(Candidates::EMPTY, |all, set| all | set.span(scan.layout));
                has_added |= support(scan, trail, removed, needed - *board.candidates(), nodes);
            }
        }
        has_added
    }
}
