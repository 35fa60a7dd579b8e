//! Leaves out the steps that a placement can do without.
//!
//! A step on a constraint could rest on any candidate of its cells, so the ledger gives it every
//! earlier step that touched one. Only taking it again without them shows which it needs.

use super::finders::constraints::{lost_by, lost_outside, lost_within, ways_behind};
use super::narrowing::Options;
use crate::grid::{Board, Candidates, Cells, Layout};
use crate::proof::{Proof, Step};

/// A step, with the candidates that it counted on being gone when it was found.
type Found<'a, C> = (&'a Step, Candidates<C>);

/// As few of the steps as still lead to the last, each with all that it then removes.
pub(super) fn pruned<'a, C: Cells>(
    layout: &Layout,
    start: &Board<C>,
    steps: impl Iterator<Item = Found<'a, C>>,
) -> Vec<Step> {
    let mut steps: Vec<Found<'_, C>> = steps.collect();
    let as_found = |steps: &[Found<'_, C>]| steps.iter().map(|&(step, _)| step.clone()).collect();
    if layout.rules().are_houses() {
        return as_found(&steps);
    }
    let Some(mut removals) = retaken(layout, start, &steps) else { return as_found(&steps) };
    for index in (0..steps.len() - 1).rev() {
        let left_out = steps.remove(index);
        // The steps before it are as they were.
        let mut board = start.clone();
        removals[..index].iter().for_each(|removed| board.remove_all(removed));
        match retaken(layout, &board, &steps[index..]) {
            Some(later) => _ = removals.splice(index.., later),
            None => steps.insert(index, left_out),
        }
    }
    let step = |((step, _), removed): (Found<'_, C>, Candidates<C>)| Step {
        remove: removed.sorted(),
        ..step.clone()
    };
    steps.into_iter().zip(removals).map(step).collect()
}

/// What each step removes in its turn. Nothing if the last, which places a digit, then fails.
fn retaken<C: Cells>(
    layout: &Layout,
    start: &Board<C>,
    steps: &[Found<'_, C>],
) -> Option<Vec<Candidates<C>>> {
    let ((last, premises), earlier) = steps.split_last()?;
    let (mut board, mut removals) = (start.clone(), Vec::with_capacity(steps.len()));
    for &(step, premises) in earlier {
        // A clash is told by its ways, so it removes only what they show on this board.
        let is_clash =
            matches!(&step.proof, Proof::Unsupported { beside, .. } if !beside.is_empty());
        let removed = match is_clash || premises.intersects(board.candidates()) {
            false => step.removed().cast() | afresh(layout, &board, step),
            true => afresh(layout, &board, step),
        };
        removals.push(removed & *board.candidates());
        board.remove_all(&removed);
    }
    removals.push(Candidates::EMPTY);
    let holds = !premises.intersects(board.candidates())
        || last.place.iter().all(|placed| {
            board.options(placed.cell) - afresh(layout, &board, last).digits_in(placed.cell)
                == placed.digit.into()
                && matches!(last.proof, Proof::Unsupported { .. })
        });
    holds.then_some(removals)
}

/// What a step's premises rule out of a board; nothing for a step of another form.
fn afresh<C: Cells>(layout: &Layout, board: &Board<C>, step: &Step) -> Candidates<C> {
    let Proof::Unsupported { of, beside } = &step.proof else { return Candidates::EMPTY };
    let options = Options::of(board);
    let lost = if !beside.is_empty() {
        let ways = ways_behind(of, beside, &step.removed(), layout, &options);
        lost_by(&ways, beside, layout, &options)
    } else if step.removed().cells().is_subset(of.cells(layout)) {
        lost_within(of, layout, &options)
    } else {
        lost_outside(of, layout, &options)
    };
    lost.cast()
}
