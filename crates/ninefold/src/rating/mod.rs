//! Ratings on Sudoku Explainer's scale: the same finders, in that program's order.

mod constraints;
mod forcing;
mod name;
mod patterns;
mod plain_chains;
mod rater;
mod scale;

use std::fmt;
use std::ops::ControlFlow;

pub(crate) use constraints::{first_constrained_value, has_constrained_value};
use name::Variety;
pub use rater::Rater;
pub use scale::{Difficulty, Level, ParseRatingError};

use crate::budget::{Budget, Stopped};
use crate::grid::{Candidates, Cells, Puzzle};
use crate::logic::scan::Halt;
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
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    er: Difficulty,
    ep: Difficulty,
    ed: Difficulty,
    level: Level,
    technique: Option<Technique>,
    variety: Variety,
}

/// Ratings are equal if all that their methods give is.
impl PartialEq for Rating {
    fn eq(&self, other: &Self) -> bool {
        let public = |it: &Self| (it.er, it.ep, it.ed, it.level, it.technique);
        public(self) == public(other)
    }
}

impl Eq for Rating {}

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

    /// The catalogue's nearest technique to the hardest step; none for a grid that is full. That
    /// step is on Sudoku Explainer's path, and an [`Explanation`](crate::Explanation) may do without it.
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
    /// The puzzle's rating, as Sudoku Explainer 1.2.1 gives it for a classic 9×9. Steps on cages and
    /// other constraints have values of our own on that scale.
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution, or the default budget ran out.
    pub fn rate(&self) -> Result<Rating, SolveError> {
        Rater::new().rate(self)
    }

    /// [`Puzzle::rate`] with a budget of the caller's.
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution, or the search was stopped.
    pub fn rate_within(&self, budget: &Budget) -> Result<Rating, SolveError> {
        Rater::new().rate_within(self, budget)
    }
}

/// The level of a puzzle that has one solution, and its ER unless it is extreme. Stopping there
/// makes this far quicker than a rating of the hardest.
pub fn level(puzzle: &Puzzle) -> Result<(Level, Option<Difficulty>), Stopped> {
    let ceiling = *Level::Expert.range().end();
    let rating = Rater::new().rate_up_to(puzzle, ceiling, &Budget::default().meter())?;
    Ok(rating.map_or((Level::Extreme, None), |rating| (rating.level, Some(rating.er))))
}

/// The step that the rater takes next.
#[derive(Clone, Copy, Debug)]
struct RatedStep<C: Cells> {
    value: Difficulty,
    technique: Technique,
    variety: Variety,
    place: Candidates<C>,
    remove: Candidates<C>,
}

impl<C: Cells> RatedStep<C> {
    /// One of the plain variety, which does nothing yet.
    fn new(value: Difficulty, technique: Technique) -> Self {
        let none = Candidates::EMPTY;
        Self { value, technique, variety: Variety::Plain, place: none, remove: none }
    }
}

/// Ends the search of one position, with a step or because it was stopped.
type StepSearch<C> = ControlFlow<Result<RatedStep<C>, Stopped>>;

/// Ends the search if there is a step.
fn taking<C: Cells>(step: Option<RatedStep<C>>) -> StepSearch<C> {
    step.map_or(StepSearch::Continue(()), |step| StepSearch::Break(Ok(step)))
}

/// Passes on only a finder's being stopped.
fn unless_stopped<C: Cells>(flow: ControlFlow<Halt>) -> StepSearch<C> {
    match flow {
        ControlFlow::Break(Halt::Stopped(stopped)) => StepSearch::Break(Err(stopped)),
        _ => StepSearch::Continue(()),
    }
}
