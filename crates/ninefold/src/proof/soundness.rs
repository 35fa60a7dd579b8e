//! Decides whether a proof supports its step, whatever the step is called.

use super::fillings::Fillings;
use super::flaw::{MOST_LEVELS, check_each, forbid, require, spend, within_limit};
use super::{
    Branch, Claim, Flaw, Graph, Node, Premise, Proof, ProofPart, Reason, Set, Step, Truth,
};
use crate::budget::Meter;
use crate::constraint::Demand;
use crate::grid::{CELLS, Candidate, Candidates, CellSet, Layout, Position, SIDE};

/// The most placements that one enumeration may try.
const TRIAL_LIMIT: usize = 1_000_000;
/// Of parents, bases, covers or premises: one for each candidate of the largest grid, on and off.
const LONGEST_LIST: usize = 2 * CELLS * SIDE;

pub(super) fn check(
    step: &Step,
    position: &Position,
    is_unique: &dyn Fn() -> bool,
    meter: &Meter,
) -> Result<(), Flaw> {
    let open = *position.board.candidates();
    Checker { position, layout: position.layout(), is_unique, meter, open, level: 1 }.step(step)
}

#[derive(Clone, Copy)]
struct Checker<'a> {
    position: &'a Position,
    layout: &'a Layout,
    is_unique: &'a dyn Fn() -> bool,
    meter: &'a Meter,
    /// The candidates that may still be true.
    open: Candidates,
    /// The number of steps that stand one inside another, this one included.
    level: usize,
}

