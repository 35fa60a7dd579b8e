//! The order in which hints teach: what a person finds easiest comes first.

use super::finders::{intersections, singles};
use super::scan::Finder;
use crate::grid::HouseSet;
use crate::proof::Technique::{self, *};

pub(crate) const TEACHING_ORDER: &[(Technique, Finder)] = &[
    (FullHouse, singles::full_house),
    (HiddenSingle, |scan, visit| singles::hidden(scan, scan.layout.houses(), visit)),
    (NakedSingle, singles::naked),
    (Pointing, |scan, visit| {
        intersections::locked(scan, intersections::POINTING, scan.layout.houses(), visit)
    }),
    (Claiming, |scan, visit| {
        let bases: HouseSet = scan.layout.houses() - intersections::POINTING;
        intersections::locked(scan, bases, scan.layout.houses(), visit)
    }),
    (LawOfLeftovers, intersections::leftovers),
];
