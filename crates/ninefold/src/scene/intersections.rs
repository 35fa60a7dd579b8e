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
            "There are as many {digit}s in {base} as in {target}. Setting aside the cells that they share leaves {} of \
the former and {} of the latter, which must therefore hold equally many. There can be no {digit} in {}, \
so {conclusion}.",
            and(inner),
            and(outer),
            or(inner)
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
