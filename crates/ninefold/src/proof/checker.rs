//! Decides whether a proof supports its step. It is kept short and plain on purpose: it shares no
//! code with the finders, and never sees the solution.

use super::{Branch, Claim, Graph, Proof, Reason, Set, Step, Truth};
use crate::grid::{Candidate, Candidates, CellSet, Layout, Position};
use crate::search::Unique;

/// The most placements that one enumeration may try.
const TRIAL_LIMIT: usize = 1_000_000;

/// Why a proof does not support its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the proof does not hold: {0}")]
pub struct Flaw(&'static str);

fn require(holds: bool, otherwise: &'static str) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw(otherwise)) }
}

pub(crate) fn check(step: &Step, position: &Position, unique: Option<&Unique>) -> Result<(), Flaw> {
    let is_unique = unique.is_some_and(|unique| unique.is_about(position.puzzle()));
    let open = *position.board.candidates();
    let effects: Candidates = step.place.iter().chain(&step.remove).copied().collect();
    require(!effects.is_empty() && effects.is_subset(&open), "its effects are not candidates")?;
    Checker { position, layout: position.layout(), is_unique, open }.step(step)
}

#[derive(Clone, Copy)]
struct Checker<'a> {
    position: &'a Position,
    layout: &'a Layout,
    is_unique: bool,
    /// The candidates that may still be true.
    open: Candidates,
}

