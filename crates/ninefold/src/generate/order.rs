//! What a user asks of the generator, with the defaults that every front end shares.

use std::ops::RangeInclusive;

use super::{GenerateError, Generator, Symmetry, Variant};
use crate::grid::{CellSet, Rules};
use crate::proof::Technique;
use crate::rating::{Difficulty, Level};

/// The options of `generate`. None is an option that was not given.
#[derive(Clone, Debug, Default)]
pub struct Order {
    /// The side of the grid.
    pub size: Option<usize>,
    /// Its rules.
    pub rules: Rules,
    /// Holds none for any level.
    pub level: Option<Option<Level>>,
    /// A range of ratings.
    pub rating: Option<RangeInclusive<Difficulty>>,
    /// A technique to need.
    pub needs: Option<Technique>,
    /// The number of givens.
    pub givens: Option<RangeInclusive<usize>>,
    /// The side of a grid, and its cells to give.
    pub pattern: Option<(usize, CellSet)>,
    /// Of the givens and clues.
    pub symmetry: Symmetry,
}

impl Order {
    /// A generator that takes the order on.
    ///
    /// # Errors
    /// It cannot be met.
    pub fn generator(self, seed: u64) -> Result<Generator, GenerateError> {
        let size = self.pattern.map(|(size, _)| size).or(self.size).unwrap_or(9);
        let refuse = |why: &str| Err(GenerateError::Impossible(why.to_owned()));
        if let Some(named) = self.size.filter(|&named| named != size) {
            return refuse(&format!("the pattern is {size}×{size}, not {named}×{named}"));
        } else if self.level.is_some() && self.rating.is_some() {
            return refuse("ask for a level or a rating, not both");
        } else if self.givens.is_some() && self.pattern.is_some() {
            return refuse("ask for a number of givens or a pattern, not both");
        }
        let mut generator = Generator::new(seed).variant(size, self.rules).symmetry(self.symmetry);
        let is_special = self.needs.is_some() || self.givens.is_some() || self.pattern.is_some();
        let usual = (!is_special).then(|| Variant { size, rules: self.rules }.usual_level());
        if let Some(level) = self.level.unwrap_or(usual) {
            generator = generator.level(level);
        }
        if let Some(range) = self.rating {
            generator = generator.rating(range);
        }
        if let Some(technique) = self.needs {
            generator = generator.needs(technique);
        }
        if let Some(range) = self.givens {
            generator = generator.givens(range);
        }
        if let Some((_, cells)) = self.pattern {
            generator = generator.pattern(cells);
        }
        generator.puzzles(0..0).map(|_| generator)
    }
}
