use super::cover::Cover;
use super::words::{and, houses, number, one_is, or};
use super::{Part, Scene};
use crate::grid::{Candidates, Cell, CellSet, DigitSet};
use crate::proof::{Technique, Truth};

pub(super) fn tell(
    cover: &Cover<'_>,
    deadly: &Truth,
    pairs: &[(Cell, DigitSet)],
    scene: &mut Scene,
) {
    let open = *cover.position.board.candidates();
    let (cells, guardians): (CellSet, _) =
        (pairs.iter().map(|&(cell, _)| cell).collect(), deadly.span(cover.layout) & open);
    let digits: DigitSet = pairs.iter().map(|&(_, pair)| pair).collect();
    let technique = cover.step.technique;
    if technique == Technique::Bug {
        scene.look_at(guardians.cells(), "the few cells with more than two candidates");
    } else {
        scene.look_at(cells, format_args!("the digits {} in {}", and(digits), and(cells)));
        scene.cells |= cells;
        scene.mark(Candidates::of(cells, digits) & open, Part::Base);
    }
    scene.mark(guardians, Part::Fin);

    let danger = match technique {
        Technique::Bug => format!(
            "Without the extra candidates in {}, {} cells would have two candidates each, with every digit twice in \
            each house. Such a grid has no solution or two",
            and(guardians.cells()),
            cells.len(),
        ),
        Technique::AvoidableRectangle => format!(
            "None of {} is a given, so if they all ended up as {}, the two digits could be swapped to give a second solution",
            and(cells),
            or(digits),
        ),
        _ => format!(
            "If {} were all {}, the two digits could be swapped to give a second solution",
            and(cells),
            or(digits)
        ),
    };
    let (variety, consequence) = consequence(cover, guardians);
    if matches!(technique, Technique::UniqueRectangle | Technique::UniqueLoop | Technique::Bug) {
        scene.title = format!("{} (type {variety})", technique.name());
    }
    scene.text = format!(
        "{danger}. The puzzle has only one, so {}. {consequence}Therefore {}.",
        one_is(&guardians),
        cover.conclusion()
    );
}

/// The variety's number, and how the guardians lead to the removals.
fn consequence(cover: &Cover<'_>, guardians: Candidates) -> (u8, String) {
    let (bases, covers, guarded) = (&cover.bases, &cover.covers, guardians.cells());
    let (lines, digit) = (houses(bases.houses.clone()), bases.digits);
    if !bases.cells.is_empty() {
        let (count, house) = (number(covers.digits.len()), houses(covers.houses.clone()));
        (
            3,
            format!(
                "With {}, that makes {count} cells of {house} that use up {}. ",
                and(bases.cells),
                and(covers.digits)
            ),
        )
    } else if bases.houses.is_empty() {
        if guarded.len() == 1 {
            (1, String::new())
        } else {
            (2, "A cell that sees all of those cannot have that digit. ".to_owned())
        }
    } else if cover.step.technique == Technique::HiddenRectangle {
        let corner = and(cover.step.removed().cells());
        let removed = cover.step.removed().digits();
        (
            0,
            format!(
                "In {lines}, {digit} can go only in these cells. If {corner} were {removed}, {} would both be {digit}, which completes the pattern. ",
                and(covers.cells)
            ),
        )
    } else if bases.houses.len() == 1 {
        (
            4,
            format!(
                "In {lines}, {digit} can go only in {}. One of the two takes it, and the other must take the extra digit. ",
                or(guarded)
            ),
        )
    } else {
        (
            6,
            format!(
                "In {lines}, {digit} can go only in these cells. If one of {} were {digit}, both would be, which completes the pattern. ",
                and(guarded)
            ),
        )
    }
}
