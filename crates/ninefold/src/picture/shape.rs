//! What pictures are made of. Lengths are in cells, from the grid's top left corner.

use super::Borders;
use crate::grid::{Candidate, Cell, CellSet, SIDE};
use crate::scene::Part;

/// Across, then down.
pub type Point = (f32, f32);

/// A form, and what it stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// What it stands for. A painter chooses its ink by this alone.
    pub role: Role,
    pub form: Form,
}

/// The geometry of a shape.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// The ground of some cells.
    Fill(CellSet),
    /// A part of a cell's ground, by its corners.
    Stripe(Cell, [Point; 4]),
    /// A centre and a radius.
    Disc(Point, f32),
    /// Straight lines, by their ends.
    Lines(Vec<[Point; 2]>),
    /// The lines around each of these groups of cells.
    Walls(Vec<CellSet>),
    /// A line that runs this far inside the edge of some cells.
    Outline(CellSet, f32),
    /// An outline like that, but open for so far across and down at its first corner, for a sum.
    Cage(CellSet, f32, Point),
    /// A line of this width through some points, with round ends and bends.
    Path(Vec<Point>, f32),
    /// A closed figure, by its corners.
    Polygon(Vec<Point>),
    /// A few characters, with their middle and the size of their type.
    Text(Point, f32, String),
    /// The same, turned clockwise by so many degrees.
    TurnedText(Point, f32, String, f32),
    /// The name of a group of cells, to go wherever there is room for it.
    Label(CellSet, String),
    /// A curve from the first point to the last, bent towards the one between.
    Arrow([Point; 3]),
    /// A digit in its cell, with its middle and the size of its type.
    Digit(Candidate, Point, f32),
}

/// What a shape stands for. Among shapes of one form, later roles are painted over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The cells that the selected one sees.
    Peer,
    /// The cells that show just two notes.
    Pair,
    /// The cells that hold the lit digit.
    Same,
    /// What the words beside the board point at.
    Focus,
    Selected,
    /// The cells whose digit is shown to be wrong.
    Fault,
    /// A colour of the player's, from 1.
    Paint(u8),
    /// A house or a candidate in a step.
    Step(Part),
    /// The cells that a step is about as a whole.
    Pattern,
    /// A rule's further block of cells.
    ExtraBlock,
    /// A rule's further line of cells.
    ExtraLine,
    /// Cells that a rule sets apart in grey, and the line round them.
    Shaded,
    /// Cells that a rule sets apart in colour.
    Tint(Hue),
    /// A rule's broad line or solid figure, under the digits.
    Band(Hue),
    /// A lone diagonal.
    Diagonal,
    /// The thin lines between cells.
    Ruling,
    Box,
    /// Irregular regions, which need heavier walls and names.
    Region,
    /// A dashed outline.
    Cage,
    /// A rule's thin line, ring or arrowhead.
    Pointer,
    /// Bare ground, which keeps lines away from a clue.
    Blank,
    /// The same with a rim.
    Badge,
    /// A dot that is white in any theme.
    White,
    Black,
    /// A rule's number or letter.
    Clue,
    /// A sign that tells one kind of rule from another.
    Tag,
    /// A number on a white dot.
    OnWhite,
    OnBlack,
    /// What a setter drew besides the constraints.
    Drawn(Colour),
    /// "If not this, then that."
    StrongLink,
    /// "If this, then not that."
    WeakLink,
    /// A digit of the puzzle's.
    Given,
    /// A digit of the player's, or of the solution.
    Entered,
    /// An entered digit that is shown to be wrong.
    Wrong,
    /// The digit that a single places.
    Proposed,
    /// A digit that a hint has ruled out of a cell whose notes would not show that.
    RuledOut,
    /// A candidate or a note.
    Note {
        /// Whether it is a corner note, which rules nothing out.
        is_corner: bool,
        /// Whether it is of the lit digit.
        is_lit: bool,
        /// The player's colour for it.
        paint: Option<u8>,
    },
}

/// The colours that players know lines by. Those of broader lines come first, and lie lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hue {
    Grey,
    Brown,
    Pink,
    Orange,
    Yellow,
    Blue,
    Violet,
    Teal,
    Green,
    Silver,
}

/// A setter's colour. Black and white follow the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Ink,
    Ground,
    Rgb([u8; 3]),
}

impl Hue {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grey => "grey",
            Self::Brown => "brown",
            Self::Pink => "pink",
            Self::Orange => "orange",
            Self::Yellow => "yellow",
            Self::Blue => "blue",
            Self::Violet => "violet",
            Self::Teal => "teal",
            Self::Green => "green",
            Self::Silver => "silver",
        }
    }
}

impl Role {
    pub const NOTE: Self = Self::Note { is_corner: false, is_lit: false, paint: None };

    /// Whether a shape with this role must be read, so that notes keep clear of it.
    pub(super) fn is_clue(self) -> bool {
        (Self::Blank..=Self::OnBlack).contains(&self)
    }

    /// The part that a digit with this role plays in a step.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Step(part) => Some(part),
            Self::Proposed => Some(Part::Placed),
            _ => None,
        }
    }
}

