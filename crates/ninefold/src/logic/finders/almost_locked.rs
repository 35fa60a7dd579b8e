//! Cells of one house that have just one digit to spare. Chains of them are in `chains`.

use super::chains::Strong;
use super::subsets::in_house;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, DigitSet, House, HouseSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Branch, Claim, Graph, Node, Proof, Reason, Set};
use crate::sorting::Sort;

/// No set of a 9×9 has more digits, and a person would not see one that has.
const MOST_DIGITS: usize = 9;

/// Each non-empty subset of `cells` that has few enough digits, with those.
fn subsets<C: Cells>(scan: &Scan<'_, C>, cells: C) -> Vec<(C, DigitSet)> {
    let mut subsets = Vec::with_capacity(1 << cells.len().min(MOST_DIGITS));
    subsets.push(Default::default());
    for cell in cells {
        for index in 0..subsets.len() {
            let (cells, digits): (C, DigitSet) = subsets[index];
            let digits = digits | scan.board.options(cell);
            if C::SIDE <= MOST_DIGITS || digits.len() <= MOST_DIGITS {
                subsets.push((cells | cell, digits));
            }
        }
    }
    subsets.remove(0);
    subsets
}

/// Every almost locked set, smallest first.
pub(super) fn sets<C: Cells>(scan: &Scan<'_, C>) -> Vec<C> {
    let all = scan.layout.houses().iter().flat_map(|house| subsets(scan, scan.empty_in(house)));
    let mut sets: Vec<C> = all
        .filter(|(cells, digits)| digits.len() == cells.len() + 1)
        .map(|(cells, _)| cells)
        .collect();
    sets.sort_long_by_key(|cells| (cells.len(), cells.wide().as_number()));
    sets.dedup();
    sets
}

/// Cells where a block meets a line, with more cells from each, hold as many digits as they number.
pub(crate) fn sue_de_coq<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let layout = scan.layout;
    for block in layout.houses() - HouseSet::LINES {
        for line in layout.crossing(block) & HouseSet::LINES {
            for (core, digits) in subsets(scan, scan.empty_in(block) & layout.cells_of(line)) {
                if core.len() > 1 && digits.len() >= core.len() + 2 {
                    scan.spend(300)?;
                    around_core(scan, [line, block], core, digits, visit)?;
                }
            }
        }
    }
    GO_ON
}

fn around_core<C: Cells>(
    scan: &Scan<'_, C>,
    [line, block]: [House; 2],
    core: C,
    in_core: DigitSet,
    visit: Visit<'_, C>,
) -> Flow {
    // Each side must bring more cells than new digits, and leave the other side two of the core's.
    let sides = |house| {
        let mut sides = subsets(scan, scan.empty_in(house) - core);
        sides.retain(|&(cells, digits)| {
            (digits - in_core).len() < cells.len() && (in_core - digits).len() >= 2
        });
        sides
    };
    let in_block = sides(block);
    for (line_cells, line_digits) in sides(line) {
        for &(block_cells, block_digits) in &in_block {
            let (cells, free) =
                (core | line_cells | block_cells, in_core - line_digits - block_digits);
            if line_cells.intersects(block_cells)
                || (line_digits & block_digits).intersects(in_core)
                || cells.len() != line_digits.len() + block_digits.len() + free.len()
            {
                continue;
            }
            let remove =
                Candidates::of(scan.empty_in(line) - core - line_cells, line_digits | free)
                    | Candidates::of(
                        scan.empty_in(block) - core - block_cells,
                        block_digits | free,
                    );
            let remove = remove - Candidates::of(cells, scan.layout.digits());
            let proof = || {
                Proof::cover(
                    cells.iter().map(Set::cell),
                    in_house(line, line_digits | free).chain(in_house(block, block_digits)),
                )
            };
            scan.removing(remove, &proof, visit)?;
        }
    }
    GO_ON
}

/// Whichever digit a stem cell takes, it locks a set that then holds the victims' digit.
pub(crate) fn death_blossom<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    const MOST_PETALS: usize = 4;
    let (board, sets) = (scan.board, sets(scan));
    let seeing = |cells: C, digit| scan.seeing(cells & board.places(digit), digit);
    let sets: Vec<(C, Candidates<C>)> = sets
        .into_iter()
        .map(|cells| {
            let (digits, mut seen) = (board.options_in(cells), Candidates::EMPTY);
            digits.iter().for_each(|digit| seen[digit] = seeing(cells, digit));
            (cells, seen)
        })
        .collect();
    for count in 2..=MOST_PETALS {
        for stem in board.empty().iter().filter(|&stem| board.options(stem).len() == count) {
            scan.spend(sets.len())?;
            let petals = |digit: Digit| {
                sets.iter().filter(move |(cells, seen)| {
                    seen[digit].contains(stem) && !cells.contains(stem)
                })
            };
            let reach = |digit| petals(digit).fold(Candidates::EMPTY, |all, (_, seen)| all | *seen);
            let others = Candidates::of(board.empty(), scan.layout.digits() - board.options(stem));
            for victim in
                board.options(stem).iter().fold(others, |all, digit| all & reach(digit)).iter()
            {
                let petal = |digit| {
                    petals(digit)
                        .find(|(_, seen)| seen.contains(victim))
                        .map(|&(cells, ..)| (digit, cells))
                };
                let chosen: Vec<(Digit, C)> =
                    board.options(stem).iter().filter_map(petal).collect();
                let victims =
                    seeing(chosen.iter().map(|&(_, cells)| cells).collect(), victim.digit);
                scan.removing(
                    Candidates::of(victims, victim.digit),
                    &|| blossom(scan, stem, &chosen, victim.digit),
                    visit,
                )?;
            }
        }
    }
    GO_ON
}

fn blossom<C: Cells>(
    scan: &Scan<'_, C>,
    stem: Cell,
    petals: &[(Digit, C)],
    target: Digit,
) -> Proof {
    let branch = |&(digit, cells): &(Digit, C)| -> Branch {
        let group = |digit| Candidates::of((cells & scan.board.places(digit)).wide(), digit);
        vec![
            Node::assume(Claim::of(Candidate::new(stem, digit), true)),
            Node { claim: Claim::Off(group(digit)), reason: Reason::Sees, from: vec![0] },
            Node {
                claim: Claim::On(group(target)),
                reason: Reason::Left(Strong::AlmostLocked(cells).truth(target)),
                from: vec![1],
            },
        ]
    };
    Proof::Graph(Graph {
        among: Some(Set::cell(stem).into()),
        branches: petals.iter().map(branch).collect(),
    })
}
