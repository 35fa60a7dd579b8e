//! Chains within chains: where an assumption stalls, further ones are refuted under it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::conclusions::refutation;
use super::{Inferences, Literal, Premises, Support, Trail, add_patterns, guided};
use crate::grid::{Board, Candidate, Cells};
use crate::logic::pruning::relied_on;
use crate::logic::scan::{Flow, GO_ON, Halt, Scan, Visit};
use crate::proof::{Reason, Step, Technique};
use crate::sorting::Sort;

/// Deeper than any known puzzle needs, so the budget is what ends a hopeless search.
pub(super) const DEEPEST: usize = 4;

/// Reports the candidates that the shallowest nesting refutes.
pub(crate) fn nested<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    /// Refutations are costly, so only the first few are offered.
    const OFFERED: usize = 3;
    if !scan.layout.rules().are_houses() {
        return guided::nested(scan, visit);
    }
    let (mut refuter, mut trail) = (Refuter::new(scan), Trail::new(scan.board));
    for depth in 1..=DEEPEST {
        let mut found = 0;
        for candidate in most_promising_first(scan, scan.board) {
            trail.assume(scan.board, Literal::on(candidate));
            refuter.follow(scan, &mut trail, depth)?;
            if trail.conflict.is_some() {
                scan.removing(
                    candidate.into(),
                    &|| refutation(scan.layout, scan.board, &trail, Literal::on(candidate)),
                    visit,
                )?;
                found += 1;
            }
            if found == OFFERED && !scan.exhaustive {
                break;
            }
        }
        if found > 0 {
            break;
        }
    }
    GO_ON
}

/// The candidates, those whose removal leaves a single first.
fn most_promising_first<C: Cells>(scan: &Scan<'_, C>, board: &Board<C>) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = board
        .candidates()
        .iter()
        .filter(|candidate| board.options(candidate.cell).len() > 1)
        .collect();
    candidates.sort_long_by_key(|&Candidate { cell, digit }| {
        let houses = scan
            .layout
            .houses_of(cell)
            .iter()
            .map(|house| (board.places(digit) & scan.layout.cells_of(house)).len());
        (houses.fold(board.options(cell).len(), usize::min), board.options(cell).len())
    });
    candidates
}

pub(crate) struct Refuter<C: Cells> {
    /// One for each depth of nesting.
    trails: Vec<Trail<C>>,
    premises: Premises,
}

impl<C: Cells> Refuter<C> {
    pub fn new(scan: &Scan<'_, C>) -> Self {
        Self { trails: Vec::new(), premises: Premises::of(scan) }
    }

    /// Takes a trail to a conflict if it can, with refutations nested up to `depth` deep.
    pub fn follow(&mut self, scan: &Scan<'_, C>, trail: &mut Trail<C>, depth: usize) -> Flow {
        loop {
            self.premises.follow(scan, trail, Inferences::DYNAMIC)?;
            scan.spend(trail.len())?;
            if trail.conflict.is_some() || depth == 0 {
                return GO_ON;
            }
            let mut has_added = add_patterns(scan, trail, true);
            for inner in 0..depth {
                has_added = has_added || self.refute_within(scan, trail, inner)?;
            }
            if !has_added {
                return GO_ON;
            }
        }
    }

    /// Adds to a stalled trail the removals that one pass of trials proves.
    fn refute_within(
        &mut self,
        scan: &Scan<'_, C>,
        trail: &mut Trail<C>,
        depth: usize,
    ) -> ControlFlow<Halt, bool> {
        let mut inner = self.trails.pop().unwrap_or_else(|| Trail::new(scan.board));
        let (mut has_added, mut harmless) = (false, trail.on);
        for candidate in most_promising_first(scan, &trail.board) {
            if trail.conflict.is_some() || has_added && depth > 0 {
                break;
            }
            if !trail.board.has(candidate) || harmless.contains(candidate) {
                continue;
            }
            let (board, assumption) = (trail.board.clone(), Literal::on(candidate));
            inner.assume(&board, assumption);
            self.follow(&Scan { board: &board, ..*scan }, &mut inner, depth)?;
            if inner.conflict.is_none() {
                // What a harmless assumption forces is harmless too.
                harmless |= inner.on;
                continue;
            }
            has_added |= self.adopt(scan, trail, (&inner, &board), candidate, depth > 0)?;
        }
        self.trails.push(inner);
        ControlFlow::Continue(has_added)
    }

    /// Takes a candidate from a trail if an inner one, which assumed it on `board`, has refuted it.
    pub(super) fn adopt(
        &mut self,
        scan: &Scan<'_, C>,
        trail: &mut Trail<C>,
        (inner, board): (&Trail<C>, &Board<C>),
        candidate: Candidate,
        is_nested: bool,
    ) -> ControlFlow<Halt, bool> {
        if inner.conflict.is_none() {
            return ControlFlow::Continue(false);
        }
        let proof = refutation(scan.layout, board, inner, Literal::on(candidate));
        let needed = relied_on(&proof, scan.layout, scan.board, board);
        let parents = (needed & (*scan.board.candidates() - *board.candidates())).iter().collect();
        let technique = if is_nested { Technique::NestedChain } else { Technique::DynamicChain };
        let step = Step { technique, place: Vec::new(), remove: vec![candidate], proof };
        let reason = Some(Reason::Step(Arc::new(step)));
        let has_added = trail.add(candidate.into(), Support { parents, weight: 0, reason });
        self.premises.follow(scan, trail, Inferences::DYNAMIC)?;
        ControlFlow::Continue(has_added)
    }
}
