use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;

use super::lanes::{Batch, Counted, Engine, Grids, Houses, LARGEST_BATCH, NO_MASKS, Work};
use super::{SolveError, general, up_to};
use crate::budget::{Budget, Stopped};
use crate::grid::{CELLS, CORNER_CELLS, CORNER_SIDE, Cell, CellSet, Layout, Puzzle, Solution};

/// Solves or counts many puzzles at once. Where they share a layout that has only houses, that is
/// several times faster than one by one, since each lane of the CPU's vectors takes a puzzle.
/// Reusing a solver saves its allocations.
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
    masks: Vec<u16>,
    work: Work,
}

/// What a search up to some limit found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Found {
    pub count: u64,
    /// The solution, if there is just one.
    solution: Option<Solution>,
}

impl Found {
    pub fn add(&mut self, solution: Solution) {
        self.solution = (self.count == 0).then_some(solution);
        self.count += 1;
    }

    fn in_lanes(layout: &Layout, Counted { count, values }: Counted<'_>) -> Option<Self> {
        let solution = || {
            let mut all = [0; CELLS];
            all[..values.len()].copy_from_slice(values);
            off_the_grid(layout).iter().for_each(|cell| all[cell.index()] = 0);
            Solution::from_values(all)
        };
        count.map(|count| Self { count, solution: (count == 1).then(solution) })
    }

    pub fn only_solution(self) -> Result<Solution, SolveError> {
        self.solution.ok_or(if self.count == 0 {
            SolveError::Unsolvable
        } else {
            SolveError::Multiple
        })
    }
}

/// The cells that a table for this grid has an entry for, though the grid lacks them.
fn off_the_grid(layout: &Layout) -> CellSet {
    match layout.size() {
        ..=CORNER_SIDE => CellSet::square(CORNER_SIDE) - layout.cells(),
        _ => (0..layout.cell_slots()).map(Cell::from_index).collect::<CellSet>() - layout.cells(),
    }
}

fn write_masks(puzzle: &Puzzle, masks: &mut [u16]) {
    masks.fill(puzzle.layout().digits().0);
    let stated = if puzzle.has_marks() { puzzle.layout().cells() } else { puzzle.givens() };
    stated.iter().for_each(|cell| masks[cell.index()] = puzzle.allowed(cell).0);
}

fn repeats_a_given(line: &[u8]) -> bool {
    /// Each house counts its givens in four bits for each digit.
    const SEVERAL: u64 = 0xee_eeee_eee0;
    let (mut columns, mut any) = ([0_u64; 9], 0);
    for band in line.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let ones = row.map(|byte| 1 << (4 * (byte & 15)));
            columns.iter_mut().zip(ones).for_each(|(column, one)| *column += one);
            let triads = [0, 3, 6].map(|at| ones[at] + ones[at + 1] + ones[at + 2]);
            boxes.iter_mut().zip(triads).for_each(|(block, triad)| *block += triad);
            any |= triads[0] + triads[1] + triads[2];
        }
        any |= boxes[0] | boxes[1] | boxes[2];
    }
    columns.iter().fold(any, |any, column| any | column) & SEVERAL != 0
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

    /// Limits the work between one solution and the next, and lets the caller cancel. A puzzle
    /// with only houses is charged once it has taken some thousands of guesses without a solution.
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

    /// How often the general solver has guessed, for benchmarks.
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
    /// A line with a repeated given gets no count.
    #[doc(hidden)]
    pub fn count_lines(
        &mut self,
        text: &[u8],
        stride: usize,
        limit: u64,
        mut each: impl FnMut(&[u8], Counted<'_>),
    ) {
        let stride = stride.max(CORNER_CELLS);
        for text in text.chunks(LARGEST_BATCH * stride) {
            let batch = Batch::Classic(Grids::Lines { text, stride });
            let counts = self.work.search(self.engine, batch, limit, &self.budget);
            for (line, mut found) in text.chunks(stride).zip(counts) {
                let line = &line[..CORNER_CELLS];
                found.count.take_if(|count| *count == 0 && repeats_a_given(line));
                each(line, found);
            }
        }
    }

    pub(super) fn search_one(&mut self, puzzle: &Puzzle, limit: u64) -> Result<Found, Stopped> {
        let (layout, mut found) = (puzzle.layout(), None);
        let write = |masks: &mut [u16], _| write_masks(puzzle, masks);
        self.in_lanes(layout, 1, &write, limit, &mut |counted| {
            found = Found::in_lanes(layout, counted)
        });
        found.map_or_else(|| self.by_general(puzzle, limit), Ok)
    }

    fn search<'a>(
        &mut self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        limit: u64,
    ) -> Vec<Result<Found, Stopped>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let mut found = Vec::with_capacity(puzzles.len());
        for alike in puzzles.chunk_by(|a, b| a.layout() == b.layout()) {
            let layout = alike[0].layout();
            let write = |masks: &mut [u16], index: usize| write_masks(alike[index], masks);
            self.in_lanes(layout, alike.len(), &write, limit, &mut |counted| {
                found.push(Found::in_lanes(layout, counted))
            });
        }
        let finish = |(found, puzzle): (Option<Found>, _)| {
            found.map_or_else(|| self.by_general(puzzle, limit), Ok)
        };
        found.into_iter().zip(puzzles).map(finish).collect()
    }

    /// Shows `each` what the lanes find for so many puzzles, once `write` has given the digits that
    /// each cell allows.
    pub(crate) fn in_lanes(
        &mut self,
        layout: &Layout,
        count: usize,
        write: &dyn Fn(&mut [u16], usize),
        limit: u64,
        each: &mut dyn FnMut(Counted<'_>),
    ) {
        if !layout.lowering().is_only_houses(layout.size()) {
            return (0..count).for_each(|_| each(Counted { count: None, values: &[] }));
        }
        let (houses, off_the_grid) =
            ((!layout.is_classic()).then(|| Houses::of(layout)), off_the_grid(layout));
        let stride = if houses.is_some() { layout.cell_slots() } else { NO_MASKS.len() };
        for first in (0..count).step_by(LARGEST_BATCH) {
            self.masks.resize(stride * LARGEST_BATCH.min(count - first), 0);
            for (masks, index) in self.masks.chunks_exact_mut(stride).zip(first..) {
                write(masks, index);
                off_the_grid.iter().for_each(|cell| masks[cell.index()] = 1);
            }
            let batch = match &houses {
                Some(houses) => Batch::Other(houses, &self.masks),
                None => Batch::Classic(Grids::Masks(self.masks.as_chunks().0)),
            };
            self.work.search(self.engine, batch, limit, &self.budget).for_each(&mut *each);
        }
    }

    fn by_general(&mut self, puzzle: &Puzzle, limit: u64) -> Result<Found, Stopped> {
        let mut found = Found::default();
        self.each_solution(puzzle, &mut up_to(limit, |solution| found.add(solution)))?;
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
}
