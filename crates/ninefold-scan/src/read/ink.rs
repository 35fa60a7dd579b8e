//! The colours of digits, apart from the light that they are seen in.

use super::glyph::Glyph;
use crate::image::{Colour, brightness, distance, usual_colour};

/// How much of its paper's red, green and blue a glyph takes away, or on a dark ground adds.
/// Shadows and tints change that little.
#[derive(Clone, Copy, Debug)]
pub struct Ink(Colour);

impl Ink {
    pub fn of(Glyph { ink, paper, .. }: &Glyph) -> Self {
        let limit = if brightness(*ink) < brightness(*paper) { 0.0 } else { 255.0 };
        let room = |level: f32| (level - limit).abs() + 20.0;
        Self([0, 1, 2].map(|channel| 1.0 - room(ink[channel]) / room(paper[channel])))
    }

    pub fn usual(inks: &[Self]) -> Self {
        Self(usual_colour(&Vec::from_iter(inks.iter().map(|ink| ink.0))))
    }

    /// Highest for black on white, and for white on black.
    pub fn depth(&self) -> f32 {
        self.0.into_iter().fold(1.0, f32::min)
    }

    fn strength(&self) -> f32 {
        self.0.into_iter().fold(0.05, f32::max)
    }

    pub fn hue_difference(&self, other: &Self) -> f32 {
        let hue = |ink: &Self| ink.0.map(|channel| channel / ink.strength());
        distance(hue(self), hue(other))
    }

    /// Blur and thin strokes weaken an ink, so its hue counts for more than its strength.
    pub fn difference(&self, other: &Self) -> f32 {
        self.hue_difference(other).hypot(0.4 * (self.strength() / other.strength()).ln())
    }
}
