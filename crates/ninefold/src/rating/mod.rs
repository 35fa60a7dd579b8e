//! Ratings on Sudoku Explainer's scale: the same finders, in that program's order.

mod forcing;
mod patterns;
mod plain_chains;
mod scale;

use std::fmt;
use std::ops::ControlFlow;

pub use scale::{Difficulty, Level, ParseRatingError};

use self::forcing::Forcing;
use self::plain_chains::PlainChains;
use crate::budget::{Budget, Meter, Stopped};
use crate::grid::{Board, Candidate, Candidates, Puzzle};
use crate::logic::scan::{Halt, Scan};
use crate::proof::Technique;
use crate::search::SolveError;

/// How hard a puzzle is. It displays as `ED=7.2/1.2/1.2`: ER, EP and ED.
///
/// ```
/// use ninefold::{Level, Puzzle, Technique};
///
/// let puzzle: Puzzle =
///     "1..7.45...3...........1.......9...1........544....86.2..2..1.....853....6.1.278.3".parse()?;
/// let rating = puzzle.rate()?;
/// assert_eq!(rating.to_string(), "ED=4.4/1.2/1.2");
/// assert_eq!((rating.level(), rating.technique()), (Level::Hard, Some(Technique::XyzWing)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    er: Difficulty,
    ep: Difficulty,
    ed: Difficulty,
    level: Level,
    technique: Option<Technique>,
}

impl Rating {
    /// The value of the hardest step.
    pub fn er(&self) -> Difficulty {
        self.er
    }

    /// The value of the hardest step up to the first placement.
    pub fn ep(&self) -> Difficulty {
        self.ep
    }

    /// The value of the first step.
    pub fn ed(&self) -> Difficulty {
        self.ed
    }

    /// The level that the rating falls in.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The catalogue's nearest technique to the hardest step; none for a grid that is full.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ED={}/{}/{}", self.er, self.ep, self.ed)
    }
}

impl Puzzle {
    /// The puzzle's rating, as Sudoku Explainer 1.2.1 gives it for a classic 9×9.
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution, or the default budget ran out.
    pub fn rate(&self) -> Result<Rating, SolveError> {
        self.rate_within(&Budget::default())
    }

    /// [`Puzzle::rate`] with a budget of the caller's.
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution, or the search was stopped.
    pub fn rate_within(&self, budget: &Budget) -> Result<Rating, SolveError> {
        self.solve()?;
        let rating = Rater::default().rate(self, Difficulty(u16::MAX), &budget.meter())?;
        rating.ok_or(SolveError::Stopped(Stopped::OutOfBudget))
    }
}

/// The level of a puzzle that has one solution. It is far quicker than a rating for the hardest,
/// because it stops as soon as it knows that the puzzle is extreme.
pub fn level(puzzle: &Puzzle) -> Result<Level, Stopped> {
    let ceiling = *Level::Expert.range().end();
    let rating = Rater::default().rate(puzzle, ceiling, &Budget::default().meter())?;
    Ok(rating.map_or(Level::Extreme, |rating| rating.level))
}

/// The step that the rater takes next.
#[derive(Clone, Copy, Debug)]
struct Taken {
    value: Difficulty,
    technique: Technique,
    place: Option<Candidate>,
    remove: Candidates,
}

/// Ends the search of one position, with a step or because it was stopped.
type Search = ControlFlow<Result<Taken, Stopped>>;

/// Passes on only a finder's being stopped.
fn unless_stopped(flow: ControlFlow<Halt>) -> Search {
    match flow {
        ControlFlow::Break(Halt::Stopped(stopped)) => Search::Break(Err(stopped)),
        _ => Search::Continue(()),
    }
}

/// Keeps its working memory from one puzzle to the next.
#[derive(Default)]
pub(crate) struct Rater {
    chains: PlainChains,
    forcing: Forcing,
}

impl Rater {
    /// Rates a puzzle that has one solution; nothing if that takes a step above `ceiling`.
    pub fn rate(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Difficulty,
        meter: &Meter,
    ) -> Result<Option<Rating>, Stopped> {
        let (layout, mut board) = (puzzle.layout(), Board::new(puzzle));
        let (mut er, mut ep, mut ed, mut technique) = (Difficulty(0), None, None, None);
        while !board.empty().is_empty() {
            meter.spend(10)?;
            // Once EP is known, a chain no harder than ER so far cannot show in the result, so many
            // such are taken at once. That changes the order of steps, and seldom the hardest.
            let settled = ep.map_or(Difficulty(0), |_| er);
            let taken = self
                .next_step(&Scan::new(puzzle, &board, meter), ceiling, settled)
                .break_value()
                .transpose()?;
            let Some(taken) = taken.filter(|taken| taken.value <= ceiling) else { return Ok(None) };
            if taken.value > er {
                (er, technique) = (taken.value, Some(taken.technique));
            }
            ed.get_or_insert(er);
            board.remove_all(&taken.remove);
            if let Some(candidate) = taken.place {
                board.place(layout, candidate);
                ep.get_or_insert(er);
            }
        }
        let level = Level::of(er, puzzle.givens().len(), layout.cells().len());
        Ok(Some(Rating { er, ep: ep.unwrap_or(er), ed: ed.unwrap_or(er), level, technique }))
    }

    fn next_step(&mut self, scan: &Scan<'_>, ceiling: Difficulty, settled: Difficulty) -> Search {
        let taking = |taken: Option<Taken>| {
            taken.map_or(Search::Continue(()), |taken| Search::Break(Ok(taken)))
        };
        patterns::basics(scan, ceiling)?;
        if settled > plain_chains::LOWEST {
            patterns::uniqueness(scan)?;
            unless_stopped(scan.spend(1000))?;
            taking(self.chains.up_to(scan, settled))?;
        }
        patterns::before_chains(scan, ceiling)?;
        if ceiling >= plain_chains::LOWEST {
            unless_stopped(scan.spend(3000))?;
            taking(self.chains.easiest(scan))?;
        }
        patterns::aligned_triple(scan, ceiling)?;
        self.forcing.easiest(scan, ceiling, settled)
    }
}
