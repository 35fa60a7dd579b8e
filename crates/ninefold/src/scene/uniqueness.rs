//! Patterns that would give a second solution, and the ways in which they are avoided.

use super::cover::Cover;
use super::words::{and, houses, number, one_is, or, seeing};
use super::{Part, Scene};
use crate::grid::{Candidates, Cell, CellSet, DigitSet, HouseSet};
use crate::proof::{Technique, Truth};

pub(super) fn tell(
    cover: &Cover<'_>,
    deadly: &Truth,
    pairs: &[(Cell, DigitSet)],
    scene: &mut Scene,
) {
    let open = *cover.position.board.candidates();
    let (cells, extras): (CellSet, _) =
        (pairs.iter().map(|&(cell, _)| cell).collect(), deadly.span(cover.layout) & open);
    let digits: DigitSet = pairs.iter().map(|&(_, pair)| pair).collect();
    let (technique, guarded) = (cover.step.technique, extras.cells());
    if technique == Technique::Bug {
        scene.look_at(guarded, "the few cells with more than two candidates");
        scene.cells = guarded;
    } else {
        scene.look_at(cells, format_args!("the digits {} in {}", and(digits), and(cells)));
        scene.cells = cells;
        scene.mark(Candidates::of(cells, digits) & open, Part::Base);
    }
    scene.mark(extras, Part::Fin);

    let danger = if technique == Technique::Bug {
        format!(
            "Every empty cell but {} has just two candidates. Without the extra {}, all would, and \
            each digit would have two places in every house that lacks it. Such a grid has no \
            solution or several. The puzzle has just one",
            and(guarded),
            and(extras.sorted().iter().map(|it| format!("{} in {}", it.digit, it.cell))),
        )
    } else {
        let shape = if cells.len() == 4 { "rectangle" } else { "loop" };
        let seen = match technique {
            Technique::AvoidableRectangle => {
                let filled = cells - cover.position.empty_cells();
                format!("no corner is a given, though you have filled {}", and(filled))
            }
            _ => format!("only {} can be other than {}", and(guarded), or(digits)),
        };
        format!(
            "In the {shape} {}, {seen}. If all {} ended up as {}, those digits could be swapped to \
            give a second solution. The puzzle has only one",
            and(cells),
            number(cells.len()),
            or(digits)
        )
    };
    let (variety, consequence) = consequence(cover, extras, cells, digits);
    if technique != Technique::HiddenRectangle {
        scene.title = format!("{} (type {variety})", technique.name());
    }
    scene.text = format!("{danger}{consequence}");
}

/// The type's number, and how the extra candidates lead to the removals.
fn consequence(
    cover: &Cover<'_>,
    extras: Candidates,
    cells: CellSet,
    digits: DigitSet,
) -> (u8, String) {
    let Cover { bases, covers, step, layout, .. } = cover;
    let (guarded, removed, conclusion) = (extras.cells(), step.removed(), cover.conclusion());
    let (lines, digit, escape) = (houses(bases.houses.clone()), bases.digits, one_is(&extras));
    if !bases.cells.is_empty() {
        let text = format!(
            ", so {escape}. With {}, that makes {} cells of {} that use up {}. So {conclusion}.",
            and(bases.cells),
            number(covers.digits.len()),
            houses(covers.houses.clone()),
            and(covers.digits)
        );
        (3, text)
    } else if bases.houses.is_empty() && guarded.len() == 1 {
        (1, format!(", so {escape}. Therefore {conclusion}."))
    } else if bases.houses.is_empty() {
        let is_side = layout.common_houses(guarded).intersects(HouseSet::LINES);
        let variety = if step.technique == Technique::UniqueRectangle && !is_side { 5 } else { 2 };
        let them = if guarded.len() == 2 { "both" } else { "them all" };
        (variety, format!(", so {escape}. {}", seeing(&removed, them)))
    } else if bases.houses.len() == 1 {
        let text = format!(
            ", so {} takes an extra candidate. The other is {digit}, which has no place in {lines} \
            but those two. So {conclusion}.",
            or(guarded)
        );
        (4, text)
    } else {
        // Type 6 and the hidden rectangle differ only in the corner that sets the swap off.
        let (diagonal, rest) = match step.technique {
            Technique::HiddenRectangle => {
                (and(covers.cells) + " would both be", cells - covers.cells - removed.cells())
            }
            _ => ("both would be".to_owned(), cells - guarded),
        };
        let text = format!(
            ". In {lines}, {digit} can go only in the corners. If {} were {}, {diagonal} {digit}, \
            and {} would be {}, which allows the swap. So {conclusion}.",
            or(removed.cells()),
            removed.digits(),
            and(rest),
            digits - digit
        );
        (6, text)
    }
}
