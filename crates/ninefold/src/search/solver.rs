use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;

use super::lanes::{Engine, Grids, LARGEST_BATCH, Lanes, Masks, NO_MASKS, SolutionCount};
use super::{SolveError, general, reference};
use crate::budget::{Budget, Meter, Stopped};
use crate::grid::{Board, CORNER_CELLS, Cell, CellSet, DigitSet, Layout, Puzzle, Solution};

/// Solves or counts many puzzles at once. For classic 9×9 puzzles that is several times faster
/// than one by one, since each lane of the CPU's vectors takes a puzzle. Reusing a solver saves
/// its allocations.
///
/// ```
/// use ninefold::{Puzzle, SolveError, Solver};
///
/// let puzzles: Vec<Puzzle> = vec![
///     ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8".parse()?,
///     ".".repeat(81).parse()?,
/// ];
/// let solutions = Solver::new().solve_all(&puzzles);
/// assert!(solutions[0].is_ok());
/// assert_eq!(solutions[1], Err(SolveError::Multiple));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    /// None leaves the choice to each batch.
    engine: Option<Engine>,
    /// A solver was safe to unwind through before it took a budget, and must stay so.
    budget: AssertUnwindSafe<Budget>,
    guesses: u64,
    lanes: Lanes,
    counts: Vec<SolutionCount>,
}

/// What a search up to some limit found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Found {
    pub count: u64,
    /// The solution, if there is just one.
    solution: Option<Solution>,
}

/// What [`Solver::count_lines`] found for one line.
#[derive(Clone, Copy, Debug)]
pub struct LineCount<'a> {
    /// The number of solutions; none if the line needs the general solver.
    pub count: Option<u64>,
    /// A solution's values from 1 to 9, if there is one.
    pub values: &'a [u8; CORNER_CELLS],
}

impl Found {
    pub fn by_reference(
        puzzle: &Puzzle,
        limit: u64,
        meter: Option<&Meter>,
    ) -> Result<Self, Stopped> {
        let (mut found, board) = (Self::default(), Board::new(puzzle));
        let visit = &mut |solution| found.add(solution, limit);
        reference::each_solution(puzzle.layout(), board, reference::PATIENCE, meter, visit)?;
        Ok(found)
    }

    fn add(&mut self, solution: Solution, limit: u64) -> ControlFlow<()> {
        self.solution = (self.count == 0).then_some(solution);
        self.count += 1;
        if self.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    pub fn only_solution(self) -> Result<Solution, SolveError> {
        self.solution.ok_or(if self.count == 0 {
            SolveError::Unsolvable
        } else {
            SolveError::Multiple
        })
    }
}

fn masks(puzzle: &Puzzle) -> Masks {
    let mut masks = NO_MASKS;
    for (cell, mask) in masks[..CORNER_CELLS].iter_mut().enumerate() {
        *mask = puzzle.allowed(Cell::from_index(cell)).0;
    }
    masks
}

impl Solver {
    /// A solver that uses the best vector instructions that this CPU has.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that uses these instructions, for tests and benchmarks.
    #[doc(hidden)]
    pub fn with_engine(engine: Engine) -> Self {
        Self { engine: Some(engine), ..Self::default() }
    }

    /// Limits the work between one solution and the next, and lets the caller cancel. A classic
    /// puzzle is charged only once it has taken some thousands of guesses without a solution.
    ///
    /// ```
    /// use ninefold::{Budget, Puzzle, Solver, Stopped};
    ///
    /// let endless: Puzzle = format!("{} rules=anti-king", ".".repeat(81)).parse()?;
    /// let mut solver = Solver::new().budget(Budget::default().cancel_when(|| true));
    /// assert_eq!(solver.count(&endless, u64::MAX), Err(Stopped::Cancelled));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget: AssertUnwindSafe(budget), ..self }
    }

