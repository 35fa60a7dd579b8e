//! What sets a grid's digits apart from its notes.

use super::close_up::Parts;
use super::glyph::Glyph;
use super::network::{EMPTY, Guess, SMALL};
use crate::geometry::quantile;
use crate::image::{Colour, distance, usual_colour};

/// Glyphs that are lower than this share of a cell are read enlarged, and told apart by their
/// sizes. They are notes, or a terminal's digits.
pub const TINY: f32 = 0.33;

pub struct Lettering {
    /// Sizes tell little in a photo, where a digit may fall into small pieces.
    pub is_screen: bool,
    /// Whether several cells have more than one small mark. Fewer may be dirt.
    pub has_notes: bool,
    digit_height: f32,
    /// The notes' ink, if they are as large as the digits.
    note_ink: Option<Colour>,
}

impl Lettering {
    pub fn of(cells: &[Parts], guesses: &[Guess], is_screen: bool) -> Self {
        let is_noted = |((glyphs, _), guess): &(&Parts, &Guess)| {
            guess.classes[SMALL] > 0.9 && glyphs.len() > 1
        };
        let has_notes = cells.iter().zip(guesses).filter(is_noted).count() > 3;
        let (mut digits, mut notes) = (Vec::new(), Vec::new());
        for ((glyphs, _), guess) in cells.iter().zip(guesses) {
            match glyphs.as_slice() {
                [glyph] if glyph.is_central(is_screen) && guess.classes[EMPTY] < 0.9 => {
                    digits.push(glyph)
                }
                _ => notes.extend(glyphs),
            }
        }
        let digit_height = quantile(digits.iter().map(|glyph| glyph.height), 0.7);
        notes.retain(|note| (note.height / digit_height - 1.0).abs() < 0.2);
        let ink = usual_colour(&Vec::from_iter(notes.iter().map(|note| note.ink)));
        let is_distinct =
            digits.iter().filter(|digit| is_in(digit, ink)).count() * 10 < digits.len() + 10;
        let note_ink = (digit_height < TINY && notes.len() > 2 && is_distinct).then_some(ink);
        Self { is_screen, has_notes, digit_height, note_ink }
    }

    pub fn is_tiny(&self) -> bool {
        self.is_screen && self.digit_height < TINY
    }

    pub fn suits_digit(&self, glyph: &Glyph) -> bool {
        glyph.height > 0.8 * self.digit_height
            && !self.note_ink.is_some_and(|ink| is_in(glyph, ink))
    }
}

fn is_in(glyph: &Glyph, ink: Colour) -> bool {
    distance(glyph.ink, ink) < 20.0
}
