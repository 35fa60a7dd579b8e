//! The proof of one true move that takes the least effort to follow.
//!
//! A path heads for the solution, and may pass the move late. So three searches aim at the move
//! itself, and the path is only the one that is sure to get there.

use super::catalogue::{effort, weight};
use super::ground::Ground;
use super::ledger::Ledger;
use super::{LogicError, Move, Walker, Why};
use crate::budget::{Budget, Meter, Stopped};
use crate::grid::{Candidate, Candidates, Position, Puzzle, Solution};
use crate::proof::{Family, Step, Technique, TechniqueSet};

/// The work of each search that may come to nothing: some hundredths of a second.
const ATTEMPT: u64 = 1_000_000;
/// The longest proof that is tried without each of its steps.
const MOST_TRIMMED: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Search {
    Eliminating,
    Filling,
    AtOnce,
}

/// Proves moves in the sound positions of one puzzle. Every proof has passed the checker.
#[derive(Debug)]
pub struct Prover {
    pub(super) ground: Ground,
    pub(super) solution: Solution,
    pub(super) techniques: TechniqueSet,
    pub(super) budget: Budget,
}

impl Prover {
    /// # Errors
    /// The puzzle does not have exactly one solution.
    pub fn new(puzzle: &Puzzle, budget: Budget) -> Result<Self, LogicError> {
        let (ground, solution) = Ground::of_puzzle(puzzle, &budget)?;
        Ok(Self { ground, solution, techniques: TechniqueSet::ALL, budget })
    }

    /// The true one of the two moves on a candidate.
    pub fn truth(&self, candidate: Candidate) -> Move {
        if self.solution.contains(candidate) {
            Move::Place(candidate)
        } else {
            Move::Remove(candidate)
        }
    }

    /// The best proof of `goal` that a brief search finds, of those that fill at most so many cells.
    ///
    /// # Errors
    /// The search was cancelled.
    pub fn briefly(
        &self,
        start: &Position,
        goal: Move,
        most_filled: usize,
    ) -> Result<Option<Vec<Step>>, Stopped> {
        let mut best = None;
        for search in [Search::Eliminating, Search::Filling, Search::AtOnce] {
            let meter = self.budget.meter_up_to(ATTEMPT);
            let walker = self.walker(start, &best, &meter);
            let steps = unless_spent(match search {
                Search::AtOnce => at_once(walker, start, goal),
                _ => spread(walker, start, goal, search == Search::Filling),
            })?;
            if steps.iter().flat_map(Step::placements).count() <= most_filled {
                self.improve(&mut best, start, goal, steps);
            }
        }
        Ok(best)
    }

    /// The best proof of `goal` that is found; none if the techniques or the budget do not reach it.
    pub(super) fn prove(
        &self,
        start: &Position,
        goal: Move,
    ) -> Result<Option<Vec<Step>>, LogicError> {
        let mut best = self.briefly(start, goal, usize::MAX)?;
        let along_path = |meter: &Meter| {
            let walker = self.walker(start, &best, meter);
            let path = walker.walk(&start.board, |board| goal.is_made_on(board))?;
            let (ledger, end) = Ledger::of_path(start.layout(), &start.board, &path);
            Ok(ledger.steps_for(goal, &end))
        };
        if best.is_some() {
            let steps = unless_spent(along_path(&self.budget.meter_up_to(ATTEMPT)))?;
            self.improve(&mut best, start, goal, steps);
            return Ok(best);
        }
        // Nothing else is left, so here a step that fails is a defect to report.
        let steps = unless_spent(along_path(&self.budget.logic_meter(start.layout())))?;
        let end = self.ground.replay(start, &steps)?;
        Ok(goal.is_made_on(&end.board).then(|| self.trimmed(start, goal, steps)))
    }

    /// A step of `technique` that does at least this, if a brief search finds one.
    ///
    /// # Errors
    /// The search was cancelled.
    pub fn step_doing(
        &self,
        start: &Position,
        technique: Technique,
        place: &[Candidate],
        remove: &[Candidate],
    ) -> Result<Vec<Step>, Stopped> {
        let meter = &self.budget.meter_up_to(10 * ATTEMPT);
        let walker = Walker { puzzle: start.puzzle(), techniques: technique.into(), meter };
        let mut steps = unless_spent(walker.matches(&start.board, 1, &mut |_, found| {
            found.place.as_slice() == place && remove.iter().all(|&it| found.remove.contains(it))
        }))?;
        steps.retain(|step| self.ground.replay(start, std::slice::from_ref(step)).is_ok());
        Ok(steps)
    }

    /// A proof of `goal`, as the can't-be list of its cell.
    pub fn as_why(start: &Position, goal: Move, steps: &[Step]) -> Why {
        let digits = match goal {
            Move::Place(_) => start.layout().digits(),
            Move::Remove(candidate) => candidate.digit.into(),
        };
        Why::from_path(start, goal.candidate().cell, digits, steps)
    }

