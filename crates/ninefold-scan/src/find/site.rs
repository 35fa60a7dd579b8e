//! One place where a grid may be.

use super::ruling::{Fit, Page, Ruling};
use crate::Image;
use crate::geometry::{Point, Quad, mean, point};
use crate::mesh::Mesh;

/// How far to look for lines in each round, in cells, and how the mesh may give way. It is stiff at
/// first, so that no part takes the wrong line.
type Rounds = &'static [(f32, Page)];
const CURVED: Rounds =
    &[(0.4, Page::Curved(1.0)), (0.3, Page::Curved(0.15)), (0.2, Page::Curved(0.03))];
const FLAT: Rounds = &[(0.4, Page::Flat), (0.2, Page::Flat)];
const RIGID: Rounds = &[(0.15, Page::Rigid)];

/// A score that is this share of another's is nearly as good.
const NEARLY: f32 = 0.8;
/// How many cells a grid may move by, once its lines are followed.
const SLACK: usize = 3;

#[derive(Clone, Debug)]
pub struct Site {
    pub mesh: Mesh,
    pub fit: Fit,
}

impl Site {
    /// The squares within a mesh, a `unit` apart, and the best ruled first.
    pub fn within(
        image: &Image,
        span: &Mesh,
        side: usize,
        unit: (usize, usize),
    ) -> impl Iterator<Item = Self> {
        let ruling = Ruling::measure(&image.grey, span);
        let mut fits = Vec::new();
        for row in (0..=span.rows - side).step_by(unit.1) {
            for col in (0..=span.cols - side).step_by(unit.0) {
                fits.push((point(col as f32, row as f32), ruling.fit(col, row, side)));
            }
        }
        fits.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
        fits.into_iter().map(move |(start, fit)| Self {
            mesh: Mesh::new(side, side, |place| span.locate(place + start)),
            fit,
        })
    }

    /// On the lines near a mesh.
    pub fn snapped(image: &Image, mesh: &Mesh) -> Self {
        let snap = |mesh: Mesh, rounds: Rounds| {
            let round = |mesh: Mesh, &(reach, page): &(f32, Page)| {
                Ruling::measure(&image.grey, &mesh).snap(&mesh, reach, page)
            };
            rounds.iter().fold(mesh, round)
        };
        let scored = |mesh: Mesh| Self {
            fit: Ruling::measure(&image.grey, &mesh).fit(0, 0, mesh.cols),
            mesh,
        };
        let curved = scored(snap(mesh.clone(), CURVED));
        let level = curved.mesh.squared(0.2).and_then(|mesh| snap(mesh, FLAT).squared(0.06));
        // What can bend also fits the edges of highlights, and so always scores a little more.
        match level.map(|mesh| scored(snap(mesh, RIGID))) {
            Some(mut rigid) if rigid.fit.score > NEARLY * curved.fit.score => {
                rigid.fit.score = rigid.fit.score.max(1.05 * curved.fit.score);
                rigid
            }
            _ => curved,
        }
    }

    /// The same lines, some cells further on, if more of them are there. On a curved page, a grid
    /// is at first placed by the part that is flat.
    pub fn shifted(&self, image: &Image) -> Option<Self> {
        let (side, slack) = (self.mesh.cols, point(SLACK as f32, SLACK as f32));
        let span = Mesh::new(side + 2 * SLACK, side + 2 * SLACK, |at| self.mesh.locate(at - slack));
        let other =
            Self::within(image, &span, side, (1, 1)).find(|other| !other.is_same(self, 0.5))?;
        (other.fit.score > NEARLY * self.fit.score).then(|| Self::snapped(image, &other.mesh))
    }

    /// The grid that was meant is well ruled, square, large, whole, and in the middle.
    pub fn prominence(&self, image: &Image) -> f32 {
        let (outline, size) = (self.mesh.outline(), image.size());
        let off_centre = (outline.centre() - size * 0.5).length() / size.length();
        let (across, down) = outline.axes();
        let squareness = (across.length() / down.length()).min(down.length() / across.length());
        let cut = mean(outline.0.map(|corner| image.beyond(corner))) / self.mesh.pitch();
        // Any part of a grid looks like a smaller one.
        let wholeness = (self.mesh.cols as f32).sqrt() / (1.0 + cut / 4.0);
        self.fit.score
            * squareness
            * wholeness
            * outline.area().powf(0.25)
            * (1.0 - 0.5 * off_centre)
    }

    /// Whether they share a box or more.
    pub fn overlaps(&self, other: &Self) -> bool {
        let reaches = |inner: Quad, outer: Quad| {
            inner.0.iter().any(|&corner| outer.contains(corner.towards(inner.centre(), 1.0 / 3.0)))
        };
        let (first, second) = (self.mesh.outline(), other.mesh.outline());
        reaches(first, second) || reaches(second, first)
    }

    /// Whether their corners are within so many cells of each other.
    pub fn is_same(&self, other: &Self, cells: f32) -> bool {
        let outline = self.mesh.outline();
        let others = other.mesh.outline().facing(outline.axes().0);
        let is_near = |(a, b): (&Point, Point)| (*a - b).length() < cells * self.mesh.pitch();
        self.mesh.cols == other.mesh.cols && outline.0.iter().zip(others.0).all(is_near)
    }
}
