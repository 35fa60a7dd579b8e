//! The pieces that constraints are drawn from.

use super::{Form, Hue, Point, Role, Shape, point_in};
use crate::constraint::{Constraint, OnGrid, Placing};
use crate::grid::Cell;

/// The radius of a bulb, or of a circle round a digit.
pub const RING: f32 = 0.4;
const THIN: f32 = 0.04;
/// From one clue outside the grid to the next behind it.
const CLUE_PITCH: f32 = 0.72;

pub fn middle(cell: Cell) -> Point {
    point_in(cell, (0.5, 0.5))
}

/// The middle of the edge or corner that some cells share.
pub fn between(cells: &[Cell]) -> Point {
    let count = cells.len().max(1) as f32;
    let middles = cells.iter().map(|&cell| middle(cell));
    middles.fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x / count, sum.1 + y / count))
}

/// The point that lies so far on from one towards another, and so far to the right of that way.
pub fn toward(from: Point, to: Point, on: f32, aside: f32) -> Point {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(f32::EPSILON);
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    (from.0 + x * on - y * aside, from.1 + y * on + x * aside)
}

pub fn disc(role: Role, at: Point, radius: f32) -> Shape {
    Shape { role, form: Form::Disc(at, radius) }
}

pub fn square(role: Role, (x, y): Point, side: f32) -> Shape {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    let corners = corners.map(|(across, down)| (x + across * side, y + down * side));
    Shape { role, form: Form::Polygon(corners.into()) }
}

pub fn text(role: Role, at: Point, size: f32, text: impl ToString) -> Shape {
    Shape { role, form: Form::Text(at, size, text.to_string()) }
}

pub fn shade(role: Role, cells: &[Cell]) -> Shape {
    Shape { role, form: Form::Fill(cells.iter().copied().collect()) }
}

/// A broad line through the middles of some cells.
pub fn band(hue: Hue, cells: &[Cell], width: f32) -> Shape {
    // A path of one point would not show.
    let cells = cells.iter().cycle().take(cells.len().max(2));
    Shape { role: Role::Band(hue), form: Form::Path(cells.map(|&it| middle(it)).collect(), width) }
}

pub fn thin(points: Vec<Point>) -> Shape {
    Shape { role: Role::Pointer, form: Form::Path(points, THIN) }
}

/// The way through some cells, stopping so far short of the middles of the first and the last.
pub fn shortened(cells: &[Cell], start: f32, end: f32) -> Vec<Point> {
    let mut points: Vec<Point> = cells.iter().map(|&cell| middle(cell)).collect();
    if let ([first, second, ..], [.., before, last]) = (&points[..], &points[..]) {
        let ends = [toward(*first, *second, start, 0.0), toward(*last, *before, end, 0.0)];
        [points[0], points[cells.len() - 1]] = ends;
    }
    points
}

/// An arrow's head, whose sides reach so far back from its tip.
pub fn head(tip: Point, behind: Point, length: f32) -> Shape {
    thin(vec![toward(tip, behind, length, length), tip, toward(tip, behind, length, -length)])
}

/// One ring round two cells and all between them.
pub fn pill(first: Cell, last: Cell) -> Shape {
    const STEPS: u8 = 12;
    let half = |at: Point, other: Point| {
        (0..=STEPS).map(move |step| {
            // A rational curve, which spares the browser's download the code for sines.
            let t = 2.0 * f32::from(step) / f32::from(STEPS) - 1.0;
            let scale = RING / (1.0 + t * t);
            toward(at, other, (t * t - 1.0) * scale, 2.0 * t * scale)
        })
    };
    let (first, last) = (middle(first), middle(last));
    let form = Form::Polygon(half(first, last).chain(half(last, first)).collect());
    Shape { role: Role::Pointer, form }
}

