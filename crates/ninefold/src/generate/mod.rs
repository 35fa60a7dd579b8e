//! Puzzles to order. Puzzle k of a seed depends on nothing else: its attempts are numbered, and the
//! first that meets the target wins, however many are made side by side.

mod dig;
mod fill;
mod practice;
mod random;
mod symmetry;
mod target;

use std::ops::{Range, RangeInclusive};

pub(crate) use practice::practice_position;
pub use symmetry::{ParseSymmetryError, Symmetry};

use self::dig::{Dig, dig_all};
use self::random::Random;
use self::target::{TOO_HARD, Target};
use crate::budget::{Budget, Meter, Stopped};
use crate::grid::{CellSet, Layout, LayoutError, Puzzle, Rules};
use crate::proof::{Family, Technique};
use crate::rating::{Difficulty, Level, Rater};
use crate::search::Solver;

/// After this many fresh attempts, the search goes on from the nearest miss.
const FRESH_ATTEMPTS: u64 = 320;
/// Attempts in one generation all start from the same near miss.
const GENERATION: u64 = 32;
/// A search from near misses starts afresh after this many attempts.
const CYCLE: u64 = 32 * FRESH_ATTEMPTS;
/// The work that an attempt counts for, apart from its rating.
const ATTEMPT_WORK: usize = 2000;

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
/// graded at all.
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

/// The search for one puzzle.
struct Quest {
    index: u64,
    attempts: u64,
    meter: Meter,
    /// The nearest miss with its distance, and the one that this generation starts from.
    nearest: Option<(u32, Dig)>,
    parent: Option<Dig>,
    outcome: Option<Result<Puzzle, Stopped>>,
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
    #[must_use]
    pub fn needs(self, technique: Technique) -> Self {
        Self { target: Target { needs: Some(technique), ..self.target }, ..self }
    }

    /// Sets the symmetry of the givens.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets the side of the grid and the rules. Each jigsaw gets regions of its own.
    #[must_use]
    pub fn variant(self, size: usize, rules: Rules) -> Self {
        Self { size, rules, ..self }
    }

