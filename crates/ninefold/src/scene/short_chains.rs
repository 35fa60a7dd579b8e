//! The short chains that are seen as shapes: skyscraper, kite, turbot fish, empty rectangle, W-wing.

use super::chains::{Chain, StrongLink};
use super::words::{and, capital, houses, or, seeing};
use super::{Part, Scene};
use crate::grid::{CellSet, HouseSet};
use crate::proof::Technique;

/// The text, if the technique is one of these.
pub(super) fn tell(technique: Technique, chain: &Chain<'_>, scene: &mut Scene) -> Option<String> {
    match (technique, &chain.links[..]) {
        (Technique::WWing, [first, bridge, last]) => w_wing(chain, [first, bridge, last], scene),
        (Technique::EmptyRectangle, [pair, cross]) => empty_rectangle(chain, pair, cross, scene),
        (Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish, [a, b]) => {
            two_pairs(technique, chain, [a, b], scene)
        }
        _ => None,
    }
}

fn two_pairs(
    technique: Technique,
    chain: &Chain<'_>,
    [first, second]: [&StrongLink; 2],
    scene: &mut Scene,
) -> Option<String> {
    let (digit, both) = (chain.digit()?, [first.house?, second.house?]);
    let (inner, outer) = ((first.on | second.off).cells(), (chain.start | chain.end).cells());
    let joints = chain.position.layout().common_houses(inner);
    let (near, ends) = match technique {
        Technique::Skyscraper => {
            let line = (joints & HouseSet::LINES).first()?;
            (format!("One of each lies in {line}: {} are the base", and(inner)), "roofs")
        }
        Technique::TwoStringKite => {
            let block = (joints & HouseSet::BLOCKS).first()?;
            (format!("These two strings are tied in {block}, by {}", and(inner)), "far ends")
        }
        _ => (format!("One of each lies in {}: {}", joints.first()?, and(inner)), "far ends"),
    };
    scene.houses.extend(both.map(|house| (house, Part::Base)));
    Some(format!(
        "{} each have just two places for {digit}. {near}. Those cannot both be {digit}, so at \
        least one of the {ends}, {}, is. {}",
        capital(&houses(both)),
        and(outer),
        seeing(&chain.removed, &format!("both {ends}"))
    ))
}

fn empty_rectangle(
    chain: &Chain<'_>,
    pair: &StrongLink,
    cross: &StrongLink,
    scene: &mut Scene,
) -> Option<String> {
    let (digit, line, block) = (chain.digit()?, pair.house?, cross.house?);
    let (near, far) = (and(pair.on.cells()), and(pair.off.cells()));
    let lines = |cells: CellSet| chain.position.layout().common_houses(cells) & HouseSet::LINES;
    let parallel = HouseSet::of_kind(line.kind());
    let across = (lines((pair.on | cross.off).cells()) - parallel).first()?;
    let along = (lines(cross.on.cells()) & parallel).first()?;
    scene.houses.extend([(block, Part::Base), (line, Part::Base)]);
    Some(format!(
        "In {block}, all the places for {digit} lie on a cross: {}. In {line} it has just two, {}. \
        If {near} is {digit}, that takes {across}, and the {digit} of {block} lies in {along}. \
        Otherwise {far} is {digit}. {}",
        houses([along, across]),
        and(pair.cells),
        seeing(&chain.removed, &format!("both {far} and that arm of the cross"))
    ))
}

fn w_wing(
    chain: &Chain<'_>,
    [first, bridge, last]: [&StrongLink; 3],
    scene: &mut Scene,
) -> Option<String> {
    let (digit, joint, house) = (chain.digit()?, bridge.on.digits(), bridge.house?);
    let (twins, pair) = (first.cells | last.cells, or(digit | joint));
    scene.look_at(twins, format_args!("the cells that can be only {pair}"));
    scene.cells |= twins;
    scene.houses.push((house, Part::Base));
    Some(format!(
        "The twin cells {} can each be only {pair}. In {house}, {joint} can go only in {}, which \
        sees {}, or in {}, which sees {}. Either way one twin loses {joint}, and is {digit}. {}",
        and(twins),
        and(bridge.off.cells()),
        and(first.cells),
        and(bridge.on.cells()),
        and(last.cells),
        seeing(&chain.removed, "both twins")
    ))
}
