//! Subsets, and the patterns that count cells against digits as they do.

use super::Scene;
use super::cover::Cover;
use super::words::{and, capital, houses, number, or};
use crate::grid::{Digit, DigitSet, House};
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
    let (cells, both) = (cover.bases.cells, &cover.covers.houses);
    let core = both.iter().fold(cells, |core, &house| core & cover.layout.cells_of(house));
    let digits_in = |cells| cover.position.board.options_in(cells);
    let in_both = digits_in(core) - digits_in(cells - core);
    let side = |&house: &House| {
        let is_own = |&digit: &Digit| sets.contains(&Set::house(house, digit));
        let digits: DigitSet = (cover.covers.digits - in_both).iter().filter(is_own).collect();
        (!digits.is_empty()).then(|| format!("{} in {house}", and(digits)))
    };
    let shared = (!in_both.is_empty()).then(|| format!("{} in both", and(in_both)));
    let meeting = format!("where {} meet", houses(both.clone()));
    scene.look_at(cells, &meeting);
    scene.text = format!(
        "{}, {} can hold only {}. With {}, that makes {count} cells, to be filled from {count} \
        digits that can each be used once: {}. All of those are needed there. So {}.",
        capital(&meeting),
        and(core),
        or(digits_in(core)),
        and(cells - core),
        Vec::from_iter(both.iter().filter_map(side).chain(shared)).join("; "),
        cover.conclusion(),
        count = number(cells.len()),
    );
}
