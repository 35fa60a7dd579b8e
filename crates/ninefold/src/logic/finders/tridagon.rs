//! Twelve cells, three on a slant in each of four boxes, that three digits cannot fill.

use super::forcing::{Literal, Refuter, Trail, report};
use crate::grid::{Candidates, Cell, Cells, DigitSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Graph, Proof, Truth};
use crate::sorting::Sort;

/// With more guardians than this, the pattern says too little to be of use.
const MOST_GUARDIANS: usize = 8;

/// For each row of a box, the column of its cell. The first three are the even permutations.
const SLANTS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

#[derive(Clone, Copy)]
struct Tridagon<C: Cells> {
    cells: C,
    digits: DigitSet,
    guardians: Candidates<C>,
}

/// The tridagons with the fewest guardians.
fn patterns<C: Cells>(scan: &Scan<'_, C>) -> Vec<Tridagon<C>> {
    let (board, mut found) = (scan.board, Vec::new());
    if scan.layout.box_shape() != Some((3, 3)) {
        return found;
    }
    for digits in (0..=scan.layout.digits().0).map(DigitSet).filter(|digits| digits.len() == 3) {
        // The slants of one box, with their parities and numbers of guardians.
        let slants = |band: usize, stack: usize| -> Vec<(C, bool, usize)> {
            let slant = |(index, columns): (usize, &[usize; 3])| {
                let cells: C = columns
                    .iter()
                    .enumerate()
                    .map(|(row, col)| Cell::at(band * 3 + row, stack * 3 + col))
                    .collect();
                let guardians = cells.iter().map(|cell| (board.options(cell) - digits).len()).sum();
                cells.iter().all(|cell| (board.options(cell) & digits).len() >= 2).then_some((
                    cells,
                    index >= 3,
                    guardians,
                ))
            };
            SLANTS.iter().enumerate().filter_map(slant).collect()
        };
        let boxes: Vec<_> = (0..9).map(|index| slants(index / 3, index % 3)).collect();
        for (top, bottom, left, right) in [(0, 1), (0, 2), (1, 2)]
            .into_iter()
            .flat_map(|(a, b)| [(a, b, 0, 1), (a, b, 0, 2), (a, b, 1, 2)])
        {
            let corners = [top * 3 + left, top * 3 + right, bottom * 3 + left, bottom * 3 + right];
            let partial = corners.iter().fold(vec![(C::EMPTY, false, 0)], |partial, &corner| {
                let longer = partial
                    .iter()
                    .flat_map(|a| boxes[corner].iter().map(|b| (a.0 | b.0, a.1 ^ b.1, a.2 + b.2)));
                longer.filter(|&(.., guardians)| guardians <= MOST_GUARDIANS).collect()
            });
            found.extend(partial.into_iter().filter(|&(_, is_odd, _)| is_odd).map(
                |(cells, ..)| Tridagon {
                    cells,
                    digits,
                    guardians: Candidates::of(cells, scan.layout.digits() - digits)
                        & *board.candidates(),
                },
            ));
        }
    }
    found.sort_short_by_key(|tridagon| tridagon.guardians.len());
    found.truncate(3);
    found
}

/// Removes what every guardian sees.
pub(crate) fn direct<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    scan.spend(2000)?;
    for Tridagon { cells, guardians, .. } in patterns(scan) {
        let victims = guardians.iter().fold(*scan.board.candidates(), |all, guardian| {
            all & scan.board.rivals(scan.layout, guardian)
        });
        scan.removing(victims, &|| Proof::Enumeration { cells: cells.wide() }, visit)?;
    }
    GO_ON
}

/// Takes the guardians as the cases of a forcing chain, with chains inside it if it `may_nest`.
pub(crate) fn forcing<C: Cells>(scan: &Scan<'_, C>, may_nest: bool, visit: Visit<'_, C>) -> Flow {
    let (board, layout, mut refuter) = (scan.board, scan.layout, Refuter::new(scan));
    // A lone guardian leaves no cases to tell apart.
    let has_cases = |pattern: &Tridagon<C>| pattern.guardians.len() > 1;
    for Tridagon { cells, digits, guardians } in patterns(scan).into_iter().filter(has_cases) {
        let mut cases = Vec::new();
        for guardian in guardians.iter().map(Literal::on) {
            let mut trail = Trail::new(board);
            trail.assume(board, guardian);
            refuter.follow(scan, &mut trail, may_nest)?;
            cases.push((guardian, trail));
        }
        let possible =
            || cases.iter().map(|(_, trail)| trail).filter(|trail| trail.conflict.is_none());
        let shared = |of: fn(&Trail<C>) -> Candidates<C>| {
            possible().fold(*board.candidates(), |all, trail| all & of(trail))
        };
        let (on, off) = (shared(|trail| trail.on), shared(|trail| trail.off));
        let mut goals: Vec<Literal> =
            on.iter().map(Literal::on).chain(off.iter().map(Literal::off)).collect();
        goals.sort_short_by_key(|&goal| {
            possible().map(|trail| usize::from(trail.depth(goal))).sum::<usize>()
        });
        for goal in goals {
            let branch = |(case, trail): &(Literal, Trail<C>)| {
                trail.branch(
                    layout,
                    board,
                    *case,
                    if trail.conflict.is_some() { &[] } else { std::slice::from_ref(&goal) },
                )
            };
            let among = Some(Truth::Impossible { cells: cells.wide(), digits });
            report(
                scan,
                goal,
                &|| {
                    Proof::Graph(Graph {
                        among: among.clone(),
                        branches: cases.iter().map(branch).collect(),
                    })
                },
                visit,
            )?;
        }
    }
    GO_ON
}
