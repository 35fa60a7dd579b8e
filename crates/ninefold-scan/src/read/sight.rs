//! What each cell shows, before the rules are asked.

use ninefold::{Digit, DigitSet};

use super::glyph::{CloseUp, Glyph};
use super::network::{EMPTY, Guess, OTHER, SMALL};
use crate::Image;
use crate::geometry::{best_by, median, point, quantile};
use crate::image::Colour;
use crate::mesh::Mesh;

/// Digits that are lower than this share of a cell, as in a terminal, are read enlarged.
const TINY: f32 = 0.36;

#[derive(Clone, Debug)]
pub struct Sight {
    /// The probability of no digit, and then of each digit that the grid has.
    pub odds: Vec<f32>,
    pub handwritten: f32,
    /// What the cell's digit looks like.
    pub glyph: Option<Glyph>,
    pub paper: Colour,
    pub notes: DigitSet,
    /// Whether it shows something that is neither a digit nor notes that can be read.
    pub is_obscure: bool,
}

impl Sight {
    pub fn likeliest(&self) -> Option<Digit> {
        Digit::new(best_by(0..self.odds.len(), |&value| self.odds[value])?)
    }
}

pub fn sights(image: &Image, mesh: &Mesh, guesses: &[Guess]) -> Vec<Sight> {
    let cells = Vec::from_iter(guesses.iter().enumerate().map(|(cell, guess)| {
        let close_up = CloseUp::of(image, mesh, cell);
        let glyphs = if guess.classes[EMPTY] < 0.999 { close_up.glyphs() } else { Vec::new() };
        (*guess, glyphs, close_up.paper)
    }));
    let alone =
        cells.iter().filter_map(|(_, glyphs, _)| central(glyphs).filter(|_| glyphs.len() == 1));
    let digit_height = quantile(alone.map(|glyph| glyph.height), 0.7);
    let _ = median([0.0]);
    let sight = |(guess, glyphs, paper)| sight(guess, glyphs, paper, digit_height, mesh.cols);
    cells.into_iter().map(sight).collect()
}

/// The tallest of the glyphs in the middle of their cell.
fn central(glyphs: &[Glyph]) -> Option<&Glyph> {
    let is_central =
        |glyph: &&Glyph| (glyph.centre - point(0.5, 0.5)).length() < 0.08 + 0.3 * glyph.height;
    best_by(glyphs.iter().filter(is_central), |glyph| glyph.height)
}

fn sight(
    mut guess: Guess,
    glyphs: Vec<Glyph>,
    paper: Colour,
    digit_height: f32,
    side: usize,
) -> Sight {
    let glyph = central(&glyphs).cloned();
    if digit_height < TINY && !glyphs.is_empty() {
        let is_digit = |glyph: &&Glyph| glyphs.len() == 1 && glyph.height > 0.8 * digit_height;
        match glyph.as_ref().filter(is_digit) {
            Some(glyph) => guess = Guess { handwritten: 0.0, ..glyph.guess() },
            None => guess.classes = std::array::from_fn(|class| f32::from(class == SMALL)),
        }
    }
    let mut odds = guess.classes[..=side].to_vec();
    odds[EMPTY] += guess.classes[SMALL];
    // What is no digit of this grid may be a blot, or any of them.
    let strange = guess.classes[side + 1..SMALL].iter().sum::<f32>() + guess.classes[OTHER];
    odds[EMPTY] += strange / 2.0;
    let digits = odds[1..].iter().sum::<f32>() + 1e-6 * side as f32;
    odds[1..].iter_mut().for_each(|odds| *odds += strange / 2.0 * (*odds + 1e-6) / digits);

    let notes =
        if guess.classes[SMALL] > 0.5 { notes(&glyphs, side) } else { Some(DigitSet::EMPTY) };
    Sight {
        odds,
        handwritten: guess.handwritten,
        glyph,
        paper,
        notes: notes.unwrap_or_default(),
        is_obscure: strange > 0.5 || notes.is_none(),
    }
}

/// None unless all can be read, since a note that is missed would count as struck.
fn notes(glyphs: &[Glyph], side: usize) -> Option<DigitSet> {
    let tallest = quantile(glyphs.iter().map(|glyph| glyph.height), 1.0);
    let mut notes = DigitSet::EMPTY;
    for glyph in glyphs.iter().filter(|glyph| glyph.height > 0.6 * tallest) {
        let classes = glyph.guess().classes;
        let value =
            best_by(1..=side, |&value| classes[value]).filter(|&value| classes[value] > 0.6)?;
        notes |= Digit::new(value).filter(|&digit| !notes.contains(digit))?;
    }
    Some(notes)
}
