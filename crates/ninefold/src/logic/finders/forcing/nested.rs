//! Chains within chains: where an assumption stalls, further ones are refuted under it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::conclusions::refutation;
use super::{Inferences, Literal, Premises, Support, Trail, add_patterns, guided};
use crate::grid::{Board, CORNER_SIDE, Candidate, Cells};
use crate::logic::reliance::relied_on;
use crate::logic::scan::{Appetite, Flow, GO_ON, Halt, Scan, Visit};
use crate::proof::{Reason, Step, Technique};
use crate::sorting::Sort;

/// Refutations are costly, so only the first few are offered.
const OFFERED: usize = 3;
/// With more candidates than a classic puzzle has, trying them all can take minutes.
const MOST_TRIED: usize = 400;

/// Reports the candidates that one level of nesting refutes. Deeper than that, it is `guided`.
pub(crate) fn nested<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let tries_each = match scan.appetite {
        Appetite::Complete if scan.layout.size() <= CORNER_SIDE => true,
        _ => scan.board.candidates().len() <= MOST_TRIED,
    };
    if !tries_each || !scan.layout.rules().are_houses() {
        return guided::nested(scan, visit);
    }
    let (mut refuter, mut trail, mut found) = (Refuter::new(scan), Trail::new(scan.board), 0);
    for candidate in most_promising_first(scan, scan.board) {
        let assumption = Literal::on(candidate);
        trail.assume(scan.board, assumption);
        refuter.follow(scan, &mut trail, true)?;
        if trail.conflict.is_some() {
            let proof = || refutation(scan.layout, scan.board, &trail, assumption);
            scan.removing(candidate.into(), &proof, visit)?;
            found += 1;
        }
        if found == OFFERED && scan.appetite < Appetite::All {
            break;
        }
    }
    if found > 0 { GO_ON } else { guided::nested(scan, visit) }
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
    /// The memory of the last inner trail.
    spare: Option<Trail<C>>,
    premises: Premises,
}

impl<C: Cells> Refuter<C> {
    pub fn new(scan: &Scan<'_, C>) -> Self {
        Self { spare: None, premises: Premises::of(scan) }
    }

    /// Takes a trail to a conflict if it can. If it `may_nest`, it tries patterns and further
    /// assumptions where it stalls.
    pub fn follow(&mut self, scan: &Scan<'_, C>, trail: &mut Trail<C>, may_nest: bool) -> Flow {
        loop {
            self.premises.follow(scan, trail, Inferences::DYNAMIC)?;
            scan.spend(trail.len())?;
            if trail.conflict.is_some()
                || !may_nest
                || !add_patterns(scan, trail, true) && !self.refute_within(scan, trail)?
            {
                return GO_ON;
            }
        }
    }

    /// Adds to a stalled trail the removals that one pass of trials proves.
    fn refute_within(
        &mut self,
        scan: &Scan<'_, C>,
        trail: &mut Trail<C>,
    ) -> ControlFlow<Halt, bool> {
        let mut inner = self.spare.take().unwrap_or_else(|| Trail::new(scan.board));
        let (mut has_added, mut harmless) = (false, trail.on);
        for candidate in most_promising_first(scan, &trail.board) {
            if trail.conflict.is_some() {
                break;
            }
            if !trail.board.has(candidate) || harmless.contains(candidate) {
                continue;
            }
            let (board, assumption) = (trail.board.clone(), Literal::on(candidate));
            inner.assume(&board, assumption);
            self.follow(&Scan { board: &board, ..*scan }, &mut inner, false)?;
            if inner.conflict.is_none() {
                // What a harmless assumption forces is harmless too.
                harmless |= inner.on;
                continue;
            }
            has_added |= self.adopt(scan, trail, (&inner, &board), candidate, false)?;
        }
        self.spare = Some(inner);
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
