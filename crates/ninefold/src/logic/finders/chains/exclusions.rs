//! The weak links that constraints add: what one candidate rules out by a single premise.

use super::Group;
use crate::grid::{Candidates, CellSet, Cells};
use crate::logic::finders::constraints::{Reach, all_premises};
use crate::logic::narrowing::Options;
use crate::logic::scan::Scan;
use crate::proof::Premise;

/// Candidates that a premise rules out once a group is on, beyond its plain rivals.
#[derive(Clone, Debug)]
pub(super) struct Exclusion<C: Cells> {
    pub premise: Premise,
    pub lost: Candidates<C>,
}

/// The exclusions of each group. Only single candidates have any.
pub(super) fn exclusions<C: Cells>(
    scan: &Scan<'_, C>,
    groups: &[Group<C>],
) -> Vec<Vec<Exclusion<C>>> {
    let (premises, options) = (all_premises(scan, Reach::SMALL), Options::of(scan.board));
    let of_group = |group: &Group<C>| {
        let Some(cell) = group.cells.single().filter(|_| !premises.is_empty()) else {
            return Vec::new();
        };
        let assumed = options.without(&group.rivals(scan));
        let by = |(cells, premise): &(CellSet, Premise)| {
            let lost = assumed.lost_in(&premise.narrowed(scan.layout, &assumed)?, *cells);
            (!lost.is_empty()).then(|| Exclusion { premise: premise.clone(), lost })
        };
        premises.iter().filter(|(cells, _)| cells.contains(cell)).filter_map(by).collect()
    };
    groups.iter().map(of_group).collect()
}