    /// How often it has guessed in puzzles other than classic ones, for benchmarks.
    #[doc(hidden)]
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// The same as [`Puzzle::solve`].
    ///
    /// # Errors
    /// There is no solution, or several, or the search was stopped.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Solution, SolveError> {
        self.search_one(puzzle, 2)?.only_solution()
    }

    /// The same as [`Puzzle::count_solutions`].
    ///
    /// # Errors
    /// The search was stopped.
    pub fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, Stopped> {
        Ok(self.search_one(puzzle, limit)?.count.min(limit))
    }

    /// [`Puzzle::solve`] for each puzzle, in order.
    pub fn solve_all<'a>(
        &mut self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Solution, SolveError>> {
        self.search(puzzles, 2).into_iter().map(|found| found?.only_solution()).collect()
    }

    /// [`Puzzle::count_solutions`] for each puzzle, in order.
    pub fn count_all<'a>(
        &mut self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        limit: u64,
    ) -> Vec<Result<u64, Stopped>> {
        self.search(puzzles, limit).into_iter().map(|found| Ok(found?.count.min(limit))).collect()
    }

    /// Counts without making puzzles: each `stride` bytes of `text` start with 81 digits and dots.
    /// A line with a repeated given counts 0.
    #[doc(hidden)]
    pub fn count_lines(
        &mut self,
        text: &[u8],
        stride: usize,
        limit: u64,
        mut each: impl FnMut(&[u8], LineCount<'_>),
    ) {
        let stride = stride.max(CORNER_CELLS);
        for text in text.chunks(LARGEST_BATCH * stride) {
            let counts = self.run(Grids::Lines { text, stride }, text.len() / stride, limit);
            for (line, found) in text.chunks(stride).zip(counts) {
                each(
                    &line[..CORNER_CELLS],
                    LineCount {
                        count: found.is_final(limit).then_some(found.count),
                        values: &found.solution,
                    },
                );
            }
        }
    }

    /// For each solution, whether it is still the only one with just these givens, now that the
    /// cells after them are blank. It must have been the only one before.
    pub(crate) fn stay_unique(
        &mut self,
        blankings: Vec<(&Layout, &Solution, CellSet, CellSet)>,
    ) -> Vec<bool> {
        let slowly = |&(layout, solution, givens, _): &(&Layout, &Solution, CellSet, CellSet)| {
            Found::by_reference(&Puzzle::from_solution(layout, solution, givens), 2, None)
                .is_ok_and(|found| found.count == 1)
        };
        if blankings.iter().any(|(layout, ..)| !layout.is_classic()) {
            return blankings.iter().map(slowly).collect();
        }
        // Where one cell was blanked, another solution must differ there, which is quicker to ask.
        let are_single = blankings.iter().all(|(.., blanked)| blanked.len() == 1);
        let masks =
            |&(layout, solution, givens, blanked): &(&Layout, &Solution, CellSet, CellSet)| {
                let mut masks = [layout.digits().0; NO_MASKS.len()];
                let mask = |cell| solution.digit(cell).map_or(0, |digit| DigitSet::from(digit).0);
                givens.iter().for_each(|cell| masks[cell.index()] = mask(cell));
                blanked
                    .iter()
                    .filter(|_| are_single)
                    .for_each(|cell| masks[cell.index()] ^= mask(cell));
                masks
            };
        let (limit, mut answers) = (if are_single { 1 } else { 2 }, Vec::new());
        for batch in blankings.chunks(LARGEST_BATCH) {
            let counts = self.run(
                Grids::Masks(&batch.iter().map(masks).collect::<Vec<Masks>>()),
                batch.len(),
                limit,
            );
            answers.extend(counts.iter().zip(batch).map(|(found, blanking)| {
                if found.is_final(limit) { found.count < limit } else { slowly(blanking) }
            }));
        }
        answers
    }

    pub(super) fn search_one(&mut self, puzzle: &Puzzle, limit: u64) -> Result<Found, Stopped> {
        if !puzzle.layout().is_classic() {
            return self.by_general(puzzle, limit);
        }
        self.run(Grids::Masks(&[masks(puzzle)]), 1, limit);
        self.by_lanes(0, puzzle, limit)
    }

    pub(super) fn search<'a>(
        &mut self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        limit: u64,
    ) -> Vec<Result<Found, Stopped>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let mut found = Vec::with_capacity(puzzles.len());
        for batch in puzzles.chunks(LARGEST_BATCH) {
            let classic: Vec<Masks> = batch
                .iter()
                .filter(|puzzle| puzzle.layout().is_classic())
                .map(|puzzle| masks(puzzle))
                .collect();
            self.run(Grids::Masks(&classic), classic.len(), limit);
            let mut places = 0..classic.len();
            found.extend(batch.iter().map(|puzzle| {
                match puzzle.layout().is_classic().then(|| places.next()).flatten() {
                    Some(place) => self.by_lanes(place, puzzle, limit),
                    None => self.by_general(puzzle, limit),
                }
            }));
        }
        found
    }

    /// What the last run found for the puzzle in this place.
    fn by_lanes(&self, place: usize, puzzle: &Puzzle, limit: u64) -> Result<Found, Stopped> {
        let found = &self.counts[place];
        if !found.is_final(limit) {
            return Found::by_reference(puzzle, limit, Some(&self.budget.renewable_meter()));
        }
        Ok(Found {
            count: found.count,
            solution: (found.count == 1).then(|| Solution::from_values(found.solution)),
        })
    }

    fn by_general(&mut self, puzzle: &Puzzle, limit: u64) -> Result<Found, Stopped> {
        let mut found = Found::default();
        self.each_solution(puzzle, &mut |solution| found.add(solution, limit))?;
        Ok(found)
    }

    /// One of the solutions, and the same on every machine.
    pub(crate) fn any_solution(&mut self, puzzle: &Puzzle) -> Result<Option<Solution>, Stopped> {
        Ok(self.by_general(puzzle, 1)?.solution)
    }

    /// Shows `visit` what the general solver finds, until it breaks.
    pub(super) fn each_solution(
        &mut self,
        puzzle: &Puzzle,
        visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let meter = self.budget.renewable_meter();
        let outcome = general::each_solution(puzzle, &meter, visit);
        meter.tell_guesses();
        self.guesses += meter.guesses.get();
        outcome
    }

    fn run(&mut self, grids: Grids<'_>, count: usize, limit: u64) -> &[SolutionCount] {
        self.counts.clear();
        self.counts.resize(count, SolutionCount::NEW);
        if let Some(engine) = self.engine.or_else(|| Engine::best_for(count)) {
            self.lanes.search(engine, grids, limit, &self.budget, &mut self.counts);
        }
        &self.counts
    }
}