impl Checker<'_> {
    fn step(&self, step: &Step) -> Result<(), Flaw> {
        let mut removals = step.remove.iter();
        match &step.proof {
            Proof::Single { of } => {
                let left = self.members(of)?;
                require(step.remove.is_empty(), "a single removes nothing")?;
                require(step.place.iter().all(|&placed| left == placed.into()), "more is left")
            }
            Proof::Graph(graph) => self.graph(graph, step),
            _ if !step.place.is_empty() => Err(Flaw("this form places nothing")),
            Proof::Cover { bases, covers } => {
                removals.try_for_each(|&removed| self.cover(bases, covers, removed))
            }
            Proof::Enumeration { cells } => {
                require(cells.is_subset(self.position.empty_cells()), "a cell is not empty")?;
                removals.try_for_each(|&removed| {
                    self.cannot_fill(*cells, self.open - self.rivals(removed))
                })
            }
        }
    }

    /// The candidates that cannot be true together with `candidate`.
    fn rivals(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        Candidates::of(cell, self.layout.digits() - digit)
            | Candidates::of(self.layout.peers(cell), digit)
    }

    /// The candidates that are false if any one of `candidates` is true.
    fn rivals_of_all(&self, candidates: Candidates) -> Candidates {
        let everything = Candidates::of(self.layout.cells(), self.layout.digits());
        candidates.iter().fold(everything, |rivals, candidate| rivals & self.rivals(candidate))
    }

    /// The open candidates of a truth, once it is shown that one of them must be true.
    fn members(&self, truth: &Truth) -> Result<Candidates, Flaw> {
        let empty = self.position.empty_cells();
        match *truth {
            Truth::Set(Set::Cell { cell }) => require(empty.contains(cell), "a cell is not empty")?,
            Truth::Set(Set::House { house, digit }) => {
                let cells = self.layout.cells_of(house);
                require(
                    !cells.is_empty() && self.layout.digits().contains(digit),
                    "no such house",
                )?;
                let placed =
                    (cells - empty).iter().any(|cell| self.position.digit(cell) == Some(digit));
                require(!placed, "a house already has its digit")?;
            }
            Truth::Locked { cells, digit } => {
                let see_each_other =
                    cells.iter().all(|cell| (cells - cell).is_subset(self.layout.peers(cell)));
                require(cells.is_subset(empty) && see_each_other, "a locked set is not one")?;
                let others =
                    (self.open & Candidates::of(cells, self.layout.digits() - digit)).digits();
                require(others.len() < cells.len(), "a locked set can do without its digit")?;
            }
            Truth::Impossible { cells, digits } => {
                require(cells.is_subset(empty), "a cell is not empty")?;
                self.cannot_fill(cells, Candidates::of(cells, digits))?;
            }
            Truth::Deadly { ref pairs } => {
                require(self.is_unique, "the puzzle is not known to have one solution")?;
                let mut pattern = Candidates::EMPTY;
                for &(cell, pair) in pairs {
                    let is_new =
                        !pattern.cells().contains(cell) && self.layout.cells().contains(cell);
                    let swappable =
                        pair.len() == 2 && pair.is_subset(self.position.puzzle().allowed(cell));
                    let agrees = self.position.digit(cell).is_none_or(|digit| pair.contains(digit));
                    require(
                        is_new && swappable && agrees,
                        "a cell of the pattern cannot be swapped",
                    )?;
                    pattern |= Candidates::of(cell, pair);
                }
                // If each house has each digit twice or not at all, swapping keeps every house whole.
                let twice = |Candidate { cell, digit }| {
                    let mut houses = self.layout.houses_of(cell).iter();
                    houses.all(|house| (pattern[digit] & self.layout.cells_of(house)).len() == 2)
                };
                require(
                    !pairs.is_empty() && pattern.iter().all(twice),
                    "the pattern is not deadly",
                )?;
            }
        }
        Ok(truth.span(self.layout) & self.open)
    }

    /// Counts the true candidates twice, supposing that `removed` is one: by the bases, which need
    /// one each, and by the covers, which allow one each.
    fn cover(&self, bases: &[Truth], covers: &[Set], removed: Candidate) -> Result<(), Flaw> {
        let bases = bases.iter().map(|base| self.members(base)).collect::<Result<Vec<_>, _>>()?;
        let covers: Vec<Candidates> = covers.iter().map(|cover| cover.span(self.layout)).collect();
        let count = |sets: &[Candidates], candidate| {
            sets.iter().filter(|set| set.contains(candidate)).count()
        };
        let possible = bases.iter().fold(Candidates::EMPTY, |all, base| all | *base)
            - self.rivals(removed)
            - removed.into();
        let covered =
            possible.iter().all(|candidate| count(&covers, candidate) >= count(&bases, candidate));
        require(covered, "a base candidate is not covered")?;
        let needed = bases.len() - count(&bases, removed);
        let allowed = covers.iter().filter(|cover| cover.intersects(&possible)).count();
        require(needed > allowed, "the covers leave room for the bases")
    }

    fn graph(&self, graph: &Graph, step: &Step) -> Result<(), Flaw> {
        let assumptions: Vec<Option<Claim>> =
            graph.branches.iter().map(|branch| branch.first().map(|node| node.claim)).collect();
        let exhaustive = match (&graph.among, &assumptions[..]) {
            (
                None,
                [Some(Claim::On(on)), Some(Claim::Off(off))]
                | [Some(Claim::Off(off)), Some(Claim::On(on))],
            ) => on == off,
            (None, _) => false,
            (Some(truth), _) => {
                let assumed = |candidate| {
                    assumptions
                        .iter()
                        .any(|claim| matches!(claim, Some(Claim::On(on)) if on.contains(candidate)))
                };
                self.members(truth)?.iter().all(assumed)
            }
        };
        require(exhaustive, "the cases are not exhaustive")?;

        for branch in &graph.branches {
            (1..branch.len()).try_for_each(|index| self.node(branch, index))?;
            let claims = || branch.iter().map(|node| node.claim);
            let mut ruled_out = Candidates::EMPTY;
            for claim in claims() {
                match claim {
                    Claim::On(on) => ruled_out |= self.rivals_of_all(on),
                    Claim::Off(off) => ruled_out |= off,
                    Claim::Contradiction => {}
                }
            }
            let removes = step.remove.iter().all(|&removed| ruled_out.contains(removed));
            let places = step
                .place
                .iter()
                .all(|&placed| claims().any(|claim| claim == Claim::On(placed.into())));
            let impossible = claims().any(|claim| claim == Claim::Contradiction);
            require(impossible || removes && places, "a case does not reach the conclusion")?;
        }
        Ok(())
    }

    fn node(&self, branch: &Branch, index: usize) -> Result<(), Flaw> {
        let node = &branch[index];
        let (mut given, mut ons) = (*self, Vec::new());
        for &parent in &node.from {
            match branch[..index].get(parent).ok_or(Flaw("a node rests on a later one"))?.claim {
                Claim::On(on) => ons.push(on),
                Claim::Off(off) => given.open -= off,
                Claim::Contradiction => {}
            }
        }
        let follows = match (&node.reason, node.claim) {
            (Reason::Sees, Claim::Off(off)) => {
                ons.iter().any(|&on| off.is_subset(&self.rivals_of_all(on)))
            }
            (Reason::Left(truth), Claim::On(on)) => given.members(truth)?.is_subset(&on),
            (Reason::Left(truth), Claim::Contradiction) => given.members(truth)?.is_empty(),
            (Reason::Clash, Claim::Contradiction) => {
                ons.iter().any(|on| !on.intersects(&given.open))
            }
            (Reason::Step(inner), Claim::Off(off)) => {
                given.step(inner)?;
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
        let Some(cell) = cells.iter().min_by_key(|&cell| open.digits_in(cell).len()) else {
            return Ok(true);
        };
        for digit in open.digits_in(cell) {
            *trials += 1;
            require(*trials <= TRIAL_LIMIT, "the enumeration is too long")?;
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
