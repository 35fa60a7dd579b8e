//! Constraints as an editor draws them: what each kind takes, and what a stroke makes of it.

use serde::Serialize;

use super::{Constraint, ConstraintKind, Numbers, Placing, Rules};
use crate::generate::Variant;
use crate::grid::{Cell, CellSet, parse_digit};
use crate::words::capital;

/// A kind of constraint that an editor offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tool(ConstraintKind);

/// How a tool is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    /// It is switched on for the whole grid.
    Switch,
    /// A stroke over cells in any order.
    Area,
    /// A stroke along cells in order.
    Line,
    /// A stroke from a cell to its neighbour.
    Edge,
    /// A stroke across the point where four cells meet.
    Corner,
    /// A tap.
    Cell,
    /// A stroke from a clue outside the grid, the way that it looks.
    Inwards,
    /// A stroke over cells, and a tap where the first of them is in their copy.
    Copy,
}

impl Tool {
    /// Every kind but those that shape the blocks, which come with the grid.
    pub fn all() -> impl Iterator<Item = Self> {
        let shapes_blocks =
            |kind| [ConstraintKind::JIGSAW, ConstraintKind::TALL_BOXES].contains(kind);
        ConstraintKind::ALL.iter().filter(move |kind| !shapes_blocks(kind)).copied().map(Self)
    }

    /// What an editor starts a variant from: its rules, less those that must be drawn.
    pub fn blank(variant: Variant) -> Variant {
        let drawn = variant.rules.kinds().filter(|kind| kind.is_listed());
        Variant { rules: drawn.map(Rules::of).fold(variant.rules, Rules::without), ..variant }
    }

    /// The tool that draws a constraint.
    pub fn of(constraint: &Constraint) -> Self {
        Self(constraint.kind)
    }

    /// The kind that it draws.
    pub fn kind(self) -> ConstraintKind {
        self.0
    }

    /// "White dot".
    pub fn name(self) -> String {
        capital(self.0.0.noun)
    }

    /// Whether it draws one of these rules.
    pub fn serves(self, rules: Rules) -> bool {
        rules.contains(Rules::of(self.0))
    }

    /// How it is used.
    pub fn gesture(self) -> Gesture {
        match self.0.0.placing {
            Placing::Grid | Placing::Map => Gesture::Switch,
            Placing::Area => Gesture::Area,
            Placing::Line | Placing::Arrow => Gesture::Line,
            Placing::Edge => Gesture::Edge,
            Placing::Corner => Gesture::Corner,
            Placing::Cell => Gesture::Cell,
            Placing::Outside | Placing::Slant => Gesture::Inwards,
            Placing::Twins => Gesture::Copy,
        }
    }

    /// Whether anything can be typed into what it draws.
    pub fn takes_number(self) -> bool {
        self.0.0.numbers != Numbers::None
    }

    /// Whether what it draws cannot stand without that.
    pub fn needs_number(self) -> bool {
        matches!(self.0.0.numbers, Numbers::One | Numbers::Digits)
    }

    /// Whether that is a list of digits, each typed as one of 1–9 and A–G, and not one number.
    pub fn takes_digits(self) -> bool {
        self.0.0.numbers == Numbers::Digits
    }

    /// How to use it, in a sentence.
    pub fn instruction(self) -> String {
        let noun = self.0.0.noun;
        let stroke = match self.0.0.placing {
            Placing::Grid | Placing::Map => "Switch it on",
            Placing::Area => &format!("Drag over the cells of each {noun}"),
            Placing::Line => &format!("Drag along each {noun} from its start"),
            Placing::Arrow => &format!("Drag along each {noun} from its circle"),
            Placing::Edge => &format!("Drag across the edge that has the {noun}"),
            Placing::Corner => &format!("Drag diagonally across each {noun}"),
            Placing::Cell => &format!("Tap each {noun}"),
            Placing::Outside => "Drag inwards from the cell beside the clue",
            Placing::Slant => "Drag diagonally from the cell that the clue points at",
            Placing::Twins => "Drag over some cells, then tap where their copy starts",
        };
        let typing = match self.0.0.numbers {
            Numbers::None => "",
            Numbers::Optional if self.0 == ConstraintKind::CAGE => ", then type its sum",
            Numbers::Optional => ", then type its number, if it has one",
            Numbers::One => ", then type its number",
            Numbers::Digits => ", then type its digits",
        };
        format!("{stroke}{typing}.")
    }

    /// The constraint that a stroke and the figures typed after it stand for, on a grid of this
    /// side; none while the stroke is too short to tell. It may be faulty.
    pub fn draw(
        self,
        size: usize,
        stroke: &[Cell],
        copy: Option<Cell>,
        typed: &str,
    ) -> Option<Constraint> {
        let parts = self.parts(size, stroke, copy)?;
        let numbers = match self.0.0.numbers {
            Numbers::Digits => {
                typed.chars().filter_map(parse_digit).map(|it| it.get() as u16).collect()
            }
            _ => Vec::from_iter(typed.parse().ok()),
        };
        Constraint::tidied(vec![Constraint { kind: self.0, parts, numbers }], size).pop()
    }

    fn parts(self, size: usize, stroke: &[Cell], copy: Option<Cell>) -> Option<Vec<Vec<Cell>>> {
        let (&first, second) = (stroke.first()?, stroke.get(1).copied());
        let moved = |cell: Cell, step| cell.moved(step, size);
        let cells = match self.0.0.placing {
            Placing::Grid | Placing::Map => return None,
            Placing::Cell => vec![first],
            Placing::Area => CellSet::from_iter(stroke.iter().copied()).iter().collect(),
            Placing::Edge => vec![first, second?],
            Placing::Line => second.map(|_| stroke.to_vec())?,
            Placing::Arrow => return second.map(|_| vec![vec![first], stroke.to_vec()]),
            Placing::Corner => {
                let (down, across) = first.step_to(*stroke.last()?);
                let steps = [(0, 0), (down.signum(), 0), (0, across.signum())];
                let far = (down * across != 0).then_some((down.signum(), across.signum()))?;
                steps.into_iter().chain([far]).filter_map(|step| moved(first, step)).collect()
            }
            placing @ (Placing::Outside | Placing::Slant) => {
                let step @ (down, across) = direction(placing, size, stroke)?;
                let back = std::iter::successors(Some(first), |&it| moved(it, (-down, -across)));
                std::iter::successors(back.last(), |&cell| moved(cell, step)).collect()
            }
            Placing::Twins => {
                let cells = CellSet::from_iter(stroke.iter().copied());
                let step = cells.first()?.step_to(copy?);
                let twins = cells.iter().filter_map(|cell| moved(cell, step));
                return Some(vec![cells.iter().collect(), twins.collect()]);
            }
        };
        Some(vec![cells])
    }
}

/// The way that an outside clue looks. A tap will do where there is only one.
fn direction(placing: Placing, size: usize, stroke: &[Cell]) -> Option<(isize, isize)> {
    let (&first, &last) = (stroke.first()?, stroke.last()?);
    let inwards = |at: usize| isize::from(at == 1) - isize::from(at == size);
    let (down, across) = match first.step_to(last) {
        (0, 0) => (inwards(first.row()), inwards(first.col())),
        dragged => dragged,
    };
    match placing {
        // A tap on a corner is for the diagonal of that one cell.
        Placing::Slant if first == last => (down * across != 0).then_some((down, -across)),
        Placing::Slant => (down * across != 0).then_some((down.signum(), across.signum())),
        _ if down.abs() == across.abs() => None,
        _ if down.abs() > across.abs() => Some((down.signum(), 0)),
        _ => Some((0, across.signum())),
    }
}
