//! What a grid's lines say: the shape of its boxes, and which cells are out of sight.

use crate::find::Ruling;
use crate::geometry::{mean, median, quantile};
use crate::mesh::Mesh;
use crate::{Image, box_sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boxes {
    Wide,
    Tall,
    /// Thick lines run elsewhere, as in a jigsaw.
    Irregular,
}

/// How sharp each edge is: the level ones line by line, and then the upright ones.
pub struct Edges {
    side: usize,
    weights: [Vec<f32>; 2],
}

impl Edges {
    pub fn of(image: &Image, mesh: &Mesh) -> Self {
        Self { side: mesh.cols, weights: Ruling::measure(&image.grey, mesh).weights(mesh.cols) }
    }

    /// Whether a cell has lost its lines, under a thumb or off the page, while most have theirs.
    pub fn is_hidden(&self, cell: usize) -> bool {
        let (Self { side, weights: [level, upright] }, row, col) =
            (self, cell / self.side, cell % self.side);
        let usual = quantile(level.iter().chain(upright).copied(), 0.35);
        let around = [0, 1]
            .map(|next| [level[(row + next) * side + col], upright[(col + next) * side + row]]);
        usual > 1.0
            && around.as_flattened().iter().filter(|&&weight| weight < 0.12 * usual).count() > 2
    }

    pub fn boxes(&self) -> Boxes {
        let side = self.side;
        let [level, upright] = self.weights.each_ref().map(|all| &all[side..side * side]);
        // The weights of the edges around boxes of this height, and of those inside them.
        let split = |height: usize| {
            let (mut around, mut inside) = (Vec::new(), Vec::new());
            for (weights, span) in [(level, height), (upright, side / height)] {
                for (line, edges) in weights.chunks_exact(side).enumerate() {
                    if (line + 1) % span == 0 { &mut around } else { &mut inside }.extend(edges);
                }
            }
            (around, inside)
        };
        let contrast = |(around, inside): &(Vec<f32>, Vec<f32>)| {
            mean(around.iter().copied()) / mean(inside.iter().copied())
        };
        let [wide, tall] = box_sides(side).map(split);
        let is_tall = contrast(&tall) > 1.15 * contrast(&wide);
        let (around, inside) = if is_tall { tall } else { wide };

        // A region's wall is thick for only part of a line, and leaves gaps in those of the boxes.
        let thick = 0.6 * quantile(around.iter().chain(&inside).copied(), 0.85);
        let share = |edges: &[f32], is_odd: &dyn Fn(f32, f32) -> bool| {
            mean(edges.chunks_exact(side).flat_map(|line| {
                let usual = median(line.iter().copied());
                line.iter().map(move |&weight| f32::from(is_odd(weight, usual)))
            }))
        };
        let walls = share(&inside, &|weight, usual| weight > thick.max(1.8 * usual));
        if walls > 0.1 && share(&around, &|weight, _| weight < thick) > 0.15 {
            Boxes::Irregular
        } else if is_tall {
            Boxes::Tall
        } else {
            Boxes::Wide
        }
    }
}
