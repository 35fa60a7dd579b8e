//! The digit model: a small convolutional network, which `training` makes.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use crate::geometry::mean;

/// The side of the model's input, in pixels.
pub const PATCH: usize = 32;

/// What a cell may hold, beside the digits 1 to 9.
pub const EMPTY: usize = 0;
/// Notes, or a digit as small as those.
pub const SMALL: usize = 10;
/// A letter, a digit that is not upright, or no cell at all.
const OTHER: usize = 11;
const CLASSES: usize = 12;

/// Real pictures differ from those that it learned on, so its certainty is toned down by this.
const CAUTION: f32 = 1.3;
const LANES: usize = 16;

/// For each layer: the side of its window, its outputs, and whether the result is halved.
/// A window of 3 slides over the input, and any other covers all of it.
const SHAPES: [(usize, usize, bool); 6] =
    [(3, 16, true), (3, 32, true), (3, 48, false), (3, 64, true), (4, 128, false), (1, 16, false)];

const WEIGHTS: &[u8] = include_bytes!("weights.bin");
const _: () = {
    let (mut layer, mut inputs, mut length) = (0, 1, 0);
    while layer < SHAPES.len() {
        let (window, outputs, _) = SHAPES[layer];
        length += (8 + window * window * inputs) * outputs;
        (layer, inputs) = (layer + 1, outputs);
    }
    assert!(length == WEIGHTS.len(), "the weights are for another network");
};

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut bytes, mut inputs) = (WEIGHTS, 1);
    let mut take = |count: usize| bytes.split_off(..count).unwrap_or_default();
    let numbers =
        |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&n| f32::from_le_bytes(n)).collect();
    Vec::from_iter(SHAPES.map(|(window, outputs, is_halved)| {
        let (scales, biases): (Vec<f32>, _) =
            (numbers(take(4 * outputs)), numbers(take(4 * outputs)));
        let steps = take(window * window * std::mem::replace(&mut inputs, outputs) * outputs);
        let scaled = steps.iter().zip(scales.iter().cycle());
        let weights = scaled.map(|(&step, scale)| f32::from(step as i8) * scale).collect();
        Layer { window, is_halved, biases, weights }
    }))
});

/// What the model makes of one cell. Each number is a probability.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub classes: [f32; CLASSES],
    pub handwritten: f32,
    /// That a cage, a line or a dot is drawn there.
    pub marked: f32,
    pub italic: f32,
}

impl Guess {
    /// Paper is 0 in a patch, and ink about 1 or -1.
    pub fn of(patch: &[f32]) -> Self {
        let (mut values, mut side) = (patch.to_vec(), PATCH);
        for layer in LAYERS.iter() {
            (values, side) = layer.apply(&values, side);
        }
        let top = values[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        let weights: [f32; CLASSES] = std::array::from_fn(|n| ((values[n] - top) / CAUTION).exp());
        let total: f32 = weights.iter().sum();
        let flag = |index: usize| probability(values[CLASSES + index] / CAUTION);
        Self {
            classes: weights.map(|weight| weight / total),
            handwritten: flag(0),
            marked: flag(1),
            italic: flag(2),
        }
    }

    pub fn mean(all: &[Self]) -> Self {
        Self {
            classes: std::array::from_fn(|class| mean(all.iter().map(|it| it.classes[class]))),
            handwritten: mean(all.iter().map(|it| it.handwritten)),
            marked: mean(all.iter().map(|it| it.marked)),
            italic: mean(all.iter().map(|it| it.italic)),
        }
    }

    /// That it is something which a grid of this side does not hold.
    pub fn strange(&self, side: usize) -> f32 {
        self.classes[side + 1..SMALL].iter().sum::<f32>() + self.classes[OTHER]
    }

    /// That it is any digit.
    pub fn digit(&self) -> f32 {
        self.classes[1..SMALL].iter().sum()
    }
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn log_odds(probability: f32) -> f32 {
    ((probability + 1e-6) / (1.0 - probability + 1e-6)).ln()
}

struct Layer {
    window: usize,
    is_halved: bool,
    biases: Vec<f32>,
    /// By row, column and channel of the window, and then by output.
    weights: Vec<f32>,
}

impl Layer {
    /// Takes and gives a square of pixels, each with all its channels, and its side.
    fn apply(&self, input: &[f32], side: usize) -> (Vec<f32>, usize) {
        let (channels, outputs) = (input.len() / (side * side), self.biases.len());
        if self.window != 3 {
            let mut sums = self.biases.clone();
            for (value, weights) in input.iter().zip(self.weights.chunks_exact(outputs)) {
                if *value > 0.0 {
                    sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
                }
            }
            return (sums, 1);
        }
        let stride = (side + 2) * channels;
        let mut padded = vec![0.0; stride * (side + 2)];
        for (y, row) in input.chunks_exact(side * channels).enumerate() {
            padded[(y + 1) * stride + channels..][..row.len()].copy_from_slice(row);
        }
        let result_side = if self.is_halved { side / 2 } else { side };
        let mut result = vec![0.0; result_side * result_side * outputs];
        dispatch!(Level::new(), simd => self.convolve(simd, &padded, side, &mut result));
        (result, result_side)
    }

    /// Works on 2 by 2 pixels at a time, which share each weight that is loaded.
    /// Negative sums become 0.
    #[inline(always)]
    fn convolve<S: Simd>(&self, simd: S, padded: &[f32], side: usize, result: &mut [f32]) {
        let (channels, outputs) = (padded.len() / (side + 2).pow(2), self.biases.len());
        let (stride, span) = ((side + 2) * channels, 3 * channels);
        for block in 0..side * side / 4 {
            let (x, y) = (block % (side / 2) * 2, block / (side / 2) * 2);
            for first in (0..outputs).step_by(LANES) {
                let mut sums = [f32x16::from_slice(simd, &self.biases[first..][..LANES]); 4];
                for row in 0..3 {
                    let start = (y + row) * stride + x * channels;
                    let (a, b) = (&padded[start..][..span], &padded[start + channels..][..span]);
                    let below = &padded[start + stride..];
                    let (c, d) = (&below[..span], &below[channels..][..span]);
                    for tap in 0..span {
                        let weights = &self.weights[(row * span + tap) * outputs + first..];
                        let weights = f32x16::from_slice(simd, &weights[..LANES]);
                        sums[0] += weights * a[tap];
                        sums[1] += weights * b[tap];
                        sums[2] += weights * c[tap];
                        sums[3] += weights * d[tap];
                    }
                }
                for (corner, sum) in sums.into_iter().enumerate() {
                    let pixel = (y + corner / 2) * side + x + corner % 2;
                    let pixel = if self.is_halved { block } else { pixel };
                    let kept = &mut result[pixel * outputs + first..][..LANES];
                    sum.max(f32x16::from_slice(simd, kept)).store_slice(kept);
                }
            }
        }
    }
}
