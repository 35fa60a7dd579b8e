//! Suppose a candidate true or false, and follow what that forces.

mod branch;
mod conclusions;
mod guided;
mod narrowing;
mod nested;
mod trail;

use std::sync::Arc;

pub(crate) use conclusions::{Cases, Conclusion, Trails, Wanted};
use narrowing::Premises;
pub(crate) use nested::{Refuter, nested};
pub(crate) use trail::{Inferences, Literal, Origin, Support, Trail};

use super::{fish, intersections, subsets};
use crate::grid::Cells;
use crate::logic::scan::{Appetite, Finder, Flow, GO_ON, Scan, Visit, placing};
use crate::proof::{Proof, Reason, Technique};
use crate::sorting::Sort;

/// The patterns that a dynamic chain may use on its way, in the order in which they are tried.
const fn patterns<C: Cells>() -> &'static [(Technique, Finder<C>)] {
    &[
        (Technique::Pointing, intersections::pointing),
        (Technique::Claiming, intersections::claiming),
        (Technique::HiddenPair, |scan, visit| subsets::hidden(scan, 2, 5, visit)),
        (Technique::NakedPair, |scan, visit| subsets::naked(scan, 2, 4, visit)),
        (Technique::XWing, |scan, visit| fish::basic(scan, 2, 4, visit)),
    ]
}

/// Adds to a stalled trail all that the first fruitful pattern gives, and tells whether one was.
/// Without `with_proofs`, the trail can be measured but not told.
pub(crate) fn add_patterns<C: Cells>(
    scan: &Scan<'_, C>,
    trail: &mut Trail<C>,
    with_proofs: bool,
) -> bool {
    let (board, mut has_added) = (trail.board.clone(), false);
    let gone = *scan.board.candidates() - *board.candidates();
    for &(technique, find) in patterns() {
        if has_added && technique != Technique::Claiming {
            break;
        }
        let _ = find(&Scan { board: &board, ..*scan }, &mut |found| {
            let step = found.to_step(technique);
            let mut needed = step.proof.scope(scan.layout) & gone;
            if let Proof::Cover { covers, .. } = &step.proof {
                covers.iter().for_each(|cover| needed -= cover.span(scan.layout));
            }
            // A pattern that the position has anyway is no consequence of the assumption.
            if !needed.is_empty() {
                let support = Support {
                    parents: needed.iter().collect(),
                    weight: 0,
                    reason: with_proofs.then(|| Reason::Step(Arc::new(step))),
                };
                has_added |= trail.add(found.remove, support);
            }
            GO_ON
        });
    }
    has_added
}

pub(crate) fn nishio<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    find(scan, Inferences::ONE_DIGIT, false, Wanted { contradictions: true, cases: false }, visit)
}

pub(crate) fn cell_and_house<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    find(scan, Inferences::STATIC, false, Wanted { contradictions: false, cases: true }, visit)
}

pub(crate) fn dynamic<C: Cells>(
    scan: &Scan<'_, C>,
    with_patterns: bool,
    visit: Visit<'_, C>,
) -> Flow {
    find(
        scan,
        Inferences::DYNAMIC,
        with_patterns,
        Wanted { contradictions: true, cases: true },
        visit,
    )
}

/// Reports the smallest proof of each conclusion, smallest first.
fn find<C: Cells>(
    scan: &Scan<'_, C>,
    inferences: Inferences,
    with_patterns: bool,
    wanted: Wanted,
    visit: Visit<'_, C>,
) -> Flow {
    let mut trails = Trails::default();
    let is_free = inferences.dynamic && inferences.cells;
    let mut premises = if is_free { Premises::of(scan) } else { Premises::default() };
    trails.explore(scan, wanted, true, |trail, _| {
        premises.follow(scan, trail, inferences)?;
        while with_patterns && trail.conflict.is_none() && add_patterns(scan, trail, true) {
            scan.spend(300)?;
            premises.follow(scan, trail, inferences)?;
        }
        GO_ON
    })?;
    // A proof twice the size of the smallest is still offered, since it may do much more.
    let mut best = trails.smallest(scan, wanted, (scan.appetite < Appetite::All).then_some(2));
    best.sort_long_by_key(|conclusion| conclusion.size);
    best.into_iter().try_for_each(|conclusion| {
        report(scan, conclusion.literal, &|| trails.proof(scan, conclusion), visit)
    })
}

pub(crate) fn report<C: Cells>(
    scan: &Scan<'_, C>,
    literal: Literal,
    proof: &dyn Fn() -> Proof,
    visit: Visit<'_, C>,
) -> Flow {
    if literal.on {
        placing(literal.candidate, proof, visit)
    } else {
        scan.removing(literal.candidate.into(), proof, visit)
    }
}
