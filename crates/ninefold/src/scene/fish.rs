//! Fish of every size and kind.

use super::Scene;
use super::cover::Cover;
use super::words::{and, capital, houses, number};
use crate::grid::{House, HouseSet};
use crate::proof::Technique;

pub(super) fn tell(cover: &Cover<'_>, scene: &mut Scene) {
    let (digit, size, fins) = (cover.bases.digits, cover.bases.houses.len(), cover.fins.cells());
    let (bases, covers) = (houses(cover.bases.houses.clone()), houses(cover.covers.houses.clone()));
    scene.title = title(cover);
    scene.look_at(cover.base_area(), format_args!("the places for {digit} in {bases}"));
    let (count, conclusion) = (number(size), cover.conclusion());
    scene.text = if cover.step.technique == Technique::XWing {
        format!(
            "In each of {bases}, {digit} has just two places, which lie in {covers}. It must take \
            two opposite corners of that rectangle, and those are the {digit}s of {covers}. So {conclusion}."
        )
    } else if fins.is_empty() {
        format!(
            "In {bases}, all the places for {digit} lie in {covers}. The {count} {digit}s needed \
            there are therefore also the {digit}s of {covers}. So {conclusion}."
        )
    } else {
        let (noun, none, some) = match fins.len() {
            1 => ("fin", "the fin is not", "it is, the cells that see it"),
            _ => ("fins", "no fin is", "one is, the cells that see them all"),
        };
        format!(
            "In {bases}, all the places for {digit} lie in {covers}, apart from the {noun} {}. \
            If {none} {digit}, the {count} {digit}s needed there are also the {digit}s of \
            {covers}. If {some} lose {digit}. In both cases, {conclusion}.",
            and(fins)
        )
    };
}

/// "Swordfish", "Sashimi X-wing", "Finned franken jellyfish".
fn title(cover: &Cover<'_>) -> String {
    let Cover { bases, covers, layout, .. } = cover;
    let body = (cover.members - cover.fins).cells();
    let is_thin = |&base: &House| (layout.cells_of(base) & body).len() < 2;
    let fins = match cover.fins.is_empty() {
        true => "",
        false if bases.houses.iter().any(is_thin) => "sashimi ",
        false => "finned ",
    };
    let lines = |houses: &[House]| houses.iter().copied().collect::<HouseSet>() & HouseSet::LINES;
    let lie_in = |along, across| {
        lines(&bases.houses).is_subset(along) && lines(&covers.houses).is_subset(across)
    };
    let (rows, columns) = (HouseSet::ROWS, HouseSet::COLUMNS);
    let kind = match cover.step.technique {
        Technique::ComplexFish if lie_in(rows, columns) || lie_in(columns, rows) => "franken ",
        Technique::ComplexFish => "mutant ",
        _ => "",
    };
    let name = ["X-wing", "swordfish", "jellyfish"].get(bases.houses.len().wrapping_sub(2));
    capital(&format!("{fins}{kind}{}", name.unwrap_or(&"fish")))
}
