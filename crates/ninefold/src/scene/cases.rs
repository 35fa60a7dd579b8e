//! Arguments by cases: the forcing family, and what follows from a tridagon.

use super::argument::{Argument, Point, PointKind, is_refuted, told_branches};
use super::eureka::{self, removals};
use super::words::{capital, counted, one_is, or};
use super::{Link, Part, Scene, StepContext, enumeration};
use crate::grid::Candidates;
use crate::proof::{Branch, Claim, Graph, Node, Reason, Set, Truth};

/// With more lines than this, a proof is neither told nor drawn whole.
pub(super) const MOST_LINES_TOLD: usize = 18;

pub(super) fn tell(
    StepContext { step, position }: StepContext<'_>,
    graph: &Graph,
    scene: &mut Scene,
) {
    let told: Vec<&Branch> = told_branches(graph).collect();
    let assumed = told
        .iter()
        .filter_map(|branch| branch.first())
        .fold(Candidates::EMPTY, |all, node| all | node.claim.candidates());
    scene.look_at(assumed.cells(), format_args!("what follows if {}", one_is(&assumed)));
    let opening = match &graph.among {
        Some(truth @ Truth::Impossible { cells, digits }) => {
            enumeration::tridagon(
                *cells,
                *digits,
                truth.span(position.layout()) & *position.board.candidates(),
                scene,
            ) + " "
        }
        Some(Truth::Set(Set::House { house, digit })) => {
            format!("In {house}, {digit} must go in {}. ", or(assumed.cells()))
        }
        Some(_) => format!("{}. ", capital(&one_is(&assumed))),
        None => String::new(),
    };
    let argument = Argument::of(step, graph, position);
    let Some((conclusion, points)) = argument.points.split_last() else { return };
    let is_in_words = points.len() < MOST_LINES_TOLD
        && told.iter().copied().flatten().all(is_plain)
        && points.iter().enumerate().all(follows_the_last);
    let cases = points.chunk_by(|_, next| next.depth > 0 || next.kind != PointKind::Supposition);
    let cases: Vec<String> = cases.map(if is_in_words { in_words } else { outline }).collect();
    let ending = match told.len() {
        1 => "So",
        _ if told.iter().any(|branch| is_refuted(branch)) => "In every case that is possible,",
        _ => "In every case,",
    };
    scene.text = format!("{opening}{} {ending} {}.", cases.join(" "), conclusion.says);

    if !is_in_words {
        scene.lines = argument.into_lines();
    }
    let drawn = if scene.is_long() { 1 } else { usize::MAX };
    told.iter().for_each(|branch| draw(&branch[..drawn.min(branch.len())], scene));
    if scene.is_long() {
        scene.cells |= assumed.cells();
    }
    let is_line = |branch: &&Branch| {
        let follows = |(index, node): (usize, &Node)| node.from == [index - 1] && is_plain(node);
        branch.iter().enumerate().skip(1).all(follows)
    };
    if told.iter().all(is_line) {
        let size = position.layout().size();
        let lines: Vec<String> =
            told.iter().map(|branch| eureka::chain(branch, position)).collect();
        let effect =
            step.place.first().map_or_else(|| removals(&step.removed(), size), ToString::to_string);
        scene.notation = Some(format!("{} => {effect}", lines.join(" || ")));
    }
}

fn is_plain(node: &Node) -> bool {
    !matches!(node.reason, Reason::Step(_) | Reason::Unsupported(_))
}

/// Whether "then" gives its cause. A contradiction names its other half itself.
fn follows_the_last((index, point): (usize, &Point)) -> bool {
    let is_last = |&cited: &usize| cited + 1 == index;
    match point.kind {
        PointKind::Deduction => point.from.len() == 1 && is_last(&point.from[0]),
        PointKind::Contradiction => point.from.iter().any(is_last),
        PointKind::Supposition | PointKind::Conclusion => true,
    }
}

fn in_words(case: &[Point]) -> String {
    let tell = |point: &Point| match point.kind {
        PointKind::Supposition if case.len() == 1 => format!("It may be that {}", point.says),
        PointKind::Supposition => format!("If {}", point.says),
        PointKind::Contradiction => format!("; but then {}, which is impossible", point.says),
        _ => format!(", then {} ({})", point.says, point.because),
    };
    case.iter().map(tell).collect::<String>() + "."
}

fn outline(case: &[Point]) -> String {
    let own: Vec<&Point> = case.iter().filter(|point| point.depth == 0).collect();
    let [first, between @ .., last] = &own[..] else { return in_words(case) };
    let nested = match between.iter().filter(|point| !point.ends.is_empty()).count() {
        0 => String::new(),
        1 if between.len() == 1 => " with a proof of its own,".to_owned(),
        1 => ", one of them with a proof of its own,".to_owned(),
        count => format!(", {count} of them with proofs of their own,"),
    };
    let after = match between.len() {
        0 => String::new(),
        count => format!(" after {}{nested}", counted(count, "deduction")),
    };
    let verdict = if last.kind == PointKind::Contradiction { ", which is impossible" } else { "" };
    format!("If {}, then{after} {}{verdict}.", first.says, last.says)
}

fn draw(nodes: &[Node], scene: &mut Scene) {
    for node in nodes {
        let is_on = matches!(node.claim, Claim::On(_));
        scene.mark(node.claim.candidates(), if is_on { Part::On } else { Part::Off });
        // One arrow for each node, from its latest cause, keeps the picture readable.
        if let Some(parent) = node
            .from
            .iter()
            .max()
            .and_then(|&parent| nodes.get(parent))
            .filter(|_| node.claim != Claim::Contradiction)
        {
            scene.links.push(Link {
                from: parent.claim.candidates().sorted(),
                to: node.claim.candidates().sorted(),
                strong: is_on,
            });
        }
    }
}