    /// Limits the work on each puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The levels that puzzles of this size and these rules can reach.
    pub fn levels(size: usize, rules: Rules) -> &'static [Level] {
        match (size, rules.contains(Rules::JIGSAW)) {
            (4, false) => &Level::ALL[..2],
            (4, true) => &Level::ALL[..5],
            _ => Level::ALL,
        }
    }

    /// The puzzle with this index.
    ///
    /// # Errors
    /// The request cannot be met, or the search was stopped.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, GenerateError> {
        Ok(self.search([index])?.pop().unwrap_or(Err(Stopped::OutOfBudget))?)
    }

    /// [`Generator::puzzle`] for each index, several times faster for a few hundred of them.
    ///
    /// # Errors
    /// The request cannot be met. A search that was stopped is an error in its own place.
    pub fn puzzles(
        &self,
        indices: Range<u64>,
    ) -> Result<Vec<Result<Puzzle, Stopped>>, GenerateError> {
        self.search(indices)
    }

    fn search(
        &self,
        indices: impl IntoIterator<Item = u64>,
    ) -> Result<Vec<Result<Puzzle, Stopped>>, GenerateError> {
        let plain = Layout::new(self.size, self.rules.without(Rules::JIGSAW))?;
        self.check()?;
        let orbits = self.symmetry.orbits(&plain);
        let quest = |index| Quest {
            index,
            attempts: 0,
            meter: self.budget.meter(),
            nearest: None,
            parent: None,
            outcome: None,
        };
        let mut quests: Vec<Quest> = indices.into_iter().map(quest).collect();
        let (mut solver, mut rater) = (Solver::new(), Rater::default());
        loop {
            let mut open: Vec<&mut Quest> =
                quests.iter_mut().filter(|quest| quest.outcome.is_none()).collect();
            if open.is_empty() {
                return Ok(quests.into_iter().filter_map(|quest| quest.outcome).collect());
            }
            // Spare lanes are filled with later attempts, which may turn out not to be needed.
            let is_speculative =
                plain.is_classic() && self.rules == Rules::CLASSIC && !self.target.is_any();
            let each = if is_speculative { (GENERATION / open.len() as u64).max(1) } else { 1 };
            let (mut owners, mut digs) = (Vec::new(), Vec::new());
            for (owner, quest) in open.iter_mut().enumerate() {
                if quest.attempts % GENERATION == 0 {
                    quest.nearest.take_if(|_| quest.attempts % CYCLE == 0);
                    quest.parent = quest
                        .nearest
                        .clone()
                        .filter(|_| quest.attempts % CYCLE >= FRESH_ATTEMPTS)
                        .map(|(_, dig)| dig);
                }
                for _ in 0..each.min(GENERATION - quest.attempts % GENERATION) {
                    let dig = self.attempt(&plain, &orbits, quest);
                    owners.push((owner, dig.is_some()));
                    digs.extend(dig);
                    quest.attempts += 1;
                }
            }
            dig_all(&mut solver, &mut digs);
            let mut digs = digs.into_iter();
            for (owner, has_dig) in owners {
                let (quest, dig) = (&mut open[owner], has_dig.then(|| digs.next()).flatten());
                if quest.outcome.is_none() {
                    quest.outcome = self.judge(dig, quest, &mut rater).transpose();
                }
            }
        }
    }

    /// The grid and the order of digging for a quest's next attempt; none if it found no grid.
    fn attempt(&self, plain: &Layout, orbits: &[CellSet], quest: &Quest) -> Option<Dig> {
        let random = &mut Random::new(self.seed, quest.index, quest.attempts);
        let mut untried = orbits.to_vec();
        random.shuffle(&mut untried);
        if let Some(parent) = &quest.parent {
            // A few givens more let others go. They are the last to be tried themselves.
            let count = 1 + random.below(4);
            let added: Vec<_> = untried
                .extract_if(.., |orbit| !orbit.intersects(parent.givens))
                .take(count)
                .collect();
            let givens = added.iter().fold(parent.givens, |givens, orbit| givens | *orbit);
            return Some(Dig {
                givens,
                untried: [added, untried].concat(),
                removed: Vec::new(),
                ..parent.clone()
            });
        }
        let (layout, solution) =
            match (self.rules.contains(Rules::JIGSAW), plain.rules() == Rules::CLASSIC) {
                (false, _) => (plain.clone(), fill::solution(plain, random)?),
                (true, true) => fill::jigsaw(plain, None, random)
                    .and_then(|layout| Some((layout.clone(), fill::solution(&layout, random)?)))?,
                // With extra houses, hardly any map drawn at random has a solution.
                (true, false) => fill::solution(plain, random).and_then(|solution| {
                    Some((fill::jigsaw(plain, Some(&solution), random)?, solution))
                })?,
            };
        let cells = plain.cells().len();
        let fewest_givens = match &self.target {
            Target { level: Some(Level::Beginner), .. } => Level::beginner_givens(cells),
            // Only a grid that is nearly full can be finished by last cells alone.
            Target { range: Some(range), .. } if range.end().tenths() < 12 => cells - cells / 6,
            _ => 0,
        };
        Some(Dig {
            layout,
            solution,
            givens: plain.cells(),
            untried,
            removed: Vec::new(),
            fewest_givens,
        })
    }

    fn judge(
        &self,
        dig: Option<Dig>,
        quest: &mut Quest,
        rater: &mut Rater,
    ) -> Result<Option<Puzzle>, Stopped> {
        quest.meter.spend(ATTEMPT_WORK)?;
        let Some(mut dig) = dig
            .filter(|dig| quest.parent.as_ref().is_none_or(|parent| parent.givens != dig.givens))
        else {
            return Ok(None);
        };
        let mut distance = self.target.distance(&dig.puzzle(), rater, &quest.meter)?;
        // Under further rules nearly every minimal puzzle is extreme, so a level needs more givens.
        while distance == TOO_HARD
            && self.rules != Rules::CLASSIC
            && let Some(orbit) = dig.removed.pop()
        {
            dig.givens |= orbit;
            distance = self.target.distance(&dig.puzzle(), rater, &quest.meter)?;
        }
        if distance == 0 {
            return Ok(Some(dig.puzzle()));
        }
        if quest.nearest.as_ref().is_none_or(|(nearest, _)| distance <= *nearest) {
            quest.nearest = Some((distance, dig));
        }
        Ok(None)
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