impl Checker<'_> {
    fn step(&self, step: &Step) -> Result<(), Flaw> {
        self.proof(step).map_err(|flaw| flaw.within(ProofPart::Step(step.technique)))
    }

    fn proof(&self, step: &Step) -> Result<(), Flaw> {
        let effects = || step.place.iter().chain(&step.remove).copied();
        within_limit(self.level <= MOST_LEVELS, "the steps are nested too deeply")?;
        spend(self.meter, 10 * effects().count())?;
        require(effects().next().is_some(), "it concludes nothing")?;
        // What a nested step removes beside its node's claim may be gone already.
        let gone = effects().filter(|&effect| self.level == 1 && !self.position.board.has(effect));
        forbid(gone, ProofPart::Conclusion, "an effect is not a candidate")?;
        let each_removal = |refute: &dyn Fn(Candidate) -> Result<(), Flaw>| {
            forbid(step.place.iter().copied(), ProofPart::Conclusion, "this form places nothing")?;
            step.remove.iter().try_for_each(|&removed| {
                refute(removed).map_err(|flaw| flaw.within(ProofPart::Conclusion(removed)))
            })
        };
        match &step.proof {
            Proof::Single { of } => {
                let left = self.members(of)?;
                forbid(step.removed().iter(), ProofPart::Conclusion, "a single removes nothing")?;
                let unforced = effects().filter(|&placed| left != placed.into());
                forbid(unforced, ProofPart::Conclusion, "it is not the last candidate left")
            }
            Proof::Cover { bases, covers } => {
                within_limit(
                    bases.len().max(covers.len()) <= LONGEST_LIST,
                    "it has too many sets",
                )?;
                let mut members = Vec::with_capacity(bases.len());
                check_each(bases, ProofPart::Base, |_, base| {
                    self.members(base).map(|base| members.push(base))
                })?;
                let covers: Vec<_> = covers.iter().map(|cover| cover.span(self.layout)).collect();
                each_removal(&|removed| self.cover(&members, &covers, removed))
            }
            Proof::Graph(graph) => self.graph(graph, step),
            Proof::Enumeration { cells } => {
                self.all_empty(*cells)?;
                each_removal(&|removed| self.cannot_fill(*cells, self.open - self.rivals(removed)))
            }
            Proof::Unsupported { of, beside } => {
                let placed = step.place.iter().map(|&placed| (placed, placed.into()));
                let removed = step.remove.iter().map(|&it| (it, self.rivals(it)));
                self.unsupported(of, beside, placed.chain(removed))
            }
        }
    }

    /// Each conclusion comes with the candidates that are false if it is. No filling may lack those.
    fn unsupported(
        &self,
        of: &Premise,
        beside: &[Premise],
        conclusions: impl IntoIterator<Item = (Candidate, Candidates)>,
    ) -> Result<(), Flaw> {
        within_limit(beside.len() <= LONGEST_LIST, "it has too many premises")?;
        let (mut fillings, possible) =
            (Fillings::new(self.layout, of, beside, self.meter)?, self.possible());
        conclusions.into_iter().try_for_each(|(conclusion, otherwise_false)| {
            let is_shown = !fillings.exist(&(possible - otherwise_false))?;
            forbid((!is_shown).then_some(conclusion), ProofPart::Conclusion, "a filling disagrees")
        })
    }

    /// The open candidates, and the digits of the filled cells.
    fn possible(&self) -> Candidates {
        let filled = (self.layout.cells() - self.position.empty_cells()).iter();
        let digits =
            filled.filter_map(|cell| Some(Candidate::new(cell, self.position.digit(cell)?)));
        self.open | digits.collect()
    }

    /// Whether every constraint is as well met, or as badly, once a pattern's digits are swapped.
    fn is_blind_to(&self, pattern: Candidates) -> bool {
        let changed = pattern.cells();
        // Cells that differ, and have each of their digits twice, only trade those among them.
        let only_trade = |cells: CellSet| {
            let own = cells & changed;
            own.iter().all(|cell| (own - cell).is_subset(self.layout.peers(cell)))
                && self.layout.digits().iter().all(|it| matches!((pattern[it] & own).len(), 0 | 2))
        };
        let is_blind = |demand: &Demand| match demand {
            Demand::One(cell, _) => !changed.contains(*cell),
            Demand::Pairs(pairs, _) => pairs.iter().flatten().all(|&it| !changed.contains(it)),
            Demand::Distinct(cells) | Demand::Set(cells, _) => only_trade(*cells),
            Demand::Sum(terms, _) => terms.iter().all(|&(cell, factor)| {
                let alike = || terms.iter().filter(move |term| term.1 == factor).map(|term| term.0);
                !changed.contains(cell)
                    || alike().filter(|&it| it == cell).count() == 1
                        && only_trade(alike().collect())
            }),
            Demand::Automaton(cells, ..) => cells.iter().all(|&it| !changed.contains(it)),
        };
        let mut demands = self.layout.constraints().iter().map(|it| self.layout.demands_of(it));
        demands.all(|all| all.is_some_and(|all| all.iter().all(is_blind)))
    }

    fn all_empty(&self, cells: CellSet) -> Result<(), Flaw> {
        forbid(cells - self.position.empty_cells(), ProofPart::Cell, "a cell is not empty")
    }

    /// The candidates that cannot be true together with `candidate`.
    fn rivals(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        let mut rivals = Candidates::of(cell, self.layout.digits());
        rivals[digit] = self.layout.peers(cell);
        rivals
    }

    /// The candidates that are false if any one of `candidates` is true.
    fn rivals_of_all(&self, candidates: Candidates) -> Result<Candidates, Flaw> {
        spend(self.meter, 3 * candidates.len() + 1)?;
        let everything = Candidates::of(self.layout.cells(), self.layout.digits());
        Ok(candidates.iter().fold(everything, |rivals, candidate| rivals & self.rivals(candidate)))
    }

    /// The open candidates of a truth, once it is shown that one of them must be true.
    fn members(&self, truth: &Truth) -> Result<Candidates, Flaw> {
        spend(self.meter, 10)?;
        let empty = self.position.empty_cells();
        match *truth {
            Truth::Set(Set::Cell { cell }) => self.all_empty(cell.into())?,
            Truth::Set(Set::House { house, digit }) => {
                let cells = self.layout.cells_of(house);
                require(
                    !cells.is_empty() && self.layout.digits().contains(digit),
                    "no such house",
                )?;
                let holders =
                    (cells - empty).iter().filter(|&cell| self.position.digit(cell) == Some(digit));
                forbid(holders, ProofPart::Cell, "a house already has its digit")?;
            }
            Truth::Locked { cells, digit } => {
                self.all_empty(cells)?;
                let apart =
                    cells.iter().filter(|&cell| !(cells - cell).is_subset(self.layout.peers(cell)));
                forbid(apart, ProofPart::Cell, "the cells of a locked set do not see each other")?;
                let others =
                    (self.open & Candidates::of(cells, self.layout.digits() - digit)).digits();
                require(others.len() < cells.len(), "a locked set can do without its digit")?;
            }
            Truth::Impossible { cells, digits } => {
                self.all_empty(cells)?;
                self.cannot_fill(cells, Candidates::of(cells, digits))?;
            }
            Truth::Deadly { ref pairs } => {
                require((self.is_unique)(), "the puzzle is not known to have one solution")?;
                let mut pattern = <Candidates>::EMPTY;
                for &(cell, pair) in pairs {
                    let is_new =
                        !pattern.cells().contains(cell) && self.layout.cells().contains(cell);
                    let swappable =
                        pair.len() == 2 && pair.is_subset(self.position.puzzle().allowed(cell));
                    let agrees = self.position.digit(cell).is_none_or(|digit| pair.contains(digit));
                    let fixed = (!(is_new && swappable && agrees)).then_some(cell);
                    forbid(fixed, ProofPart::Cell, "a cell of the pattern cannot be swapped")?;
                    pattern |= Candidates::of(cell, pair);
                }
                // If each house has each digit twice or not at all, swapping keeps every house whole.
                let twice = |Candidate { cell, digit }| {
                    let mut houses = self.layout.houses_of(cell).iter();
                    houses.all(|house| (pattern[digit] & self.layout.cells_of(house)).len() == 2)
                };
                require(!pairs.is_empty(), "the pattern has no cells")?;
                let unpaired = pattern.iter().filter(|&candidate| !twice(candidate));
                forbid(unpaired, ProofPart::Candidate, "the pattern is not deadly")?;
                spend(self.meter, (self.layout.constraints().len() + 50).pow(2))?;
                require(self.is_blind_to(pattern), "a constraint tells the two fillings apart")?;
            }
        }
        Ok(truth.span(self.layout) & self.open)
    }

    /// Counts the true candidates twice, supposing that `removed` is one: by the bases, which need
    /// one each, and by the covers, which allow one each.
    fn cover(
        &self,
        bases: &[Candidates],
        covers: &[Candidates],
        removed: Candidate,
    ) -> Result<(), Flaw> {
        let count = |sets: &[Candidates], candidate| {
            sets.iter().filter(|set| set.contains(candidate)).count()
        };
        let possible = bases.iter().fold(Candidates::EMPTY, |all, base| all | *base)
            - self.rivals(removed)
            - removed.into();
        spend(self.meter, covers.len())?;
        check_each(bases, ProofPart::Base, |_, &base| {
            spend(self.meter, (base.len() + 1) * (bases.len() + covers.len()))?;
            let uncovered = (base & possible)
                .iter()
                .filter(|&candidate| count(covers, candidate) < count(bases, candidate));
            forbid(uncovered, ProofPart::Candidate, "a base candidate is not covered")
        })?;
        let needed = bases.len() - count(bases, removed);
        let allowed = covers.iter().filter(|cover| cover.intersects(&possible)).count();
        require(needed > allowed, "the covers leave room for the bases")
    }

    fn graph(&self, graph: &Graph, step: &Step) -> Result<(), Flaw> {
        let assumption = |branch: &Branch| branch.first().map(|node| node.claim);
        if let Some(truth) = &graph.among {
            let mut unassumed = self.members(truth)?;
            for branch in &graph.branches {
                if let Some(Claim::On(on)) = assumption(branch) {
                    unassumed -= on;
                }
            }
            forbid(unassumed.iter(), ProofPart::Candidate, "the cases are not exhaustive")?;
        } else {
            let both = <&[Branch; 2]>::try_from(&graph.branches[..])
                .ok()
                .map(|both| both.each_ref().map(assumption));
            let are_opposite = matches!(
                both,
                Some([Some(Claim::On(on)), Some(Claim::Off(off))]
                | [Some(Claim::Off(off)), Some(Claim::On(on))]) if on == off
            );
            require(are_opposite, "the cases are not exhaustive")?;
        }
        check_each(&graph.branches, ProofPart::Case, |_, branch| self.case(branch, step))
    }

    fn case(&self, branch: &Branch, step: &Step) -> Result<(), Flaw> {
        check_each(branch, ProofPart::Node, |index, node| self.node(node, &branch[..index]))?;
        let mut ruled_out = Candidates::EMPTY;
        for node in branch {
            match node.claim {
                Claim::On(on) => ruled_out |= self.rivals_of_all(on)?,
                Claim::Off(off) => ruled_out |= off,
                Claim::Contradiction => return Ok(()),
            }
        }
        spend(self.meter, step.place.len() * branch.len() + step.remove.len())?;
        let is_forced =
            |placed: Candidate| branch.iter().any(|node| node.claim == Claim::On(placed.into()));
        let unforced = step.place.iter().copied().filter(|&placed| !is_forced(placed));
        let unreached = unforced.chain((step.removed() - ruled_out).iter());
        forbid(unreached, ProofPart::Conclusion, "a case does not reach the conclusion")
    }

    fn node(&self, node: &Node, earlier: &[Node]) -> Result<(), Flaw> {
        // Each parent that has candidates on, with their rivals.
        let (mut given, mut ons) = (*self, Vec::new());
        within_limit(node.from.len() <= LONGEST_LIST, "a node has too many parents")?;
        for &parent in &node.from {
            let parent =
                earlier.get(parent).ok_or_else(|| Flaw::new("a node rests on a later one"))?;
            match parent.claim {
                Claim::On(on) => ons.push((on, self.rivals_of_all(on)?)),
                Claim::Off(off) => given.open -= off,
                Claim::Contradiction => {}
            }
        }
        let follows = match (&node.reason, node.claim) {
            (reason, _) if earlier.is_empty() => *reason == Reason::Assumed,
            (Reason::Sees, Claim::Off(off)) => ons.iter().any(|(_, rivals)| off.is_subset(rivals)),
            (Reason::Left(truth), Claim::On(on)) => given.members(truth)?.is_subset(&on),
            (Reason::Left(truth), Claim::Contradiction) => given.members(truth)?.is_empty(),
            (Reason::Clash, Claim::Contradiction) => {
                ons.iter().any(|(on, _)| !on.intersects(&given.open))
            }
            (Reason::Unsupported(premise), Claim::Off(_) | Claim::Contradiction) => {
                ons.iter().for_each(|&(_, rivals)| given.open -= rivals);
                let off = node.claim.candidates();
                given.unsupported(premise, &[], off.iter().map(|it| (it, self.rivals(it))))?;
                node.claim != Claim::Contradiction
                    || !Fillings::new(self.layout, premise, &[], self.meter)?
                        .exist(&given.possible())?
            }
            (Reason::Step(inner), Claim::Off(off)) => {
                Checker { level: self.level + 1, ..given }.step(inner)?;
                let placed = inner
                    .place
                    .iter()
                    .fold(Candidates::EMPTY, |all, &placed| all | self.rivals(placed));
                off.is_subset(&(inner.removed() | placed))
            }
            _ => false,
        };
        require(follows, "a node does not follow from its parents")
    }

    fn cannot_fill(&self, cells: CellSet, open: Candidates) -> Result<(), Flaw> {
        let mut trials = 0;
        require(!self.can_fill(cells, open, &mut trials)?, "the cells can be filled")
    }

    fn can_fill(&self, cells: CellSet, open: Candidates, trials: &mut usize) -> Result<bool, Flaw> {
        spend(self.meter, cells.len())?;
        let Some(cell) = cells.iter().min_by_key(|&cell| open.digits_in(cell).len()) else {
            return Ok(true);
        };
        for digit in open.digits_in(cell) {
            *trials += 1;
            spend(self.meter, 3)?;
            within_limit(*trials <= TRIAL_LIMIT, "the enumeration is too long")?;
            if self.can_fill(
                cells - cell,
                open - self.rivals(Candidate::new(cell, digit)),
                trials,
            )? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
