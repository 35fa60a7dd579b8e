//! The painter for screens: SVG elements, which [`STYLE`] colours by their classes.

use std::fmt::{self, Write};

use serde::Serialize;

use super::{Colour, Form, Margin, Picture, Point, Role, Shape, TWO_FIGURES, point_in};
use crate::grid::{Candidate, CellSet};
use crate::scene::Part;

/// The style sheet, light and dark. Roles differ in shape as well as in colour.
pub const STYLE: &str = include_str!("board.css");

/// The side of a cell.
const CELL: f32 = 100.0;

/// An element without children. It displays as its markup.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Element {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    text: String,
}

impl Element {
    /// With `lengths` in cells.
    fn new(tag: &'static str, class: &str, lengths: &[(&'static str, f32)]) -> Self {
        let lengths = lengths.iter().map(|&(name, length)| (name, units(length).to_string()));
        Self {
            tag,
            attributes: lengths.chain([("class", class.to_owned())]).collect(),
            text: String::new(),
        }
    }

    fn path(class: &str, data: String) -> Self {
        let mut path = Self::new("path", class, &[]);
        path.attributes.push(("d", data));
        path
    }

    fn text(class: &str, (x, y): Point, size: f32, text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            ..Self::new("text", class, &[("x", x), ("y", y), ("font-size", size)])
        }
    }

    fn strike(class: &str, (x, y): Point, size: f32) -> Self {
        let reach = (0.43 * size).min(0.11);
        Self::path(class, through(&[(x - reach, y + reach), (x + reach, y - reach)]))
    }

    fn chip(class: &str, (x, y): Point, (width, height): Point, rounding: f32) -> Self {
        let (x, y) = (x - width / 2.0, y - height / 2.0);
        Self::new(
            "rect",
            class,
            &[("x", x), ("y", y), ("width", width), ("height", height), ("rx", rounding)],
        )
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = quick_xml::escape::escape(&self.text);
        let attributes =
            self.attributes.iter().flat_map(|(name, value)| [" ", name, "=\"", value, "\""]);
        let rest = [">", &text, "</", self.tag, ">"];
        ["<", self.tag]
            .into_iter()
            .chain(attributes)
            .chain(rest)
            .try_for_each(|piece| f.write_str(piece))
    }
}

fn units(length: f32) -> i32 {
    (length * CELL).round() as i32
}

fn at((x, y): Point) -> String {
    format!("{} {}", units(x), units(y))
}

fn through(points: &[Point]) -> String {
    let steps = points.iter().zip(["M"].into_iter().chain(std::iter::repeat("L")));
    steps.map(|(&point, step)| step.to_owned() + &at(point)).collect()
}

fn class(role: Role) -> String {
    let name = match role {
        Role::Paint(colour) => return format!("paint colour-{colour}"),
        Role::Tint(hue) => return format!("tint {}", hue.name()),
        Role::Band(hue) => return format!("band {}", hue.name()),
        Role::Step(part) => return format!("mark {}", part.id()),
        Role::Note { is_corner, is_lit, paint } => {
            return [
                if is_corner { "corner" } else { "centre" },
                if is_lit { " current" } else { "" },
                if paint.is_some() { " painted" } else { "" },
            ]
            .concat();
        }
        Role::Peer => "peer",
        Role::Pair => "pair",
        Role::Same => "same",
        Role::Focus => "focus",
        Role::Selected => "selected",
        Role::Fault => "fault",
        Role::Pattern => "pattern",
        Role::ExtraBlock => "extra-block",
        Role::ExtraLine => "extra-line",
        Role::Drawn(Colour::Ink) => "drawn in-ink",
        Role::Drawn(Colour::Ground) => "drawn in-ground",
        Role::Drawn(Colour::Rgb(_)) => "drawn in-colour",
        Role::Shaded => "shaded",
        Role::Diagonal => "extra-line lone",
        Role::Cage => "cage",
        Role::Pointer => "pointer",
        Role::Blank => "blank",
        Role::Badge => "rimmed",
        Role::White => "white",
        Role::Black => "black",
        Role::Clue => "clue",
        Role::Tag => "clue sign",
        Role::OnWhite => "clue on-white",
        Role::OnBlack => "clue on-black",
        Role::Ruling => "ruling",
        Role::Box => "box",
        Role::Region => "region",
        Role::StrongLink => "strong",
        Role::WeakLink => "weak",
        Role::Given => "given",
        Role::Entered => "entered",
        Role::Wrong => "wrong",
        Role::Proposed => "proposed",
        Role::RuledOut => "ruled-out",
    };
    name.to_owned()
}

