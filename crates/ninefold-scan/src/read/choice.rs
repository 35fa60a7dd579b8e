//! Chooses the likeliest reading whose givens have exactly one solution.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ninefold::{Budget, Candidate, Digit, Layout, Puzzle, Solution, SolveError, Solver};

use super::sight::Sight;
use crate::geometry::best_by;
use crate::{Content, Doubt, Reading};

/// The rules overrule a cell only if it may be otherwise, so that a faulty puzzle stays as it is.
/// A cost is the logarithm of how much less likely a reading is than the likeliest.
const DEAREST_CHANGE: f32 = 6.5;
const DEAREST_READING: f32 = 14.0;
/// Two readings whose costs are this close, and whose solutions differ, settle nothing.
const RIVALRY: f32 = 0.7;
const MOST_READINGS: usize = 6_000;
/// In the library's units of work: some milliseconds.
const WORK_PER_READING: u64 = 200_000;

/// A cell is doubtful if another reading of it has this probability.
const DOUBTFUL: f32 = 0.15;
/// Or this, if the rules would not object to that one.
const UNCHECKED: f32 = 0.01;

/// The given, or none, in each cell.
type Givens = Vec<Option<Digit>>;

/// One cell read otherwise than is likeliest.
struct Change {
    cell: usize,
    given: Option<Digit>,
    cost: f32,
}

pub struct Chooser<'a> {
    layout: &'a Layout,
    sights: &'a [Sight],
    /// For each cell, the probability that a digit there is the player's.
    entered: &'a [f32],
}

/// A reading of all the cells.
pub struct Choice {
    pub cells: Vec<Reading>,
    pub solution: Option<Solution>,
    pub cost: f32,
}

impl<'a> Chooser<'a> {
    pub fn new(layout: &'a Layout, sights: &'a [Sight], entered: &'a [f32]) -> Self {
        Self { layout, sights, entered }
    }

    /// If no reading is sound, each cell is read as it looks.
    pub fn choose(&self) -> Choice {
        let likeliest =
            |cell| best_by(self.options(cell), |option| option.1).and_then(|best| best.0);
        let seen = Vec::from_iter((0..self.sights.len()).map(likeliest));
        let changes = self.changes(&seen);
        let (givens, solution, cost) = match self.cheapest_sound(&seen, &changes) {
            Some((givens, solution, cost)) => (givens, Some(solution), cost),
            None => (seen.clone(), None, 0.0),
        };
        let cells = self.layout.cells().iter().enumerate().map(|(index, cell)| {
            let answer = solution.as_ref().and_then(|solution| solution.digit(cell));
            self.reading(index, &givens, seen[index], answer)
        });
        Choice { cells: cells.collect(), solution, cost }
    }

    /// The probability of each given in a cell, and of none.
    fn options(&self, cell: usize) -> impl Iterator<Item = (Option<Digit>, f32)> {
        let (chances, entered) = (&self.sights[cell].chances, self.entered[cell]);
        chances.iter().enumerate().map(move |(value, &chance)| match Digit::new(value) {
            None => (None, chance + (1.0 - chance) * entered),
            digit => (digit, chance * (1.0 - entered)),
        })
    }

    /// The cheapest first.
    fn changes(&self, seen: &Givens) -> Vec<Change> {
        let mut changes = Vec::new();
        for (cell, &seen) in seen.iter().enumerate() {
            let best = self.options(cell).fold(0.0, |best, (_, chance)| chance.max(best));
            let others = self.options(cell).filter(|&(given, _)| given != seen);
            changes.extend(others.map(|(given, chance)| Change {
                cell,
                given,
                cost: (best / chance).ln(),
            }));
        }
        changes.retain(|change| change.cost < DEAREST_CHANGE);
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        changes
    }

