//! Puzzles that have only houses, and a chosen number or pattern of givens. Fresh attempts take
//! turns with climbs from the nearest of them.

use super::climb::{Climber, Gap};
use super::dig::{Dig, Orbit, dig_all};
use super::givens::{Givens, filled_up};
use super::random::Random;
use super::target::TOO_HARD;
use super::{Generator, fill};
use crate::budget::Stopped;
use crate::grid::{CORNER_SIDE, CellSet, Layout, Puzzle, Rules, Solution};
use crate::rating::Rater;
use crate::search::Solver;

const FRESH_ATTEMPTS: u64 = 64;
/// The work that an attempt counts for, apart from its counts and ratings.
const ATTEMPT_WORK: usize = 5000;

impl Generator {
    /// `plain` has the rules' houses, with boxes in the place of any map.
    pub(super) fn with_chosen_givens(&self, plain: &Layout, index: u64) -> Result<Puzzle, Stopped> {
        let orbits = match self.target.givens {
            Givens::Pattern(_) => Vec::new(),
            _ => self.symmetry.orbits(plain),
        };
        let mut climber = Climber {
            target: &self.target,
            orbits: &orbits,
            meter: self.budget.meter(),
            solver: Solver::new(),
            rater: Rater::new(),
        };
        let (mut nearest, mut attempt) = (None, 0);
        loop {
            climber.meter.spend(ATTEMPT_WORK)?;
            let random = &mut Random::new(self.seed, index, attempt);
            attempt += 1;
            let Some(grid) = fill::grid(plain, self.rules.contains(Rules::JIGSAW), random) else {
                continue;
            };
            let fresh = match self.target.givens {
                Givens::Pattern(cells) => Some(Puzzle::from_solution(&grid.0, &grid.1, cells)),
                _ => self.counted(grid, &mut climber, random)?,
            };
            let fresh = climber.nearest(Vec::from_iter(fresh), u64::MAX)?;
            nearest = nearest.into_iter().chain(fresh).min_by_key(|(gap, _)| *gap);
            let is_due = |(gap, _): &mut _| *gap == Gap::NONE || attempt % FRESH_ATTEMPTS == 0;
            if let Some(start) = nearest.take_if(is_due)
                && let Some(puzzle) = climber.climb(start, random)?
            {
                return Ok(puzzle);
            }
        }
    }

    /// The grid with a number of givens that was asked for, though it may have several solutions;
    /// none if this try came to no such number.
    fn counted(
        &self,
        (layout, solution): (Layout, Solution),
        climber: &mut Climber<'_>,
        random: &mut Random,
    ) -> Result<Option<Puzzle>, Stopped> {
        let mut orbits = climber.orbits.to_vec();
        random.shuffle(&mut orbits);
        let wanted = self.wanted_givens(&orbits, random);
        // A puzzle is more easily kept hard as givens are added than made hard among so many.
        let fewest_givens = if self.target.is_any() { wanted } else { 0 };
        let mut givens = if layout.size() > CORNER_SIDE {
            let (grid, Climber { rater, meter, .. }) = ((&layout, &solution), &mut *climber);
            self.thinned(grid, fewest_givens, random, rater, meter)?.0.givens()
        } else {
            let untried = orbits.iter().copied().map(Orbit::of).collect();
            let mut digs = [Dig::new(layout.clone(), solution.clone(), untried, fewest_givens)];
            dig_all(&mut climber.solver, &mut digs);
            digs[0].givens
        };
        let puzzle = |givens: CellSet| Puzzle::from_solution(&layout, &solution, givens);
        let counts = self.target.givens.counts();
        // Where digging stopped short, it is left to the climb to find one solution again.
        for &orbit in &orbits {
            if givens.len() > *counts.end() && (givens - orbit).len() >= wanted {
                givens -= orbit;
            }
        }
        let mut is_hard_enough = |givens| {
            let distance =
                self.target.distance(&puzzle(givens), &mut climber.rater, &climber.meter);
            distance.map(|distance| distance == 0 || distance == TOO_HARD)
        };
        if givens.len() < wanted && is_hard_enough(givens)? {
            givens = filled_up(givens, &orbits, wanted, is_hard_enough)?;
        }
        givens = filled_up(givens, &orbits, wanted, |_| Ok(true))?;
        Ok(counts.contains(&givens.len()).then(|| puzzle(givens)))
    }
}
