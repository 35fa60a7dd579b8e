//! The short chains on one digit that have names of their own.

use super::chains::{Chain, Group, Strong};
use crate::grid::{Candidates, Cell, Cells, Digit, House, HouseSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Set, Technique};

/// The houses in which the digit has just two places, each both ways round.
pub(super) fn conjugate_pairs<C: Cells>(
    scan: &Scan<'_, C>,
    digit: Digit,
) -> Vec<(House, Cell, Cell)> {
    let mut pairs = Vec::with_capacity(4 * C::SIDE);
    for house in scan.layout.houses() {
        if let Some([a, b]) = scan.places(house, digit).pair() {
            pairs.extend([(house, a, b), (house, b, a)]);
        }
    }
    pairs
}

/// Two pairs with an end of each in one house. Any such but an X-wing is a turbot fish; `shape`
/// may ask for the skyscrapers or the kites among them.
pub(crate) fn two_pairs<C: Cells>(
    scan: &Scan<'_, C>,
    shape: Technique,
    visit: Visit<'_, C>,
) -> Flow {
    let layout = scan.layout;
    for digit in layout.digits() {
        let pairs = conjugate_pairs(scan, digit);
        for (index, &(first, start, a)) in pairs.iter().enumerate() {
            for &(second, b, end) in &pairs[index + 1..] {
                let joints = layout.houses_of(a) & layout.houses_of(b);
                let lines = first.is_line() && second.is_line();
                let fits = match shape {
                    Technique::Skyscraper => {
                        lines && first.kind() == second.kind() && joints.intersects(HouseSet::LINES)
                    }
                    Technique::TwoStringKite => {
                        lines
                            && first.kind() != second.kind()
                            && (joints - layout.houses_of(start) - layout.houses_of(end))
                                .intersects(HouseSet::BLOCKS)
                    }
                    _ => !joints.is_empty(),
                };
                let cells = [start, a, b, end];
                let is_x_wing = || {
                    let houses: HouseSet = cells.iter().map(|&it| layout.houses_of(it)).collect();
                    (houses & HouseSet::LINES).len() == 4
                };
                if fits && ![start, a].contains(&b) && ![start, a].contains(&end) && !is_x_wing() {
                    let groups = cells.map(|cell| Group::new(cell, digit));
                    report(scan, groups, [first, second], visit)?;
                }
            }
        }
    }
    GO_ON
}

/// A box whose places all lie in one row and one column, joined to a pair outside it.
pub(crate) fn empty_rectangle<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let layout = scan.layout;
    for digit in layout.digits() {
        for (line, near, far) in conjugate_pairs(scan, digit) {
            // A pair within one box removes the same by claiming.
            if layout.common_houses(C::from(near) | far).intersects(HouseSet::BLOCKS)
                || !line.is_line()
            {
                continue;
            }
            for bridge in (layout.houses_of(near) & HouseSet::LINES) - line {
                for block in (layout.crossing(bridge) & HouseSet::BLOCKS)
                    - layout.houses_of(near)
                    - layout.houses_of(far)
                {
                    let inside = scan.places(block, digit) & layout.cells_of(bridge);
                    let rest = scan.places(block, digit) - inside;
                    let parallel = layout.common_houses(rest) & HouseSet::of_kind(line.kind());
                    // Places on one arm alone are no cross: they point.
                    let is_cross = !layout.common_houses(inside | rest).intersects(HouseSet::LINES);
                    if is_cross && !inside.is_empty() && !parallel.is_empty() {
                        let groups = [far.into(), near.into(), inside, rest]
                            .map(|cells| Group::new(cells, digit));
                        report(scan, groups, [line, block], visit)?;
                    }
                }
            }
        }
    }
    GO_ON
}

fn report<C: Cells>(
    scan: &Scan<'_, C>,
    groups: [Group<C>; 4],
    houses: [House; 2],
    visit: Visit<'_, C>,
) -> Flow {
    let digit = groups[0].digit;
    // Where an inner cell sees both ends, the shape is no more than pointing or claiming.
    let inner = groups[1].cells | groups[2].cells;
    let victims = scan.seeing(groups[0].cells | groups[3].cells, digit) - inner;
    let links = houses.map(|house| Strong::Set(Set::house(house, digit)));
    let proof =
        || Chain { groups: groups.to_vec(), links: links.to_vec(), is_loop: false }.proof(scan);
    scan.removing(Candidates::of(victims, digit), &proof, visit)
}
