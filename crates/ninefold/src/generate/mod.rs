//! Puzzles to order. Puzzle k of a seed depends on nothing else: its attempts are numbered, and the
//! first that meets the target wins, however many are made side by side.

mod attempts;
mod chosen;
mod classic;
mod climb;
mod compose;
mod dig;
mod fill;
mod givens;
mod large;
mod minimize;
mod order;
mod practice;
mod random;
mod refill;
mod refusal;
mod shortcuts;
mod symmetry;
mod target;
mod variant;

use std::ops::{Range, RangeInclusive};

pub use order::Order;
pub(crate) use practice::{practice_position, puzzle_needing};
pub use symmetry::{ParseSymmetryError, Symmetry};
pub use variant::Variant;

use self::compose::{Recipe, kinds_for};
use self::givens::Givens;
use self::random::Random;
use self::target::Target;
use crate::budget::{Budget, Stopped};
use crate::grid::{CORNER_SIDE, CellSet, LayoutError, Puzzle, Rules};
use crate::proof::Technique;
use crate::rating::{Difficulty, Level};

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

    /// Asks for a number of givens in this range, in place of any pattern. Such puzzles need not be
    /// minimal.
    ///
    /// ```
    /// use ninefold::{Generator, Level};
    ///
    /// let puzzle = Generator::new(7).givens(30..=30).level(Level::Hard).puzzle(0)?;
    /// assert_eq!(puzzle.givens().len(), 30);
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    #[must_use]
    pub fn givens(self, range: RangeInclusive<usize>) -> Self {
        Self { target: Target { givens: Givens::Count(range), ..self.target }, ..self }
    }

    /// Asks for givens in just these cells, in place of any number or symmetry of them.
    #[must_use]
    pub fn pattern(self, cells: CellSet) -> Self {
        Self { target: Target { givens: Givens::Pattern(cells), ..self.target }, ..self }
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
        let mut generator = self.clone().variant(self.size, rules);
        generator.target.givens = self.implied_givens();
        let plain = generator.recipe().plain(Rules::CLASSIC)?;
        if let Some(why) = generator.objection(&plain) {
            return Err(GenerateError::Impossible(why));
        }
        let indices = indices.into_iter();
        Ok(match generator.target.givens {
            _ if !rules.are_houses() => indices.map(|index| generator.compose(index)).collect(),
            Givens::Any if self.size <= CORNER_SIDE => generator.search(&plain, indices),
            Givens::Any => indices.map(|index| generator.thin_out(&plain, index)).collect(),
            _ => indices.map(|index| generator.with_chosen_givens(&plain, index)).collect(),
        })
    }

    /// The numbers of givens that were asked for, and that the `orbits` and the level allow.
    fn possible_givens(&self, orbits: &[CellSet]) -> Vec<usize> {
        let by_level = self.target.fewest_givens(self.size * self.size);
        self.target.givens.reachable(orbits, by_level.max(givens::fewest(self.size, self.rules)))
    }

    /// One of those, for an attempt to aim at.
    fn wanted_givens(&self, orbits: &[CellSet], random: &mut Random) -> usize {
        let counts = self.possible_givens(orbits);
        random.pick(&counts, counts.len()).copied().unwrap_or_default()
    }

    fn recipe(&self) -> Recipe {
        Recipe { size: self.size, rules: self.rules }
    }

    /// Digging hardly ever comes upon a remote pair, so that is sought by changing givens.
    fn implied_givens(&self) -> Givens {
        match (&self.target.givens, self.target.needs, (self.size, self.rules)) {
            (Givens::Any, Some(Technique::RemotePair), (9, Rules::CLASSIC)) => {
                Givens::Count(24..=30)
            }
            (asked, ..) => asked.clone(),
        }
    }

    /// The rule that the needed technique calls for, where only houses were asked for.
    fn implied_rule(&self) -> Rules {
        let kinds = self.target.needs.filter(|_| self.rules.are_houses()).map(kinds_for);
        kinds.and_then(<[_]>::first).map_or(Rules::CLASSIC, |&kind| Rules::of(kind))
    }
}
