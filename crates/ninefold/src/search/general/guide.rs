//! Where to guess: among the cells that recent conflicts were about, where few ways are left.

use super::grid::{ByCell, Literal, Options, is_single};
use super::places::Places;

/// Each conflict counts so much more than the one before.
const GROWTH: f32 = 1.02;
/// A guess at a combination's set settles more than one at a cell.
const CHOICE_WORTH: f32 = 5.0;

pub struct Guide {
    /// The cells and choices.
    cells: Vec<u8>,
    first_choice: usize,
    weights: ByCell<f32>,
    bump: f32,
}

impl Guide {
    pub fn new(first_choice: usize) -> Self {
        Self { cells: Vec::new(), first_choice, weights: [1.0; 256], bump: 1.0 }
    }

    pub fn add(&mut self, cell: u8) {
        self.cells.push(cell);
    }

    /// Before any conflict, the cells of small rules are the best bet.
    pub fn favour(&mut self, cell: u8, rule_size: usize) {
        self.weights[usize::from(cell)] += self.bump * 5.0 / rule_size as f32;
    }

    #[inline]
    pub fn note(&mut self, Literal { cell, digits }: Literal) {
        self.weights[usize::from(cell)] += self.bump * digits.count_ones() as f32;
    }

    pub fn end_conflict(&mut self) {
        self.bump *= GROWTH;
        if self.bump > 1e20 {
            self.weights.iter_mut().for_each(|weight| *weight /= self.bump);
            self.bump = 1.0;
        }
    }

    /// None if every cell is solved.
    pub fn choose(&self, options: &Options, places: &Places, size: usize) -> Option<Literal> {
        let (digits_of, weight) =
            (|cell: u8| options[usize::from(cell)], |cell: u8| self.weights[usize::from(cell)]);
        let (mut most, mut best) = (0.0, None);
        for &cell in self.cells.iter().filter(|&&cell| !is_single(digits_of(cell))) {
            let worth = if usize::from(cell) < self.first_choice { 1.0 } else { CHOICE_WORTH };
            let score = weight(cell) * worth / digits_of(cell).count_ones().pow(2) as f32;
            if score >= most {
                (most, best) = (score, Some(cell));
            }
        }
        // The digit furthest from the mean says most about any sum.
        let (cell, all) = (best?, digits_of(best?));
        let (low, high) = (all.trailing_zeros(), all.ilog2());
        let is_low = low + high < size as u32 || usize::from(cell) >= self.first_choice;
        let mut guess = Literal { cell, digits: 1 << if is_low { low } else { high } };

        // A digit with two places in a house is as good as a cell with two digits.
        places.each_pair(|digits, [a, b]| {
            if weight(a).min(weight(b)) / 4.0 > most {
                let heavier = if weight(a) > weight(b) { a } else { b };
                (most, guess) = (weight(a).min(weight(b)) / 4.0, Literal { cell: heavier, digits });
            }
        });
        Some(guess)
    }
}
