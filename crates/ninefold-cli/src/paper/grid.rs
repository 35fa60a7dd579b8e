//! The painter for paper, in black and grey.

use ninefold::internal::{Colour, Form, Hue, Margin, Picture, Role, Shape, point_in};

use super::drawing::{Anchor, BLACK, Drawing, Grey, Mark, Outline, Point, Type, WHITE};
use super::font::DIGIT_HEIGHT;
use super::legibility::{FULLEST_CELL, Legibility};
use super::sums;

const SHADE: Grey = 226;
const BULB: Grey = 208;
const GIVEN_SHAPE: Grey = 170;
const POINTER: Grey = 110;
const RULE_LINE: Grey = 140;
/// How near to the middle of a digit's cell a rule's line may come, in cells.
const CLEARANCE: f32 = 0.4;
const WIDEST_WALL: f32 = 3.2;
/// A digit's type on paper, as a share of its size in the picture.
const DIGIT_SCALE: f32 = 0.96;

/// The square that a grid fills, with its frame and any clues outside it.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub corner: Point,
    pub side: f32,
}

fn cells_across(picture: &Picture) -> f32 {
    let Margin { before, after } = picture.margin;
    before + picture.size as f32 + after
}

/// The side of a frame in which a picture's cells are at least this large.
pub fn side_with(picture: &Picture, cell: f32) -> f32 {
    cells_across(picture) * cell + WIDEST_WALL
}

/// The side that a picture needs for its smallest clue or pencil mark to be legible.
pub fn side_for_clues(picture: &Picture, legibility: Legibility) -> f32 {
    let sizes = picture.shapes().iter().filter_map(|shape| match shape.form {
        Form::Text(_, size, _) | Form::TurnedText(_, size, ..) => Some(size),
        Form::Digit(.., size) => Some(size * DIGIT_SCALE),
        _ => None,
    });
    side_with(picture, legibility.least_type / sizes.fold(FULLEST_CELL, f32::min))
}

pub fn draw(drawing: &mut Drawing, frame: Frame, picture: &Picture, legibility: Legibility) {
    let (Frame { corner, side }, least_line) = (frame, legibility.least_line);
    let wall = (side / 110.0 * 9.0 / picture.size.max(6) as f32).clamp(1.5, WIDEST_WALL);
    // A wall must stand out from the thinnest line.
    let wall = wall.max(2.6 * least_line);
    let cell = (side - wall) / cells_across(picture);
    let indent = wall / 2.0 + picture.margin.before * cell;
    let on_page = |(x, y): Point| (corner.0 + indent + x * cell, corner.1 + indent + y * cell);
    let has_entries = picture.shapes().iter().any(|shape| shape.role == Role::Entered);
    let middle = |shape: &Shape| match (&shape.form, shape.role) {
        (&Form::Digit(_, middle, _), Role::Given | Role::Entered) => Some(middle),
        _ => None,
    };
    let digits: Vec<Point> = picture.shapes().iter().filter_map(middle).collect();

    let ends = |lines: Vec<[Point; 2]>| {
        lines.into_iter().map(|[from, to]| (on_page(from), on_page(to))).collect()
    };
    let lines = |lines, width: f32, grey| Mark::Lines {
        ends: ends(lines),
        width: width.max(least_line),
        grey,
    };
    let pen = |(width, grey): (f32, Grey)| ((width * cell).max(least_line), legibility.tint(grey));
    let through = |points: &[Point]| points.iter().copied().map(on_page).collect();
    let figure = |outline, role| {
        let (fill, rim) = inks(role, has_entries);
        Mark::Figure { outline, fill: fill.map(|grey| legibility.tint(grey)), pen: rim.map(pen) }
    };
    let text = |text: &str, middle, style: Type| {
        let (x, y) = on_page(middle);
        let at = (x, y + DIGIT_HEIGHT * style.size / 2.0);
        Mark::Text { text: text.to_owned(), at, anchor: Anchor::Middle, style }
    };

    // Paper has no thin inks, so a setter's broad lines go under the grid's and not over them.
    let is_under = |shape: &&Shape| match (&shape.form, shape.role) {
        (Form::Fill(_), _) => true,
        (&Form::Path(_, width), Role::Drawn(_)) => width > 0.05,
        _ => false,
    };
    let shapes = sums::enlarged(picture.shapes(), legibility.least_type / cell);
    let (under, over): (Vec<_>, Vec<_>) = shapes.iter().partition(is_under);
    for &Shape { role, ref form } in under.into_iter().chain(over) {
        let mark = match (form, role) {
            (&Form::Fill(cells), _) => {
                let grey = match role {
                    Role::Drawn(colour) => legibility.tint(grey_of(colour, 0.4)),
                    Role::Shaded | Role::Tint(_) => SHADE,
                    _ if cells == picture.grey_cells() => SHADE,
                    _ => continue,
                };
                let corners = cells.iter().map(|cell| on_page(point_in(cell, (0.0, 0.0))));
                Mark::Squares { corners: corners.collect(), side: cell, grey }
            }
            // Black, because printers screen a thin grey line into dots.
            (_, Role::Ruling) => lines(form.lines(), wall * 0.19, BLACK),
            (Form::Walls(_), _) => lines(form.lines(), wall, BLACK),
            (Form::Lines(whole), _) => lines(
                whole.iter().flat_map(|&line| clear_of(line, &digits)).collect(),
                wall * 0.4,
                RULE_LINE,
            ),
            (Form::Cage(..), _) => {
                let (width, dash) = ((cell * 0.018).max(0.35).max(least_line), cell * 0.075);
                Mark::Dashes { ends: ends(form.lines()), width, grey: BLACK, dash }
            }
            (Form::Outline(..), Role::Shaded | Role::Pointer) => {
                lines(form.lines(), wall * 0.3, RULE_LINE)
            }
            (&Form::Disc(middle, radius), _) => {
                figure(Outline::Circle(on_page(middle), radius * cell), role)
            }
            (Form::Polygon(corners), _) => figure(Outline::Closed(through(corners)), role),
            (Form::Path(points, width), _) => {
                let pen = Some(pen((*width, line_grey(role, *width))));
                Mark::Figure { outline: Outline::Open(through(points)), fill: None, pen }
            }
            (Form::Text(middle, size, words), _) => {
                text(words, *middle, clue_type(role, size * cell))
            }
            (Form::TurnedText(middle, size, words, degrees), _) => {
                let mark = Box::new(text(words, *middle, clue_type(role, size * cell)));
                Mark::Turned { mark, about: on_page(*middle), degrees: *degrees }
            }
            (&Form::Digit(written, middle, size), _) => {
                let mut size = size * cell * DIGIT_SCALE;
                if matches!(role, Role::Given | Role::Entered) {
                    size = size.max(legibility.least_type.min(FULLEST_CELL * cell));
                }
                let style = match role {
                    Role::Given if has_entries => Type::bold(size),
                    Role::Given => Type::regular(size, BLACK),
                    _ => Type::regular(size, legibility.soft),
                };
                text(&picture.numerals().spell(written.digit), middle, style)
            }
            // Grey marks a block well enough, and the others serve only explanations and play.
            (Form::Outline(..) | Form::Label(..) | Form::Arrow(_) | Form::Stripe(..), _) => {
                continue;
            }
        };
        drawing.marks.push(mark);
    }
}

