//! What each cell shows, before the rules are asked.

use ninefold::{Digit, DigitSet};

use super::close_up::CloseUp;
use super::glyph::Glyph;
use super::network::{EMPTY, Guess, SMALL};
use crate::Image;
use crate::geometry::{best_by, median, quantile};
use crate::image::{Colour, distance};
use crate::mesh::Mesh;

/// Glyphs that are lower than this share of a cell are read enlarged, and told apart by their
/// sizes. They are notes, or a terminal's digits.
const TINY: f32 = 0.33;

#[derive(Clone, Debug)]
pub struct Sight {
    /// The probability of no digit, and then of each digit that the grid has.
    pub odds: Vec<f32>,
    pub handwritten: f32,
    pub italic: f32,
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

    fn new(
        mut guess: Guess,
        glyphs: &[Glyph],
        paper: Colour,
        lettering: &Lettering,
        side: usize,
    ) -> Self {
        let glyph = best_by(glyphs.iter().filter(|glyph| glyph.is_central()), |glyph| glyph.height);
        let tallest = quantile(glyphs.iter().map(|glyph| glyph.height), 1.0);
        let is_digit = |glyph: &&Glyph| {
            let peers = glyphs.iter().filter(|other| other.height > 0.8 * glyph.height);
            lettering.suits_digit(glyph) && peers.count() == 1
        };
        let is_small =
            guess.classes[SMALL] > 0.5 || lettering.is_tiny() && guess.classes[EMPTY] < 0.99;
        let is_low = lettering.is_crisp && tallest < TINY && guess.digit() > 0.5;
        let mut notes = Some(DigitSet::EMPTY);
        if let Some(glyph) = glyph.filter(is_digit) {
            if is_small && lettering.is_crisp {
                guess = Guess { handwritten: 0.0, ..glyph.guess() };
            }
        } else if is_small && (lettering.is_crisp || lettering.has_notes) || is_low {
            notes = read_notes(glyphs, tallest, side);
            if notes.is_some_and(|notes| !notes.is_empty()) {
                guess.classes = std::array::from_fn(|class| f32::from(class == SMALL));
            }
        }
        // Notes in pencil are easily misread.
        let is_pencilled = !lettering.is_crisp && notes != Some(DigitSet::EMPTY);

        let mut odds = guess.classes[..=side].to_vec();
        // What is no digit of this grid may be a blot, or any of them.
        let strange = guess.strange(side);
        odds[EMPTY] += guess.classes[SMALL] + strange / 2.0;
        let digits = odds[1..].iter().sum::<f32>() + 1e-6 * side as f32;
        odds[1..].iter_mut().for_each(|odds| *odds += strange / 2.0 * (*odds + 1e-6) / digits);
        Self {
            odds,
            handwritten: guess.handwritten,
            italic: guess.italic,
            glyph: glyph.cloned(),
            paper,
            notes: notes.unwrap_or_default(),
            is_obscure: strange > 0.5 || notes.is_none() || is_pencilled,
        }
    }
}

pub fn sights(image: &Image, mesh: &Mesh, guesses: &[Guess]) -> Vec<Sight> {
    let mut cells = Vec::from_iter((0..guesses.len()).map(|cell| {
        let close_up = CloseUp::of(image, mesh, cell);
        (close_up.glyphs(), close_up.paper)
    }));
    let boldest = |glyphs: &[Glyph]| quantile(glyphs.iter().map(Glyph::contrast), 1.0);
    let usual = quantile(cells.iter().map(|(glyphs, _)| boldest(glyphs)), 0.875);
    for (glyphs, _) in &mut cells {
        let least = (0.2 * usual).max(0.45 * boldest(glyphs));
        glyphs.retain(|glyph| glyph.contrast() > least && !is_exclamation(glyph));
    }
    // DEBUG{
    if let Ok(name) = std::env::var("SCAN_DUMP")
        && !std::path::Path::new(&name).exists()
    {
        let n = 72;
        let w = n * mesh.cols;
        let mut out = format!("P6 {w} {w} 255\n").into_bytes();
        for y in 0..w {
            for x in 0..w {
                let p = crate::geometry::point(
                    (x as f32 + 0.5) / n as f32,
                    (y as f32 + 0.5) / n as f32,
                );
                let mut c = image.colour(mesh.locate(p));
                for g in &cells[y / n * mesh.cols + x / n].0 {
                    let d = ((p.x.fract() - g.centre.x).abs() - g.width / 2.0)
                        .max((p.y.fract() - g.centre.y).abs() - g.height / 2.0);
                    if d > 0.014 && d < 0.028 {
                        c = [255.0, 0.0, 0.0];
                    }
                }
                if x % n == 0 && y % 4 == 0 || y % n == 0 && x % 4 == 0 {
                    c = [0.0, 255.0, 0.0];
                }
                out.extend(c.map(|v| v as u8));
            }
        }
        std::fs::write(name, out).ok();
    }
    // }DEBUG
    let lettering = Lettering::of(&cells, guesses, mesh.is_square());
    let sights = cells.iter().zip(guesses);
    sights
        .map(|((glyphs, paper), &guess)| Sight::new(guess, glyphs, *paper, &lettering, mesh.cols))
        .collect()
}

/// What sets a grid's digits apart from its notes.
struct Lettering {
    /// Whether the picture is a screenshot. In a photo, a digit may fall into small pieces.
    is_crisp: bool,
    /// Whether several cells have small marks. One or two may be dirt.
    has_notes: bool,
    digit_height: f32,
    /// The notes' ink, if they are as large as the digits.
    note_ink: Option<Colour>,
}

impl Lettering {
    fn of(cells: &[(Vec<Glyph>, Colour)], guesses: &[Guess], is_crisp: bool) -> Self {
        let has_notes = guesses.iter().filter(|guess| guess.classes[SMALL] > 0.9).count() > 2;
        let (mut digits, mut notes) = (Vec::new(), Vec::new());
        for ((glyphs, _), guess) in cells.iter().zip(guesses) {
            match glyphs.as_slice() {
                [glyph] if glyph.is_central() && guess.classes[EMPTY] < 0.9 => digits.push(glyph),
                _ => notes.extend(glyphs),
            }
        }
        let digit_height = quantile(digits.iter().map(|glyph| glyph.height), 0.7);
        notes.retain(|note| (note.height / digit_height - 1.0).abs() < 0.2);
        let ink = [0, 1, 2].map(|channel| median(notes.iter().map(|note| note.ink[channel])));
        let is_distinct =
            digits.iter().filter(|digit| is_in(digit, ink)).count() * 4 < digits.len();
        let note_ink = (digit_height < TINY && notes.len() > 2 && is_distinct).then_some(ink);
        Self { is_crisp, has_notes, digit_height, note_ink }
    }

    fn is_tiny(&self) -> bool {
        self.is_crisp && self.digit_height < TINY
    }

    fn suits_digit(&self, glyph: &Glyph) -> bool {
        glyph.height > 0.8 * self.digit_height
            && !self.note_ink.is_some_and(|ink| is_in(glyph, ink))
    }
}

fn is_in(glyph: &Glyph, ink: Colour) -> bool {
    distance(glyph.ink, ink) < 20.0
}

/// Some games put one after a wrong digit. A note 1 never stands there.
fn is_exclamation(Glyph { centre, width, height, .. }: &Glyph) -> bool {
    *width < 0.4 * height && centre.x > 0.65 && (centre.y - 0.5).abs() < 0.12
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
