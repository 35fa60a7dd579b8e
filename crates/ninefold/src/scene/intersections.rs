use super::Scene;
use super::cover::Cover;
use super::words::{and, houses, or};
use crate::proof::Technique;

pub(super) fn tell(cover: &Cover<'_>, scene: &mut Scene) {
    let (digit, conclusion) = (cover.bases.digits, cover.conclusion());
    let (base, target) = (houses(cover.bases.houses.clone()), houses(cover.covers.houses.clone()));
    scene.look_at(cover.base_area(), format_args!("the places for {digit} in {base}"));
    scene.text = if cover.step.technique == Technique::LawOfLeftovers {
        let leftovers = cover.base_area() - cover.cover_area();
        scene.cells |= leftovers;
        format!(
            "There must be as many {digit}s in {base} as in {target}. The two overlap, so the cells left over \
            on one side ({}) hold as many as those left over on the other. None of the first can be {digit}, \
            so {conclusion}.",
            and(leftovers),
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
