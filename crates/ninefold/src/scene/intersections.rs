//! Pointing, claiming and the law of leftovers.

use super::Scene;
use super::cover::Cover;
use super::words::{and, houses, or};
use crate::proof::Technique;

pub(super) fn tell(cover: &Cover<'_>, scene: &mut Scene) {
    let (digit, conclusion) = (cover.bases.digits, cover.conclusion());
    let (base, target) = (houses(cover.bases.houses.clone()), houses(cover.covers.houses.clone()));
    scene.look_at(cover.base_area(), format_args!("the places for {digit} in {base}"));
    scene.text = if cover.step.technique == Technique::LawOfLeftovers {
        let (inner, outer) =
            (cover.base_area() - cover.cover_area(), cover.cover_area() - cover.base_area());
        scene.cells |= inner;
        format!(
            "There are as many {digit}s in {base} as in {target}. Setting aside the cells that \
            they share leaves {} on one side, and {} on the other. These leftovers must hold as \
            many {digit}s too, and the first has no place for any. So {conclusion}.",
            and(inner),
            and(outer),
        )
    } else {
        let places = cover.members.cells();
        let all = if places.len() == 2 { "both" } else { "all" };
        format!(
            "In {base}, {digit} can go only in {}, which {all} lie in {target}. Whichever it is, that is the \
            {digit} of {target}. So {conclusion}.",
            or(places),
        )
    };
}
