//! Alternating chains, in words and in Eureka notation.

use super::words::{and, cannot_be, number, one_is, or};
use super::{Link, Part, Scene, StepContext, premises};
use crate::grid::{Candidates, CellSet, Position};
use crate::proof::{Claim, Family, Graph, Node, Reason, Set, Truth};

/// The chain itself: the first branch, less what it adds about almost locked sets or constraints.
fn spine(graph: &Graph) -> &[Node] {
    let Some(branch) = graph.branches.first() else { return &[] };
    let alternates =
        |&(index, node): &(usize, &Node)| matches!(node.claim, Claim::On(_)) == (index % 2 == 1);
    &branch[..branch.iter().enumerate().take_while(alternates).count() / 2 * 2]
}

pub(super) fn tell(
    StepContext { step, position }: StepContext<'_>,
    graph: &Graph,
    scene: &mut Scene,
) {
    let (nodes, layout) = (spine(graph), position.layout());
    let (Some(first), Some(last)) = (
        nodes.first().map(|node| node.claim.candidates()),
        nodes.last().map(|node| node.claim.candidates()),
    ) else {
        return;
    };
    let second = graph.branches.get(1).and_then(|backwards| backwards.get(1));
    let is_loop = second.is_some_and(|node| node.reason == Reason::Sees);
    let through = |node: &Node| match &node.reason {
        Reason::Unsupported(premise) => format!(" ({})", premises::statement(premise, layout)),
        _ => String::new(),
    };
    if step.technique.family() == Family::OneDigit {
        let places = Candidates::of(layout.cells(), first.digits()) & *position.board.candidates();
        scene.look_at(places.cells(), format_args!("the places for {}", first.digits()));
    } else {
        scene.look_at(
            first.cells() | last.cells(),
            format_args!("what follows if {}", is_not(&first)),
        );
    }
    let mut text = String::new();
    for (index, pair) in nodes.chunks_exact(2).enumerate() {
        let (off, on) = (pair[0].claim.candidates(), pair[1].claim.candidates());
        let opening = if index == 0 {
            format!("If {}, then", is_not(&off))
        } else {
            format!(
                "That rules {} out of {}{}, so",
                off.digits(),
                and(off.cells()),
                through(&pair[0])
            )
        };
        text +=
            &format!("{opening} {} ({}). ", one_is(&on), because(&pair[1], &off, position, scene));
        scene.mark(off, Part::Off);
        scene.mark(on, Part::On);
    }
    for (index, pair) in nodes.windows(2).enumerate() {
        scene.links.push(Link {
            from: pair[0].claim.candidates().sorted(),
            to: pair[1].claim.candidates().sorted(),
            strong: index % 2 == 0,
        });
    }

    let ends = graph.branches.iter().zip([nodes.len(), 1]).flat_map(|(it, at)| it.iter().skip(at));
    let mut reasons: Vec<String> = ends.map(through).collect();
    reasons.dedup();
    let conclusion = cannot_be(&step.removed()) + &reasons.concat().replace(") (", "; ");
    scene.text = text
        + &if is_loop {
            scene.links.push(Link { from: last.sorted(), to: first.sorted(), strong: false });
            scene.title += " (loop)";
            let sets = if graph.branches[0].len() > nodes.len() {
                ", and each set keeps all its other digits"
            } else {
                ""
            };
            format!(
                "That in turn means that {}, so the chain is a loop, which holds either this way or with every link the \
            other way round. Wherever two neighbours in it see each other, one of them is true{sets}. So {conclusion}.",
                is_not(&first),
            )
        } else if first == last {
            format!("So {} either way, and {conclusion}.", one_is(&first))
        } else {
            format!(
                "So either {}, or {}. In both cases, {conclusion}.",
                one_is(&first),
                one_is(&last)
            )
        };
    let size = position.layout().size();
    scene.notation = Some(format!(
        "{}{} => {}",
        eureka(nodes, size),
        if is_loop { " - loop" } else { "" },
        removals(&step.removed(), size)
    ));
}

/// "r1c2 is not 4", "none of r1c2 and r1c3 is 4".
pub(super) fn is_not(group: &Candidates) -> String {
    match group.cells().pair() {
        _ if group.cells().len() == 1 => {
            format!("{} is not {}", and(group.cells()), or(group.digits()))
        }
        Some([a, b]) => format!("neither {a} nor {b} is {}", or(group.digits())),
        None => format!("none of {} is {}", and(group.cells()), or(group.digits())),
    }
}

fn because(node: &Node, off: &Candidates, position: &Position, scene: &mut Scene) -> String {
    match &node.reason {
        Reason::Left(Truth::Set(Set::House { house, digit })) => {
            format!("{house} has no other place for {digit}")
        }
        Reason::Left(Truth::Locked { cells, .. }) if cells.len() > 1 => {
            let digits = position.board.options_in(*cells);
            scene.cells |= *cells;
            scene.mark(Candidates::of(*cells, digits) & *position.board.candidates(), Part::Base);
            format!(
                "the {} cells {} are left with just {}",
                number(cells.len()),
                and(*cells),
                and(digits - off.digits())
            )
        }
        _ => "its only other candidate".to_owned(),
    }
}

/// Cells in the short form `r1c23`. They are listed where they share no line, and on a grid where
/// `r1c12` is one cell.
fn compact(cells: CellSet, size: usize) -> String {
    if size > 9 {
        return Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(",");
    }
    let digits = |numbers: Vec<usize>| {
        numbers.into_iter().map(|number| number.to_string()).collect::<String>()
    };
    let cells: Vec<_> = cells.iter().collect();
    if cells.len() > 1 && cells.iter().all(|cell| cell.col() == cells[0].col()) {
        return format!(
            "r{}c{}",
            digits(cells.iter().map(|cell| cell.row()).collect()),
            cells[0].col()
        );
    }
    let rows = cells.chunk_by(|a, b| a.row() == b.row());
    rows.map(|row| {
        format!("r{}c{}", row[0].row(), digits(row.iter().map(|cell| cell.col()).collect()))
    })
    .collect::<Vec<_>>()
    .join(",")
}

pub(super) fn term(group: &Candidates, size: usize) -> String {
    format!("({}){}", group.digits(), compact(group.cells(), size))
}

fn eureka(nodes: &[Node], size: usize) -> String {
    let link = |pair: &[Node]| {
        let (off, on) = (pair[0].claim.candidates(), pair[1].claim.candidates());
        let within = |cells| format!("({}={}){}", off.digits(), on.digits(), compact(cells, size));
        match pair[1].reason {
            Reason::Left(Truth::Locked { cells, .. }) => within(cells),
            Reason::Left(Truth::Set(Set::Cell { cell })) => within(cell.into()),
            _ => format!("{} = {}", term(&off, size), term(&on, size)),
        }
    };
    nodes.chunks_exact(2).map(link).collect::<Vec<_>>().join(" - ")
}

pub(super) fn removals(removed: &Candidates, size: usize) -> String {
    removed
        .digits()
        .iter()
        .map(|digit| format!("{}<>{digit}", compact(removed[digit], size)))
        .collect::<Vec<_>>()
        .join(", ")
}
