//! The forcing finders, from Nishio to nested chains, each taking its smallest proof.

use std::ops::ControlFlow;

use super::plain_chains::PlainChains;
use super::{Difficulty, Search, Taken, unless_stopped};
use crate::grid::Candidates;
use crate::logic::finders::forcing::{
    Cases, Cause, Conclusion, Links, Literal, Scope, Support, Survey, Trail, add_patterns,
};
use crate::logic::scan::{ENOUGH, Flow, GO_ON, Halt, Scan};
use crate::proof::{Set, Technique};

/// What a trail may draw on when it stalls. Each but the last includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Aid {
    None,
    Patterns,
    PlainChains,
    CellAndHouseChains,
    /// Patterns, dynamic chains, and then dynamic chains with this many further levels of aid.
    DynamicChains(u8),
}

#[derive(Clone, Copy, Debug)]
struct Stage {
    technique: Technique,
    base: Difficulty,
    links: Links,
    scope: Scope,
    aid: Aid,
}

const fn dynamic(technique: Technique, base: u16, aid: Aid) -> Stage {
    Stage {
        technique,
        base: Difficulty(base),
        links: Links::DYNAMIC,
        scope: Scope { absurd: true, cases: true },
        aid,
    }
}

const CELL_AND_HOUSE: Stage = Stage {
    links: Links::STATIC,
    scope: Scope { absurd: false, cases: true },
    ..dynamic(Technique::ForcingChain, 80, Aid::None)
};
const DYNAMIC: Stage = dynamic(Technique::DynamicChain, 85, Aid::None);
const WITH_PLAIN_CHAINS: Stage = dynamic(Technique::NestedChain, 95, Aid::PlainChains);

/// From this value on, a stalled position nearly always has a forcing step that is no harder.
pub(super) const USUAL: Difficulty = Difficulty(82);

const STAGES: [Stage; 8] = [
    Stage {
        links: Links::ONE_DIGIT,
        scope: Scope { absurd: true, cases: false },
        ..dynamic(Technique::Nishio, 75, Aid::None)
    },
    CELL_AND_HOUSE,
    DYNAMIC,
    dynamic(Technique::DynamicChain, 90, Aid::Patterns),
    WITH_PLAIN_CHAINS,
    dynamic(Technique::NestedChain, 100, Aid::CellAndHouseChains),
    dynamic(Technique::NestedChain, 105, Aid::DynamicChains(0)),
    dynamic(Technique::NestedChain, 110, Aid::DynamicChains(1)),
];

#[derive(Default)]
pub(super) struct Forcing {
    survey: Survey,
    helper: Helper,
}

/// The working memory of the searches within a trail.
#[derive(Default)]
struct Helper {
    chains: PlainChains,
    inner: Option<Box<Forcing>>,
}

/// At equal size, the order in which the kinds of proof are preferred.
fn preference(cases: Cases) -> u8 {
    match cases {
        Cases::Either(_) => 0,
        Cases::Among(Set::Cell { .. }) => 1,
        Cases::Among(Set::House { .. }) => 2,
        Cases::Absurd => 3,
    }
}

fn removals(scan: &Scan<'_>, Literal { candidate, on }: Literal) -> Candidates {
    if on {
        Candidates::of(candidate.cell, scan.board.options(candidate.cell) - candidate.digit)
    } else {
        candidate.into()
    }
}

impl Forcing {
    /// Also takes every step that it meets whose value is no more than `settled`, and ends early
    /// once it has some: the costlier the search, the fewer.
    pub fn easiest(&mut self, scan: &Scan<'_>, ceiling: Difficulty, settled: Difficulty) -> Search {
        let mut before: Option<Stage> = None;
        for stage in STAGES.into_iter().take_while(|stage| stage.base <= ceiling) {
            let is_extended = |before: &Stage| {
                before.base >= DYNAMIC.base && stage.aid <= Aid::CellAndHouseChains
            };
            let resumed = before.replace(stage).filter(is_extended).map(|before| before.aid);
            let free = settled.0.checked_sub(stage.base.0).map_or(0, Difficulty::most_nodes);
            let mut extra = Candidates::EMPTY;
            let explored = self.explore(scan, stage, resumed, &mut |trail, assumption| {
                if free > 0
                    && trail.conflict_size(scan.layout, scan.board).is_some_and(|size| size <= free)
                {
                    extra |= removals(scan, assumption.opposite());
                }
                let enough = match (assumption.on, stage.aid > Aid::Patterns) {
                    (false, _) => 1,
                    (true, true) => 2,
                    (true, false) => 12,
                };
                if extra.is_empty() || extra.len() < enough { GO_ON } else { ENOUGH }
            });
            unless_stopped(explored)?;
            if explored.is_break() {
                return Search::Break(Ok(Taken {
                    value: stage.base,
                    technique: stage.technique,
                    place: Candidates::EMPTY,
                    remove: extra,
                }));
            }

            let mut best: Option<Conclusion> = None;
            self.survey.conclude(scan, stage.scope, &mut |conclusion| {
                let key = |conclusion: Conclusion| (conclusion.size, preference(conclusion.cases));
                if conclusion.size <= free {
                    extra |= removals(scan, conclusion.literal);
                }
                if best.is_none_or(|best| key(conclusion) < key(best)) {
                    best = Some(conclusion);
                }
                best.map_or(0, |best| best.size).max(free)
            });
            if let Some(Conclusion { literal, size, .. }) = best {
                let (value, place) = (
                    stage.base.with_length(size),
                    literal.on.then_some(literal.candidate).into_iter().collect(),
                );
                return Search::Break(Ok(Taken {
                    value,
                    technique: stage.technique,
                    place,
                    remove: removals(scan, literal) | extra,
                }));
            }
        }
        Search::Continue(())
    }

