//! What a setter drew in f-puzzles besides the constraints.

use serde_json::Value;

use super::{Colour, Form, Picture, Point, Role, point_in, text_width};
use crate::constraint::fpuzzles::{items, spot};
use crate::grid::{Cell, CellSet};
use crate::words::printable;

/// A file may list any number, but no grid has room for more.
const MOST_SHAPES: usize = 500;
const MOST_POINTS: usize = 200;
const LONGEST_TEXT: usize = 40;
const GREY: Colour = Colour::Rgb([168; 3]);

impl Picture {
    /// Adds a puzzle's kept drawings: an object with a list of shapes under each name.
    pub fn add_drawings(&mut self, drawings: &Value) {
        let named = |name: &str| items(&drawings[name]).iter().take(MOST_SHAPES);
        for shape in named("cell colours") {
            let paint = colour(&shape["c"]).or_else(|| colour(&shape["cArray"][0]));
            self.fill(Role::Drawn(paint.unwrap_or(GREY)), self.cells_in(shape));
        }
        let lines = named("line").flat_map(|it| items(&it["lines"]).iter().map(move |to| (it, to)));
        for (shape, line) in lines.take(MOST_SHAPES) {
            let (points, width) = (self.points(line), length(&shape["width"], 0.25) / 2.0);
            if points.len() > 1 {
                let ink = colour(&shape["outlineC"]).unwrap_or(GREY);
                self.add(Role::Drawn(ink), Form::Path(points, width));
            }
        }
        named("cage").for_each(|shape| self.add_cage(shape));
        let round = (0..32u8).map(|step| sin_cos(f32::from(step) * 360.0 / 32.0));
        let (round, square) = (Vec::from_iter(round), [(-1., -1.), (1., -1.), (1., 1.), (-1., 1.)]);
        named("circle").for_each(|shape| self.add_figure(shape, &round));
        named("rectangle").for_each(|shape| self.add_figure(shape, &square));
        named("text").for_each(|shape| self.add_words(shape, 0.8 * length(&shape["size"], 1.0)));
    }

    /// The middles of the named cells, which may lie just outside the grid.
    fn points(&self, names: &Value) -> Vec<Point> {
        let spots = items(names).iter().take(MOST_POINTS).filter_map(spot);
        let near = spots.filter(|&(row, col)| row.max(col) <= self.size as isize + 1);
        near.map(|(row, col)| (col as f32 - 0.5, row as f32 - 0.5)).collect()
    }

    fn cells_in(&self, shape: &Value) -> CellSet {
        let spots = items(&shape["cells"]).iter().filter_map(spot);
        let cells = spots.filter_map(|(row, col)| Cell::new(row as usize, col as usize));
        cells.collect::<CellSet>() & self.layout.cells()
    }

    fn middle_of(&self, shape: &Value) -> Option<Point> {
        let points = self.points(&shape["cells"]);
        let count = points.len() as f32;
        let sum = points.into_iter().reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
        Some((sum.0 / count, sum.1 / count))
    }

    fn add_cage(&mut self, shape: &Value) {
        const INSET: f32 = 0.11;
        const SIZE: f32 = 0.22;
        let (cells, label) = (self.cells_in(shape), words(shape).unwrap_or_default());
        let Some(first) = cells.first() else { return };
        let (width, ink) = (text_width(&label, SIZE), |field| colour(&shape[field]));
        let gap = if label.is_empty() { (0.0, 0.0) } else { (width, 0.17) };
        self.add(
            Role::Drawn(ink("outlineC").unwrap_or(Colour::Ink)),
            Form::Cage(cells, INSET, gap),
        );
        if !label.is_empty() {
            let text = Form::Text(point_in(first, (0.07 + width / 2.0, 0.16)), SIZE, label);
            self.add(Role::Drawn(ink("fontC").unwrap_or(Colour::Ink)), text);
        }
    }