/// The elements of a picture, with 100 units to a cell and the grid's corner at the origin.
pub fn elements(picture: &Picture) -> Vec<Element> {
    let cells_with = |is_wanted: fn(Role) -> bool| -> CellSet {
        let digits = picture.shapes.iter().filter(|shape| is_wanted(shape.role));
        digits
            .filter_map(|shape| {
                if let Form::Digit(digit, ..) = shape.form { Some(digit.cell) } else { None }
            })
            .collect()
    };
    let filled = cells_with(|role| matches!(role, Role::Given | Role::Entered | Role::Wrong));
    let proposed = cells_with(|role| role == Role::Proposed);
    let mut elements = Vec::new();
    for Shape { role, form } in &picture.shapes {
        let class = |form: &str| format!("{form} {}", class(*role));
        let each = |cells: CellSet, from: Point, path: &str| -> String {
            cells.iter().map(|cell| format!("M{}{path}", at(point_in(cell, from)))).collect()
        };
        let written = |form: &str, Candidate { digit, .. }, middle, size| {
            let text = picture.numerals.spell(digit);
            let long = if text.len() > 1 { " long" } else { "" };
            Element::text(&(class(form) + long), middle, size, text)
        };
        // The size of a digit's type if it were one character.
        let room = |Candidate { digit, .. }, size: f32| match picture.numerals.spell(digit).len() {
            1 => size,
            _ => size / TWO_FIGURES,
        };
        let start = elements.len();
        match (form, *role) {
            (&Form::Fill(cells), role) => {
                elements
                    .push(Element::path(&class("fill"), each(cells, (0.0, 0.0), "h100v100h-100z")));
                if role == Role::Fault {
                    elements.push(Element::path(
                        "squiggle",
                        each(cells, (0.26, 0.85), "q6-7 12 0t12 0t12 0t12 0"),
                    ));
                }
            }
            (Form::Stripe(_, corners), _) => {
                elements.push(Element::path(&class("fill"), through(corners) + "z"));
            }
            (&Form::Disc((x, y), radius), _) => {
                elements.push(Element::new(
                    "circle",
                    &class("disc"),
                    &[("cx", x), ("cy", y), ("r", radius)],
                ));
            }
            (Form::Lines(_) | Form::Walls(_) | Form::Outline(..) | Form::Cage(..), _) => {
                let lines =
                    form.lines().into_iter().map(|[from, to]| format!("M{}L{}", at(from), at(to)));
                elements.push(Element::path(&class("line"), lines.collect()));
            }
            (Form::Path(points, width), _) => {
                let mut path = Element::path(&class("stroke"), through(points));
                path.attributes.push(("stroke-width", units(*width).to_string()));
                elements.push(path);
            }
            (Form::Polygon(corners), _) => {
                elements.push(Element::path(&class("disc"), through(corners) + "z"));
            }
            (Form::Text(middle, size, text), _) => {
                elements.push(Element::text(&class("text"), *middle, *size, text));
            }
            (Form::TurnedText(middle, size, text, degrees), _) => {
                let mut text = Element::text(&class("text"), *middle, *size, text);
                let turn = format!("rotate({} {})", degrees.round() as i32, at(*middle));
                text.attributes.push(("transform", turn));
                elements.push(text);
            }
            (Form::Label(cells, text), _) => {
                // A cell with a digit has no notes for a label to run into.
                let free = *cells - picture.crowded_cells();
                let cell = (free & filled).first().or(free.first()).or(cells.first());
                let (place, size) =
                    if picture.size > 9 { ((0.18, 0.21), 0.32) } else { ((0.17, 0.19), 0.24) };
                elements.extend(
                    cell.map(|cell| {
                        Element::text(&class("label"), point_in(cell, place), size, text)
                    }),
                );
            }
            (&Form::Arrow(curve), _) => elements.extend(arrow(&class("arrow"), curve)),
            (&Form::Digit(digit, middle, size), Role::Note { paint: Some(colour), .. }) => {
                elements.push(spot(picture, colour, middle, room(digit, size)));
                elements.push(written("note", digit, middle, size));
            }
            (&Form::Digit(digit, middle, size), Role::Note { is_lit, .. }) => {
                if !proposed.contains(digit.cell) {
                    let room = room(digit, size);
                    let width = if digit.digit.get() > 9 { 0.92 } else { 0.76 } * room;
                    elements
                        .extend(is_lit.then(|| {
                            Element::chip("chip lit", middle, (width, 0.92 * room), 0.06)
                        }));
                    elements.push(written("note", digit, middle, size));
                }
            }
            (&Form::Digit(digit, middle, size), Role::RuledOut) => {
                elements.push(written("note", digit, middle, size));
                elements.push(Element::strike(&class("strike"), middle, room(digit, size)));
            }
            (&Form::Digit(digit, middle, size), Role::Step(part)) => {
                let rounding = if matches!(part, Part::Off | Part::Fin) { 0.04 } else { 0.15 };
                let room = room(digit, size);
                elements.push(Element::chip(
                    &class("chip"),
                    middle,
                    (1.15 * room, 1.15 * room),
                    rounding,
                ));
                elements.push(written("note", digit, middle, size));
                elements.extend(
                    (part == Part::Removed).then(|| Element::strike("strike", middle, room)),
                );
            }
            (&Form::Digit(digit, middle, size), _) => {
                elements.push(written("digit", digit, middle, size));
            }
        }
        if let Role::Drawn(Colour::Rgb([red, green, blue])) = role {
            let colour = ("color", format!("#{red:02x}{green:02x}{blue:02x}"));
            elements[start..].iter_mut().for_each(|it| it.attributes.push(colour.clone()));
        }
    }
    elements
}

