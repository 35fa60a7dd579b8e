//! Rectangles: what a shape takes up, and what clues leave of a cell for its notes.

use serde::Serialize;

use super::{Form, Point, point_in};
use crate::grid::Cell;

/// The room that clues need outside the grid, in cells. With it a picture is still square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Margin {
    /// Above the grid, and to its left.
    pub before: f32,
    /// Below it, and to its right.
    pub after: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// How far a cell's notes keep from its edges.
const PADDING: f32 = 0.09;
const WIDEST_MARGIN: f32 = 3.1;
const NOTES: f32 = 1.0 - 2.0 * PADDING;

impl Area {
    fn around((x, y): Point, (width, height): Point) -> Self {
        let (across, down) = (width / 2.0, height / 2.0);
        Self { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    /// What a form covers, if it is placed by points and not by cells.
    pub fn of(form: &Form) -> Option<Self> {
        let spanning = |points: &[Point], width: f32| {
            points.iter().map(|&point| Self::around(point, (width, width))).reduce(Self::joined)
        };
        match form {
            &Form::Disc(at, radius) => spanning(&[at], 2.0 * radius),
            Form::Path(points, width) => spanning(points, *width),
            Form::Polygon(points) => spanning(points, 0.0),
            Form::Text(at, size, text) | Form::TurnedText(at, size, text, _) => {
                Some(Self::around(*at, (text_width(text, *size), 0.8 * size)))
            }
            _ => None,
        }
    }

    fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Where a cell's notes stand if nothing is in their way.
    pub fn for_notes(cell: Cell) -> Self {
        Self::around(point_in(cell, (0.5, 0.5)), (NOTES, NOTES))
    }

    /// The part that lies inside a cage's outline in this cell.
    pub fn caged(self, cell: Cell) -> Self {
        let inside = Self::around(point_in(cell, (0.5, 0.5)), (0.77, 0.77));
        Self {
            left: self.left.max(inside.left),
            top: self.top.max(inside.top),
            right: self.right.min(inside.right),
            bottom: self.bottom.min(inside.bottom),
        }
    }

    fn shorter_side(self) -> f32 {
        (self.right - self.left).min(self.bottom - self.top)
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// The largest part that is clear of a clue. Notes lie over one that would leave too little.
    pub fn clear_of(self, clue: Self) -> Self {
        if !self.meets(clue) {
            return self;
        }
        let parts = [
            Self { top: clue.bottom, ..self },
            Self { bottom: clue.top, ..self },
            Self { left: clue.right, ..self },
            Self { right: clue.left, ..self },
        ];
        // Below is best by a little, since a sum beside the notes would read as one of them.
        let is_larger = |a: Self, b: Self| a.shorter_side() > b.shorter_side() + 0.07;
        let largest =
            parts.into_iter().reduce(|best, it| if is_larger(it, best) { it } else { best });
        largest.filter(|part| part.shorter_side() > 0.55).unwrap_or(self)
    }

    /// Moves a place in a whole cell into this part of it, and shrinks its type to suit.
    pub fn fit(self, (across, down): Point, size: f32) -> (Point, f32) {
        let along = |share: f32, from: f32, to: f32| from + (share - PADDING) / NOTES * (to - from);
        let at = (along(across, self.left, self.right), along(down, self.top, self.bottom));
        (at, size * (1.04 * self.shorter_side() / NOTES).min(1.0))
    }
}

/// About how wide some figures or capitals are.
pub fn text_width(text: &str, size: f32) -> f32 {
    0.6 * size * text.chars().count() as f32
}

impl Margin {
    /// Widened to hold an area beside a grid of this side.
    pub(super) fn holding(self, area: Area, side: f32) -> Self {
        let room =
            |overhang: f32| if overhang > 0.05 { (overhang + 0.1).min(WIDEST_MARGIN) } else { 0.0 };
        Self {
            before: self.before.max(room(-area.left.min(area.top))),
            after: self.after.max(room(area.right.max(area.bottom) - side)),
        }
    }
}
