//! What all the solutions of a puzzle amount to, without visiting them all.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::Solver;
use crate::budget::Stopped;
use crate::grid::{Board, Candidate, Candidates, Cell, CellSet, DigitSet, Puzzle, Solution};

/// A puzzle with no more solutions than this needs only one search.
const FEW: usize = 64;

/// The digits that each cell takes in some solution.
///
/// ```
/// use ninefold::Puzzle;
///
/// let unfinished: Puzzle = "4....1....4....1".parse()?;
/// let candidates = unfinished.true_candidates()?;
/// assert_eq!(candidates.of("r4c1".parse()?).to_string(), "23");
/// assert!(candidates.deciding().any(|given| given.to_string() == "r4c1=3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrueCandidates {
    once: Candidates,
    /// Those that two or more solutions have.
    twice: Candidates,
}

impl TrueCandidates {
    /// The digits of a cell, given or not; none if the puzzle has no solution.
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.once.digits_in(cell)
    }

    /// The cells in which solutions differ.
    pub fn in_doubt(&self) -> CellSet {
        self.once.cells().iter().filter(|&cell| self.of(cell).len() > 1).collect()
    }

    /// The digits of which any one, as a further given, would leave exactly one of several
    /// solutions. They are in reading order.
    pub fn deciding(&self) -> impl Iterator<Item = Candidate> + use<> {
        let in_doubt = self.in_doubt();
        (self.once - self.twice).sorted().into_iter().filter(move |it| in_doubt.contains(it.cell))
    }

    fn add(&mut self, solution: &Solution) {
        let digits: Candidates = solution.candidates().collect();
        self.twice |= self.once & digits;
        self.once |= digits;
    }
}

impl Puzzle {
    /// The digits that each cell takes in some solution.
    ///
    /// # Errors
    /// As for [`Puzzle::count_solutions`].
    pub fn true_candidates(&self) -> Result<TrueCandidates, Stopped> {
        Solver::new().true_candidates(self)
    }
}

impl Solver {
    /// The same as [`Puzzle::true_candidates`].
    ///
    /// # Errors
    /// A search was stopped. There may be one for each candidate, each with the whole budget.
    pub fn true_candidates(&mut self, puzzle: &Puzzle) -> Result<TrueCandidates, Stopped> {
        if puzzle.layout().is_classic() { self.side_by_side(puzzle) } else { self.in_turn(puzzle) }
    }

    /// Tries each candidate in a lane of its own.
    fn side_by_side(&mut self, puzzle: &Puzzle) -> Result<TrueCandidates, Stopped> {
        let mut found = TrueCandidates::default();
        if self.count(puzzle, 1)? == 0 {
            return Ok(found);
        }
        let open = <Board>::new(puzzle).candidates().iter();
        let tried: Vec<Candidate> = open.chain(puzzle.clues()).collect();
        let with = |it: &Candidate| puzzle.limited(it.cell, it.digit.into());
        let counts = self.count_all(&Vec::from_iter(tried.iter().map(with)), 2);
        for (candidate, count) in tried.into_iter().zip(counts) {
            let sets = [&mut found.once, &mut found.twice].into_iter();
            sets.take(count? as usize).for_each(|set| set.insert(candidate));
        }
        Ok(found)
    }

    /// Asks of each cell for solutions in which it has a digit not yet seen twice. Each that is
    /// found speaks for the other cells too.
    fn in_turn(&mut self, puzzle: &Puzzle) -> Result<TrueCandidates, Stopped> {
        let (mut found, mut seen) = (TrueCandidates::default(), HashSet::new());
        self.each_solution(puzzle, &mut |solution| {
            found.add(&solution);
            seen.insert(solution);
            if seen.len() > FEW { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if seen.len() <= FEW {
            return Ok(found);
        }
        let (mut narrowed, board) = (puzzle.clone(), <Board>::new(puzzle));
        for cell in board.empty() {
            let mut is_settled = false;
            while !is_settled
                && let wanted = board.options(cell) - found.twice.digits_in(cell)
                && !wanted.is_empty()
            {
                is_settled = true;
                self.each_solution(&narrowed.limited(cell, wanted), &mut |solution| {
                    if seen.insert(solution.clone()) {
                        found.add(&solution);
                    }
                    // Once a wanted digit has been seen twice, the search starts again without it.
                    is_settled = !found.twice.digits_in(cell).intersects(wanted);
                    if is_settled { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                })?;
            }
            narrowed = narrowed.limited(cell, found.of(cell));
        }
        Ok(found)
    }
}
