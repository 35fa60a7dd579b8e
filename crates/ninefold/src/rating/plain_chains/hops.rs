//! The hops of a position.

use std::ops::Range;

use crate::grid::{Candidate, Candidates, Cells, DigitSet, House};
use crate::logic::scan::Scan;
use crate::proof::Set;

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Houses,
    Cells,
    Both,
}

/// If `off` is off, then `on` is on, being all that is left of `set`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(super) off: Candidate,
    pub(super) on: Candidate,
    pub set: Set,
    /// A bit for each mode that allows it.
    modes: u8,
}

impl Hop {
    fn new(off: Candidate, on: Candidate, set: Set, mode: Mode) -> Self {
        Self { off, on, set, modes: 1 << mode as u8 | 1 << Mode::Both as u8 }
    }

    #[inline]
    pub(super) fn suits(&self, mode: Mode) -> bool {
        self.modes >> mode as u8 & 1 == 1
    }
}

#[derive(Default)]
pub(super) struct HopTable<C: Cells> {
    /// The candidates that have a strong link.
    pub linked: Candidates<C>,
    /// For each candidate, the hops from its being off and, once asked for, those from its being on.
    ranges: Vec<[Range<u32>; 2]>,
    hops: Vec<Hop>,
    /// How many of those are from a candidate's being off. They come first.
    strong: usize,
}

impl<C: Cells> HopTable<C> {
    pub fn rebuild(&mut self, scan: &Scan<'_, C>) {
        let (board, layout) = (scan.board, scan.layout);
        self.ranges.resize(Candidate::slots::<C>(), [0..0, 0..0]);
        self.hops.clear();
        self.linked = Candidates::EMPTY;
        let mut pairs = [DigitSet::EMPTY; House::SLOTS];
        for house in layout.houses() {
            let [_, twice, thrice] = scan.tally(house);
            pairs[house.index()] = twice - thrice;
        }
        for digit in layout.digits() {
            for cell in board.places(digit) {
                let (off, first) = (Candidate::new(cell, digit), self.hops.len());
                if let Some(other) = (board.options(cell) - digit).single() {
                    let on = Candidate::new(cell, other);
                    self.hops.push(Hop::new(off, on, Set::cell(cell), Mode::Cells));
                }
                for &house in layout.houses_in_order(cell) {
                    if pairs[house.index()].contains(digit)
                        && let Some(other) = (scan.places(house, digit) - cell).first()
                        && self.hops[first..].iter().all(|hop| hop.on.cell != other)
                    {
                        let on = Candidate::new(other, digit);
                        self.hops.push(Hop::new(off, on, Set::house(house, digit), Mode::Houses));
                    }
                }
                self.ranges[off.slot::<C>()] = [first as u32..self.hops.len() as u32, 0..0];
                if self.hops.len() > first {
                    self.linked.insert(off);
                }
            }
        }
        self.strong = self.hops.len();
    }

    /// Every strong link, both ways round, in the order of the candidates that are off.
    pub fn strong_links(&self) -> &[Hop] {
        &self.hops[..self.strong]
    }

    /// The hops from a candidate's being on or off, in the scale's order.
    #[inline]
    pub fn from(&mut self, scan: &Scan<'_, C>, candidate: Candidate, is_on: bool) -> &[Hop] {
        if is_on && self.ranges[candidate.slot::<C>()][1].is_empty() {
            self.list_from_rivals(scan, candidate);
        }
        let Range { start, end } = self.ranges[candidate.slot::<C>()][usize::from(is_on)];
        &self.hops[start as usize..end as usize]
    }

    fn list_from_rivals(&mut self, scan: &Scan<'_, C>, on @ Candidate { cell, digit }: Candidate) {
        let first = self.hops.len();
        for other in scan.board.options(cell) - digit {
            self.copy_hops(Candidate::new(cell, other), !(1 << Mode::Houses as u8));
        }
        let mut peers = self.linked[digit] - cell;
        for &house in scan.layout.houses_in_order(cell) {
            for peer in peers & scan.layout.cells_of(house) {
                self.copy_hops(Candidate::new(peer, digit), !0);
            }
            peers -= scan.layout.cells_of(house);
        }
        self.ranges[on.slot::<C>()][1] = first as u32..self.hops.len() as u32;
    }

    #[inline]
    fn copy_hops(&mut self, off: Candidate, modes: u8) {
        for index in self.ranges[off.slot::<C>()][0].clone() {
            let hop = self.hops[index as usize];
            self.hops.push(Hop { modes: hop.modes & modes, ..hop });
        }
    }
}
