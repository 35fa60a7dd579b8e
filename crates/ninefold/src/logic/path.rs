//! Chooses the steps of a path.

use super::catalogue::TEACHING_ORDER;
use super::scan::{ENOUGH, Scan, finished};
use crate::budget::{Meter, Stopped};
use crate::grid::{Board, Position, Puzzle};
use crate::proof::{Step, TechniqueSet};

pub(super) struct Walker<'a> {
    pub puzzle: &'a Puzzle,
    pub techniques: TechniqueSet,
    pub meter: &'a Meter,
}

impl Walker<'_> {
    /// Steps from `start` until `is_far_enough` or until none is left.
    pub fn walk(
        &self,
        start: &Position,
        is_far_enough: impl Fn(&Board) -> bool,
    ) -> Result<Vec<Step>, Stopped> {
        let (mut board, mut steps) = (start.board.clone(), Vec::new());
        while !is_far_enough(&board)
            && let Some(step) = self.next_step(&board)?
        {
            step.apply_to(self.puzzle.layout(), &mut board);
            steps.push(step);
        }
        Ok(steps)
    }

    fn next_step(&self, board: &Board) -> Result<Option<Step>, Stopped> {
        self.meter.spend(100)?;
        let scan = Scan::new(self.puzzle, board, self.meter);
        let mut step = None;
        for &(technique, find) in TEACHING_ORDER {
            if step.is_none() && self.techniques.contains(technique) {
                finished(find(&scan, &mut |found| {
                    step = Some(found.to_step(technique));
                    ENOUGH
                }))?;
            }
        }
        Ok(step)
    }
}
