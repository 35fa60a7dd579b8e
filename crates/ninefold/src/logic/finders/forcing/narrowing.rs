//! What cages and other constraints add to a trail.

use super::{Inferences, Literal, Origin, Support, Trail};
use crate::grid::{Board, Candidate, Candidates, CellSet, Cells, Layout};
use crate::logic::finders::constraints::{Reach, all_premises};
use crate::logic::narrowing::{Memory, Options};
use crate::logic::scan::{Flow, GO_ON, Scan};
use crate::proof::{Premise, Reason};
use crate::sorting::Sort;

/// The premises that the trails of one position may draw on.
#[derive(Default)]
pub(crate) struct Premises {
    /// Each with its empty cells.
    all: Vec<(CellSet, Premise)>,
    memory: Memory,
}

impl Premises {
    pub fn of<C: Cells>(scan: &Scan<'_, C>) -> Self {
        Self { all: all_premises(scan, Reach::SMALL), memory: Memory::default() }
    }

    /// Takes a trail as far as its inferences and the premises go. Only a dynamic one may have any.
    pub fn follow<C: Cells>(
        &mut self,
        scan: &Scan<'_, C>,
        trail: &mut Trail<C>,
        inferences: Inferences,
    ) -> Flow {
        loop {
            trail.follow(scan.layout, inferences);
            if self.all.is_empty() || trail.conflict.is_some() {
                return GO_ON;
            }
            let changed = trail.take_changed().wide();
            if changed.is_empty() {
                return GO_ON;
            }
            let (options, off) = (Options::of(&trail.board), trail.off);
            for (index, (cells, premise)) in self.all.iter().enumerate() {
                if !cells.intersects(changed) {
                    continue;
                }
                let (left, is_new) =
                    self.memory.narrowed((index, premise), *cells, scan.layout, &options);
                scan.spend(if is_new { 3 + cells.len().pow(2) } else { 3 })?;
                let lost = left.map(|left| options.lost_in(&left, *cells));
                if trail.conflict.is_some() || lost.is_some_and(|lost| lost.is_subset(&trail.off)) {
                    continue;
                }
                let within = off & Candidates::of(*cells, scan.layout.digits());
                let parents = within.iter().filter(|&it| !trail.is_due_to(it, premise)).collect();
                let reason = Some(Reason::Unsupported(premise.clone()));
                let support = Support { parents, weight: 0, reason };
                match lost {
                    Some(lost) => _ = trail.add(lost, support),
                    None => trail.refute(support),
                }
            }
        }
    }
}

impl<C: Cells> Trail<C> {
    /// What a premise has ruled out itself is no further reason for what it rules out next.
    fn is_due_to(&self, off: Candidate, premise: &Premise) -> bool {
        let reason = self.support(Literal::off(off)).and_then(|support| support.reason.as_ref());
        matches!(reason, Some(Reason::Unsupported(own)) if own.is_same(premise))
    }

    /// As few literals as still let a premise rule out `lost`, or with none be broken. A digit that
    /// is on stands for all that is off in its cell.
    pub(super) fn fewest_parents(
        &self,
        layout: &Layout,
        start: &Board<C>,
        (premise, offs): (&Premise, &[Candidate]),
        lost: Option<Candidate>,
    ) -> Vec<Literal> {
        let mut parents: Vec<Literal> = Vec::new();
        for &off in offs {
            let parent = match self.origin(Literal::off(off)) {
                Origin::Sees(on) if on.cell == off.cell => Literal::on(on),
                _ => Literal::off(off),
            };
            parents.extend(Some(parent).filter(|parent| !parents.contains(parent)));
        }
        let suffice = |parents: &[Literal]| {
            let mut options = Options::of(start);
            for &Literal { candidate: Candidate { cell, digit }, on } in parents {
                options[cell] = if on { digit.into() } else { options[cell] - digit };
            }
            lost.into_iter().for_each(|lost| options[lost.cell] &= lost.digit);
            premise.narrowed(layout, &options).is_none()
        };
        // The deepest go first, since each takes its own reasons with it.
        parents.sort_short_by_key(|&parent| self.depth(parent));
        for index in (0..parents.len()).rev() {
            let left_out = parents.remove(index);
            if !suffice(&parents) {
                parents.insert(index, left_out);
            }
        }
        parents
    }
}
