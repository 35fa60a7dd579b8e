//! Where a grid lies in a picture.

use crate::geometry::{Point, Quad, mean, point};
use crate::plane::{Plane, Pyramid};

/// The picture's point at each corner of each cell. A place on the grid is counted in cells.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub cols: usize,
    pub rows: usize,
    nodes: Vec<Point>,
}

impl Mesh {
    pub fn new(cols: usize, rows: usize, locate: impl Fn(Point) -> Point) -> Self {
        let places = (0..=rows).flat_map(|row| (0..=cols).map(move |col| (col, row)));
        let nodes = places.map(|(col, row)| locate(point(col as f32, row as f32))).collect();
        Self { cols, rows, nodes }
    }

    /// The picture's point for a place, which may lie outside the grid.
    #[inline(always)]
    pub fn locate(&self, place: Point) -> Point {
        let col = (place.x as usize).min(self.cols - 1);
        let row = (place.y as usize).min(self.rows - 1);
        let along = |row: usize| {
            let first = row * (self.cols + 1) + col;
            self.nodes[first].towards(self.nodes[first + 1], place.x - col as f32)
        };
        along(row).towards(along(row + 1), place.y - row as f32)
    }

    pub fn outline(&self) -> Quad {
        let (cols, rows) = (self.cols as f32, self.rows as f32);
        Quad(Quad::UNIT.0.map(|corner| self.locate(point(corner.x * cols, corner.y * rows))))
    }

    /// The side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        (self.outline().area().abs() / (self.cols * self.rows) as f32).sqrt()
    }

    /// The level and upright mesh that it is, to within so many cells.
    pub fn squared(&self, tolerance: f32) -> Option<Self> {
        let (centre, (across, down)) = (self.outline().centre(), self.outline().axes());
        let step = point(across.x / self.cols as f32, down.y / self.rows as f32);
        let first = centre - point(across.x, down.y) * 0.5;
        let square =
            Self::new(self.cols, self.rows, |at| first + point(at.x * step.x, at.y * step.y));
        let ways = self.nodes.iter().zip(&square.nodes).map(|(&a, &b)| (a - b).length());
        (mean(ways) < tolerance * self.pitch()).then_some(square)
    }

    /// The same cells, with the top right corner as the top left.
    pub fn turned(&self) -> Self {
        let cols = self.cols as f32;
        Self::new(self.rows, self.cols, |place| self.locate(point(cols - place.y, place.x)))
    }

    /// The same cells, from right to left.
    pub fn mirrored(&self) -> Self {
        Self::new(self.cols, self.rows, |at| self.locate(point(self.cols as f32 - at.x, at.y)))
    }

    /// The grid as seen from straight above, with `pitch` pixels to a cell and `margin` around.
    pub fn flatten(&self, grey: &Pyramid, pitch: usize, margin: usize) -> Plane {
        let (plane, scale) = grey.level(self.pitch() / pitch as f32);
        let place = |pixel: usize| (pixel as f32 + 0.5 - margin as f32) / pitch as f32;
        let length = |cells: usize| cells * pitch + 2 * margin;
        let (width, height) = (length(self.cols), length(self.rows));
        let spans = Vec::from_iter((0..width).map(|x| {
            let col = (place(x) as usize).min(self.cols - 1);
            (col, place(x) - col as f32)
        }));
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            let node = |col: usize| self.locate(point(col as f32, place(y))) * scale.recip();
            let nodes = Vec::from_iter((0..=self.cols).map(node));
            let points =
                spans.iter().map(|&(col, share)| nodes[col].towards(nodes[col + 1], share));
            values.extend(points.map(|at| plane.sample(at)));
        }
        Plane { width, height, values }
    }
}
