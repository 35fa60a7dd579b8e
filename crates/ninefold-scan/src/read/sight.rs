//! What each cell shows, before the rules are asked.

use ninefold::{Digit, DigitSet};

use super::close_up::{CloseUp, Parts, Tile};
use super::glyph::Glyph;
use super::lettering::{Lettering, TINY};
use super::network::{EMPTY, Guess, SMALL};
use crate::Image;
use crate::geometry::{best_by, quantile};
use crate::image::{Colour, distance};
use crate::mesh::Mesh;

#[derive(Clone, Debug)]
pub struct Sight {
    /// The probability of no digit, and then of each digit that the grid has.
    pub chances: Vec<f32>,
    pub handwritten: f32,
    pub italic: f32,
    /// What the cell's digit looks like.
    pub glyph: Option<Glyph>,
    pub tile: Tile,
    pub notes: DigitSet,
    /// Whether it shows something that is neither a digit nor notes that can be read.
    pub is_obscure: bool,
}

impl Sight {
    pub fn likeliest(&self) -> Option<Digit> {
        Digit::new(best_by(0..self.chances.len(), |&value| self.chances[value])?)
    }

    /// Makes a digit this likely, and keeps the proportions among the digits.
    pub fn set_digit_chance(&mut self, any: f32) {
        let (empty, digits) = self.chances.split_at_mut(1);
        let before = digits.iter().map(|chance| chance + 1e-12).sum::<f32>();
        digits.iter_mut().for_each(|chance| *chance = (*chance + 1e-12) / before * any);
        empty[0] = 1.0 - any;
    }

    fn new(
        mut guess: Guess,
        glyphs: &[Glyph],
        tile: Tile,
        lettering: &Lettering,
        side: usize,
    ) -> Self {
        let glyph =
            best_by(glyphs.iter().filter(|glyph| glyph.is_central(lettering.is_screen)), |glyph| {
                glyph.height
            });
        let tallest = quantile(glyphs.iter().map(|glyph| glyph.height), 1.0);
        let is_digit = |glyph: &&Glyph| {
            let peers = glyphs.iter().filter(|other| other.height > 0.8 * glyph.height);
            lettering.suits_digit(glyph) && peers.count() == 1
        };
        let is_small =
            guess.classes[SMALL] > 0.5 || lettering.is_tiny() && guess.classes[EMPTY] < 0.99;
        let is_low =
            lettering.is_screen && glyphs.len() == 1 && tallest < TINY && guess.digit() > 0.5;
        let mut notes = Some(DigitSet::EMPTY);
        if let Some(glyph) = glyph.filter(is_digit) {
            if is_small && lettering.is_screen {
                let enlarged = glyph.guess();
                let is_sure = guess.classes[1..SMALL].iter().any(|&chance| chance > 0.99);
                let classes = if is_sure { guess.classes } else { enlarged.classes };
                guess = Guess { classes, handwritten: 0.0, ..enlarged };
            }
        } else if is_small && (lettering.is_screen || lettering.has_notes) || is_low {
            notes = read_notes(glyphs, tallest, side);
            if notes.is_some_and(|notes| !notes.is_empty()) {
                guess.classes = std::array::from_fn(|class| f32::from(class == SMALL));
            }
        }
        // Notes in pencil are easily misread.
        let is_pencilled = !lettering.is_screen && notes != Some(DigitSet::EMPTY);

        let strange = guess.strange(side);
        let mut sight = Self {
            chances: guess.classes[..=side].to_vec(),
            handwritten: guess.handwritten,
            italic: guess.italic,
            glyph: glyph.cloned(),
            tile,
            notes: notes.unwrap_or_default(),
            is_obscure: strange > 0.5 || notes.is_none() || is_pencilled,
        };
        // What is no digit of this grid is a blot or a sign, more often than a damaged digit.
        sight.set_digit_chance(guess.classes[1..=side].iter().sum::<f32>() + 0.3 * strange);
        sight
    }
}

/// What the cells show, and whether the picture is a screenshot.
pub fn sights(image: &Image, mesh: &Mesh, guesses: &[Guess]) -> (Vec<Sight>, bool) {
    let mut cells = Vec::from_iter((0..guesses.len()).map(|cell| {
        let close_up = CloseUp::of(image, mesh, cell);
        (close_up.glyphs(), close_up.tile())
    }));
    let usual = quantile(cells.iter().map(|(glyphs, _)| boldest(glyphs.iter())), 0.875);
    for (glyphs, _) in &mut cells {
        let is_ink = |glyph: &&Glyph| {
            let beside = glyphs.iter().filter(|other| distance(other.paper, glyph.paper) < 60.0);
            glyph.contrast() > (0.2 * usual).max(0.6 * boldest(beside))
        };
        *glyphs = glyphs.iter().filter(is_ink).filter(|it| !is_stray(it)).cloned().collect();
    }
    let tiles = Vec::from_iter(cells.iter().map(|cell| cell.1.colour));
    let inks = Vec::from_iter(cells.iter().filter_map(|cell| Some(cell.0.first()?.ink)));
    let is_screen = mesh.squared(0.1).is_some() && (is_exact(&tiles) || is_exact(&inks));
    let lettering = Lettering::of(&cells, guesses, is_screen);
    let sight = |((glyphs, tile), &guess): (&Parts, &Guess)| {
        Sight::new(guess, glyphs, *tile, &lettering, mesh.cols)
    };
    (cells.iter().zip(guesses).map(sight).collect(), is_screen)
}

/// Whether many of these colours are just the same, as light never leaves them.
fn is_exact(colours: &[Colour]) -> bool {
    let same =
        |colour: &Colour| colours.iter().filter(|other| distance(*colour, **other) < 0.6).count();
    colours.iter().any(|colour| same(colour) > 2.max(colours.len() / 4))
}

fn boldest<'a>(glyphs: impl Iterator<Item = &'a Glyph>) -> f32 {
    glyphs.map(Glyph::contrast).fold(0.0, f32::max)
}

/// A speck, or the exclamation mark that some games put after a wrong digit, where no note 1 stands.
fn is_stray(glyph @ Glyph { centre, width, height, weight, .. }: &Glyph) -> bool {
    let is_after = centre.x > 0.65 && (centre.y - 0.5).abs() < 0.12 && *width < 0.6 * height;
    let is_speck = *height < TINY && *weight > 0.3 * height && *width > 0.85 * height;
    is_speck || is_after && glyph.guess().classes[2..SMALL].iter().all(|&chance| chance < 0.8)
}

/// None unless all can be read, since a note that is missed would count as struck.
fn read_notes(glyphs: &[Glyph], tallest: f32, side: usize) -> Option<DigitSet> {
    let mut notes = DigitSet::EMPTY;
    for glyph in glyphs.iter().filter(|glyph| glyph.height > 0.6 * tallest) {
        let classes = glyph.guess().classes;
        let value = best_by(1..=side, |&value| classes[value]).filter(|&it| classes[it] > 0.6)?;
        notes |= Digit::new(value).filter(|&digit| !notes.contains(digit))?;
    }
    Some(notes)
}
