//! Finds the grids in a picture by their lines.

mod lattice;
mod ruling;

use lattice::{Lattice, lattices};
use ruling::Page;
pub use ruling::{Fit, Ruling};

use crate::Image;
use crate::geometry::{Perspective, Point, Quad, mean, point};
use crate::mesh::Mesh;

/// Lines are looked for at two sizes: thin ones need the first, and broken ones the second.
const SEARCHED_SIDES: [f32; 2] = [700.0, 350.0];
/// In pixels. A digit in a smaller cell cannot be read.
const SMALLEST_CELL: f32 = 9.0;
const LEAST_SCORE: f32 = 0.03;
/// How many cells a grid may move by, once its lines are followed.
const SLACK: usize = 3;

/// A place where a grid may be.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub mesh: Mesh,
    pub fit: Fit,
}

impl Candidate {
    /// On the lines near a mesh.
    fn snapped(image: &Image, mesh: &Mesh) -> Self {
        let snap = |mut mesh: Mesh, rounds: &[(f32, Page)]| {
            for &(reach, page) in rounds {
                mesh = Ruling::measure(&image.grey, &mesh).snap(&mesh, reach, page);
            }
            Self { fit: Ruling::measure(&image.grey, &mesh).fit(0, 0, mesh.cols), mesh }
        };
        // Stiff at first, so that no part takes the wrong line.
        let curved = snap(
            mesh.clone(),
            &[(0.4, 1.0), (0.3, 0.15), (0.2, 0.03)]
                .map(|(reach, stiffness)| (reach, Page::Curved(stiffness))),
        );
        // What can bend also fits the edges of highlights, and so always scores a little more.
        let flat = curved
            .mesh
            .squared(0.2)
            .map(|mesh| snap(mesh, &[(0.4, Page::Flat), (0.2, Page::Flat)]));
        let rigid = flat.and_then(|flat| flat.mesh.squared(0.06));
        let rigid = rigid.map(|mesh| snap(mesh, &[(0.15, Page::Rigid)]));
        match rigid.filter(|rigid| rigid.fit.score > 0.8 * curved.fit.score) {
            Some(Self { mesh, fit }) => {
                Self { mesh, fit: Fit { score: fit.score.max(curved.fit.score * 1.05), ..fit } }
            }
            None => curved,
        }
    }

    /// The same lines, some cells further on, if more of them are there. On a curved page, a grid
    /// is at first placed by the part that is flat.
    fn shifted(&self, image: &Image) -> Option<Self> {
        let (side, slack) = (self.mesh.cols, point(SLACK as f32, SLACK as f32));
        let span = Mesh::new(side + 2 * SLACK, side + 2 * SLACK, |at| self.mesh.locate(at - slack));
        let other = windows(image, &span, side, (1, 1)).find(|other| !other.is_same(self, 0.5))?;
        (other.fit.score > 0.8 * self.fit.score).then(|| Self::snapped(image, &other.mesh))
    }

