//! Ways of meeting one premise that would leave no room for something else.

use super::{Among, Reach, all_premises};
use crate::grid::{Candidates, CellSet, Cells, HouseSet, Layout};
use crate::logic::narrowing::{Grain, Options, Way};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Premise, Proof, Set};

/// A premise with more cells in doubt is not taken a digit at a time.
const MOST_CELLS: usize = 5;

/// How finely a finder tells a premise's ways apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cases {
    Combinations,
    /// The digits of each cell in turn, and then whole fillings.
    Digits,
}

impl Cases {
    fn grains(self, in_doubt: CellSet) -> Vec<Grain> {
        let by_digit = in_doubt.iter().filter(|_| in_doubt.len() <= MOST_CELLS).map(Grain::Digit);
        match self {
            Self::Combinations => vec![Grain::Combination],
            Self::Digits => by_digit.chain([Grain::Filling]).collect(),
        }
    }
}

/// What all the ways that clash with nothing rule out.
pub(crate) fn clashes<C: Cells>(
    scan: &Scan<'_, C>,
    among: Among,
    cases: Cases,
    visit: Visit<'_, C>,
) -> Flow {
    let (layout, options) = (scan.layout, Options::of(scan.board));
    let is_hard = cases == Cases::Digits || matches!(among, Among::Sums(_));
    let others = all_premises(scan, if is_hard { Reach::SMALL } else { Reach::NONE });
    for premise in among.premises(scan) {
        let grains = cases.grains(options.in_doubt(premise.cells(layout)));
        let all_ways = grains.into_iter().filter_map(|grain| premise.ways(layout, &options, grain));
        for ways in all_ways.filter(|ways| ways.len() > 1) {
            scan.spend(200 * ways.len())?;
            let mut beside: Vec<Premise> = Vec::new();
            for way in &ways {
                if clash_with(way, &beside, layout, &options).is_none() {
                    beside.extend(victim(scan, way, &options, &premise, &others));
                }
            }
            if !beside.is_empty() {
                let lost = lost_by(&ways, &beside, layout, &options) - shared(ways.iter());
                let proof = || Proof::Unsupported { of: premise.clone(), beside: beside.clone() };
                scan.removing(lost.cast(), &proof, visit)?;
            }
        }
    }
    GO_ON
}

/// What every one of some ways rules out.
pub(super) fn shared<'a>(ways: impl Iterator<Item = &'a Way>) -> Candidates {
    ways.map(|way| way.rules_out).reduce(|a, b| a & b).unwrap_or_default()
}

/// The coarsest ways whose clashes rule out `removed`; none if there are no such.
pub(crate) fn ways_behind(
    of: &Premise,
    beside: &[Premise],
    removed: &Candidates,
    layout: &Layout,
    options: &Options,
) -> Vec<Way> {
    let in_doubt = options.in_doubt(of.cells(layout));
    let grains = [Cases::Combinations, Cases::Digits].map(|cases| cases.grains(in_doubt)).concat();
    let mut all_ways = grains.into_iter().filter_map(|grain| of.ways(layout, options, grain));
    all_ways
        .find(|ways| removed.is_subset(&lost_by(ways, beside, layout, options)))
        .unwrap_or_default()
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
fn victim<C: Cells>(
    scan: &Scan<'_, C>,
    way: &Way,
    options: &Options,
    own: &Premise,
    others: &[(CellSet, Premise)],
) -> Option<Premise> {
    let (layout, lost) = (scan.layout, way.rules_out.cast() & *scan.board.candidates());
    let (after, changed) = (options.without(&lost), lost.cells().wide());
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
