//! Where a clue can stand, and the room that it takes there.

use std::iter::successors;

use super::style::Style;
use crate::constraint::Placing;
use crate::generate::random::Random;
use crate::grid::{Cell, CellSet, Layout, SIDE};

/// So far down and across.
type Step = (isize, isize);

/// A cell's middle, edge or corner, in half cells. It may lie outside the grid.
pub(super) type Spot = (isize, isize);

/// Clockwise from the east. The odd ones are diagonal.
const COMPASS: [Step; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

fn step(among: CellSet, from: Cell, step: Step) -> Option<Cell> {
    from.moved(step, SIDE).filter(|&cell| among.contains(cell))
}

/// Every place for a clue that is no line.
pub(super) fn all(style: &Style, layout: &Layout) -> Vec<Vec<Cell>> {
    let grid = layout.cells();
    let shaped = |steps: &[Step]| -> Vec<Vec<Cell>> {
        let from = |cell| steps.iter().map(|&it| step(grid, cell, it)).collect();
        grid.iter().filter_map(from).collect()
    };
    let crossing = |way @ (down, across): Step| {
        let starts = grid.iter().filter(move |&cell| step(grid, cell, (-down, -across)).is_none());
        let run = move |start| successors(Some(start), |&cell| step(grid, cell, way)).collect();
        starts.map(run).filter(|run: &Vec<Cell>| run.len() > 1)
    };
    let ways = |first: usize| COMPASS.into_iter().skip(first).step_by(2);
    match style.placing() {
        Placing::Cell => shaped(&[(0, 0)]),
        Placing::Edge => [shaped(&[(0, 0), (0, 1)]), shaped(&[(0, 0), (1, 0)])].concat(),
        Placing::Corner => shaped(&[(0, 0), (0, 1), (1, 0), (1, 1)]),
        Placing::Outside if style.spread.is_two_way => ways(0).take(2).flat_map(crossing).collect(),
        Placing::Outside => ways(0).flat_map(crossing).collect(),
        Placing::Slant => ways(1).flat_map(crossing).collect(),
        _ => Vec::new(),
    }
}

/// A line through `free` cells that bends gently and never comes back beside itself; none if it
/// ran into a dead end.
pub(super) fn line(
    free: CellSet,
    length: usize,
    may_slant: bool,
    random: &mut Random,
) -> Option<Vec<Cell>> {
    let turn = if may_slant { 1 } else { 2 };
    let mut heading = random.below(COMPASS.len() / turn) * turn;
    let mut line = vec![random.pick(free, free.len())?];
    let mut behind = CellSet::EMPTY;
    while let Some(&last) = line.last().filter(|_| line.len() < length) {
        // Straight on is as likely as both turns together.
        let mut turns = [0, 0, turn, COMPASS.len() - turn];
        random.shuffle(&mut turns);
        let next;
        (heading, next) = turns.into_iter().find_map(|turn| {
            let heading = (heading + turn) % COMPASS.len();
            Some((heading, step(free - behind.grown(), last, COMPASS[heading])?))
        })?;
        behind |= last;
        line.push(next);
    }
    Some(line)
}

/// The spots that a clue covers. Clues that share none neither touch nor cross.
pub(super) fn spots(placing: Placing, cells: &[Cell]) -> Vec<Spot> {
    let middle = |cell: &Cell| (2 * cell.row() as isize, 2 * cell.col() as isize);
    let between = |a: Spot, b: Spot| ((a.0 + b.0) / 2, (a.1 + b.1) / 2);
    let middles: Vec<Spot> = cells.iter().map(middle).collect();
    let links = middles.windows(2).map(|pair| between(pair[0], pair[1]));
    match (placing, &middles[..]) {
        (Placing::Edge, _) => links.collect(),
        (Placing::Outside | Placing::Slant, [first, second, ..]) => {
            vec![(2 * first.0 - second.0, 2 * first.1 - second.1)]
        }
        _ => links.chain(middles.iter().copied()).collect(),
    }
}
