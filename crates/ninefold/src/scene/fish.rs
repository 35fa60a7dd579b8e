use super::Scene;
use super::cover::Cover;
use super::words::{and, houses, number, or};
use crate::proof::Technique;

pub(super) fn tell(cover: &Cover<'_>, scene: &mut Scene) {
    let (digit, size, fins) = (cover.bases.digits, cover.bases.houses.len(), cover.fins.cells());
    let (bases, covers) = (houses(cover.bases.houses.clone()), houses(cover.covers.houses.clone()));
    let name =
        ["X-wing", "swordfish", "jellyfish"].get(size.wrapping_sub(2)).copied().unwrap_or("fish");
    match cover.step.technique {
        Technique::FinnedFish => scene.title = format!("Finned {name}"),
        Technique::ComplexFish => scene.title = format!("Complex {name}"),
        _ => {}
    }
    scene.look_at(cover.base_area(), format_args!("the places for {digit} in {bases}"));
    let (count, conclusion) = (number(size), cover.conclusion());
    let needs = format!("Each of {bases} needs its {digit}");
    scene.text = if fins.is_empty() {
        format!(
            "{needs}, and all their places for it lie in {covers}. Those {count} {digit}s are therefore also the \
            {digit}s of {covers}, which have no room for another. So {conclusion}."
        )
    } else {
        let (noun, verb) =
            if fins.len() == 1 { ("fin", "it is") } else { ("fins", "one of them is") };
        format!(
            "{needs}, and apart from the {noun} {}, all their places for it lie in {covers}. Either {} is {digit}, or \
            those {count} {digit}s use up {covers}. A cell there that sees the {noun} loses {digit} whether or not \
            {verb} true. So {conclusion}.",
            and(fins),
            or(fins),
        )
    };
}