    /// Tries sets of changes in order of cost. Each set leads to two more: with the next change
    /// added, and with that in place of its last.
    fn cheapest_sound(&self, seen: &Givens, changes: &[Change]) -> Option<(Givens, Solution, f32)> {
        let mut queue = BinaryHeap::from([(Reverse(0), Vec::<usize>::new())]);
        let mut best = None::<(Givens, Solution, f32)>;
        for _ in 0..MOST_READINGS {
            let Some((Reverse(cost), set)) = queue.pop() else { break };
            let cost = f32::from_bits(cost);
            // The likeliest reading of all has no rival.
            if best.as_ref().is_some_and(|best| best.2 == 0.0 || cost > best.2 + RIVALRY) {
                break;
            }
            let mut givens = seen.clone();
            set.iter().for_each(|&change| givens[changes[change].cell] = changes[change].given);
            match (self.solve(&givens), &best) {
                (Some(Ok(solution)), None) => best = Some((givens, solution, cost)),
                (Some(Ok(solution)), Some(best)) if solution != best.1 => return None,
                (Some(Err(SolveError::Stopped(_))), _) => break,
                _ => {}
            }
            let next = set.last().map_or(0, |last| last + 1);
            let kept = [Some(set.len()), set.len().checked_sub(1)].into_iter().flatten();
            for kept in kept.filter(|_| next < changes.len()) {
                let set = [&set[..kept], &[next]].concat();
                let cost: f32 = set.iter().map(|&change| changes[change].cost).sum();
                if cost < DEAREST_READING {
                    // Positive numbers are in the order of their bits.
                    queue.push((Reverse(cost.to_bits()), set));
                }
            }
        }
        best
    }

    /// None if a given is repeated.
    fn solve(&self, givens: &Givens) -> Option<Result<Solution, SolveError>> {
        let cells = self.layout.cells().iter().zip(givens);
        let givens = cells.filter_map(|(cell, &digit)| Some(Candidate::new(cell, digit?)));
        let puzzle = Puzzle::new(self.layout.clone(), givens).ok()?;
        Some(Solver::new().budget(Budget::new(WORK_PER_READING)).solve(&puzzle))
    }

    fn reading(
        &self,
        cell: usize,
        givens: &Givens,
        seen: Option<Digit>,
        answer: Option<Digit>,
    ) -> Reading {
        let sight = &self.sights[cell];
        let content = self.content(cell, givens[cell]);
        if givens[cell] != seen {
            let seen = self.content(cell, seen);
            return Reading { content, doubt: Some(Doubt::Corrected { seen }) };
        }
        let is_rival = |(given, chance): (Option<Digit>, f32)| {
            let mut otherwise = givens.clone();
            otherwise[cell] = given;
            given != seen
                && (chance > DOUBTFUL
                    || chance > UNCHECKED && matches!(self.solve(&otherwise), Some(Ok(_))))
        };
        let mut is_unclear = sight.is_obscure || self.options(cell).any(is_rival);
        match content {
            Content::Entered(digit) => {
                let chance = sight.chances[digit.get()];
                // Players are mostly right, but a mistake that is plain to see stays.
                if let Some(answer) = answer.filter(|&answer| answer != digit) {
                    if sight.chances[answer.get()] > chance / 10.0 {
                        let doubt = Some(Doubt::Corrected { seen: content });
                        return Reading { content: Content::Entered(answer), doubt };
                    }
                    is_unclear |= chance < 1.0 - UNCHECKED || sight.handwritten > 0.5;
                }
                is_unclear |= chance < 1.0 - DOUBTFUL;
            }
            // A note that was missed would pass for the player's mistake.
            Content::Notes(notes) => is_unclear |= answer.is_some_and(|it| !notes.contains(it)),
            Content::Empty => is_unclear |= sight.chances[0] < 1.0 - DOUBTFUL,
            Content::Given(_) => {}
        }
        Reading { content, doubt: is_unclear.then_some(Doubt::Unclear) }
    }

    /// What a cell most likely holds, if this is its given.
    fn content(&self, cell: usize, given: Option<Digit>) -> Content {
        let sight = &self.sights[cell];
        let is_entered = (1.0 - sight.chances[0]) * self.entered[cell] > sight.chances[0];
        let digit =
            best_by(1..sight.chances.len(), |&value| sight.chances[value]).and_then(Digit::new);
        match (given, digit) {
            (Some(given), _) => Content::Given(given),
            (None, Some(digit)) if is_entered => Content::Entered(digit),
            _ if sight.notes.is_empty() => Content::Empty,
            _ => Content::Notes(sight.notes),
        }
    }
}
