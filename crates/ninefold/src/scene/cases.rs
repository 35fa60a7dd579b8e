//! Arguments by cases: the forcing family.

use super::chains::{is_not, removals, term};
use super::words::{and, cannot_be, capital, counted, one_is, or};
use super::{Detail, Link, Part, Scene, StepContext, enumeration, premises};
use crate::grid::{Candidates, Position};
use crate::proof::{Branch, Claim, Graph, Node, Premise, Proof, Reason, Set, Step, Truth};

/// A proof with more forced digits than this, or with chains inside it, is told in outline.
const LONGEST_TOLD: usize = 14;

fn claim(node: &Node) -> String {
    match &node.claim {
        Claim::On(group) => one_is(group),
        Claim::Off(group) if group.len() > 1 && matches!(node.reason, Reason::Unsupported(_)) => {
            cannot_be(group)
        }
        Claim::Off(group) => is_not(group),
        Claim::Contradiction => "that is impossible".to_owned(),
    }
}

/// What is both on and off in a branch that ends in a contradiction.
fn clash(branch: &Branch) -> Option<Candidates> {
    let last = branch.last().filter(|node| node.reason == Reason::Clash)?;
    Some(branch.get(*last.from.first()?)?.claim.candidates())
}

/// The premise that a branch ends by breaking.
fn broken(branch: &Branch) -> Option<&Premise> {
    let last = branch.last().filter(|_| is_refuted(branch))?;
    if let Reason::Unsupported(premise) = &last.reason { Some(premise) } else { None }
}

fn is_refuted(branch: &Branch) -> bool {
    branch.last().is_some_and(|node| node.claim == Claim::Contradiction)
}

/// The nodes that are put into words. What one premise rules out in one go is told as one.
fn told_nodes(branch: &Branch) -> Vec<Node> {
    let mut told: Vec<Node> = Vec::new();
    for node in branch.iter().filter(|node| is_told(node)) {
        match (told.last_mut(), node.claim) {
            (Some(Node { claim: Claim::Off(all), reason, from }), Claim::Off(off))
                if *reason == node.reason && matches!(reason, Reason::Unsupported(_)) =>
            {
                *all |= off;
                from.extend(&node.from);
            }
            _ => told.push(node.clone()),
        }
    }
    told
}

fn conclusion(step: &Step) -> String {
    step.place.first().map_or_else(|| cannot_be(&step.removed()), |&placed| one_is(&placed.into()))
}