    /// The grid that was meant is well ruled, square, large, whole, and in the middle.
    fn prominence(&self, image: &Image) -> f32 {
        let (outline, size) = (self.mesh.outline(), image.size());
        let off_centre = (outline.centre() - size * 0.5).length() / size.length();
        let (across, down) = outline.axes();
        let squareness = (across.length() / down.length()).min(down.length() / across.length());
        let outside = |Point { x, y }: Point| (-x).max(-y).max(x - size.x).max(y - size.y).max(0.0);
        let cut = mean(outline.0.map(outside)) / self.mesh.pitch();
        // Any part of a grid looks like a smaller one.
        let wholeness = (self.mesh.cols as f32).sqrt() / (1.0 + cut);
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

    fn is_same(&self, other: &Self, cells: f32) -> bool {
        let outline = self.mesh.outline();
        let others = other.mesh.outline().facing(outline.axes().0);
        let is_near = |(a, b): (&Point, Point)| (*a - b).length() < cells * self.mesh.pitch();
        self.mesh.cols == other.mesh.cols && outline.0.iter().zip(others.0).all(is_near)
    }
}

/// Where grids of these sides may be, the most prominent first.
pub fn candidates(image: &Image, sides: &[usize]) -> Vec<Candidate> {
    let longest = image.size().x.max(image.size().y);
    let mut levels = SEARCHED_SIDES.map(|side| image.grey.level(longest / side)).to_vec();
    if levels[0].1 == levels[1].1 {
        levels[1] = image.grey.level(2.0);
    }
    let mut known = Vec::new();
    for lattice in levels.into_iter().flat_map(|(plane, scale)| lattices(plane, scale)) {
        // Each mask finds a clear grid again.
        if !known.iter().any(|other| lattice.is_same(other)) {
            known.push(lattice);
        }
    }
    let mut rough = Vec::new();
    for lattice in &known {
        for &side in sides {
            rough.extend(units(side).flat_map(|unit| placements(image, lattice, side, unit)));
        }
    }
    let rough = best_distinct(image, rough, 0.25);
    let snapped = rough.into_iter().map(|rough| Candidate::snapped(image, &rough.mesh));
    let mut found = best_distinct(image, snapped.collect(), 0.4);
    let shifted = Vec::from_iter(found.iter().take(3).filter_map(|one| one.shifted(image)));
    found.extend(shifted);
    best_distinct(image, found, 0.4)
}

/// Grids of these sides between corners that are roughly right, the best ruled first.
pub fn between(image: &Image, sides: &[usize], corners: Quad) -> Vec<Candidate> {
    let view = Perspective::fit(&Vec::from_iter(Quad::UNIT.0.into_iter().zip(corners.0)));
    let mut found = Vec::from_iter(sides.iter().map(|&side| {
        let mesh = Mesh::new(side, side, |place| view.apply(place * (side as f32).recip()));
        Candidate::snapped(image, &mesh)
    }));
    found.sort_by(|a, b| b.fit.score.total_cmp(&a.fit.score));
    found
}

fn best_distinct(image: &Image, mut all: Vec<Candidate>, cells: f32) -> Vec<Candidate> {
    all.retain(|one| one.fit.score > LEAST_SCORE && one.mesh.outline().is_convex());
    all.sort_by(|a, b| b.prominence(image).total_cmp(&a.prominence(image)));
    let mut kept = Vec::<Candidate>::new();
    for candidate in all {
        let side = candidate.mesh.cols;
        let has_room =
            kept.iter().filter(|kept| kept.mesh.cols == side).count() < side * side / 12 + 1;
        if has_room && !kept.iter().any(|kept| kept.is_same(&candidate, cells)) {
            kept.push(candidate);
        }
    }
    kept
}

/// The columns and rows of cells that one gap may be: a cell, a box either way up, or the grid.
fn units(side: usize) -> impl Iterator<Item = (usize, usize)> {
    let (short, long) = (side.isqrt(), side / side.isqrt());
    [(1, 1), (long, short), (side, side)]
        .into_iter()
        .chain((short != long).then_some((short, long)))
}

/// The two best places for a grid that covers a lattice or lies within it.
fn placements(
    image: &Image,
    lattice: &Lattice,
    side: usize,
    unit: (usize, usize),
) -> Vec<Candidate> {
    let (cols, rows) = (lattice.cols * unit.0, lattice.rows * unit.1);
    let is_cell = unit == (1, 1);
    if is_cell && lattice.gaps < side / 2 || cols.max(rows) > if is_cell { 30 } else { 2 * side } {
        return Vec::new();
    }
    let (before, above) = (side.saturating_sub(cols), side.saturating_sub(rows));
    let locate = |place: Point| {
        let place = place - point(before as f32, above as f32);
        lattice.view.apply(point(place.x / unit.0 as f32, place.y / unit.1 as f32))
    };
    let first = Mesh::new(1, 1, |place| locate(place + point(before as f32, above as f32)));
    let ((across, down), size) = (first.outline().axes(), image.size());
    let (short, long) = (across.length().min(down.length()), across.length().max(down.length()));
    let share = short * side as f32 / size.x.min(size.y);
    // Letters have gaps too, so a lone one must be large.
    let least = if lattice.gaps == 1 { 0.3 } else { 0.1 };
    if short < SMALLEST_CELL || long > 2.0 * short || !(least..1.3).contains(&share) {
        return Vec::new();
    }

    let span = Mesh::new(cols + 2 * before, rows + 2 * above, locate);
    windows(image, &span, side, unit).take(2).collect()
}

/// The squares within a mesh, a `unit` apart, and the best ruled first.
fn windows(
    image: &Image,
    span: &Mesh,
    side: usize,
    unit: (usize, usize),
) -> impl Iterator<Item = Candidate> {
    let ruling = Ruling::measure(&image.grey, span);
    let mut fits = Vec::new();
    for row in (0..=span.rows - side).step_by(unit.1) {
        for col in (0..=span.cols - side).step_by(unit.0) {
            fits.push((point(col as f32, row as f32), ruling.fit(col, row, side)));
        }
    }
    fits.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
    fits.into_iter().map(move |(start, fit)| Candidate {
        mesh: Mesh::new(side, side, |place| span.locate(place + start)),
        fit,
    })
}