/// A figure's fill, and the width in cells and the grey of its rim.
fn inks(role: Role, has_entries: bool) -> (Option<Grey>, Option<(f32, Grey)>) {
    match role {
        // Shapes that stand for digits. Grey does for them what bold type does.
        Role::Given if has_entries => (Some(GIVEN_SHAPE), Some((0.04, BLACK))),
        Role::Given | Role::Entered => (Some(WHITE), Some((0.04, BLACK))),
        Role::Band(_) => (Some(BULB), None),
        Role::Pointer => (None, Some((0.04, POINTER))),
        Role::Badge | Role::White => (Some(WHITE), Some((0.02, BLACK))),
        Role::Black => (Some(BLACK), Some((0.02, BLACK))),
        Role::Drawn(Colour::Ink) => (Some(BLACK), None),
        Role::Drawn(colour) => (Some(grey_of(colour, 0.5)), None),
        _ => (Some(WHITE), None),
    }
}

fn line_grey(role: Role, width: f32) -> Grey {
    match role {
        Role::Band(Hue::Grey | Hue::Brown) => BULB,
        // The narrower the darker, so that one line shows on another.
        Role::Band(_) => (135.0 + 260.0 * width) as Grey,
        Role::Drawn(colour @ Colour::Rgb(_)) if width > 0.05 => grey_of(colour, 0.6),
        Role::Drawn(colour) => grey_of(colour, 1.0),
        _ => POINTER,
    }
}

fn clue_type(role: Role, size: f32) -> Type {
    match role {
        Role::Drawn(colour) => Type::regular(size, grey_of(colour, 1.0)),
        Role::OnBlack => Type { grey: WHITE, ..Type::bold(size) },
        _ => Type::bold(size),
    }
}

/// A colour's own darkness, at a share of its strength.
fn grey_of(colour: Colour, strength: f32) -> Grey {
    let [red, green, blue] = match colour {
        Colour::Ink => [0.0; 3],
        Colour::Ground => [255.0; 3],
        Colour::Rgb(channels) => channels.map(f32::from),
    };
    (255.0 - (255.0 - 0.3 * red - 0.59 * green - 0.11 * blue) * strength).round() as Grey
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
