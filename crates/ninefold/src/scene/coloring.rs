//! Colouring and the remote pair. The colours named are those in which the parts are drawn.

use super::chains::arrow;
use super::words::{and, cannot_be, capital, or, seeing};
use super::{Part, Scene, StepContext, cases};
use crate::grid::{Candidates, Cell, CellSet, Digit, Layout};
use crate::logic::finders::coloring::{Argument, Coloring, coloring_of};
use crate::proof::{Claim, Graph, Technique};

pub(super) fn tell(context: StepContext<'_>, graph: &Graph, scene: &mut Scene) {
    let told = match context.step.technique {
        Technique::RemotePair => remote_pair(context, graph, scene),
        _ => coloring(context, scene),
    };
    // A step taken since it was found may have broken its web, though not its proof.
    if told.is_none() {
        cases::tell(context, graph, scene);
    }
}

fn coloring(StepContext { step, position }: StepContext<'_>, scene: &mut Scene) -> Option<()> {
    let (layout, removed) = (position.layout(), step.removed());
    let (Coloring { argument, colors, .. }, digit) = coloring_of(step, layout, &position.board)?;
    let places = position.board.places(digit);

    // The first colour is the one that sees another. Once it is all removed, it is drawn so.
    let first = if colors[0].is_subset(removed[digit]) { "red" } else { "yellow" };
    let names = [first, "green", "blue", "purple"];
    for (cells, part) in colors.into_iter().zip([Part::Off, Part::On, Part::Base, Part::Fin]) {
        scene.mark(Candidates::of(cells, digit), part);
    }
    for web in colors.chunks(2) {
        draw_pairs(layout, places, web[0] | web[1], digit, scene);
    }
    let all: CellSet = colors.into_iter().collect();
    scene.look_at(all, format_args!("the houses with just two places for {digit}"));

    let painted = |at: usize| format!("{} {}", and(colors[at]), names[at]);
    let sight = |from: usize, to: usize| {
        let others = |cell| layout.peers(cell) & colors[to];
        let (cell, other) = colors[from].iter().find_map(|it| Some((it, others(it).first()?)))?;
        Some(format!("{} {cell} sees {} {other}", names[from], names[to]))
    };
    let is_false = match first {
        "red" => format!("so red is false: none of its cells is {digit}."),
        _ => format!("so {first} is false: {}.", cannot_be(&removed)),
    };
    let (title, reason) = match argument {
        Argument::Trap => ("Colouring (trap)", seeing(&removed, "both colours")),
        Argument::Wrap => ("Colouring (wrap)", format!("But {}, {is_false}", sight(0, 0)?)),
        Argument::Bridge => (
            "Multi-colouring (trap)",
            format!(
                "Since {}, green or purple is true. {}",
                sight(0, 2)?,
                seeing(&removed, "both of those")
            ),
        ),
        Argument::SeesBoth => (
            "Multi-colouring (wrap)",
            format!("But {} and {}, {is_false}", sight(0, 2)?, sight(0, 3)?),
        ),
    };
    let (second_web, each) = match colors[2].is_empty() {
        true => (String::new(), "one colour"),
        false => {
            (format!(" A second web has {}; {}.", painted(2), painted(3)), "in each, one colour")
        }
    };
    scene.title = title.to_owned();
    scene.text = format!(
        "Wherever a house has just two places for {digit}, give them opposite colours: {}; {}.\
        {second_web} {} is all true, and the other all false. {reason}",
        painted(1),
        painted(0),
        capital(each),
    );
    Some(())
}

/// Draws enough of a web's pairs to join all its cells.
fn draw_pairs(layout: &Layout, places: CellSet, web: CellSet, digit: Digit, scene: &mut Scene) {
    let (mut reached, mut pending) = (CellSet::EMPTY, Vec::from_iter(web.first()));
    while let Some(cell) = pending.pop() {
        reached |= cell;
        for house in layout.houses_of(cell) {
            let other = ((places & layout.cells_of(house)) - cell).single();
            if let Some(other) = other.filter(|&other| !reached.contains(other)) {
                let [from, to] = [cell, other].map(|end| Candidates::of(end, digit));
                scene.links.push(arrow(&from, &to, true));
                reached |= other;
                pending.push(other);
            }
        }
    }
}

fn remote_pair(
    StepContext { step, position }: StepContext<'_>,
    graph: &Graph,
    scene: &mut Scene,
) -> Option<()> {
    let ons = graph.branches.first()?.iter().filter(|node| matches!(node.claim, Claim::On(_)));
    let ons = Vec::from_iter(ons.map(|node| node.claim.candidates()));
    let path: Vec<Cell> = ons.iter().filter_map(|on| on.cells().first()).collect();
    let [start, .., end] = path[..] else { return None };
    let (cells, pair): (CellSet, _) = (path.iter().copied().collect(), position.candidates(start));
    scene.look_at(cells, format_args!("the cells that can be only {}", or(pair)));
    scene.mark(Candidates::of(cells, pair), Part::Off);
    ons.iter().for_each(|&on| scene.mark(on, Part::On));
    for step in ons.windows(2) {
        let seen = Candidates::of(step[1].cells(), step[0].digits());
        scene.links.extend([arrow(&step[0], &seen, false), arrow(&seen, &step[1], true)]);
    }
    scene.text = format!(
        "{} can each be only {}, and each sees the next, so the two digits take turns along them. \
        The ends {start} and {end} therefore differ, and a cell that sees both loses both digits. \
        So {}.",
        and(&path),
        or(pair),
        cannot_be(&step.removed())
    );
    Some(())
}
