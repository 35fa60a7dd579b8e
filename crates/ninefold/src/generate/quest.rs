//! The search for puzzles: fresh attempts first, then outwards from the nearest miss.

use super::dig::{Dig, dig_all};
use super::random::Random;
use super::target::{TOO_HARD, Target};
use super::{GenerateError, Generator, fill};
use crate::budget::{Meter, Stopped};
use crate::grid::{CellSet, Layout, Puzzle, Rules};
use crate::rating::{Level, Rater};
use crate::search::Solver;

/// After this many fresh attempts, the search goes on from the nearest miss.
const FRESH_ATTEMPTS: u64 = 320;
/// Attempts in one generation all start from the same near miss.
const GENERATION: u64 = 32;
/// A search from near misses starts afresh after this many attempts.
const CYCLE: u64 = 32 * FRESH_ATTEMPTS;
/// The work that an attempt counts for, apart from its rating.
const ATTEMPT_WORK: usize = 2000;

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
    pub(super) fn search(
        &self,
        indices: impl IntoIterator<Item = u64>,
    ) -> Result<Vec<Result<Puzzle, Stopped>>, GenerateError> {
        let plain = Layout::new(self.size, self.rules.without_maps())?;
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
}
