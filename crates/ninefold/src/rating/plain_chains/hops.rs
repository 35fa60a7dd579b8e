//! The hops of a position, and a quick way to tell from where they lead anywhere.

use std::marker::PhantomData;
use std::ops::Range;

use crate::grid::{Candidate, Candidates, Cells, SIDE};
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
    /// The numbers of `off` and `on` among the candidates that have a strong link.
    numbers: [u16; 2],
}

impl Hop {
    #[inline]
    pub(super) fn suits(&self, mode: Mode) -> bool {
        self.modes >> mode as u8 & 1 == 1
    }
}

/// Some of the candidates that have a strong link, by number. Numbers may share a bit, which can
/// only make a start seem fruitful when it is not.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Reach([u64; 4]);

impl Reach {
    #[inline]
    fn insert(&mut self, number: u16) {
        self.0[usize::from(number / 64 % 4)] |= 1 << (number % 64);
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |shared, (a, b)| shared | a & b) != 0
    }
}

/// The starts that are worth a search.
#[derive(Clone, Copy)]
pub(super) struct Prospects<C: Cells> {
    /// The candidates whose being on leads to their being off, and the other way round.
    pub denied: Candidates<C>,
    pub forced: Candidates<C>,
    /// The fewest hops that any of those takes.
    pub shortest: u32,
}

#[derive(Default)]
pub(super) struct HopTable<C: Cells> {
    /// For each candidate, the hops from its being off, and those from its being on.
    ranges: Vec<[Range<u32>; 2]>,
    hops: Vec<Hop>,
    /// The candidates from whose being on any hop leads; first those with a strong link, by number.
    starts: Vec<Candidate>,
    linked: usize,
    /// Whether it is known that no chain of any length leads anywhere.
    is_barren: bool,
    /// For each start, the numbers that it reaches in one hop, end to end.
    next: Vec<u16>,
    reach: [Vec<Reach>; 2],
    width: PhantomData<C>,
}

impl<C: Cells> HopTable<C> {
    #[inline]
    pub fn from(&self, candidate: Candidate, is_on: bool) -> &[Hop] {
        let Range { start, end } = self.ranges[candidate.slot::<C>()][usize::from(is_on)];
        &self.hops[start as usize..end as usize]
    }

    /// Whether no two numbers share a bit, so that every prospect is a real chain.
    pub fn has_exact_prospects(&self) -> bool {
        self.linked <= 256
    }

    pub fn rebuild(&mut self, scan: &Scan<'_, C>) {
        let (board, layout) = (scan.board, scan.layout);
        self.ranges.resize(Candidate::slots::<C>(), [0..0, 0..0]);
        self.hops.clear();
        self.starts.clear();
        self.is_barren = false;
        let (mut linked, mut numbers) = (Candidates::<C>::EMPTY, C::per_cell([0; SIDE]));
        let hop = |off, on, set, mode: Mode| Hop {
            off,
            on,
            set,
            modes: 1 << mode as u8 | 1 << Mode::Both as u8,
            numbers: [0; 2],
        };
        for digit in layout.digits() {
            for cell in board.places(digit) {
                let (off, first, others) =
                    (Candidate::new(cell, digit), self.hops.len(), board.places(digit) - cell);
                if let Some(other) = (board.options(cell) - digit).single() {
                    self.hops.push(hop(
                        off,
                        Candidate::new(cell, other),
                        Set::cell(cell),
                        Mode::Cells,
                    ));
                }
                for &house in layout.houses_in_order(cell) {
                    let on = (others & layout.cells_of(house))
                        .single()
                        .map(|other| Candidate::new(other, digit));
                    if let Some(on) =
                        on.filter(|&on| self.hops[first..].iter().all(|hop| hop.on != on))
                    {
                        self.hops.push(hop(off, on, Set::house(house, digit), Mode::Houses));
                    }
                }
                self.ranges[off.slot::<C>()][0] = first as u32..self.hops.len() as u32;
                if self.hops.len() > first {
                    linked.insert(off);
                    numbers[off.cell.index()][digit.index()] = self.starts.len() as u16;
                    self.starts.push(off);
                }
            }
        }
        self.linked = self.starts.len();
        self.hops.iter_mut().for_each(|hop| {
            hop.numbers = [hop.off, hop.on].map(|it| numbers[it.cell.index()][it.digit.index()])
        });

        for digit in layout.digits() {
            for cell in board.places(digit) {
                let (on, first) = (Candidate::new(cell, digit), self.hops.len());
                for other in board.options(cell) - digit {
                    self.copy_hops(Candidate::new(cell, other), !(1 << Mode::Houses as u8));
                }
                let mut peers = linked[digit] & layout.peers(cell);
                for &house in layout.houses_in_order(cell) {
                    (peers & layout.cells_of(house))
                        .iter()
                        .for_each(|peer| self.copy_hops(Candidate::new(peer, digit), !0));
                    peers -= layout.cells_of(house);
                }
                self.ranges[on.slot::<C>()][1] = first as u32..self.hops.len() as u32;
                if self.hops.len() > first && !linked.contains(on) {
                    self.starts.push(on);
                }
            }
        }
    }