    /// Follows every assumption of a stage. With `resumed`, the trails are those of a stage that
    /// had that aid, and go on from where they stalled.
    fn explore(
        &mut self,
        scan: &Scan<'_>,
        stage: Stage,
        resumed: Option<Aid>,
        ended: &mut dyn FnMut(&Trail, Literal) -> Flow,
    ) -> Flow {
        let mut most_rounds = usize::MAX;
        self.survey.explore(scan, stage.scope, resumed.is_none(), |trail, assumption| {
            // Two economies on nested chains, which cost little agreement. A candidate that is off
            // seldom leads further than the rival that this leaves on; and a trail that takes more
            // rounds of the costliest aid than one already refuted seldom gives a smaller proof.
            let aid = if assumption.on { stage.aid } else { stage.aid.min(Aid::Patterns) };
            let (mut spent, mut rounds) = (resumed.unwrap_or(Aid::None), 0_usize);
            trail.follow(scan.layout, stage.links);
            while trail.conflict.is_none()
                && let Some(used) =
                    self.helper.aid(scan, trail, spent, aid, rounds < most_rounds)?
            {
                rounds += usize::from(used == stage.aid && used > Aid::Patterns);
                spent = Aid::None;
                trail.follow(scan.layout, stage.links);
            }
            if trail.conflict.is_some() && stage.aid > Aid::Patterns {
                most_rounds = most_rounds.min(rounds.max(1));
            }
            ended(trail, assumption)
        })
    }

    /// Adds to a stalled trail all that a stage concludes in its position, smallest proofs first.
    fn conclude_within(&mut self, outer: &Scan<'_>, trail: &mut Trail, stage: Stage) -> Aided {
        let board = trail.board.clone();
        let scan = Scan { board: &board, ..*outer };
        self.explore(&scan, stage, None, &mut |_, _| GO_ON)?;
        let mut best = self.survey.smallest(&scan, stage.scope, None);
        best.sort_by_key(|conclusion| (conclusion.size, preference(conclusion.cases)));
        let mut has_added = false;
        for conclusion in best {
            let removed = removals(&scan, conclusion.literal);
            if !removed.is_subset(&trail.off) {
                let needed = self.relied_on(&scan, conclusion);
                has_added |=
                    support(outer, trail, removed, needed - *board.candidates(), conclusion.size);
            }
        }
        Aided::Continue(has_added)
    }

    /// The candidates of the sets that a conclusion's proof takes to be used up.
    fn relied_on(
        &self,
        scan: &Scan<'_>,
        Conclusion { literal, cases, .. }: Conclusion,
    ) -> Candidates {
        let layout = scan.layout;
        let mut sets =
            if let Cases::Among(set) = cases { set.span(layout) } else { Candidates::EMPTY };
        for (case, goal) in self.survey.legs(layout, scan.board, literal, cases) {
            let trail = self.survey.trail(case);
            trail.ancestors(layout, scan.board, goal, |ancestor| {
                if let Cause::Last(set) = trail.cause(ancestor) {
                    sets |= set.span(layout);
                }
            });
        }
        sets
    }
}

/// Whether anything was added to a trail.
type Aided = ControlFlow<Halt, bool>;

/// Adds removals that rest on those of `absent` that the trail has switched off.
fn support(
    scan: &Scan<'_>,
    trail: &mut Trail,
    removed: Candidates,
    absent: Candidates,
    weight: u32,
) -> bool {
    let parents: Vec<_> = (absent & *scan.board.candidates()).iter().collect();
    !parents.is_empty() && trail.add(removed, Support { parents, weight, step: None })
}

impl Helper {
    /// Tries each aid after those `spent`, up to `best`, and tells which added to the trail.
    fn aid(
        &mut self,
        scan: &Scan<'_>,
        trail: &mut Trail,
        spent: Aid,
        best: Aid,
        may_use_best: bool,
    ) -> ControlFlow<Halt, Option<Aid>> {
        let ladder: &[Aid] = match best {
            Aid::DynamicChains(_) => &[Aid::Patterns, Aid::DynamicChains(0), Aid::DynamicChains(1)],
            _ => &[Aid::Patterns, Aid::PlainChains, Aid::CellAndHouseChains],
        };
        for &aid in
            ladder.iter().filter(|&&aid| spent < aid && (aid < best || aid == best && may_use_best))
        {
            scan.spend(if aid == Aid::Patterns { 200 } else { 3000 })?;
            let mut within =
                |stage| self.inner.get_or_insert_default().conclude_within(scan, trail, stage);
            let has_added = match aid {
                Aid::CellAndHouseChains => within(CELL_AND_HOUSE)?,
                Aid::DynamicChains(0) => within(DYNAMIC)?,
                Aid::DynamicChains(_) => within(WITH_PLAIN_CHAINS)?,
                Aid::PlainChains => self.add_plain_chains(scan, trail),
                Aid::None | Aid::Patterns => add_patterns(scan, trail, false),
            };
            if has_added {
                return ControlFlow::Continue(Some(aid));
            }
        }
        ControlFlow::Continue(None)
    }

    fn add_plain_chains(&mut self, scan: &Scan<'_>, trail: &mut Trail) -> bool {
        let (board, mut found) = (trail.board.clone(), Vec::new());
        self.chains.each(&Scan { board: &board, ..*scan }, &mut |chain| {
            let sets: Vec<Set> = chain.hops.iter().map(|hop| hop.set).collect();
            found.push((chain.taken.value, chain.nodes, chain.taken.remove, sets));
            None
        });
        found.sort_by_key(|&(value, nodes, ..)| (value, nodes));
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
