//! Steps that rest on a cage or another constraint, or on a sum that the houses leave.

mod clash;
mod innies;

use std::sync::Arc;

pub(crate) use clash::{Cases, clash_with, clashes, lost_by, ways_behind};
pub(crate) use innies::{Reach, equations};

use crate::constraint::Piece;
use crate::grid::{Candidate, Candidates, CellSet, Cells, Layout};
use crate::logic::narrowing::{Grain, Options};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit, placing};
use crate::proof::{Premise, Proof};

/// Which premises a finder looks at.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Among {
    Cages,
    /// The constraints of all other kinds.
    Others,
    /// The sums that the houses leave.
    Sums(Reach),
    /// Those of them that lie within one cage.
    Splits(Reach),
    /// The rest of them.
    Innies(Reach),
}

impl Among {
    /// Those with an empty cell.
    pub fn premises<C: Cells>(self, scan: &Scan<'_, C>) -> Vec<Premise> {
        let (layout, pieces, empty) = (scan.layout, &scan.layout.pieces().all, scan.board.empty());
        let stated = |is_cage: bool| {
            let is_wanted =
                |it: &&Arc<Piece>| it.cells.intersects(empty.wide()) && it.is_cage() == is_cage;
            pieces.iter().filter(is_wanted).cloned().map(Premise::Stated).collect()
        };
        let derived = |reach, is_split: bool| {
            let mut premises = equations(layout, empty, reach);
            premises
                .retain(|it| splits(layout, it.cells(layout) & empty.wide()).is_some() == is_split);
            premises
        };
        match self {
            Self::Cages => stated(true),
            Self::Others => stated(false),
            Self::Sums(reach) => equations(layout, empty, reach),
            Self::Innies(reach) => derived(reach, false),
            Self::Splits(reach) => derived(reach, true),
        }
    }
}

/// Every premise that a longer argument may draw on, each with its empty cells.
pub(crate) fn all_premises<C: Cells>(scan: &Scan<'_, C>, reach: Reach) -> Vec<(CellSet, Premise)> {
    let all = [Among::Cages, Among::Others, Among::Sums(reach)];
    let all = all.into_iter().flat_map(|among| among.premises(scan));
    all.map(|it| (it.cells(scan.layout) & scan.board.empty().wide(), it)).collect()
}

/// The cage of which these cells, two or more, are a part.
pub(crate) fn splits(layout: &Layout, cells: CellSet) -> Option<&Arc<Piece>> {
    let mut cages =
        layout.pieces().all.iter().filter(|it| cells.is_subset(it.cells) && it.is_cage());
    cages.find(|cage| cells.len() > 1 && cage.cells != cells && cage.sum().is_some())
}

fn alone(of: &Premise) -> Proof {
    Proof::Unsupported { of: of.clone(), beside: Vec::new() }
}

/// The last empty cell of a premise has only one digit that meets it.
pub(crate) fn last_cell<C: Cells>(scan: &Scan<'_, C>, among: Among, visit: Visit<'_, C>) -> Flow {
    let options = Options::of(scan.board);
    for premise in among.premises(scan) {
        if let Some(cell) = (scan.board.empty() & premise.cells(scan.layout)).single()
            && let Some(left) = premise.narrowed(scan.layout, &options)
            && let Some(digit) = left[cell].single().filter(|_| left[cell] != options[cell])
        {
            placing(Candidate::new(cell, digit), &|| alone(&premise), visit)?;
        }
    }
    GO_ON
}

/// Candidates of a premise's own cells that fit no filling of it. With `is_plain`, only where just
/// one of its cells is empty.
pub(crate) fn within<C: Cells>(
    scan: &Scan<'_, C>,
    among: Among,
    is_plain: bool,
    visit: Visit<'_, C>,
) -> Flow {
    let options = Options::of(scan.board);
    for premise in among.premises(scan) {
        if !is_plain || (scan.board.empty() & premise.cells(scan.layout)).len() == 1 {
            scan.spend(20)?;
            scan.removing(
                lost_within(&premise, scan.layout, &options).cast(),
                &|| alone(&premise),
                visit,
            )?;
        }
    }
    GO_ON
}

/// Candidates elsewhere that would take a digit from a premise which cannot do without it.
pub(crate) fn outwards<C: Cells>(scan: &Scan<'_, C>, among: Among, visit: Visit<'_, C>) -> Flow {
    let options = Options::of(scan.board);
    for premise in among.premises(scan) {
        scan.spend(60)?;
        scan.removing(
            lost_outside(&premise, scan.layout, &options).cast(),
            &|| alone(&premise),
            visit,
        )?;
    }
    GO_ON
}

pub(crate) fn lost_within(premise: &Premise, layout: &Layout, options: &Options) -> Candidates {
    let left = premise.narrowed(layout, options);
    left.map_or(Candidates::EMPTY, |left| options.lost_in(&left, premise.cells(layout)))
}

pub(crate) fn lost_outside(premise: &Premise, layout: &Layout, options: &Options) -> Candidates {
    let cells = premise.cells(layout);
    let outside = Candidates::of(layout.cells() - cells, layout.digits());
    if premise.combinations(layout, options).is_some() {
        return clash::shared(premise.ways(layout, options, Grain::Combination).iter().flatten())
            & outside;
    }
    let (open, mut lost) = (options.in_doubt(cells), Candidates::EMPTY);
    let Some(left) = premise.narrowed(layout, options) else { return lost };
    for digit in left.any_in(open) {
        let is_needed_in = |places: CellSet| {
            premise.narrowed(layout, &left.without(&<Candidates>::of(places, digit))).is_none()
        };
        let places = left.places(open, digit);
        if !is_needed_in(places) {
            continue;
        }
        let near: CellSet = places.iter().map(|cell| layout.peers(cell)).collect();
        let victims = options.places(near - cells, digit).iter();
        lost[digit] = victims.filter(|&it| is_needed_in(places & layout.peers(it))).collect();
    }
    lost
}