    #[inline]
    fn copy_hops(&mut self, off: Candidate, modes: u8) {
        for index in self.ranges[off.slot::<C>()][0].clone() {
            let hop = self.hops[index as usize];
            self.hops.push(Hop { modes: hop.modes & modes, ..hop });
        }
    }

    /// Follows all starts at once, a hop at a time, for up to `most_hops`; or, if `stops_early`, only
    /// a little past the first that is fruitful. A cycle that removes a candidate makes that
    /// candidate fruitful, so with no prospects there is no cycle either.
    pub fn prospects(
        &mut self,
        mode: Mode,
        mut most_hops: u32,
        stops_early: bool,
    ) -> Option<Prospects<C>> {
        if self.is_barren {
            return None;
        }
        let (mut next, [mut reach, mut grown]) =
            (std::mem::take(&mut self.next), std::mem::take(&mut self.reach));
        next.clear();
        reach.clear();
        let mut live = Vec::new();
        for (index, &start) in self.starts.iter().enumerate() {
            let (first, mut rivals, mut near) = (next.len(), Reach::default(), Reach::default());
            for hop in self.from(start, true).iter().filter(|hop| hop.suits(mode)) {
                rivals.insert(hop.numbers[0]);
                near.insert(hop.numbers[1]);
                next.push(hop.numbers[1]);
            }
            reach.push(near);
            if next.len() > first {
                live.push((index, first..next.len(), rivals));
            }
        }
        grown.clone_from(&reach);

        let mut found =
            Prospects { denied: Candidates::EMPTY, forced: Candidates::EMPTY, shortest: u32::MAX };
        let mut hops = 1;
        loop {
            for (index, _, rivals) in &live {
                if reach[*index].meets(rivals) {
                    found.denied.insert(self.starts[*index]);
                    found.shortest = found.shortest.min(hops);
                }
            }
            if stops_early {
                most_hops = most_hops.min(found.shortest.saturating_add(1));
            }
            if hops >= most_hops {
                break;
            }
            for (index, range, _) in &live {
                let mut all = reach[*index];
                next[range.clone()].iter().for_each(|&number| all.add(&reach[usize::from(number)]));
                grown[*index] = all;
            }
            if grown == reach {
                self.is_barren = mode == Mode::Both && found.shortest == u32::MAX;
                break;
            }
            std::mem::swap(&mut reach, &mut grown);
            hops += 1;
        }
        // If a candidate's being off leads to its being on, the first node of that way is denied.
        for &start in &self.starts[..self.linked] {
            if self
                .from(start, false)
                .iter()
                .any(|hop| hop.suits(mode) && found.denied.contains(hop.on))
            {
                found.forced.insert(start);
            }
        }
        (self.next, self.reach) = (next, [reach, grown]);
        (found.shortest < u32::MAX).then_some(found)
    }
}
