//! Almost locked sets, in a row or around a stem.

use super::chains::{Chain, StrongLink};
use super::words::{and, cannot_be, capital, number, or, seeing};
use super::{Part, Scene, StepContext, eureka};
use crate::grid::{Candidates, CellSet, Position};
use crate::proof::Graph;
use crate::words::ordinal;

/// "r1c1 and r1c2 with 1, 2 and 3".
fn set(link: &StrongLink, position: &Position) -> String {
    format!("{} with {}", and(link.cells), and(position.board.options_in(link.cells)))
}

/// The text of an ALS-XZ, ALS-XY-wing or ALS chain.
pub(super) fn tell_chain(chain: &Chain<'_>, scene: &mut Scene) -> String {
    let Chain { links, position, removed, .. } = chain;
    let (count, all): (_, CellSet) = (links.len(), links.iter().map(|link| link.cells).collect());
    scene.cells |= all;
    scene.look_at(all, format_args!("the almost locked sets among {}", and(all)));

    let opening = capital(&format!(
        "{} almost locked sets each have one digit to spare: {}.",
        number(count),
        Vec::from_iter(links.iter().map(|link| set(link, position))).join("; ")
    ));
    let ties = &links[..count - usize::from(!chain.is_loop)];
    let ties = and(ties.iter().map(|link| link.on.digits()));
    let argument = match (count, chain.digit()) {
        _ if chain.is_loop => format!(
            "{} restricted common digits, {ties}, each of which only one of its two sets can hold. \
            No set can go without two digits, so each takes one of those, and holds all its other \
            digits too. So {}.",
            if count == 2 { "They have two" } else { "They are tied in a ring by" },
            cannot_be(removed)
        ),
        (2, Some(digit)) => format!(
            "Their restricted common digit is {ties}: its places in both see each other. So one \
            set goes without it, and must hold all its other digits, the common {digit} among \
            them. {}",
            seeing(removed, &format!("every {digit} in both sets"))
        ),
        (_, digit) => {
            let holds = |(place, link): (usize, &StrongLink)| {
                format!(", so the {} holds {}", ordinal(place), link.on.digits())
            };
            let ending = match digit {
                Some(it) => seeing(removed, &format!("every {it} in the first set and the last")),
                None => chain.ending(""),
            };
            format!(
                "Each is tied to the next by a restricted common digit, which only one of the two \
                can hold: {ties}. If the first set lacks {}, it holds {}{}. {ending}",
                chain.start.digits(),
                links[0].on.digits(),
                (2..).zip(&links[1..]).map(holds).collect::<String>(),
            )
        }
    };
    format!("{opening} {argument}")
}

pub(super) fn tell_blossom(
    StepContext { step, position }: StepContext<'_>,
    graph: &Graph,
    scene: &mut Scene,
) {
    let (mut stem, mut petals, mut lines) = (Candidates::EMPTY, Vec::new(), Vec::new());
    for branch in &graph.branches {
        let [root, off, on] = &branch[..] else { continue };
        let (root, petal) = (root.claim.candidates(), StrongLink::new(off, on));
        petal.draw(Some(&root), position, scene);
        scene.cells |= petal.cells;
        stem |= root;
        petals.push(format!("for {}, {}", root.digits(), set(&petal, position)));
        lines.push(eureka::chain(branch, position));
    }
    let (removed, cell) = (step.removed(), and(stem.cells()));
    scene.mark(stem, Part::Fin);
    scene.look_at(stem.cells(), format_args!("{cell} and the almost locked sets that it sees"));
    scene.text = format!(
        "The stem {cell} is {}. Each of those has a petal, an almost locked set whose places for \
        it all see the stem: {}. Whichever digit the stem takes, that petal goes without it, and \
        must hold all its other digits, {digit} among them. {}",
        or(stem.digits()),
        petals.join("; "),
        seeing(&removed, &format!("every {} in the petals", removed.digits())),
        digit = removed.digits(),
    );
    let effect = eureka::removals(&removed, position.layout().size());
    scene.notation = Some(format!("{} => {effect}", lines.join(" || ")));
}
