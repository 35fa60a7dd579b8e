//! The search for puzzles that have only houses: fresh attempts first, then outwards from the nearest miss.

use super::dig::{Dig, Orbit, dig_all};
use super::random::Random;
use super::target::TOO_HARD;
use super::{Generator, fill};
use crate::budget::{Meter, Stopped};
use crate::grid::{Layout, Puzzle, Rules};
use crate::rating::Rater;
use crate::search::Solver;

/// After this many fresh attempts, the search goes on from the nearest miss.
const FRESH_ATTEMPTS: u64 = 320;
/// Attempts in one generation all start from the same near miss.
const GENERATION: u64 = 32;
/// A search from near misses starts afresh after this many attempts.
const CYCLE: u64 = 32 * FRESH_ATTEMPTS;
/// The work that an attempt counts for, apart from its rating.
const ATTEMPT_WORK: usize = 2000;
/// So many searches keep the solver's lanes full, and still fit the processor's cache.
const SIDE_BY_SIDE: usize = 256;

/// The search for one puzzle.
struct PuzzleSearch {
    index: u64,
    attempts: u64,
    meter: Meter,
    /// The nearest miss with its distance, and the one that this generation starts from.
    nearest: Option<(u32, Box<Dig>)>,
    parent: Option<Box<Dig>>,
    outcome: Option<Result<Puzzle, Stopped>>,
}

impl Generator {
    /// `plain` has the rules' houses, with boxes in the place of any map.
    pub(super) fn search(
        &self,
        plain: &Layout,
        indices: impl IntoIterator<Item = u64>,
    ) -> Vec<Result<Puzzle, Stopped>> {
        let orbits = Vec::from_iter(self.symmetry.orbits(plain).into_iter().map(Orbit::of));
        let (indices, mut tools) = (Vec::from_iter(indices), (Solver::new(), Rater::default()));
        let mut made = Vec::with_capacity(indices.len());
        for indices in indices.chunks(SIDE_BY_SIDE) {
            made.extend(self.side_by_side(plain, &orbits, indices, &mut tools));
        }
        made
    }

    fn side_by_side(
        &self,
        plain: &Layout,
        orbits: &[Orbit],
        indices: &[u64],
        (solver, rater): &mut (Solver, Rater),
    ) -> impl Iterator<Item = Result<Puzzle, Stopped>> + use<> {
        let search = |index| PuzzleSearch {
            index,
            attempts: 0,
            meter: self.budget.meter(),
            nearest: None,
            parent: None,
            outcome: None,
        };
        let mut searches: Vec<PuzzleSearch> = indices.iter().copied().map(search).collect();
        loop {
            let mut open: Vec<&mut PuzzleSearch> =
                searches.iter_mut().filter(|search| search.outcome.is_none()).collect();
            if open.is_empty() {
                return searches.into_iter().filter_map(|search| search.outcome);
            }
            // Spare lanes are filled with later attempts, which may turn out not to be needed.
            let is_speculative = self.rules == Rules::CLASSIC && !self.target.is_any();
            let each = if is_speculative { (GENERATION as usize / open.len()).max(1) } else { 1 };
            let (mut owners, mut digs) = (Vec::new(), Vec::with_capacity(open.len() * each));
            for (owner, search) in open.iter_mut().enumerate() {
                if search.attempts % GENERATION == 0 {
                    search.nearest.take_if(|_| search.attempts % CYCLE == 0);
                    search.parent = search
                        .nearest
                        .clone()
                        .filter(|_| search.attempts % CYCLE >= FRESH_ATTEMPTS)
                        .map(|(_, dig)| dig);
                }
                let (enough, end) =
                    (digs.len() + each, (search.attempts + 1).next_multiple_of(GENERATION));
                while digs.len() < enough && search.attempts < end {
                    let dig = self.attempt(plain, orbits, search);
                    owners.push((owner, dig.is_some()));
                    digs.extend(dig);
                    search.attempts += 1;
                }
            }
            dig_all(solver, &mut digs);
            let mut digs = digs.into_iter();
            for (owner, has_dig) in owners {
                let (search, dig) = (&mut open[owner], has_dig.then(|| digs.next()).flatten());
                if search.outcome.is_none() {
                    search.outcome = self.assess(dig, search, rater).transpose();
                }
            }
        }
    }

    /// The grid and the order of digging for a search's next attempt; none if it found no grid.
    fn attempt(&self, plain: &Layout, orbits: &[Orbit], search: &PuzzleSearch) -> Option<Dig> {
        let random = &mut Random::new(self.seed, search.index, search.attempts);
        let mut untried = orbits.to_vec();
        random.shuffle(&mut untried);
        if let Some(parent) = &search.parent {
            // A few givens more let others go. They are the last to be tried themselves.
            let count = 1 + random.below(4);
            let added: Vec<_> = untried
                .extract_if(.., |orbit| !orbit.set().intersects(parent.givens))
                .take(count)
                .collect();
            let givens = added.iter().fold(parent.givens, |givens, orbit| givens | orbit.set());
            return Some(Dig {
                givens,
                untried: [added, untried].concat(),
                removed: Vec::new(),
                ..Dig::clone(parent)
            });
        }
        let (layout, solution) = fill::grid(plain, self.rules.contains(Rules::JIGSAW), random)?;
        let fewest_givens = self.target.fewest_givens(plain.cells().len());
        Some(Dig::new(layout, solution, untried, fewest_givens))
    }

    fn assess(
        &self,
        dig: Option<Dig>,
        search: &mut PuzzleSearch,
        rater: &mut Rater,
    ) -> Result<Option<Puzzle>, Stopped> {
        search.meter.spend(ATTEMPT_WORK)?;
        let Some(mut dig) = dig
            .filter(|dig| search.parent.as_ref().is_none_or(|parent| parent.givens != dig.givens))
        else {
            return Ok(None);
        };
        let mut puzzle = dig.puzzle();
        let mut distance = self.target.distance(&puzzle, rater, &search.meter)?;
        // Under further rules nearly every minimal puzzle is extreme, so a level needs more givens.
        while distance == TOO_HARD
            && self.rules != Rules::CLASSIC
            && let Some(orbit) = dig.removed.pop()
        {
            dig.givens |= orbit.set();
            puzzle = dig.puzzle();
            distance = self.target.distance(&puzzle, rater, &search.meter)?;
        }
        if distance == 0 {
            return Ok(Some(puzzle));
        }
        if search.nearest.as_ref().is_none_or(|(nearest, _)| distance <= *nearest) {
            search.nearest = Some((distance, Box::new(dig)));
        }
        Ok(None)
    }
}
