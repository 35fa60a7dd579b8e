//! Nested chains where there are hundreds of candidates and no weak spot, as often under
//! constraints. Trying each candidate at every depth would not end, so looking ahead chooses.

use std::ops::ControlFlow;

use super::conclusions::refutation;
use super::nested::Refuter;
use super::{Literal, Trail};
use crate::grid::{Board, Candidate, Cells, Solution};
use crate::logic::narrowing::Options;
use crate::logic::scan::{Appetite, Flow, GO_ON, Halt, Scan, Visit};
use crate::search::general;
use crate::sorting::Sort;

/// So many candidates are tried with one level of nesting, before any is tried with more.
const SHALLOW_TRIES: usize = 24;
/// As deep as the checker allows.
const DEEPEST: usize = 5;

pub(super) fn nested<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let (mut refuter, mut trail) = (Refuter::new(scan), Trail::new(scan.board));
    // No proof rests on the solution. It only saves trying to refute what is true.
    let solution = solution(scan)?;
    let mut order = refuter.most_telling_first(scan, scan.board)?;
    order.retain(|(_, it)| solution.as_ref().is_none_or(|solution| !solution.contains(*it)));
    // Going cell by cell leads to a placement, but other candidates fall sooner.
    if scan.appetite == Appetite::One {
        order.sort_long_by_key(|&(work, _)| work);
    }
    let mut has_found = false;
    for (depth, tries) in [(1, SHALLOW_TRIES), (DEEPEST, usize::MAX)] {
        for &(_, candidate) in order.iter().take(tries) {
            if has_found && depth > 1 {
                break;
            }
            let assumption = Literal::on(candidate);
            trail.assume(scan.board, assumption);
            refuter.branch_out(scan, &mut trail, depth)?;
            if trail.conflict.is_some() {
                let proof = || refutation(scan.layout, scan.board, &trail, assumption);
                scan.removing(candidate.into(), &proof, visit)?;
                has_found = true;
            }
        }
    }
    GO_ON
}

fn solution<C: Cells>(scan: &Scan<'_, C>) -> ControlFlow<Halt, Option<Solution>> {
    let (options, mut first) = (Options::of(scan.board), None);
    let narrowed = scan.puzzle.clone().with_marks(|cell| options[cell]);
    let outcome = general::each_solution(&narrowed, scan.meter, &mut |solution| {
        first = Some(solution);
        ControlFlow::Break(())
    });
    outcome
        .map_or_else(|it| ControlFlow::Break(Halt::Stopped(it)), |()| ControlFlow::Continue(first))
}

impl<C: Cells> Refuter<C> {
    /// Takes a trail to a conflict if it can, by refuting the most telling candidate again and again.
    fn branch_out(&mut self, scan: &Scan<'_, C>, trail: &mut Trail<C>, depth: usize) -> Flow {
        let mut inner = Trail::new(scan.board);
        loop {
            self.follow(scan, trail, true)?;
            if trail.conflict.is_some() || depth == 1 {
                return GO_ON;
            }
            let board = trail.board.clone();
            let within = Scan { board: &board, ..*scan };
            let Some(&(_, candidate)) = self.most_telling_first(&within, &board)?.first() else {
                return GO_ON;
            };
            inner.assume(&board, Literal::on(candidate));
            self.branch_out(&within, &mut inner, depth - 1)?;
            if !self.adopt(scan, trail, (&inner, &board), candidate, true)? {
                return GO_ON;
            }
        }
    }

    /// First the cells in which every digit rules out much, and in each the digit that does most.
    /// Each comes with a guess at the work that is left after it.
    fn most_telling_first(
        &mut self,
        scan: &Scan<'_, C>,
        board: &Board<C>,
    ) -> ControlFlow<Halt, Vec<(u64, Candidate)>> {
        let (mut trail, mut cells) = (Trail::new(board), Vec::new());
        for cell in board.empty().iter().filter(|&cell| board.options(cell).len() > 1) {
            let mut digits = Vec::new();
            for candidate in board.options(cell).iter().map(|digit| Candidate::new(cell, digit)) {
                trail.assume(board, Literal::on(candidate));
                self.follow(scan, &mut trail, false)?;
                digits.push(((1 << 40) / (trail.offs.len() as u64 + 1).pow(2), candidate));
            }
            digits.sort_short_by_key(|&(work, _)| work);
            cells.push(digits);
        }
        cells.sort_long_by_key(|digits| digits.iter().map(|(work, _)| work).sum::<u64>());
        ControlFlow::Continue(cells.concat())
    }
}
