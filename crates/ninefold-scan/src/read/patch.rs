//! Cuts a grid's cells for the model, as `training/samples.py` does.

use super::network::{Guess, PATCH, SMALL};
use crate::Image;
use crate::geometry::{best_by, mean, median, point, quantile};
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
            if looks[0].classes.iter().all(|&chance| chance < SURE) {
                looks.push(Guess::of(&patch.plane.values));
            }
        }
    }
    looks.iter().map(|looks| Guess::mean(looks)).collect()
}

/// The mesh, turned so that the digits stand upright, and mirrored if they read only so.
pub fn upright(image: &Image, mesh: &Mesh) -> Mesh {
    let (legibility, best) = best_turn(image, mesh);
    let mirrored = (legibility < 0.85).then(|| best_turn(image, &mesh.mirrored()));
    mirrored.filter(|mirrored| mirrored.0 > legibility + 0.15).map_or(best, |mirrored| mirrored.1)
}

/// With how surely the most inked cells then hold some digit, from 0 to about 1.
fn best_turn(image: &Image, mesh: &Mesh) -> (f32, Mesh) {
    let mut sample = patches(image, mesh);
    sample.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
    sample.truncate(SAMPLED.min(mesh.cols * mesh.cols / 2));
    let (mut ways, mut mesh) = (Vec::new(), mesh.clone());
    for turns in 0..4 {
        let surest = |patch: &Patch| {
            Guess::of(&patch.plane.values).classes[1..SMALL].iter().copied().fold(0.0, f32::max)
        };
        // Most pictures are the right way up.
        let bias = if turns == 0 { 0.5 / sample.len() as f32 } else { 0.0 };
        ways.push((mean(sample.iter().map(surest)) + bias, mesh.clone()));
        mesh = mesh.turned();
        for Patch { plane, .. } in &mut sample {
            *plane = Plane::from_fn(PATCH, PATCH, |x, y| plane.at(PATCH - 1 - y, x));
        }
    }
    best_by(ways, |way| way.0).unwrap_or((0.0, mesh))
}
