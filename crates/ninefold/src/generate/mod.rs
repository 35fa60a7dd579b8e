//! Puzzles to order. Puzzle k of a seed depends on nothing else: its attempts are numbered, and the
//! first that meets the target wins, however many are made side by side.

mod attempts;
mod compose;
mod dig;
mod fill;
mod large;
mod practice;
mod random;
mod refill;
mod symmetry;
mod target;
mod variant;

use std::ops::{Range, RangeInclusive};

pub(crate) use practice::{practice_position, puzzle_needing};
pub use symmetry::{ParseSymmetryError, Symmetry};
pub use variant::Variant;

use self::compose::{Recipe, kinds_for};
use self::target::Target;
use crate::budget::{Budget, Stopped};
use crate::grid::{CORNER_SIDE, LayoutError, Puzzle, Rules};
use crate::proof::{Family, Technique};
use crate::rating::{Difficulty, Level, has_constrained_value};

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size and rules make no layout.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// No puzzle can be what was asked for; the text says why.
    #[error("{0}")]
    Impossible(String),
    /// The search ended first.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Makes puzzles with exactly one solution. Without a level, rating or technique, they are not
/// graded at all. Those above 9×9 are not minimal, and unless graded are no harder than medium.
///
/// ```
/// use ninefold::{Generator, Level};
///
/// let generator = Generator::new(2026).level(Level::Hard);
/// let puzzle = generator.puzzle(0)?;
/// assert_eq!(puzzle.rate()?.level(), Level::Hard);
/// assert_eq!(generator.puzzle(0)?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    size: usize,
    rules: Rules,
    symmetry: Symmetry,
    target: Target,
    budget: Budget,
}

impl Generator {
    /// The version of the method that [`Generator::new`] uses. A better method will get a
    /// constructor of its own, so that seeds keep their puzzles.
    pub const VERSION: u32 = 1;
    /// The work allowed for each puzzle unless [`Generator::budget`] is used: a minute or so.
    pub const DEFAULT_WORK: u64 = 2_000_000_000;

    /// A generator of classic 9×9 puzzles with rotational symmetry.
    pub fn new(seed: u64) -> Self {
        let budget = Budget::new(Self::DEFAULT_WORK);
        Self {
            seed,
            size: 9,
            rules: Rules::CLASSIC,
            symmetry: Symmetry::default(),
            target: Target::default(),
            budget,
        }
    }

