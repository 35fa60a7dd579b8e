//! Random solved grids, and random regions for jigsaws.

use super::random::Random;
use super::{classic, refill};
use crate::grid::{Board, CORNER_SIDE, Candidate, CellSet, HouseSet, Layout, Rules, Solution};
use crate::search::reference;
use crate::sorting::Sort;

/// The guesses allowed for one try at filling a variant. A region map with no solution can be slow
/// to refute, and a new map costs less.
const PATIENCE: u64 = 300;

/// The dead ends allowed for one try on a large grid, or under rules such as anti-knight.
const DEAD_ENDS: usize = 500;

/// A random solution, with its layout: `plain`, or that with regions of its own. None if this try
/// found none.
pub(super) fn grid(
    plain: &Layout,
    is_jigsaw: bool,
    random: &mut Random,
) -> Option<(Layout, Solution)> {
    let is_loose = plain.rules().without_map() == Rules::CLASSIC && plain.size() <= CORNER_SIDE;
    match (is_jigsaw, is_loose) {
        (false, _) => Some((plain.clone(), solution(plain, random)?)),
        (true, true) => jigsaw(plain, None, random)
            .and_then(|layout| Some((layout.clone(), solution(&layout, random)?))),
        // With further rules or on a large grid, hardly any map drawn at random has a solution.
        (true, false) => solution(plain, random)
            .and_then(|solution| Some((jigsaw(plain, Some(&solution), random)?, solution))),
    }
}

fn solution(layout: &Layout, random: &mut Random) -> Option<Solution> {
    if !layout.rules().are_houses() || layout.size() > CORNER_SIDE {
        return refill::solution(layout, None, DEAD_ENDS, random);
    }
    if layout.is_classic() {
        return classic::solution(random);
    }
    let mut board = Board::empty_grid(layout);
    // One row in random order, which loses no solution, and a few digits more for variety.
    let first_row = layout.cells().iter().take(layout.size());
    let scattered: Vec<_> = (0..layout.size() / 3)
        .filter_map(|_| random.pick(layout.cells(), layout.cells().len()))
        .collect();
    for cell in
        first_row.chain(scattered.into_iter().filter(|_| !layout.rules().contains(Rules::JIGSAW)))
    {
        if let Some(digit) = random.pick(board.options(cell), board.options(cell).len()) {
            board.place(layout, Candidate::new(cell, digit));
        }
    }
    reference::solutions(layout, board, 1, PATIENCE).ok()?.pop()
}

/// Connected regions, made from the boxes of `plain` by trading cells between neighbours. With a
/// `solution`, only cells with the same digit are traded, so that it stays one.
fn jigsaw(plain: &Layout, solution: Option<&Solution>, random: &mut Random) -> Option<Layout> {
    let mut regions: Vec<CellSet> =
        (plain.houses() & HouseSet::BLOCKS).iter().map(|block| plain.cells_of(block)).collect();
    let beside = |cells: CellSet| cells.grown() & plain.cells();
    let is_connected = |region: CellSet| region.pieces().next() == Some(region);
    let trades = plain.cells().len() * if solution.is_some() { 200 } else { 12 };
    for _ in 0..trades {
        let (a, b) = (random.below(regions.len()), random.below(regions.len()));
        let (from_a, from_b) = (regions[a] & beside(regions[b]), regions[b] & beside(regions[a]));
        let (Some(x), Some(y)) =
            (random.pick(from_a, from_a.len()), random.pick(from_b, from_b.len()))
        else {
            continue;
        };
        let traded = [(regions[a] - x) | y, (regions[b] - y) | x];
        if a != b
            && solution.is_none_or(|solution| solution.digit(x) == solution.digit(y))
            && traded.into_iter().all(is_connected)
        {
            [regions[a], regions[b]] = traded;
        }
    }
    regions.sort_short_by_key(|region| region.first());
    let label = |cell| {
        regions
            .iter()
            .position(|region| region.contains(cell))
            .map(|index| char::from(b'A' + index as u8))
    };
    let labels: String = plain.cells().iter().filter_map(label).collect();
    Layout::jigsaw(&labels, plain.rules())
        .ok()
        .filter(|layout| layout.rules().contains(Rules::JIGSAW))
}
