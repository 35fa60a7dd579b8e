//! A few cells with as many digits, of which one must be the digit that the victims lose.

use std::ops::BitOr;

use super::chains::{Chain, Group, Strong};
use super::choose;
use super::one_digit::conjugate_pairs;
use crate::constraint::sets_of;
use crate::grid::{Candidates, Cell, Cells, DigitSet, HouseSet};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Proof, Set};

/// A pivot with two candidates (XY-wing) or three (XYZ-wing), and two pincers with two each.
pub(crate) fn pincers<C: Cells>(scan: &Scan<'_, C>, in_pivot: usize, visit: Visit<'_, C>) -> Flow {
    let (board, pairs) = (scan.board, scan.board.cells_with_options(2));
    for pivot in board.cells_with_options(in_pivot) {
        let near = pairs & scan.layout.peers(pivot);
        for first in
            near.iter().filter(|&cell| (board.options(pivot) - board.options(cell)).len() == 1)
        {
            for second in near.after(first) {
                let [xy, xz, yz] = [pivot, first, second].map(|cell| board.options(cell));
                if (xy | xz | yz).len() == 3 && (xz ^ yz).len() == 2 && (xz ^ yz).is_subset(xy) {
                    let cells = [pivot, first, second];
                    report(scan, &cells, xz & yz, visit)?;
                }
            }
        }
    }
    GO_ON
}

/// Four cells with four digits, where the places of all but one digit see each other.
pub(crate) fn wxyz<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let (board, houses) = (scan.board, scan.layout.houses());
    let small = board
        .empty()
        .iter()
        .map(|cell| (cell, board.options(cell)))
        .filter(|(_, digits)| (2..=4).contains(&digits.len()));
    let small: Vec<(Cell, DigitSet)> = small.collect();
    for digits in sets_of(4, scan.layout.size()) {
        let pool: C =
            small.iter().filter(|(_, own)| own.is_subset(digits)).map(|&(cell, _)| cell).collect();
        // Each cell shares a digit with another that it sees, or the other three would be a triple.
        let is_tied = |cell: Cell| {
            (pool & scan.layout.peers(cell))
                .iter()
                .any(|peer| board.options(peer).intersects(board.options(cell)))
        };
        let missed = |cell| {
            let (mut missed, others) = (Missed::default(), houses - scan.layout.houses_of(cell));
            for (slot, digit) in missed.0.iter_mut().zip(digits) {
                *slot = if board.options(cell).contains(digit) { others } else { HouseSet::EMPTY };
            }
            (cell, missed)
        };
        let within: Vec<(Cell, Missed)> =
            pool.iter().filter(|&cell| is_tied(cell)).map(missed).collect();
        let loose = |missed: Missed| missed.0.map(|missed| missed == houses);
        let fits = |missed| loose(missed).into_iter().filter(|&is_loose| is_loose).count() <= 1;
        scan.spend(within.len().pow(2))?;
        choose(&within, 4, Default::default(), &fits, &mut |cells: C, missed| {
            let shared = digits.iter().zip(loose(missed)).find(|&(_, is_loose)| is_loose);
            match shared.filter(|_| board.options_in(cells) == digits) {
                Some((digit, _)) => report(scan, &Vec::from_iter(cells), digit.into(), visit),
                None => GO_ON,
            }
        })?;
    }
    GO_ON
}

/// For each of four digits, the houses that miss some of its places among the cells chosen.
#[derive(Clone, Copy, Default)]
struct Missed([HouseSet; 4]);

impl BitOr for Missed {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] | other.0[digit]))
    }
}

/// Reports cells in which every digit but `shared` can stand only once.
fn report<C: Cells>(
    scan: &Scan<'_, C>,
    cells: &[Cell],
    shared: DigitSet,
    visit: Visit<'_, C>,
) -> Flow {
    let Some(digit) = shared.single() else { return GO_ON };
    let all: C = cells.iter().copied().collect();
    let holders = |digit| all & scan.board.places(digit);
    let others = scan.board.options_in(all) - digit;
    let remove = Candidates::of(scan.seeing(holders(digit), digit), digit);
    // Cells that only a constraint parts are left to the chains.
    let is_loose = |other| scan.layout.common_houses(holders(other)).is_empty();
    if remove.is_empty() || others.iter().any(is_loose) {
        return GO_ON;
    }
    let proof = || {
        let covers = others
            .iter()
            .filter_map(|other| Some(Set::house(scan.layout.shared_house(holders(other))?, other)));
        Proof::cover(cells.iter().copied().map(Set::cell), covers)
    };
    scan.removing(remove, &proof, visit)
}

/// Two cells with the same two candidates, and a pair of one of them that joins the two.
pub(crate) fn w_wing<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let (board, layout, pairs) = (scan.board, scan.layout, scan.board.cells_with_options(2));
    for joint in layout.digits() {
        let holders = pairs & board.places(joint);
        for (house, a, b) in conjugate_pairs(scan, joint).into_iter().filter(|(_, a, b)| a < b) {
            for start in (holders & layout.peers(a)) - b {
                let twins = ((holders & layout.peers(b)) - a - start)
                    .iter()
                    .filter(|&end| board.options(end) == board.options(start));
                for (end, digit) in twins.flat_map(|end| {
                    (board.options(end) - joint).iter().map(move |digit| (end, digit))
                }) {
                    let groups = [
                        (start, digit),
                        (start, joint),
                        (a, joint),
                        (b, joint),
                        (end, joint),
                        (end, digit),
                    ];
                    let links = [Set::cell(start), Set::house(house, joint), Set::cell(end)]
                        .map(Strong::Set);
                    let chain = || Chain {
                        groups: groups.map(|(cell, digit)| Group::new(cell, digit)).to_vec(),
                        links: links.to_vec(),
                        is_loop: false,
                    };
                    let victims = scan.seeing(C::from(start) | end, digit);
                    scan.removing(Candidates::of(victims, digit), &|| chain().proof(scan), visit)?;
                }
            }
        }
    }
    GO_ON
}