    /// The steps to the next placement or, where that is far off, the easiest step.
    ///
    /// # Errors
    /// The search was stopped.
    pub fn onwards(&self, start: &Position) -> Result<Vec<Step>, LogicError> {
        let [ahead, meter] = [ATTEMPT, 10 * ATTEMPT].map(|work| self.budget.meter_up_to(work));
        let found = self.walker(start, &None, &meter).onwards(&start.board, Some(&ahead));
        let steps = unless_spent(found.map(|(steps, _)| steps))?;
        self.ground.replay(start, &steps)?;
        Ok(steps)
    }

    /// A walker with only the techniques that could beat the `best` proof so far.
    fn walker<'a>(
        &self,
        start: &'a Position,
        best: &Option<Vec<Step>>,
        meter: &'a Meter,
    ) -> Walker<'a> {
        let most = best.as_deref().map_or(usize::MAX, effort);
        let techniques = self.techniques.iter().filter(|&it| weight(it) < most).collect();
        Walker { puzzle: start.puzzle(), techniques, meter }
    }

    /// Takes `steps` if they prove the goal with less effort. Steps that were found side by side
    /// may spoil each other's patterns, and are then no proof.
    fn improve(
        &self,
        best: &mut Option<Vec<Step>>,
        start: &Position,
        goal: Move,
        steps: Vec<Step>,
    ) {
        if self.proves(start, goal, &steps) {
            let steps = self.trimmed(start, goal, steps);
            if best.as_deref().is_none_or(|best| effort(&steps) < effort(best)) {
                *best = Some(steps);
            }
        }
    }

    fn proves(&self, start: &Position, goal: Move, steps: &[Step]) -> bool {
        self.ground.replay(start, steps).is_ok_and(|end| goal.is_made_on(&end.board))
    }

    /// A proof without the steps that it can do without.
    fn trimmed(&self, start: &Position, goal: Move, mut steps: Vec<Step>) -> Vec<Step> {
        let (mut index, mut position) = (0, start.clone());
        while index + 1 < steps.len() && steps.len() <= MOST_TRIMMED {
            if self.proves(&position, goal, &steps[index + 1..]) {
                steps.remove(index);
            } else {
                position.apply(&steps[index]);
                index += 1;
            }
        }
        steps
    }
}

fn unless_spent(search: Result<Vec<Step>, Stopped>) -> Result<Vec<Step>, Stopped> {
    if search == Err(Stopped::OutOfBudget) { Ok(Vec::new()) } else { search }
}

/// Takes all that the easiest technique gives, again and again, and keeps what the goal rests on.
/// Unless it `may_place`, it fills no cell on the way.
fn spread(
    walker: Walker<'_>,
    start: &Position,
    goal: Move,
    may_place: bool,
) -> Result<Vec<Step>, Stopped> {
    let (mut ledger, mut board) = (Ledger::new(start.layout(), &start.board), start.board.clone());
    let is_wanted = |step: &Step| {
        may_place
            || step
                .place
                .iter()
                .all(|&placed| settles(start, placed.into(), Candidates::EMPTY, goal))
    };
    let only = |techniques| Walker { techniques, ..walker };
    while !goal.is_made_on(&board) {
        let mut steps = Vec::new();
        for single in walker.techniques.iter().filter(|it| it.family() == Family::Singles) {
            steps.extend(only(single.into()).easiest(&board, &is_wanted)?);
        }
        if steps.is_empty() {
            steps = only(walker.techniques.without(Family::Singles)).easiest(&board, &is_wanted)?;
        }
        if steps.is_empty() {
            return Ok(steps);
        }
        let before = board.clone();
        for step in steps {
            step.apply_to(start.layout(), &mut board);
            ledger.push(step, &before);
        }
    }
    Ok(ledger.steps_for(goal, &board))
}

/// The easiest step that makes the move by itself.
fn at_once(walker: Walker<'_>, start: &Position, goal: Move) -> Result<Vec<Step>, Stopped> {
    let walker = Walker { techniques: walker.techniques.without(Technique::NestedChain), ..walker };
    walker.matches(&start.board, 1, &mut |_, found| settles(start, found.place, found.remove, goal))
}

/// Whether a step with these effects makes the move.
fn settles(start: &Position, place: Option<Candidate>, remove: Candidates, goal: Move) -> bool {
    match goal {
        Move::Place(candidate) => place == Some(candidate),
        Move::Remove(candidate) => {
            let rivals = place.map(|placed| start.board.rivals(start.layout(), placed));
            (remove | rivals.unwrap_or_default()).contains(candidate)
        }
    }
}
