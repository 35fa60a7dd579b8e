//! Ways of meeting one premise that would leave no room for something else.

use super::{Among, Reach};
use crate::grid::{Candidates, CellSet, HouseSet, Layout};
use crate::logic::narrowing::{Grain, Options, Way};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Premise, Proof, Set};

/// What all the ways that clash with nothing rule out.
pub(crate) fn clashes(scan: &Scan<'_>, among: Among, grain: Grain, visit: Visit<'_>) -> Flow {
    let (layout, options) = (scan.layout, Options::of(scan.board));
    let mut others = [Among::Cages, Among::Others].map(|among| among.premises(scan)).concat();
    if grain == Grain::Filling || matches!(among, Among::Sums(_)) {
        others.extend(super::equations(scan, Reach::SMALL));
    }
    let others: Vec<_> = others.into_iter().map(|it| (it.cells(layout), it)).collect();
    for premise in among.premises(scan) {
        let Some(ways) = premise.ways(layout, &options, grain).filter(|ways| ways.len() > 1) else {
            continue;
        };
        scan.spend(200 * ways.len())?;
        let mut beside: Vec<Premise> = Vec::new();
        for way in &ways {
            if clash_with(way, &beside, layout, &options).is_none() {
                beside.extend(victim(scan, way, &options, &premise, &others));
            }
        }
        if beside.is_empty() {
            continue;
        }
        let proof = || Proof::Unsupported { of: premise.clone(), beside: beside.clone() };
        scan.removing(
            lost_by(&ways, &beside, layout, &options) - shared(ways.iter()),
            &proof,
            visit,
        )?;
    }
    GO_ON
}

/// What every one of some ways rules out.
pub(super) fn shared<'a>(ways: impl Iterator<Item = &'a Way>) -> Candidates {
    ways.map(|way| way.rules_out).reduce(|a, b| a & b).unwrap_or_default()
}

/// The coarsest ways whose clashes rule out `removed`; failing that, the finest that there are.
pub(crate) fn ways_behind(
    of: &Premise,
    beside: &[Premise],
    removed: &Candidates,
    layout: &Layout,
    options: &Options,
) -> Vec<Way> {
    let suffice = |ways: &Vec<Way>| removed.is_subset(&lost_by(ways, beside, layout, options));
    let coarse = of.ways(layout, options, Grain::Combination).filter(suffice);
    coarse.or_else(|| of.ways(layout, options, Grain::Filling)).unwrap_or_default()
}

/// What every way rules out that leaves room for the premises `beside` it.
pub(crate) fn lost_by(
    ways: &[Way],
    beside: &[Premise],
    layout: &Layout,
    options: &Options,
) -> Candidates {
    shared(ways.iter().filter(|way| clash_with(way, beside, layout, options).is_none()))
}

/// The first of some premises for which a way leaves no room.
pub(crate) fn clash_with<'a>(
    way: &Way,
    premises: &'a [Premise],
    layout: &Layout,
    options: &Options,
) -> Option<&'a Premise> {
    let after = (!premises.is_empty()).then(|| options.without(&way.rules_out))?;
    premises.iter().find(|premise| premise.narrowed(layout, &after).is_none())
}

/// The simplest thing for which a way leaves no room: a cell, a house's digit, or another premise.
fn victim(
    scan: &Scan<'_>,
    way: &Way,
    options: &Options,
    own: &Premise,
    others: &[(CellSet, Premise)],
) -> Option<Premise> {
    let (layout, lost) = (scan.layout, way.rules_out & *scan.board.candidates());
    let (after, changed) = (options.without(&lost), lost.cells());
    if let Some(cell) = changed.iter().find(|&cell| after[cell].is_empty()) {
        return Some(Premise::Set(Set::cell(cell)));
    }
    for digit in lost.digits() {
        let houses: HouseSet = lost[digit].iter().map(|cell| layout.houses_of(cell)).collect();
        if let Some(house) = houses.iter().find(|&it| scan.places(it, digit).is_subset(lost[digit]))
        {
            return Some(Premise::Set(Set::house(house, digit)));
        }
    }
    let mut touched = others.iter().filter(|(cells, it)| cells.intersects(changed) && it != own);
    touched.find(|(_, it)| it.narrowed(layout, &after).is_none()).map(|(_, it)| it.clone())
}
