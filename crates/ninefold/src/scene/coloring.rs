//! Colouring and the remote pair.

use super::words::{and, cannot_be, one_is, or};
use super::{Link, Part, Scene, StepContext};
use crate::grid::Candidates;
use crate::proof::{Branch, Claim, Graph, Node, Reason, Technique};

fn claim(node: &Node) -> String {
    one_is(&node.claim.candidates())
}

fn all_on(branch: &Branch) -> Candidates {
    let ons = branch.iter().filter(|node| matches!(node.claim, Claim::On(_)));
    ons.fold(Candidates::EMPTY, |all, node| all | node.claim.candidates())
}

/// What is both on and off in a branch that ends in a contradiction.
fn clash(branch: &Branch) -> Option<Candidates> {
    let last = branch.last().filter(|node| node.reason == Reason::Clash)?;
    Some(branch.get(*last.from.first()?)?.claim.candidates())
}

pub(super) fn tell(StepContext { step, .. }: StepContext<'_>, graph: &Graph, scene: &mut Scene) {
    let [first, second] = &graph.branches[..] else { return };
    let web = first
        .iter()
        .chain(second)
        .fold(Candidates::EMPTY, |all, node| all | node.claim.candidates());
    let opening = if step.technique == Technique::RemotePair {
        scene.look_at(web.cells(), format_args!("the cells that can be only {}", or(web.digits())));
        format!(
            "{} can each be only {}, and each sees the next, so they alternate.",
            and(web.cells()),
            or(web.digits())
        )
    } else {
        scene.look_at(
            web.cells(),
            format_args!("the houses with just two places for {}", web.digits()),
        );
        format!(
            "Where a house has just two places for {}, one of them takes it and the other does not.",
            web.digits()
        )
    };
    let way = |branch: &Branch| {
        let forced: Vec<String> = branch
            .iter()
            .skip(1)
            .filter(|node| matches!(node.claim, Claim::On(_)))
            .map(claim)
            .collect();
        let outcome = clash(branch).map(|both| {
            format!(
                "{} must both be {} and not be, which is impossible",
                and(both.cells()),
                both.digits()
            )
        });
        let follows: Vec<String> = forced.into_iter().chain(outcome).collect();
        let assumed = branch.first().map(claim).unwrap_or_default();
        if follows.is_empty() {
            format!("It may be that {assumed}.")
        } else {
            format!("If {assumed}, then {}.", and(follows))
        }
    };
    let ending = if clash(first).or(clash(second)).is_some() { "So" } else { "Either way," };
    scene.text = format!(
        "{opening} {} {} {ending} {}.",
        way(first),
        way(second),
        cannot_be(&step.removed())
    );
    for node in first.iter().filter(|node| node.claim != Claim::Contradiction) {
        let (to, is_on) = (node.claim.candidates(), matches!(node.claim, Claim::On(_)));
        scene.mark(to, if is_on { Part::On } else { Part::Off });
        if let Some(parent) = node.from.iter().max().and_then(|&parent| first.get(parent)) {
            let from = parent.claim.candidates().sorted();
            scene.links.push(Link { from, to: to.sorted(), strong: is_on });
        }
    }
    scene.mark(all_on(second), Part::Off);
}
