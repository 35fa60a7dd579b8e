//! One mark in a cell: a digit, a note or a blot.

use super::network::{Guess, PATCH};
use crate::blob::Blob;
use crate::geometry::{Point, mean, point};
use crate::image::{Colour, distance};
use crate::plane::{Plane, area};

/// The height at which a glyph is shown to the model, in pixels.
const SHOWN_HEIGHT: f32 = 16.0;
/// The empty pixels around a glyph's cover.
const RIM: usize = 3;

/// Its lengths are in cells.
#[derive(Clone, Debug)]
pub struct Glyph {
    /// From the cell's top left corner.
    pub centre: Point,
    pub width: f32,
    pub height: f32,
    /// The width of its strokes.
    pub weight: f32,
    pub ink: Colour,
    pub paper: Colour,
    /// How much ink each pixel around it has, from 0 to 1, without any other glyph's.
    cover: Plane,
}

impl Glyph {
    /// `contrast` has the whole cell, and tells how much each pixel differs from the paper. At
    /// `full` contrast a pixel is all ink.
    pub fn new(mark: &Blob, contrast: &Plane, full: f32, ink: Colour, paper: Colour) -> Self {
        let (Blob { xs, ys, .. }, side) = (mark, contrast.width);
        let mut cover = Plane::from_fn(xs.len() + 2 * RIM, ys.len() + 2 * RIM, |_, _| 0.0);
        // Its faint edges belong to it too.
        let near = |at: usize| at.saturating_sub(1)..(at + 2).min(side);
        for (x, y) in mark.pixels().flat_map(|(x, y)| area(near(x), near(y))) {
            let index = (y + RIM - ys.start) * cover.width + x + RIM - xs.start;
            cover.values[index] = (contrast.at(x, y) / full).min(1.0);
        }
        let outline = mean(area(1..cover.width, 1..cover.height).map(|(x, y)| {
            point(cover.at(x, y) - cover.at(x - 1, y), cover.at(x, y) - cover.at(x, y - 1)).length()
        }));
        let cells = |pixels: usize| pixels as f32 / side as f32;
        Self {
            centre: point(cells(xs.start + xs.end), cells(ys.start + ys.end)) * 0.5,
            width: cells(xs.len()),
            height: cells(ys.len()),
            weight: cells(2) * mean(cover.values.iter().copied()) / outline,
            ink,
            paper,
            cover,
        }
    }

    /// What the model makes of it, enlarged and alone.
    pub fn guess(&self) -> Guess {
        let middle = point(self.cover.width as f32, self.cover.height as f32) * 0.5;
        let step = (self.cover.height - 2 * RIM) as f32 / SHOWN_HEIGHT;
        let from_middle = |pixel: usize| (pixel as f32 + 0.5 - PATCH as f32) * step / 2.0;
        let shown = Plane::from_fn(2 * PATCH, 2 * PATCH, |x, y| {
            -self.cover.sample(middle + point(from_middle(x), from_middle(y)))
        });
        Guess::of(&shown.halved().values)
    }

    pub fn contrast(&self) -> f32 {
        distance(self.ink, self.paper)
    }

    /// On a screen it may be higher or lower, since a terminal's rows are uneven.
    pub fn is_central(&self, is_screen: bool) -> bool {
        let (slack, off) = (0.07 + 0.3 * self.height, self.centre - point(0.5, 0.5));
        off.length() < slack || is_screen && off.x.abs() < slack && off.y.abs() < 0.2
    }
}
