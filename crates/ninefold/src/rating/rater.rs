//! The order in which the finders are tried.
//!
//! Once EP is known, a step no harder than the hardest so far cannot show in the result. Such steps
//! are *settled*: they are taken many at once, and the cheapest to find go first. That changes the
//! order of steps, and very seldom the hardest.

use std::fmt;

use super::forcing::{self, Forcing};
use super::patterns::Stage;
use super::plain_chains::{self, PlainChains};
use super::{
    Difficulty, Level, Rating, StepSearch, Variety, constraints, patterns, taking, unless_stopped,
};
use crate::budget::{Budget, Meter, Stopped};
use crate::grid::{Board, CellSet, Cells, CornerSet, LayoutIn, Puzzle};
use crate::logic::scan::Scan;
use crate::search::{SolveError, Solver};

/// Rates many puzzles a little faster than [`Puzzle::rate`], by keeping its working memory.
///
/// ```
/// let puzzle = "4....1....4.3..1".parse()?;
/// assert_eq!(ninefold::Rater::new().rate(&puzzle)?, puzzle.rate()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Rater {
    narrow: Stepper<CornerSet>,
    wide: Stepper<CellSet>,
}

/// The working memory for one width.
#[derive(Default)]
struct Stepper<C: Cells> {
    chains: PlainChains<C>,
    forcing: Forcing<C>,
    /// The order under constraints, once it is needed.
    stages: Vec<Stage<C>>,
}

impl fmt::Debug for Rater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rater").finish_non_exhaustive()
    }
}

impl Rater {
    /// A rater that has no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same as [`Puzzle::rate`].
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution, or the default budget ran out.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Result<Rating, SolveError> {
        self.rate_within(puzzle, &Budget::default())
    }

    pub(super) fn rate_within(
        &mut self,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<Rating, SolveError> {
        Solver::new().budget(budget.for_solving()).solve(puzzle)?;
        let rating =
            self.rate_up_to(puzzle, Difficulty(u16::MAX), &budget.logic_meter(puzzle.layout()))?;
        rating.ok_or(SolveError::Stopped(Stopped::OutOfBudget))
    }

    /// Rates a puzzle that has one solution; nothing if that takes a step above `ceiling`.
    pub(crate) fn rate_up_to(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Difficulty,
        meter: &Meter,
    ) -> Result<Option<Rating>, Stopped> {
        Ok(self.work_up_to(puzzle, ceiling, meter)?.ok())
    }

    /// The same, with the board on which the steps ran out.
    pub(crate) fn work_up_to(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Difficulty,
        meter: &Meter,
    ) -> Result<Result<Rating, Box<Board>>, Stopped> {
        match puzzle.layout().is_narrow() {
            true => self.narrow.work_up_to(puzzle, ceiling, meter),
            false => self.wide.work_up_to(puzzle, ceiling, meter),
        }
    }
}

impl<C: Cells> Stepper<C> {
    fn work_up_to(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Difficulty,
        meter: &Meter,
    ) -> Result<Result<Rating, Box<Board>>, Stopped> {
        let (layout, mut board) = (&LayoutIn::new(puzzle.layout()), Board::<C>::new(puzzle));
        if self.stages.is_empty() && !layout.rules().are_houses() {
            self.stages = constraints::stages();
        }
        let (mut er, mut ep, mut ed, mut technique) = (Difficulty(0), None, None, None);
        let mut variety = Variety::Plain;
        while !board.empty().is_empty() {
            meter.spend(30)?;
            let settled = ep.map_or(Difficulty(0), |_| er);
            let scan = Scan::new(puzzle, layout, &board, meter);
            let step = match layout.rules().are_houses() {
                true => self.next_step(&scan, ceiling, settled),
                false => constraints::next_step(&scan, &self.stages, ceiling, settled),
            };
            let step = step.break_value().transpose()?;
            let Some(step) = step.filter(|step| step.value <= ceiling) else {
                return Ok(Err(Box::new(board.cast())));
            };
            if step.value > er {
                (er, technique, variety) = (step.value, Some(step.technique), step.variety);
            }
            ed.get_or_insert(er);
            board.remove_all(&step.remove);
            step.place.iter().for_each(|candidate| board.place(layout, candidate));
            if !step.place.is_empty() {
                ep.get_or_insert(er);
            }
        }
        let level = Level::of(er, puzzle.givens().len(), layout.cells().len());
        Ok(Ok(Rating { er, ep: ep.unwrap_or(er), ed: ed.unwrap_or(er), level, technique, variety }))
    }

    fn next_step(
        &mut self,
        scan: &Scan<'_, C>,
        ceiling: Difficulty,
        settled: Difficulty,
    ) -> StepSearch<C> {
        patterns::basics(scan, ceiling, settled)?;
        let has_settled_chains = settled > plain_chains::LOWEST;
        if has_settled_chains {
            patterns::uniqueness(scan)?;
            unless_stopped(scan.spend(1000))?;
            self.chains.look_at(scan);
            taking(self.chains.up_to(settled))?;
        }
        patterns::before_chains(scan, ceiling, settled, has_settled_chains)?;

        let forced =
            (settled >= forcing::USUAL).then(|| self.forcing.easiest(scan, ceiling, settled));
        match forced {
            Some(StepSearch::Break(Ok(step))) if step.value > settled => {}
            Some(found) => found?,
            None => {}
        }
        patterns::aligned(scan, 2, ceiling)?;
        if ceiling >= plain_chains::LOWEST {
            unless_stopped(scan.spend(3000))?;
            if !has_settled_chains {
                self.chains.look_at(scan);
            }
            taking(self.chains.easiest(scan))?;
        }
        patterns::aligned(scan, 3, ceiling)?;
        forced.unwrap_or_else(|| self.forcing.easiest(scan, ceiling, settled))
    }
}
