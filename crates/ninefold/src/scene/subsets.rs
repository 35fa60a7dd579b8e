//! Subsets, and the patterns that count cells against digits as they do.

use super::Scene;
use super::cover::Cover;
use super::words::{and, capital, houses, number, or};
use crate::grid::{Cell, CellSet, DigitSet, House};
use crate::proof::Set;

pub(super) fn tell(cover: &Cover<'_>, scene: &mut Scene) {
    let conclusion = cover.conclusion();
    if cover.bases.cells.is_empty() {
        let (house, digits, cells) =
            (houses(cover.bases.houses.clone()), cover.bases.digits, cover.covers.cells);
        scene.look_at(cover.base_area(), &house);
        scene.text = format!(
            "In {house}, the {count} digits {} can go only in the {count} cells {}. They fill those cells and leave \
            room for nothing else. So {conclusion}.",
            and(digits),
            and(cells),
            count = number(digits.len()),
        );
    } else {
        let (house, digits, cells) =
            (houses(cover.covers.houses.clone()), cover.covers.digits, cover.bases.cells);
        scene.look_at(cover.cover_area(), &house);
        scene.text = format!(
            "In {house}, the {count} cells {} can hold only the {count} digits {}. They use those digits up between \
            them. So {conclusion}.",
            and(cells),
            and(digits),
            count = number(cells.len()),
        );
    }
}

pub(super) fn tell_sue_de_coq(cover: &Cover<'_>, sets: &[Set], scene: &mut Scene) {
    let cells = cover.bases.cells;
    let side = |&house: &House| {
        let digits: DigitSet = cover
            .covers
            .digits
            .iter()
            .filter(|&digit| sets.contains(&Set::house(house, digit)))
            .collect();
        format!("{} in {house}", and(digits))
    };
    scene.look_at(cells, format_args!("where {} meet", houses(cover.covers.houses.clone())));
    scene.text = format!(
        "The {count} cells {} can be filled only from these: {}. Each can be used once, which makes {count} for \
        {count} cells, so all are used there. So {}.",
        and(cells),
        cover.covers.houses.iter().map(side).collect::<Vec<_>>().join("; "),
        cover.conclusion(),
        count = number(cells.len()),
    );
}

/// XY-, XYZ- and WXYZ-wings. `pivot` is the first of the cells.
pub(super) fn tell_wing(cover: &Cover<'_>, pivot: Cell, scene: &mut Scene) {
    let (cells, digit, holders) = (cover.bases.cells, cover.fins.digits(), cover.fins.cells());
    let options = |cell| cover.position.candidates(cell);
    let sees = if holders.len() == 2 { "both" } else { "all of them" };
    let ending = format!(
        "So one of {} is {digit}, and a cell that sees {sees} is not: {}.",
        and(holders),
        cover.conclusion()
    );
    scene.look_at(cells, format_args!("{pivot} and the cells near it that have few candidates"));
    let pincers: CellSet = cells - pivot;
    scene.text = if pincers.len() == 2 {
        let case = |pincer| {
            format!(
                "If it is {}, then {pincer}, which is {}, must be {digit}.",
                options(pincer) - digit,
                or(options(pincer))
            )
        };
        format!(
            "{pivot} is {}. {} {ending}",
            or(options(pivot)),
            pincers.iter().map(case).collect::<Vec<_>>().join(" ")
        )
    } else {
        let others = cover.covers.digits;
        capital(&format!(
            "the four cells {} can hold only {}. Each of {} fits in just one of them at a time, since its places there \
            see each other, and that fills only three cells. {ending}",
            and(cells),
            and(others | digit),
            and(others),
        ))
    };
}