    /// Asks for a level, in place of any rating.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            target: Target { level: Some(level), range: Some(level.range()), ..self.target },
            ..self
        }
    }

    /// Asks for an ER in this range, in place of any level.
    #[must_use]
    pub fn rating(self, range: RangeInclusive<Difficulty>) -> Self {
        Self { target: Target { level: None, range: Some(range), ..self.target }, ..self }
    }

    /// Asks for puzzles whose explained path uses a technique, and which easier ones cannot finish.
    /// A technique for cages or other constraints adds such a rule to a variant that has none.
    #[must_use]
    pub fn needs(self, technique: Technique) -> Self {
        Self { target: Target { needs: Some(technique), ..self.target }, ..self }
    }

    /// Sets the symmetry of the givens, and as far as it can that of cages and other clues.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets the side of the grid and the rules. Each puzzle gets regions, cages, lines or dots of
    /// its own. One with constraints beyond houses has several solutions without any one rule.
    ///
    /// ```
    /// use ninefold::{Generator, Level};
    ///
    /// let killer = Generator::new(7).variant(9, "killer".parse()?).level(Level::Medium).puzzle(0)?;
    /// assert!(killer.givens().is_empty() && killer.solve().is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn variant(self, size: usize, rules: Rules) -> Self {
        Self { size, rules, ..self }
    }

    /// Limits the work on each puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The levels that puzzles of this size and these rules can reach; none if they cannot be made.
    pub fn levels(size: usize, rules: Rules) -> &'static [Level] {
        match (size, rules.contains(Rules::JIGSAW)) {
            _ if !rules.are_houses() => Recipe { size, rules: rules.on_side(size) }.levels(),
            (5, _) if rules.contains(Rules::X) => &[],
            (4, false) => &Level::ALL[..2],
            (4 | 5, true) => &Level::ALL[..5],
            _ => Level::ALL,
        }
    }

    /// The puzzle with this index.
    ///
    /// # Errors
    /// The request cannot be met, or the search was stopped.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, GenerateError> {
        Ok(self.make([index])?.pop().unwrap_or(Err(Stopped::OutOfBudget))?)
    }

    /// [`Generator::puzzle`] for each index, several times faster for a few hundred of them.
    ///
    /// # Errors
    /// The request cannot be met. A search that was stopped is an error in its own place.
    pub fn puzzles(
        &self,
        indices: Range<u64>,
    ) -> Result<Vec<Result<Puzzle, Stopped>>, GenerateError> {
        self.make(indices)
    }

    fn make(
        &self,
        indices: impl IntoIterator<Item = u64>,
    ) -> Result<Vec<Result<Puzzle, Stopped>>, GenerateError> {
        let rules = self.rules.and(self.implied_rule()).on_side(self.size);
        let generator = self.clone().variant(self.size, rules);
        let plain = generator.recipe().plain(Rules::CLASSIC)?;
        if generator.rules.are_houses() {
            generator.check()?;
            return Ok(match self.size {
                ..=CORNER_SIDE => generator.search(&plain, indices),
                _ => indices.into_iter().map(|index| generator.thin_out(&plain, index)).collect(),
            });
        }
        if let Some(why) = generator.recipe().objection_to(&self.target) {
            return Err(GenerateError::Impossible(why));
        }
        generator.check()?;
        Ok(indices.into_iter().map(|index| generator.compose(&plain, index)).collect())
    }

    fn recipe(&self) -> Recipe {
        Recipe { size: self.size, rules: self.rules }
    }

    /// The rule that the needed technique calls for, where only houses were asked for.
    fn implied_rule(&self) -> Rules {
        let kinds = self.target.needs.filter(|_| self.rules.are_houses()).map(kinds_for);
        kinds.and_then(<[_]>::first).map_or(Rules::CLASSIC, |&kind| Rules::of(kind))
    }

    /// Refuses what no search could find.
    fn check(&self) -> Result<(), GenerateError> {
        /// The values up to 6.5 that some step has; above that, every tenth is one.
        const VALUES: [u16; 35] = [
            10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 48,
            49, 50, 51, 52, 53, 54, 56, 57, 58, 59, 60, 61, 62,
        ];
        const HARDEST_KNOWN: u16 = 119;
        let refuse = |why: String| Err(GenerateError::Impossible(why));
        let (levels, size) = (Self::levels(self.size, self.rules), self.size);
        if levels.is_empty() {
            return refuse(format!(
                "too few {size}×{size} grids meet these rules to make puzzles of"
            ));
        }
        if let Some(range) = &self.target.range {
            let mut values =
                VALUES.into_iter().chain(65..=HARDEST_KNOWN).map(Difficulty::from_tenths);
            if !values.any(|value| range.contains(&value)) {
                return refuse(format!(
                    "no puzzle is rated from {} to {}: the scale has gaps below 6.5, and ends at 11.9",
                    range.start(),
                    range.end()
                ));
            }
            if !self.rules.are_houses() && !has_constrained_value(range) {
                return refuse(format!(
                    "no puzzle with constraints is rated from {} to {}: their scale has gaps below 8.5",
                    range.start(),
                    range.end()
                ));
            }
            if size > CORNER_SIDE && *range.start() > large::HARDEST {
                return refuse(format!("no {size}×{size} puzzle is made above {}", large::HARDEST));
            }
            if levels.iter().all(|level| level.range().end() < range.start()) {
                let names: Vec<&str> = levels.iter().map(|level| level.name()).collect();
                return refuse(format!(
                    "a {size}×{size} puzzle is never that hard; its levels are {}",
                    names.join(", ")
                ));
            }
        }
        match self.target.needs {
            Some(Technique::LawOfLeftovers) if !self.rules.contains(Rules::JIGSAW) => {
                refuse("only a jigsaw can need the law of leftovers".to_owned())
            }
            Some(Technique::Tridagon) if size != 9 || self.rules.contains(Rules::JIGSAW) => {
                refuse("only a 9×9 grid with boxes can need a tridagon".to_owned())
            }
            Some(Technique::NestedChain) if size > CORNER_SIDE => {
                refuse(format!("no {size}×{size} puzzle is made that needs nested chains"))
            }
            // These stand among the singles on the scale.
            Some(
                Technique::CageRemainder | Technique::CageCombinations | Technique::Constraint,
            ) => Ok(()),
            Some(technique) if technique.family() != Family::Singles => match &self.target.range {
                _ if !levels.contains(&Level::Medium) => {
                    refuse(format!("singles finish every such {size}×{size} puzzle"))
                }
                Some(range) if range.end().tenths() <= 15 => refuse(format!(
                    "singles finish every puzzle this easy, so none needs {technique}"
                )),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }
}
