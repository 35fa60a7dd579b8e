//! The painter for paper, in black and grey.

use ninefold::internal::{Form, Picture, Role, Shape, point_in};

use super::drawing::{Anchor, BLACK, Drawing, Grey, Mark, Point, SOFT, Type};
use super::font::DIGIT_HEIGHT;

const SHADE: Grey = 226;
const RULE_LINE: Grey = 140;
/// How near to the middle of a digit's cell a rule's line may come, in cells.
const CLEARANCE: f32 = 0.4;

/// The square that a grid fills, frame included.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub corner: Point,
    pub side: f32,
}

pub fn draw(drawing: &mut Drawing, Frame { corner, side }: Frame, picture: &Picture) {
    let wall = (side / 110.0).clamp(1.5, 3.2);
    let cell = (side - wall) / picture.size as f32;
    let on_page =
        |(x, y): Point| (corner.0 + wall / 2.0 + x * cell, corner.1 + wall / 2.0 + y * cell);
    let has_entries = picture.shapes().iter().any(|shape| shape.role == Role::Entered);
    let middle = |shape: &Shape| match (&shape.form, shape.role) {
        (&Form::Digit(_, middle, _), Role::Given | Role::Entered) => Some(middle),
        _ => None,
    };
    let digits: Vec<Point> = picture.shapes().iter().filter_map(middle).collect();

    for Shape { role, form } in picture.shapes() {
        let lines = |lines: Vec<[Point; 2]>, width, grey| {
            let ends = lines.into_iter().map(|[from, to]| (on_page(from), on_page(to))).collect();
            Mark::Lines { ends, width, grey }
        };
        let mark = match (form, role) {
            (&Form::Fill(cells), _) if cells == picture.grey_cells() => {
                let corners = cells.iter().map(|cell| on_page(point_in(cell, (0.0, 0.0))));
                Mark::Squares { corners: corners.collect(), side: cell, grey: SHADE }
            }
            // Black, because printers screen a thin grey line into dots.
            (_, Role::Ruling) => lines(form.lines(), (wall * 0.19).max(0.3), BLACK),
            (Form::Walls(_), _) => lines(form.lines(), wall, BLACK),
            (Form::Lines(whole), _) => lines(
                whole.iter().flat_map(|&line| clear_of(line, &digits)).collect(),
                wall * 0.4,
                RULE_LINE,
            ),
            (&Form::Digit(written, middle, size), _) => {
                let (size, (x, y)) = (size * cell * 0.96, on_page(middle));
                let style = match role {
                    Role::Given if has_entries => Type::bold(size),
                    Role::Given => Type::regular(size, BLACK),
                    _ => Type::regular(size, SOFT),
                };
                let (text, at) = (written.digit.to_string(), (x, y + DIGIT_HEIGHT * size / 2.0));
                Mark::Text { text, at, anchor: Anchor::Middle, style }
            }
            // Grey marks a block well enough, and the others serve only explanations.
            (
                Form::Fill(_)
                | Form::Outline(..)
                | Form::Label(..)
                | Form::Disc(..)
                | Form::Cage(..)
                | Form::Path(..)
                | Form::Polygon(_)
                | Form::Text(..)
                | Form::Arrow(_),
                _,
            ) => continue,
        };
        drawing.marks.push(mark);
    }
}

/// The pieces of a line that keep clear of the digits whose middles lie on it.
fn clear_of([from, to]: [Point; 2], digits: &[Point]) -> Vec<[Point; 2]> {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let way = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let along = |&(x, y): &Point| {
        let (x, y) = (x - from.0, y - from.1);
        ((x * way.1 - y * way.0).abs() < CLEARANCE).then_some(x * way.0 + y * way.1)
    };
    let gaps = digits.iter().filter_map(along).flat_map(|at| [at - CLEARANCE, at + CLEARANCE]);
    let mut stops: Vec<f32> = gaps.map(|at| at.clamp(0.0, length)).chain([0.0, length]).collect();
    stops.sort_by(f32::total_cmp);
    let point = |at: f32| (from.0 + way.0 * at, from.1 + way.1 * at);
    stops
        .chunks_exact(2)
        .filter(|ends| ends[0] < ends[1])
        .map(|ends| [point(ends[0]), point(ends[1])])
        .collect()
}
