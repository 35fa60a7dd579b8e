//! The weak links that constraints add: what one candidate rules out by a single premise.

use super::Group;
use crate::grid::{Candidates, CellSet};
use crate::logic::finders::constraints::{Reach, all_premises};
use crate::logic::narrowing::Options;
use crate::logic::scan::Scan;
use crate::proof::Premise;

/// Candidates that a premise rules out once a group is on, beyond its plain rivals.
#[derive(Clone, Debug)]
pub(super) struct Exclusion {
    pub premise: Premise,
    pub lost: Candidates,
}

/// The exclusions of each group. Only single candidates have any.
pub(super) fn exclusions(scan: &Scan<'_>, groups: &[Group]) -> Vec<Vec<Exclusion>> {
    let (premises, options) = (all_premises(scan, Reach::SMALL), Options::of(scan.board));
    let of_group = |group: &Group| {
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
