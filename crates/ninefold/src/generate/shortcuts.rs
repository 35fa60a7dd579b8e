//! Tells without a search, where it can, whether a puzzle stays unique as givens go.

use crate::grid::{
    CORNER_CELLS, CORNER_SIDE, Cell, CornerSet, Digit, DigitSet, House, Layout, Solution,
};

/// The givens of a grid up to 9×9, and its solution, in the forms that are quick to ask.
pub(super) struct Clues<'a> {
    layout: &'a Layout,
    digits: [Digit; CORNER_CELLS],
    places: [CornerSet; CORNER_SIDE],
    pub givens: CornerSet,
    given_in: [DigitSet; House::SLOTS],
    /// The digits that each cell is allowed.
    pub masks: [u16; CORNER_CELLS],
}

impl<'a> Clues<'a> {
    pub fn new(layout: &'a Layout, solution: &Solution, givens: CornerSet) -> Self {
        let mut clues = Self {
            layout,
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
        (clues.givens - givens).iter().for_each(|cell| clues.toggle(&[cell]));
        clues
    }

    pub fn digit(&self, cell: Cell) -> Digit {
        self.digits[cell.index()]
    }

    /// Takes givens out, or puts them back.
    #[inline(always)]
    pub fn toggle(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let digit = DigitSet::from(self.digit(cell));
            self.givens ^= cell;
            self.masks[cell.index()] ^= (self.layout.digits() - digit).0;
            for house in self.layout.houses_in_order(cell) {
                self.given_in[house.index()] ^= digit;
            }
        }
    }

    /// Whether they have one solution, as they had before the `blanks` went. That is so if each
    /// blank is a single, and not if one can trade digits.
    #[inline(always)]
    pub fn stay_unique(&self, blanks: &[Cell]) -> Option<bool> {
        let (layout, mut are_singles) = (self.layout, true);
        for &cell in blanks {
            let (digit, houses) = (self.digit(cell), layout.houses_in_order(cell));
            let unseen = |left, house: &House| left - self.given_in[house.index()];
            let others = houses.iter().fold(layout.digits() - digit, unseen);
            if others.is_empty() {
                continue;
            }
            let same = self.places[digit.index()] & self.givens;
            let blocked = same.iter().fold(self.givens, |all, given| all | layout.peers(given));
            let open = CornerSet::from(layout.peers(cell)) - blocked;
            if houses.iter().any(|&house| !open.intersects(layout.cells_of(house).into())) {
                continue;
            }
            // A partner's nearest cells must be able to take the digit.
            let closed = blocked & layout.peers(cell);
            let mut partners =
                others.iter().filter(|it| !self.places[it.index()].intersects(closed));
            if partners.any(|other| self.can_trade(cell, other)) {
                return Some(false);
            }
            are_singles = false;
        }
        are_singles.then_some(true)
    }

    /// Whether the blank's digit can change places with another, in cells that are all open.
    #[inline(always)]
    fn can_trade(&self, blank: Cell, other: Digit) -> bool {
        let both = self.places[self.digit(blank).index()] | self.places[other.index()];
        let (mut linked, mut followed) = (CornerSet::from(blank), CornerSet::EMPTY);
        while let Some(next) = (linked - followed).first() {
            followed |= next;
            linked |= both & self.layout.peers(next);
            if linked.intersects(self.givens) {
                return false;
            }
        }
        true
    }
}
