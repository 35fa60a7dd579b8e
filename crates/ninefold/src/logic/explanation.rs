use crate::grid::{Candidate, Position};
use crate::proof::Step;

/// A path of checked steps from a position, to the solution or as far as the techniques reach.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub(super) start: Position,
    pub(super) steps: Vec<Step>,
    pub(super) end: Position,
}

impl Explanation {
    /// The position before the first step.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The steps in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after the last step.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// Whether the steps fill every cell.
    pub fn is_solved(&self) -> bool {
        self.end.empty_cells().is_empty()
    }

    /// Each step with the position that it starts from.
    pub fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        walk(&self.start, &self.steps)
    }
}

pub(super) fn walk<'a>(
    start: &Position,
    steps: &'a [Step],
) -> impl Iterator<Item = (Position, &'a Step)> + use<'a> {
    steps.iter().scan(start.clone(), |position, step| {
        let before = position.clone();
        position.apply(step);
        Some((before, step))
    })
}

/// The next step to take, and where it leads.
#[derive(Clone, Debug)]
pub struct Hint {
    pub(super) step: Step,
    pub(super) simpler: Option<Step>,
    pub(super) leads_to: Option<Candidate>,
    pub(super) steps_between: usize,
    /// Whether the search for a placement was broken off.
    pub(crate) is_far_off: bool,
}

impl Hint {
    /// The step.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// A step of the easiest technique that applies, if that is easier than the hint's own. The next
    /// placement can do without it, or needs it only later.
    pub fn simpler(&self) -> Option<&Step> {
        self.simpler.as_ref()
    }

    /// The next digit that can be placed; none if the allowed techniques reach no placement, or none
    /// soon.
    pub fn leads_to(&self) -> Option<Candidate> {
        self.leads_to
    }

    /// How many more eliminating steps come before that placement.
    pub fn steps_between(&self) -> usize {
        self.steps_between
    }
}
