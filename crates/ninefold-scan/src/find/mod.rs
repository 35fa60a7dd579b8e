//! Finds the grids in a picture by their lines.

mod lattice;
mod placing;
mod ruling;
mod site;

use std::cmp::Reverse;

use lattice::{Lattice, lattices};
use placing::placements;
pub use ruling::Ruling;
pub use site::Site;

use crate::Image;
use crate::geometry::{Perspective, Quad, point};
use crate::mesh::Mesh;

/// Lines are looked for at two sizes: thin ones need the first, and broken ones the second.
const SEARCHED_SIDES: [f32; 2] = [700.0, 350.0];
/// Text and grain score about 0.
const LEAST_SCORE: f32 = 0.03;
/// Within a grid that scores this, no small lattice is tried.
const PLAIN_SCORE: f32 = 0.4;
/// As a share of the best site's.
const LEAST_PROMINENCE: f32 = 0.3;

/// Where grids of these sides may be, the most prominent first.
pub fn sites(image: &Image, sides: &[usize]) -> Vec<Site> {
    let longest = image.size().x.max(image.size().y);
    let mut levels = SEARCHED_SIDES.map(|side| image.grey.level(longest / side)).to_vec();
    if levels[0].1 == levels[1].1 {
        levels[1] = image.grey.level(2.0);
    }
    let mut known = Vec::<Lattice>::new();
    for lattice in levels.into_iter().flat_map(|(plane, scale)| lattices(plane, scale)) {
        // Each mask finds a clear grid again.
        if !known.iter().any(|other| lattice.is_same(other)) {
            known.push(lattice);
        }
    }
    known.sort_by_key(|lattice| Reverse(lattice.gaps));
    let mut rough = Vec::new();
    for lattice in &known {
        let middle = lattice.view.apply(point(0.5, 0.5));
        let explains = |Site { mesh, fit }: &Site| {
            mesh.cols == 9 && fit.score > PLAIN_SCORE && mesh.outline().contains(middle)
        };
        // Most of the work would go on stray cells, each taken for a box.
        if lattice.gaps < 4 && rough.iter().any(explains) {
            continue;
        }
        rough.extend(sides.iter().flat_map(|&side| placements(image, lattice, side)));
    }
    let rough = best_distinct(image, rough, 0.25);
    let snapped = rough.into_iter().map(|rough| Site::snapped(image, &rough.mesh));
    let mut found = best_distinct(image, snapped.collect(), 0.4);
    let shifted = Vec::from_iter(found.iter().take(3).filter_map(|one| one.shifted(image)));
    found.extend(shifted);
    best_distinct(image, found, 0.4)
}

/// Grids of these sides between corners that are roughly right, the best ruled first.
pub fn between(image: &Image, sides: &[usize], corners: Quad) -> Vec<Site> {
    let view = Perspective::fit(&Vec::from_iter(Quad::UNIT.0.into_iter().zip(corners.0)));
    let mut found = Vec::from_iter(sides.iter().map(|&side| {
        let mesh = Mesh::new(side, side, |place| view.apply(place * (side as f32).recip()));
        Site::snapped(image, &mesh)
    }));
    found.sort_by(|a, b| b.fit.score.total_cmp(&a.fit.score));
    found
}

/// The most prominent first, without those that are within so many `cells` of a better one.
fn best_distinct(image: &Image, mut all: Vec<Site>, cells: f32) -> Vec<Site> {
    all.retain(|one| one.fit.score > LEAST_SCORE && one.mesh.outline().is_convex());
    all.sort_by(|a, b| b.prominence(image).total_cmp(&a.prominence(image)));
    let least = all.first().map_or(0.0, |best| LEAST_PROMINENCE * best.prominence(image));
    all.retain(|one| one.prominence(image) >= least);
    let mut kept = Vec::<Site>::new();
    for site in all {
        let side = site.mesh.cols;
        // Seven 9×9s, four 6×6s and two 4×4s.
        let has_room =
            kept.iter().filter(|kept| kept.mesh.cols == side).count() < side * side / 12 + 1;
        if has_room && !kept.iter().any(|kept| kept.is_same(&site, cells)) {
            kept.push(site);
        }
    }
    kept
}
