//! Tells without a search, where it can, whether a puzzle stays unique as givens go.

use crate::grid::{
    CORNER_CELLS, CORNER_SIDE, Cell, CornerSet, Digit, DigitSet, House, Layout, Rules, Solution,
};

/// The givens of a grid up to 9×9, and its solution, in the forms that are quick to ask.
pub(super) struct Clues {
    digits: [Digit; CORNER_CELLS],
    places: [CornerSet; CORNER_SIDE],
    givens: CornerSet,
    given_in: [DigitSet; House::SLOTS],
    /// The digits that each cell is allowed.
    pub masks: [u16; CORNER_CELLS],
}

impl Clues {
    pub fn new(layout: &Layout, solution: &Solution, givens: CornerSet) -> Self {
        let mut clues = Self {
            digits: [Digit::from_index(0); CORNER_CELLS],
            places: [CornerSet::EMPTY; CORNER_SIDE],
            givens: layout.cells().into(),
            given_in: [layout.digits(); House::SLOTS],
            masks: [0; CORNER_CELLS],
        };
        for cell in (0..CORNER_CELLS).map(Cell::from_index) {
            if let Some(digit) = solution.digit(cell) {
                clues.digits[cell.index()] = digit;
                clues.places[digit.index()] |= cell;
                clues.masks[cell.index()] = DigitSet::from(digit).0;
            }
        }
        clues.toggle(layout, clues.givens - givens);
        clues
    }

    pub fn digit(&self, cell: Cell) -> Digit {
        self.digits[cell.index()]
    }

    /// Takes givens out, or puts them back.
    #[inline]
    pub fn toggle(&mut self, layout: &Layout, cells: CornerSet) {
        self.givens ^= cells;
        for cell in cells {
            let digit = DigitSet::from(self.digit(cell));
            self.masks[cell.index()] ^= (layout.digits() - digit).0;
            layout
                .houses_in_order(cell)
                .iter()
                .for_each(|house| self.given_in[house.index()] ^= digit);
        }
    }

    /// Whether they have one solution, as they had before the `blanks` went.
    #[inline]
    pub fn stay_unique(&self, layout: &Layout, blanks: CornerSet) -> Option<bool> {
        let mut are_singles = true;
        for cell in blanks {
            let houses = layout.houses_in_order(cell).iter();
            let others = houses.clone().fold(layout.digits() - self.digit(cell), |left, house| {
                left - self.given_in[house.index()]
            });
            if others.is_empty() {
                continue;
            }
            let same = self.places[self.digit(cell).index()] & self.givens;
            let blocked = same.iter().fold(self.givens, |all, given| all | layout.peers(given));
            let open = CornerSet::from(layout.peers(cell)) - blocked;
            if houses.clone().any(|&house| !open.intersects(layout.cells_of(house).into())) {
                continue;
            }
            let closed = blocked & layout.peers(cell);
            let mut partners =
                others.iter().filter(|other| !self.places[other.index()].intersects(closed));
            if partners.any(|other| self.can_trade_digits(layout, cell, other))
                || self.can_trade_lines(layout, cell, open)
            {
                return Some(false);
            }
            are_singles = false;
        }
        are_singles.then_some(true)
    }

    /// Whether the blank's digit can change places with another, in cells that are all open.
    fn can_trade_digits(&self, layout: &Layout, cell: Cell, other: Digit) -> bool {
        let givens = self.givens;
        let both = self.places[self.digit(cell).index()] | self.places[other.index()];
        let (mut linked, mut followed) = (CornerSet::from(cell), CornerSet::EMPTY);
        while let Some(next) = (linked - followed).first().filter(|_| !linked.intersects(givens)) {
            followed |= next;
            linked |= both & layout.peers(next);
        }
        !linked.intersects(givens)
    }

    /// Whether the blank's row or column can trade some open cells with a line beside it. `open`
    /// has the peers that its digit could move to.
    fn can_trade_lines(&self, layout: &Layout, cell: Cell, open: CornerSet) -> bool {
        let givens = self.givens;
        // Any further house could be spoilt by the trade.
        let (&[block, row, column], Rules::CLASSIC) =
            (layout.houses_in_order(cell), layout.rules())
        else {
            return false;
        };
        let open = open & layout.cells_of(block);
        [(row, column), (column, row)].into_iter().any(|(along, across)| {
            let line = CornerSet::from(layout.cells_of(along)) - givens;
            (open & layout.cells_of(across)).iter().any(|partner| {
                // Each digit that comes into the line pushes its twin out, until the blank's returns.
                let mut incoming = Some(partner);
                while let Some(digit) =
                    incoming.map(|it| self.digit(it)).filter(|&it| it != self.digit(cell))
                {
                    incoming = (self.places[digit.index()] & line)
                        .first()
                        .map(|twin| Cell::from_index(twin.index() + partner.index() - cell.index()))
                        .filter(|opposite| !givens.contains(*opposite));
                }
                incoming.is_some()
            })
        })
    }
}
