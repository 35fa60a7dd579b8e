//! Singles, told so that a beginner can follow.

use super::words::{and, capital, or};
use super::{Part, Scene, StepContext, cause_text};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::{Cause, cant_be};
use crate::proof::{Set, Technique, Truth};
use crate::sorting::Sort;

pub(super) fn tell(context: StepContext<'_>, of: &Truth, scene: &mut Scene) {
    let Some(&Candidate { cell, digit }) = context.step.place.first() else { return };
    let layout = context.position.layout();
    match *of {
        Truth::Set(Set::House { house, .. }) => {
            scene.houses.push((house, Part::Base));
            scene.look_at(layout.cells_of(house), house);
            scene.text = if context.step.technique == Technique::FullHouse {
                format!(
                    "{cell} is the last empty cell of {house}, which lacks only {digit}. So {cell} is {digit}."
                )
            } else {
                hidden(context, house, cell, digit, scene)
            };
        }
        _ => {
            scene.look_at(cell.into(), format_args!("{cell}, and the digits that it sees"));
            scene.text = naked(context, cell, digit, scene);
        }
    }
}

fn hidden(
    context: StepContext<'_>,
    house: House,
    cell: Cell,
    digit: Digit,
    scene: &mut Scene,
) -> String {
    let (position, layout) = (context.position, context.position.layout());
    let mut others = (layout.cells_of(house) & position.empty_cells()) - cell;
    let near: CellSet = others.iter().map(|other| layout.peers(other)).collect();
    let filled = (near - position.empty_cells()).iter();
    let holders: CellSet = filled.filter(|&other| position.digit(other) == Some(digit)).collect();
    let mut reasons = Vec::new();
    while let Some(holder) =
        holders.iter().max_by_key(|&holder| (layout.peers(holder) & others).len())
        && layout.peers(holder).intersects(others)
    {
        let seen = layout.peers(holder) & others;
        let pairs = seen.iter().map(|other| CellSet::from(other) | holder);
        let mut apart = pairs.filter(|&pair| layout.shared_house(pair).is_none());
        let how = apart.find_map(|pair| layout.parting(pair));
        let how = how.map(|it| format!(" (with {})", it.name())).unwrap_or_default();
        reasons.push(format!("the {digit} in {holder} rules out {}{how}", and(seen)));
        scene.cells |= holder;
        others -= seen;
    }
    if !others.is_empty() {
        reasons.push(format!("{digit} was already ruled out of {}", and(others)));
    }
    let because =
        if reasons.is_empty() { String::new() } else { format!(": {}", reasons.join("; ")) };
    let needs = capital(&format!(
        "{house} needs {} {digit}",
        if "8AEF".contains(digit.to_char()) { "an" } else { "a" }
    ));
    format!("{needs}, and only {cell} can take it{because}. So {cell} is {digit}.")
}

fn naked(context: StepContext<'_>, cell: Cell, digit: Digit, scene: &mut Scene) -> String {
    let mut in_houses: Vec<(House, DigitSet)> = Vec::new();
    let (mut by_constraints, mut earlier) = (Vec::new(), DigitSet::EMPTY);
    for (other, cause) in cant_be(context.position, cell, &[]) {
        scene.cells |= cause.holder().into_iter().collect::<CellSet>();
        let Cause::Peer { house, .. } = cause else {
            match cause.holder() {
                Some(_) => by_constraints.push(cause_text(other, cause, &[])),
                None => earlier |= other,
            }
            continue;
        };
        match in_houses.iter_mut().find(|(known, _)| *known == house) {
            Some((_, digits)) => *digits |= other,
            None => in_houses.push((house, other.into())),
        }
    }
    in_houses.sort_short_by_key(|&(house, _)| std::cmp::Reverse((house.is_line(), house)));
    scene.houses.extend(in_houses.iter().map(|&(house, _)| (house, Part::Cover)));
    let mut reasons: Vec<String> = in_houses
        .into_iter()
        .map(|(house, digits)| format!("{house} has {}", and(digits)))
        .chain(by_constraints)
        .collect();
    if !earlier.is_empty() {
        reasons.push(format!("it is already known not to be {}", or(earlier)));
    }
    format!("Only {digit} is left for {cell}: {}. So {cell} is {digit}.", reasons.join("; "))
}