impl Shape {
    /// Deeper shapes are painted first. Digits never overlap, so they keep their reading order.
    pub(super) fn depth(&self) -> (u8, Option<Role>) {
        match self.form {
            Form::Fill(_) | Form::Stripe(..) => (0, Some(self.role)),
            // They keep the setter's order.
            _ if matches!(self.role, Role::Drawn(_)) => (5, None),
            _ if matches!(self.role, Role::Band(_)) => (1, Some(self.role)),
            _ if self.role.is_clue() => (6, Some(self.role)),
            Form::Disc(..) | Form::Path(..) | Form::Polygon(_) => (2, Some(self.role)),
            Form::Lines(_) | Form::Walls(_) => (3, Some(self.role)),
            Form::Cage(..) => (4, Some(self.role)),
            Form::Outline(..) | Form::Label(..) | Form::Text(..) | Form::TurnedText(..) => {
                (5, Some(self.role))
            }
            Form::Arrow(_) => (7, Some(self.role)),
            Form::Digit(..) => (8, None),
        }
    }
}

impl Form {
    /// The straight lines that it consists of, if any.
    pub fn lines(&self) -> Vec<[Point; 2]> {
        match self {
            Self::Lines(lines) => lines.clone(),
            Self::Walls(groups) => walls(groups),
            Self::Outline(cells, inset) => edges(*cells, *inset),
            &Self::Cage(cells, inset, gap) => opened(edges(cells, inset), gap),
            _ => Vec::new(),
        }
    }
}

/// The point that lies so far across and down from a cell's top left corner.
pub fn point_in(cell: Cell, (across, down): Point) -> Point {
    ((cell.col() - 1) as f32 + across, (cell.row() - 1) as f32 + down)
}

/// The unbroken stretches of the lines between groups, each once.
fn walls(groups: &[CellSet]) -> Vec<[Point; 2]> {
    let borders = Borders::of(groups);
    let stretches = |has_wall: &dyn Fn(usize) -> bool| -> Vec<[f32; 2]> {
        let walled: Vec<usize> = (1..=SIDE).filter(|&cell| has_wall(cell)).collect();
        walled
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| [run[0] - 1, run[run.len() - 1]].map(|end| end as f32))
            .collect()
    };
    let along = |line: usize| {
        let across = stretches(&|col| borders.below(line, col))
            .into_iter()
            .map(move |ends| ends.map(|x| (x, line as f32)));
        let down = stretches(&|row| borders.right_of(row, line))
            .into_iter()
            .map(move |ends| ends.map(|y| (line as f32, y)));
        across.chain(down)
    };
    (0..=SIDE).flat_map(along).collect()
}

/// An outline without so much of the two edges that meet at its first corner.
fn opened(mut edges: Vec<[Point; 2]>, (across, down): Point) -> Vec<[Point; 2]> {
    let Some(&[corner, _]) = edges.first() else { return edges };
    for [from, to] in &mut edges {
        if *from == corner {
            from.0 = to.0.min(from.0 + across);
        } else if *to == corner {
            to.1 = from.1.min(to.1 + down);
        }
    }
    edges
}

/// The unbroken stretches of the edge of some cells, moved inwards.
fn edges(cells: CellSet, inset: f32) -> Vec<[Point; 2]> {
    let beside = |cell: Cell, (across, down)| {
        cell.moved((down, across), SIDE).filter(|&next| cells.contains(next))
    };
    let mut edges = Vec::new();
    for out in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        let (on, back) = ((-out.1, out.0), (out.1, -out.0));
        let next = |cell, way| beside(cell, way).filter(|&next| beside(next, out).is_none());
        // A stretch is shortened at an outer corner, and lengthened at an inner one.
        let end = |cell, way: (isize, isize)| {
            let along = if beside(cell, way).is_some() { 0.5 + inset } else { 0.5 - inset };
            let offset =
                |way: isize, out: isize| 0.5 + way as f32 * along + out as f32 * (0.5 - inset);
            point_in(cell, (offset(way.0, out.0), offset(way.1, out.1)))
        };
        let starts = |&cell: &Cell| beside(cell, out).is_none() && next(cell, back).is_none();
        for first in cells.iter().filter(starts) {
            let last = std::iter::successors(Some(first), |&cell| next(cell, on)).last();
            edges.push([end(first, back), end(last.unwrap_or(first), on)]);
        }
    }
    edges
}

#[test]
fn an_outline_is_closed_round_an_inner_corner() {
    let bend: CellSet = [Cell::at(0, 0), Cell::at(0, 1), Cell::at(1, 0)].into_iter().collect();
    let mut edges = edges(bend, 0.25);
    let mut corners = vec![edges[0][0]];
    while let Some(next) = edges.iter().position(|edge| Some(&edge[0]) == corners.last()) {
        corners.push(edges.remove(next)[1]);
    }
    let (near, far, inner) = (0.25, 1.75, 0.75);
    let round =
        [(near, near), (far, near), (far, inner), (inner, inner), (inner, far), (near, far)];
    assert_eq!((&corners[..6], corners[6], edges.len()), (&round[..], round[0], 0));
}