fn draw(branch: &Branch, scene: &mut Scene) {
    for node in branch {
        let is_on = matches!(node.claim, Claim::On(_));
        scene.mark(node.claim.candidates(), if is_on { Part::On } else { Part::Off });
        // One arrow for each node, from its latest cause, keeps the picture readable.
        if let Some(parent) = node
            .from
            .iter()
            .max()
            .and_then(|&parent| branch.get(parent))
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
    let nodes = || told.iter().flat_map(|branch| branch.iter());
    let is_outline = nodes().any(|node| nested(node).is_some())
        || told.iter().map(|branch| told_nodes(branch).len()).sum::<usize>() > LONGEST_TOLD;
    let cases: Vec<String> = told
        .iter()
        .map(
            |branch| {
                if is_outline { outline(branch, position) } else { in_words(branch, position) }
            },
        )
        .collect();
    let ending = if told.len() > 1 { "In every case that is possible," } else { "So" };
    let ending = if told.len() > 1 && !told.iter().any(|branch| is_refuted(branch)) {
        "In every case,"
    } else {
        ending
    };
    scene.text = format!("{opening}{} {ending} {}.", cases.join(" "), conclusion(step));

    if is_outline {
        details(graph, position, 0, &mut scene.details);
    }
    told.iter().for_each(|branch| draw(branch, scene));
    if is_outline && scene.links.len() > 2 * LONGEST_TOLD {
        scene.links.clear();
    }
    let is_line = |branch: &&Branch| {
        let follows = |(index, node): (usize, &Node)| {
            node.from == [index - 1] && !matches!(node.reason, Reason::Unsupported(_))
        };
        branch.iter().enumerate().skip(1).all(follows)
    };
    if told.iter().all(is_line) {
        let size = position.layout().size();
        let lines: Vec<String> = told.iter().map(|branch| eureka(branch, size)).collect();
        let effect =
            step.place.first().map_or_else(|| removals(&step.removed(), size), ToString::to_string);
        scene.notation = Some(format!("{} => {effect}", lines.join(" || ")));
    }
}

/// A refuted assumption needs no word on the other case.
fn told_branches(graph: &Graph) -> impl Iterator<Item = &Branch> {
    let is_refutation = graph.among.is_none() && graph.branches.iter().any(is_refuted);
    graph.branches.iter().filter(move |branch| !is_refutation || branch.len() > 1)
}

fn eureka(branch: &Branch, size: usize) -> String {
    let linked = |(index, node): (usize, &Node)| {
        let link = if index == 0 {
            ""
        } else if matches!(node.claim, Claim::On(_)) {
            " = "
        } else {
            " - "
        };
        format!("{link}{}", term(&node.claim.candidates(), size))
    };
    branch.iter().enumerate().map(linked).collect()
}

fn nested(node: &Node) -> Option<&Graph> {
    let Reason::Step(step) = &node.reason else { return None };
    if let Proof::Graph(graph) = &step.proof { Some(graph) } else { None }
}

/// That a digit leaves the cells that it sees goes without saying.
fn is_told(node: &Node) -> bool {
    matches!(node.reason, Reason::Left(_) | Reason::Step(_) | Reason::Unsupported(_))
        && node.claim != Claim::Contradiction
}

/// What a premise's node rests on that goes without saying elsewhere, ready to be followed by more.
fn unsaid(node: &Node, branch: &Branch) -> String {
    let parents = node.from.iter().filter_map(|&parent| branch.get(parent));
    let seen = parents.filter(|parent| parent.reason == Reason::Sees);
    match seen.fold(Candidates::EMPTY, |all, parent| all | parent.claim.candidates()) {
        off if off.is_empty() => String::new(),
        off => format!("now {}; ", cannot_be(&off)),
    }
}

fn reason(node: &Node, branch: &Branch, position: &Position) -> String {
    match &node.reason {
        Reason::Left(Truth::Set(Set::House { house, .. })) => format!("the last place in {house}"),
        Reason::Left(Truth::Locked { cells, .. }) if cells.len() > 1 => {
            let digits = and(position.board.options_in(*cells));
            format!("{} lose one of {digits}, and so need all the others", and(*cells))
        }
        Reason::Unsupported(premise) => {
            unsaid(node, branch) + &premises::statement(premise, position.layout())
        }
        Reason::Step(step) => match &step.proof {
            Proof::Cover { bases, covers } => {
                let sets = bases
                    .iter()
                    .filter_map(|base| if let Truth::Set(set) = base { Some(set) } else { None })
                    .chain(covers);
                let mut names: Vec<String> = sets
                    .filter_map(|set| {
                        if let Set::House { house, .. } = set {
                            Some(house.to_string())
                        } else {
                            None
                        }
                    })
                    .collect();
                names.dedup();
                format!(
                    "{} in {}",
                    step.technique.name().to_ascii_lowercase().replace("x-w", "X-w"),
                    and(names)
                )
            }
            _ => "by the chain below".to_owned(),
        },
        _ => "its last candidate".to_owned(),
    }
}

/// How a branch ends, if not with a digit that it has just forced.
fn ending(branch: &Branch, position: &Position) -> Option<String> {
    if let Some(premise) = broken(branch) {
        let statement = premises::statement(premise, position.layout());
        let unsaid = unsaid(branch.last()?, branch);
        return Some(format!("{unsaid}but {statement}, which can no longer be done"));
    }
    if let Some(both) = clash(branch) {
        let off = branch.iter().find(|node| node.claim == Claim::Off(both))?;
        let rival = off
            .from
            .first()
            .and_then(|&parent| branch.get(parent))
            .filter(|_| off.reason == Reason::Sees);
        return Some(match rival {
            Some(rival) => format!(
                "but {} and {} cannot both hold",
                one_is(&both).replace(" is ", "="),
                claim(rival).replace(" is ", "=")
            ),
            None => format!("but it cannot both be {} and not be", both.digits()),
        });
    }
    branch
        .last()
        .filter(|node| node.reason == Reason::Sees)
        .map(|node| format!("so {}", claim(node)))
}

fn in_words(branch: &Branch, position: &Position) -> String {
    let assumed = branch.first().map(claim).unwrap_or_default();
    let forced = told_nodes(branch).into_iter();
    let forced =
        forced.map(|node| format!("{} ({})", claim(&node), reason(&node, branch, position)));
    let forced = forced.collect::<Vec<_>>().join(", then ");
    match (forced.is_empty(), ending(branch, position)) {
        (true, None) => format!("It may be that {assumed}."),
        (true, Some(ending)) => format!("If {assumed}, {}.", ending.trim_start_matches("so ")),
        (false, None) => format!("If {assumed}, then {forced}."),
        (false, Some(ending)) => format!("If {assumed}, then {forced}; {ending}."),
    }
}

fn outline(branch: &Branch, position: &Position) -> String {
    let (assumed, last) = (
        branch.first().map(claim).unwrap_or_default(),
        branch.last().map(claim).unwrap_or_default(),
    );
    let chains = branch.iter().filter(|node| nested(node).is_some()).count();
    let within = match chains {
        0 => String::new(),
        1 => ", one of them by a proof of its own,".to_owned(),
        _ => format!(", {chains} of them by proofs of their own,"),
    };
    let outcome = clash(branch).map_or(last, |both| {
        format!("{} must both be {} and not be", and(both.cells()), both.digits())
    });
    let outcome = broken(branch).map_or(outcome, |premise| {
        format!("no digits are left for {}", premises::name(premise, position.layout()))
    });
    match told_nodes(branch).len() {
        0 if branch.len() == 1 => format!("It may be that {assumed}."),
        0 => format!("If {assumed}, {outcome}."),
        count => {
            format!("If {assumed}, then after {}{within} {outcome}.", counted(count, "deduction"))
        }
    }
}

fn details(graph: &Graph, position: &Position, depth: usize, lines: &mut Vec<Detail>) {
    for branch in told_branches(graph) {
        lines.extend(
            branch.first().map(|node| Detail { depth, text: format!("Suppose {}.", claim(node)) }),
        );
        for node in &told_nodes(branch) {
            lines.push(Detail {
                depth: depth + 1,
                text: format!("Then {} ({}).", claim(node), reason(node, branch, position)),
            });
            nested(node).inspect(|inner| details(inner, position, depth + 2, lines));
        }
        lines.extend(
            ending(branch, position)
                .map(|ending| Detail { depth: depth + 1, text: capital(&ending) + "." }),
        );
    }
}
