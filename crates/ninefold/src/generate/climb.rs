//! Searches outwards from a near miss by changing its givens, never their number. It heads first
//! for fewer solutions, and then for the target. The solver is asked only for counts, which are the
//! same on any back end.

use super::random::Random;
use super::target::Target;
use crate::budget::{Meter, Stopped};
use crate::grid::{Board, Candidate, CellSet, Layout, Puzzle};
use crate::rating::Rater;
use crate::search::{Solver, general};

/// Solutions are counted up to here. Beyond, the number of candidates shows the way.
const MANY: u64 = 500;
/// The most ways to refill the cells that one move tries.
const MOST_REFILLS: usize = 48;
/// A climb ends after so many moves without a new best.
const PATIENCE: usize = 3000;
/// How many times as many solutions a move may leave, drawn at random.
const SLACKS: [u64; 8] = [1, 1, 1, 1, 1, 2, 2, 3];
/// The work that a count is charged, and on the vector solver each solution that it visits.
const CLASSIC_WORK: usize = 100;
const SOLUTION_WORK: usize = 10;
const VARIANT_WORK: usize = 1500;

/// How far a puzzle is from the target, the most telling measure first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    solutions: u64,
    /// With one solution, the target's distance; with [`MANY`], the number of candidates.
    rest: u32,
}

impl Gap {
    pub const NONE: Self = Self { solutions: 1, rest: 0 };
}

pub(super) struct Climber<'a> {
    pub target: &'a Target,
    /// The cells that can change places with others; none if the givens must stay where they are.
    pub orbits: &'a [CellSet],
    pub meter: Meter,
    pub solver: Solver,
    pub rater: Rater,
}

impl Climber<'_> {
    /// The first puzzle on the way that meets the target; none if the way leads nowhere.
    pub fn climb(
        &mut self,
        (mut gap, mut puzzle): (Gap, Puzzle),
        random: &mut Random,
    ) -> Result<Option<Puzzle>, Stopped> {
        let (mut best, mut idle) = (gap, 0);
        while gap != Gap::NONE && idle < PATIENCE {
            let slack = SLACKS[random.below(SLACKS.len())];
            let neighbours = self.neighbours(&puzzle, random);
            if let Some(next) = self.nearest(neighbours, gap.solutions * slack)?
                && (next.0 <= gap || slack > 1 && gap.solutions < MANY)
            {
                (gap, puzzle) = next;
            }
            (best, idle) = if gap < best { (gap, 0) } else { (best, idle + 1) };
        }
        Ok((gap == Gap::NONE).then_some(puzzle))
    }

    /// The first of the puzzles with the least gap, among those with 1 to `most` solutions.
    pub fn nearest(
        &mut self,
        puzzles: Vec<Puzzle>,
        most: u64,
    ) -> Result<Option<(Gap, Puzzle)>, Stopped> {
        let counts = self.count(&puzzles, most.saturating_add(1).min(MANY))?;
        let mut nearest: Option<(Gap, Puzzle)> = None;
        for (puzzle, solutions) in puzzles.into_iter().zip(counts) {
            let rest = match solutions {
                _ if !(1..=most).contains(&solutions) => continue,
                1 => self.target.distance(&puzzle, &mut self.rater, &self.meter)?,
                MANY => <Board>::new(&puzzle).candidates().len() as u32,
                _ => 0,
            };
            let gap = Gap { solutions, rest };
            if gap == Gap::NONE {
                return Ok(Some((gap, puzzle)));
            }
            if nearest.as_ref().is_none_or(|(least, _)| gap < *least) {
                nearest = Some((gap, puzzle));
            }
        }
        Ok(nearest)
    }

    fn count(&mut self, puzzles: &[Puzzle], limit: u64) -> Result<Vec<u64>, Stopped> {
        self.meter.spend(CLASSIC_WORK)?;
        if puzzles.iter().all(|puzzle| puzzle.layout().is_classic()) {
            let counts = self.solver.count_all(puzzles, limit);
            let counts = counts.into_iter().collect::<Result<Vec<u64>, Stopped>>()?;
            let work = |&count: &u64| CLASSIC_WORK + count as usize * SOLUTION_WORK;
            self.meter.spend(counts.iter().map(work).sum())?;
            return Ok(counts);
        }
        self.meter.spend(puzzles.len() * VARIANT_WORK)?;
        puzzles.iter().map(|puzzle| general::count(puzzle, limit, &self.meter)).collect()
    }

    /// Other digits in two of its givens, or digits in one orbit in place of another.
    fn neighbours(&self, puzzle: &Puzzle, random: &mut Random) -> Vec<Puzzle> {
        let (blanked, filled) = self.relocation(puzzle.givens(), random).unwrap_or_else(|| {
            let mut given = || random.pick(puzzle.givens(), puzzle.givens().len());
            let cells: CellSet = [given(), given()].into_iter().flatten().collect();
            (cells, cells)
        });
        let kept: Vec<Candidate> = puzzle.clues().filter(|it| !blanked.contains(it.cell)).collect();
        let mut refills = refills(puzzle.layout(), &kept, filled);
        random.shuffle(&mut refills);
        let refilled = |refill: Vec<Candidate>| {
            Puzzle::new(puzzle.layout().clone(), kept.iter().copied().chain(refill)).ok()
        };
        let others = refills.into_iter().filter_map(refilled).filter(|other| other != puzzle);
        others.take(MOST_REFILLS).collect()
    }

    /// Three times in four, an orbit of givens and a blank one of its size.
    fn relocation(&self, givens: CellSet, random: &mut Random) -> Option<(CellSet, CellSet)> {
        let (given, blank): (Vec<CellSet>, Vec<CellSet>) =
            self.orbits.iter().partition(|orbit| orbit.is_subset(givens));
        let from = *random.pick(&given, given.len()).filter(|_| random.below(4) > 0)?;
        let alike = blank.into_iter().filter(|orbit| orbit.len() == from.len());
        Some((from, random.pick(alike.clone(), alike.count())?))
    }
}

/// Every way to give each of `cells` a digit that none of the `kept` givens rules out.
fn refills(layout: &Layout, kept: &[Candidate], cells: CellSet) -> Vec<Vec<Candidate>> {
    let mut board = <Board>::empty_grid(layout);
    kept.iter().for_each(|&given| board.place(layout, given));
    cells.iter().fold(vec![Vec::new()], |ways, cell| {
        let digits = board.options(cell).iter().map(|digit| Candidate::new(cell, digit));
        digits.flat_map(|it| ways.iter().map(move |way| [way, &[it][..]].concat())).collect()
    })
}