    /// A figure whose `outline` reaches from -1 to 1 both ways, stretched and turned as told.
    fn add_figure(&mut self, shape: &Value, outline: &[Point]) {
        let Some((x, y)) = self.middle_of(shape) else { return };
        let [width, height] = ["width", "height"].map(|field| length(&shape[field], 0.5));
        let (sin, cos) = sin_cos(angle(shape));
        let placed = |&(across, down): &Point| {
            let (across, down) = (across * width / 2.0, down * height / 2.0);
            (x + across * cos - down * sin, y + across * sin + down * cos)
        };
        if let Some(ground) = colour(&shape["baseC"]) {
            self.add(Role::Drawn(ground), Form::Polygon(outline.iter().map(placed).collect()));
        }
        if let Some(ink) = colour(&shape["outlineC"]) {
            let closed = outline.iter().chain(outline.first()).map(placed);
            self.add(Role::Drawn(ink), Form::Path(closed.collect(), 0.025));
        }
        self.add_words(shape, 0.7 * width.min(height));
    }

    fn add_words(&mut self, shape: &Value, size: f32) {
        let Some((at, text)) = self.middle_of(shape).zip(words(shape)) else { return };
        let form = match angle(shape) {
            0.0 => Form::Text(at, size, text),
            degrees => Form::TurnedText(at, size, text, degrees),
        };
        self.add(Role::Drawn(colour(&shape["fontC"]).unwrap_or(Colour::Ink)), form);
    }
}

fn length(value: &Value, usual: f32) -> f32 {
    value.as_f64().map_or(usual, |length| length.clamp(0.02, 16.0) as f32)
}

fn angle(shape: &Value) -> f32 {
    let within_a_turn = |degrees: f64| degrees - (degrees / 360.0).trunc() * 360.0;
    shape["angle"].as_f64().map_or(0.0, |it| within_a_turn(it).clamp(-360.0, 360.0) as f32)
}

/// For up to a turn either way. The standard functions would add 3 KB to the browser's download.
fn sin_cos(degrees: f32) -> (f32, f32) {
    let small = f64::from(degrees).to_radians() / 256.0;
    let start = (small - small * small * small / 6.0, 1.0 - small * small / 2.0);
    let (sin, cos) = (0..8).fold(start, |(sin, cos), _| (2.0 * sin * cos, cos * cos - sin * sin));
    (sin as f32, cos as f32)
}

fn words(shape: &Value) -> Option<String> {
    let text = match &shape["value"] {
        Value::String(text) => printable(text.trim()).chars().take(LONGEST_TEXT).collect(),
        Value::Number(number) => number.to_string(),
        _ => return None,
    };
    Some(text).filter(|text| !text.is_empty())
}

/// Reads `#rgb` or `#rrggbb`, perhaps with an opacity. None for what is clear, or no colour.
fn colour(value: &Value) -> Option<Colour> {
    let digits = value.as_str()?.strip_prefix('#')?.chars();
    let digits: Vec<u8> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect::<Option<_>>()?;
    let channels: Vec<u8> = match digits.len() {
        3 | 4 => digits.iter().map(|digit| digit * 17).collect(),
        6 | 8 => digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
        _ => return None,
    };
    match channels[..] {
        [_, _, _, 0] => None,
        [0..=48, 0..=48, 0..=48, ..] => Some(Colour::Ink),
        [248..=255, 248..=255, 248..=255, ..] => Some(Colour::Ground),
        [red, green, blue, ..] => Some(Colour::Rgb([red, green, blue])),
        _ => None,
    }
}

#[test]
fn sines_are_close_enough_to_draw_with() {
    for degrees in (-360..=360_i16).map(f32::from) {
        let (ours, exact) = (sin_cos(degrees), degrees.to_radians().sin_cos());
        assert!((ours.0 - exact.0).hypot(ours.1 - exact.1) < 1e-4, "{degrees}");
    }
}
