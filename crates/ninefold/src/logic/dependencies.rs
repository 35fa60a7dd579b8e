//! Which earlier steps a step's proof rests on.

use crate::grid::{Candidate, Candidates, Position};
use crate::proof::Step;

pub(super) struct Dependencies<'a> {
    start: &'a Position,
    steps: &'a [Step],
    /// For each step, the candidates of the start that it rules out or uses up.
    excludes: Vec<Candidates>,
}

impl<'a> Dependencies<'a> {
    pub fn new(start: &'a Position, steps: &'a [Step]) -> Self {
        let excludes = steps.iter().map(|step| {
            let rivals = |all, &placed| {
                all | start.board.rivals(start.layout(), placed) | Candidates::from(placed)
            };
            step.place.iter().fold(step.removed(), rivals)
        });
        Self { start, steps, excludes: excludes.collect() }
    }

    /// The steps that rule out a candidate.
    pub fn excluding(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(move |&index| self.excludes[index].contains(candidate))
    }

    /// Adds to `kept` all that its steps need. Where several steps would do, one that is kept
    /// anyway is taken, or else the one that `cost` favours.
    pub fn close(&self, kept: &mut [bool], cost: impl Fn(usize) -> usize) {
        for index in (0..kept.len()).rev() {
            if !kept[index] {
                continue;
            }
            let (mut gone, mut missing) =
                (Candidates::EMPTY, self.steps[index].proof.scope(self.start.layout()));
            for (excludes, &is_kept) in self.excludes[..index].iter().zip(&*kept) {
                gone |= *excludes;
                if is_kept {
                    missing -= *excludes;
                }
            }
            missing = missing & gone;
            while let Some(candidate) = missing.iter().next() {
                let earlier = self.excluding(candidate).take_while(|&earlier| earlier < index);
                let Some(needed) = earlier.min_by_key(|&earlier| cost(earlier)) else { break };
                kept[needed] = true;
                missing -= self.excludes[needed];
            }
        }
    }
}

/// The path without the eliminations that no later placement needs.
pub(super) fn prune(start: &Position, steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<bool> = steps.iter().map(|step| !step.place.is_empty()).collect();
    if kept.contains(&false) {
        Dependencies::new(start, &steps).close(&mut kept, |_| 0);
    }
    steps.into_iter().zip(kept).filter_map(|(step, kept)| kept.then_some(step)).collect()
}