/// The disc behind a coloured note, narrowed to keep off the notes beside it. Its rim is in as many
/// pieces as the colour's number.
fn spot(picture: &Picture, colour: u8, (x, y): Point, size: f32) -> Element {
    let radius = 0.54 * size;
    let half_width = picture.shapes.iter().fold(radius, |half, shape| match shape.form {
        Form::Digit(_, other, _) if other.1 == y && other.0 != x => {
            half.min(0.54 * (other.0 - x).abs())
        }
        _ => half,
    });
    let lengths = [("cx", x), ("cy", y), ("rx", half_width), ("ry", radius)];
    let mut spot = Element::new("ellipse", &format!("spot colour-{colour}"), &lengths);
    spot.attributes.push(("pathLength", colour.to_string()));
    spot
}

fn arrow(class: &str, [from, bend, to]: [Point; 3]) -> [Element; 2] {
    let length = (to.0 - bend.0).hypot(to.1 - bend.1);
    let (x, y) = ((to.0 - bend.0) / length, (to.1 - bend.1) / length);
    let corner = |on: f32, aside: f32| at((to.0 + x * on - y * aside, to.1 + y * on + x * aside));
    let head =
        format!("M{}L{}L{}z", corner(0.05, 0.0), corner(-0.105, 0.08), corner(-0.105, -0.08));
    [
        Element::path(class, format!("M{}Q{} {}", at(from), at(bend), at(to))),
        Element::path("arrowhead", head),
    ]
}

/// A whole `svg` element, with the rows and columns numbered.
pub fn markup(picture: &Picture) -> String {
    element(picture, "", "")
}

/// As [`markup`], for a file of its own: with a size, the style sheet and a white ground.
pub fn document(picture: &Picture) -> String {
    let width = 36 * picture.size + 90;
    let attributes =
        format!(r##" width="{width}" style="background:#fff;font-family:sans-serif""##);
    element(picture, &attributes, &format!("<style><![CDATA[{STYLE}]]></style>"))
}

fn element(picture: &Picture, attributes: &str, first: &str) -> String {
    let side = picture.size as f32;
    let (margin, Margin { before, after }) = (side / 24.0, picture.margin);
    let numbers = (1..=picture.size).flat_map(|number| {
        let (along, edge) = (number as f32 - 0.5, -before - margin / 2.0);
        [(along, edge), (edge, along)].map(|at| Element::text("number", at, margin * 0.6, number))
    });
    let (from, across) = (units(-before - margin), units(before + side + after + 1.1 * margin));
    let mut all = String::new();
    // Writing to a string cannot fail.
    let _ = elements(picture).into_iter().chain(numbers).try_for_each(|one| write!(all, "{one}"));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="picture" viewBox="{from} {from} {across} {across}" role="img" aria-label="The grid"{attributes}>{first}{all}</svg>"#
    )
}
