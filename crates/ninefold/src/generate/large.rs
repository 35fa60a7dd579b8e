//! Puzzles above 9×9 that have only houses. A minimal one is slow to prove and far too hard to play,
//! so givens go only for as long as steps of the wanted level can do without them.

use super::random::Random;
use super::{Generator, fill};
use crate::budget::{Meter, Stopped};
use crate::grid::{Layout, Puzzle, Rules, Solution};
use crate::rating::{Difficulty, Level, Rater};
use crate::search::Solver;

/// The work that an attempt counts for, apart from its ratings.
const ATTEMPT_WORK: usize = 200_000;
/// Above this, chains nest, and one rating of a large grid takes minutes.
pub(super) const HARDEST: Difficulty = Difficulty::from_tenths(94);

/// The top of medium, where a large puzzle stops unless more is asked for.
pub(super) const UNGRADED: Difficulty = Difficulty::from_tenths(28);

impl Generator {
    /// `plain` has the rules' houses, with boxes in the place of any map.
    pub(super) fn thin_out(&self, plain: &Layout, index: u64) -> Result<Puzzle, Stopped> {
        let (meter, mut rater, mut attempt) = (self.budget.meter(), Rater::new(), 0);
        let fewest = self.target.fewest_givens(plain.cells().len());
        loop {
            meter.spend(ATTEMPT_WORK)?;
            let random = &mut Random::new(self.seed, index, attempt);
            let grid = fill::grid(plain, self.rules.contains(Rules::JIGSAW), random);
            if let Some((layout, solution)) = &grid {
                let (puzzle, is_met) =
                    self.thinned((layout, solution), fewest, random, &mut rater, &meter)?;
                if is_met || self.target.distance(&puzzle, &mut rater, &meter)? == 0 {
                    return Ok(puzzle);
                }
            }
            attempt += 1;
        }
    }

    /// The grid with as few givens as the target allows, and whether it is already known to meet it.
    pub(super) fn thinned(
        &self,
        (layout, solution): (&Layout, &Solution),
        fewest: usize,
        random: &mut Random,
        rater: &mut Rater,
        meter: &Meter,
    ) -> Result<(Puzzle, bool), Stopped> {
        let ceiling = match (&self.target.range, self.target.needs) {
            (Some(range), _) => HARDEST.min(*range.end()),
            (None, Some(_)) => HARDEST,
            (None, None) => UNGRADED,
        };
        // Each further given would cost a search for chains, so the first puzzle that will do is kept.
        let stops_early = ceiling > *Level::Hard.range().end()
            && (self.target.needs.is_some() || self.target.floor() > *Level::Hard.range().end());
        let mut orbits = self.symmetry.orbits(layout);
        random.shuffle(&mut orbits);
        let mut solver = Solver::new().budget(self.budget.clone());
        let mut puzzle = Puzzle::from_solution(layout, solution, layout.cells());
        for orbit in orbits {
            let fewer = Puzzle::from_solution(layout, solution, puzzle.givens() - orbit);
            if fewer.givens().len() < fewest || solver.count(&fewer, 2)? > 1 {
                continue;
            }
            let Some(rating) = rater.rate_up_to(&fewer, ceiling, meter)? else { continue };
            puzzle = fewer;
            if stops_early
                && rating.er() >= self.target.floor()
                && self.target.distance(&puzzle, rater, meter)? == 0
            {
                return Ok((puzzle, true));
            }
        }
        Ok((puzzle, false))
    }
}
