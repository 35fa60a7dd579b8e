//! Larger sums in the corners of cages.

use std::borrow::Cow;

use ninefold::internal::{Form, Point, Role, Shape, point_in};

/// Any more, and a sum would run into its cell's digit.
const MOST_GROWTH: f32 = 1.3;

/// The shapes with each cage's sum as near to `least` cells in size as its cell allows. The cage
/// opens wider for it, and the digits give way.
pub fn enlarged(shapes: &[Shape], least: f32) -> Cow<'_, [Shape]> {
    let openings = Vec::from_iter(shapes.iter().filter_map(opening));
    let corner_of = |(x, y): Point| {
        let holds =
            |[from, to]: &&[Point; 2]| (from.0..to.0).contains(&x) && (from.1..to.1).contains(&y);
        openings.iter().find(holds).map(|&[corner, _]| corner)
    };
    let growth = shapes.iter().find_map(|shape| match (&shape.form, shape.role) {
        (&Form::Text(middle, size, _), Role::Clue) => corner_of(middle).map(|_| least / size),
        _ => None,
    });
    let Some(growth) = growth.filter(|&it| it > 1.0).map(|it| it.min(MOST_GROWTH)) else {
        return Cow::Borrowed(shapes);
    };
    let mut shapes = shapes.to_vec();
    for Shape { role, form } in &mut shapes {
        match (form, role) {
            (Form::Cage(_, _, gap), _) => *gap = (gap.0 * growth, gap.1 * growth),
            (Form::Text(middle, size, _), Role::Clue) => {
                if let Some((x, y)) = corner_of(*middle) {
                    *middle = (x + (middle.0 - x) * growth, y + (middle.1 - y) * growth);
                    *size *= growth;
                }
            }
            (Form::Digit(_, middle, size), Role::Given | Role::Entered) => {
                middle.1 += 0.15 * (growth - 1.0);
                *size /= growth;
            }
            _ => {}
        }
    }
    Cow::Owned(shapes)
}

/// The top left and bottom right of the place that a cage leaves for its sum.
fn opening(shape: &Shape) -> Option<[Point; 2]> {
    let Form::Cage(cells, inset, (across, down)) = shape.form else { return None };
    let (x, y) = point_in(cells.first()?, (inset, inset));
    Some([(x, y), (x + across, y + down)])
}