impl<'a> OnGrid<'a> {
    /// The constraints that the layout lists before this one.
    pub fn earlier(self) -> impl Iterator<Item = &'a Constraint> {
        self.all.iter().take_while(move |other| !std::ptr::eq(*other, self.constraint))
    }

    /// A coloured line. Kinds differ in width, so that one shows under another.
    pub fn coloured_line(self, hue: Hue, width: f32) -> Vec<Shape> {
        [band(hue, self.cells(), width)].into_iter().chain(self.tag()).collect()
    }

    /// Its sign where hue alone would tell it from another kind of line, and any number.
    pub fn tag(self) -> Vec<Shape> {
        let is_other_line = |other: &Constraint| {
            other.kind().0.placing == Placing::Line && other.kind() != self.constraint.kind()
        };
        self.badge(if self.all.iter().any(is_other_line) { self.kind().sign } else { "" })
    }

    /// A sign and any number, on a step of its line that nothing else crosses.
    pub fn badge(self, sign: &str) -> Vec<Shape> {
        let number = self.number().map(|number| number.to_string());
        let label = [sign, number.as_deref().unwrap_or_default()].concat();
        if label.is_empty() {
            return Vec::new();
        }
        let is_free = |step: &&[Cell]| {
            let at = between(step);
            let crosses = |other: &Constraint| match other.kind().0.placing {
                Placing::Edge | Placing::Corner => between(other.cells()) == at,
                Placing::Line => other.cells().windows(2).any(|step| between(step) == at),
                _ => false,
            };
            !self.all.iter().filter(|other| !std::ptr::eq(*other, self.constraint)).any(crosses)
        };
        let steps = || self.cells().windows(2);
        // Where lines share every step, each kind takes another.
        let spare = || steps().cycle().nth(self.constraint.kind().index());
        let at = match steps().take(4).find(is_free).or_else(spare) {
            Some(step) => between(step),
            None => point_in(self.cells()[0], (0.85, 0.15)),
        };
        let radius = 0.1 + 0.04 * label.len() as f32;
        vec![disc(Role::Badge, at, radius), text(Role::Tag, at, 0.2, label)]
    }

    /// A thin line between two rings.
    pub fn ringed_line(self) -> Vec<Shape> {
        let ends = [self.cells().first(), self.cells().last()].into_iter().flatten();
        let rings = ends.map(|&end| disc(Role::Pointer, middle(end), RING));
        rings.chain([thin(shortened(self.cells(), RING, RING))]).collect()
    }

    /// A dot on the edge between its cells, with any number that is not the usual one.
    pub fn dot(self, dot: Role, ink: Role, usual: i32) -> Vec<Shape> {
        let at = between(self.cells());
        match self.number().filter(|&number| number != usual) {
            Some(number) => vec![disc(dot, at, 0.15), text(ink, at, 0.22, number)],
            None => vec![disc(dot, at, 0.11)],
        }
    }

    /// Where its clue stands outside the grid. Clues that share a place stand one behind another.
    pub fn clue_place(self) -> Point {
        let place = outside(self.constraint, self.size);
        let shares = |other: &&Constraint| outside(other, self.size) == place;
        let is_slant = |other: &&Constraint| other.kind().0.placing == Placing::Slant;
        // A diagonal's clue is lost unless it stands near its corner.
        let ahead = match is_slant(&self.constraint) {
            true => self.earlier().filter(is_slant).filter(shares).count(),
            false => {
                let straight = self.earlier().filter(|other| !is_slant(other));
                straight.chain(self.all.iter().filter(is_slant)).filter(shares).count()
            }
        };
        let first = middle(self.cells()[0]);
        let (x, y) = place.unwrap_or(first);
        // An arrow needs room between its clue and the grid.
        let reach =
            if is_slant(&self.constraint) { 1.03 } else { 0.94 } + CLUE_PITCH * ahead.min(3) as f32;
        (first.0 + (x - first.0) * reach, first.1 + (y - first.1) * reach)
    }

    /// Its number, outside the grid.
    pub fn clue(self, size: f32) -> Shape {
        text(Role::Clue, self.clue_place(), size, self.number().unwrap_or_default())
    }
}

/// The middle of the cell outside the grid from which a clue looks in.
pub fn outside(clue: &Constraint, size: usize) -> Option<Point> {
    if !matches!(clue.kind().0.placing, Placing::Outside | Placing::Slant) {
        return None;
    }
    let (x, y) = middle(*clue.cells().first()?);
    let inwards = |at: f32| if at < size as f32 / 2.0 { 1.0 } else { -1.0 };
    // A diagonal of one cell cuts off a corner.
    let next = clue.cells().get(1).map_or((x - inwards(x), y + inwards(y)), |&cell| middle(cell));
    Some((2.0 * x - next.0, 2.0 * y - next.1))
}
