//! Cuts a grid's cells for the model, as `training/samples.py` does.

use super::network::{Guess, PATCH};
use crate::Image;
use crate::geometry::{best_by, median, point, quantile};
use crate::mesh::Mesh;
use crate::plane::Plane;

/// A patch shows a little of the cells around its own.
const PITCH: usize = 26;
const MARGIN: usize = (PATCH - PITCH) / 2;
/// How many of the most inked cells tell which way is up.
const SAMPLED: usize = 14;
/// Below this probability the model gets further looks, from so many cells aside.
const SURE: f32 = 0.998;
const SHIFT: f32 = 0.055;

/// A cell in grey, with its paper as 0.
struct Patch {
    plane: Plane,
    contrast: f32,
}

impl Patch {
    fn cut(flat: &Plane, col: usize, row: usize) -> Self {
        let at = |x: usize, y: usize| flat.at(col * PITCH + x, row * PITCH + y);
        let within = |inset: usize| {
            (inset..PATCH - inset).flat_map(move |y| (inset..PATCH - inset).map(move |x| at(x, y)))
        };
        let paper = median(within(5));
        let contrast = within(7).fold(0.0, |most, value| (value - paper).abs().max(most));
        Self { plane: Plane::from_fn(PATCH, PATCH, |x, y| at(x, y) - paper), contrast }
    }
}

/// The model's input for each cell in reading order, and its contrast.
fn patches(image: &Image, mesh: &Mesh) -> Vec<Patch> {
    let (flat, side) = (mesh.flatten(&image.grey, 2 * PITCH, 2 * MARGIN).halved(), mesh.cols);
    let mut all = Vec::from_iter((0..side * side).map(|n| Patch::cut(&flat, n % side, n / side)));
    // Grain, and print from the other side of the page, stay faint beside the digits.
    let least = (0.6 * quantile(all.iter().map(|patch| patch.contrast), 0.875)).max(12.0);
    for Patch { plane, contrast } in &mut all {
        let scale = contrast.max(least);
        plane.values.iter_mut().for_each(|value| *value = (*value / scale).clamp(-2.0, 2.0));
    }
    all
}

/// For each cell, in reading order. Where the model is unsure, it looks again from either side.
pub fn guesses(image: &Image, mesh: &Mesh) -> Vec<Guess> {
    let first = patches(image, mesh);
    let mut looks = Vec::from_iter(first.iter().map(|patch| vec![Guess::of(&patch.plane.values)]));
    for shift in [point(SHIFT, SHIFT / 2.0), point(-SHIFT, -SHIFT / 2.0)] {
        let shifted = Mesh::new(mesh.cols, mesh.rows, |place| mesh.locate(place + shift));
        for (looks, patch) in looks.iter_mut().zip(patches(image, &shifted)) {
            if looks[0].classes.iter().all(|&odds| odds < SURE) {
                looks.push(Guess::of(&patch.plane.values));
            }
        }
    }
    looks.iter().map(|looks| Guess::mean(looks)).collect()
}

/// The mesh, turned so that the digits stand upright.
pub fn upright(image: &Image, mesh: &Mesh) -> Mesh {
    let mut sample = patches(image, mesh);
    sample.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
    sample.truncate(SAMPLED.min(mesh.cols * mesh.cols / 2));
    let mut ways = Vec::new();
    let mut mesh = mesh.clone();
    for turns in 0..4 {
        let digits = sample.iter().map(|patch| Guess::of(&patch.plane.values).digit());
        // Most pictures are the right way up.
        ways.push((digits.sum::<f32>() + if turns == 0 { 0.5 } else { 0.0 }, mesh.clone()));
        mesh = mesh.turned();
        for Patch { plane, .. } in &mut sample {
            *plane = Plane::from_fn(PATCH, PATCH, |x, y| plane.at(PATCH - 1 - y, x));
        }
    }
    best_by(ways, |way| way.0).map_or(mesh, |way| way.1)
}
