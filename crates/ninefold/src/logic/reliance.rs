//! The candidates whose absence a proof counts on.

use super::narrowing::Options;
use crate::grid::{Board, Candidates, Cells, Layout};
use crate::proof::{Claim, Node, Proof, Reason};

/// A proof's scope, but in a graph with only as much of each premise's as its node needs.
/// `start` led to `board`.
pub(super) fn relied_on<C: Cells>(
    proof: &Proof,
    layout: &Layout,
    start: &Board<C>,
    board: &Board<C>,
) -> Candidates<C> {
    let graph = match proof {
        Proof::Graph(graph) if !layout.rules().are_houses() => graph,
        _ => return proof.scope(layout),
    };
    let (gone, options) = (*start.candidates() - *board.candidates(), Options::of(board));
    let mut needed = graph.among.as_ref().map(|truth| truth.scope(layout)).unwrap_or_default();
    let nodes = || graph.branches.iter().flat_map(|it| it.iter().map(move |node| (it, node)));
    for (_, node) in nodes() {
        match &node.reason {
            Reason::Left(truth) => needed |= truth.scope(layout),
            Reason::Step(step) => needed |= step.proof.scope(layout),
            _ => {}
        }
    }
    for (branch, Node { claim, reason, from }) in nodes() {
        let Reason::Unsupported(premise) = reason else { continue };
        let parents = from.iter().filter_map(|&parent| branch.get(parent));
        let denied = parents.fold(Candidates::EMPTY, |all, parent| match parent.claim {
            Claim::On(on) => {
                all | on
                    .iter()
                    .map(|it| start.rivals(layout, it))
                    .reduce(|a, b| a & b)
                    .unwrap_or_default()
            }
            claim => all | claim.candidates().cast(),
        });
        let follows = |given: &Options| match premise.narrowed(layout, given) {
            Some(left) => {
                *claim != Claim::Contradiction
                    && !claim.candidates().iter().any(|it| left[it.cell].contains(it.digit))
            }
            None => true,
        };
        let mut given = options.without(&denied);
        for absent in ((gone & premise.scope(layout)) - denied - needed).iter() {
            let mut wider = given;
            wider[absent.cell] |= absent.digit;
            if follows(&wider) { given = wider } else { needed.insert(absent) }
        }
    }
    needed
}
