//! A quick way to tell from where chains lead anywhere: all starts are followed at once.

use std::hint::select_unpredictable;

use super::hops::{HopTable, Mode};
use crate::grid::{Candidate, Candidates, Cells};
use crate::logic::scan::Scan;

/// Some of the candidates that have a strong link, by number. Numbers may share a bit, which can
/// only make a start seem fruitful when it is not.
#[derive(Clone, Copy, Default)]
struct Reach([u64; 4]);

impl Reach {
    const BITS: usize = 256;

    fn of(number: usize) -> Self {
        Self([0, 1, 2, 3].map(|word| u64::from(word == number / 64 % 4) << (number % 64)))
    }

    #[inline]
    fn contains(&self, number: usize) -> bool {
        self.0[number / 64 % 4] >> (number % 64) & 1 == 1
    }

    #[inline]
    fn add(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |shared, (a, b)| shared | a & b) != 0
    }

    #[inline]
    fn is_subset(&self, other: &Self) -> bool {
        !self.meets(&other.complement())
    }

    #[inline]
    fn complement(&self) -> Self {
        Self(self.0.map(|word| !word))
    }

    #[inline]
    fn within(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    /// The numbers below `end` that it may hold.
    #[inline]
    fn numbers(self, end: usize) -> impl Iterator<Item = usize> {
        let in_word = move |word: usize| {
            let mut bits = self.0[word % 4];
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize);
                bits &= bits.wrapping_sub(1);
                lowest
            })
        };
        (0..end.div_ceil(64)).flat_map(in_word).filter(move |&number| number < end)
    }
}

/// The starts that are worth a search.
#[derive(Clone, Copy)]
pub(super) struct Prospects<C: Cells> {
    /// The candidates whose being on leads to their being off.
    pub denied: Candidates<C>,
    /// No chain or cycle has fewer hops. It is 0 unless the spreading was to stop early.
    pub shortest: u32,
    /// The candidates that may be on in a fruitful cycle of that many.
    pub on_shortest_cycles: Candidates<C>,
}

/// The candidates of a position by number, those that have a strong link first.
#[derive(Default)]
struct Starts {
    all: Vec<Candidate>,
    /// For each candidate's slot.
    numbers: Vec<u16>,
    /// For each that has a strong link, where in `rivals` its peers start, where the rest of its
    /// cell does, and where that ends.
    spans: Vec<[usize; 3]>,
    rivals: Vec<u16>,
}

/// What each start has reached in one mode.
#[derive(Default)]
struct Spread {
    /// 0 if it has yet to begin.
    hops: u32,
    is_complete: bool,
    /// The numbers of the candidates that each strong link has off and on.
    links: Vec<[usize; 2]>,
    rivals: Vec<Reach>,
    if_on: Vec<Reach>,
    if_off: Vec<Reach>,
    grown: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Prospector {
    starts: Starts,
    /// For each mode. One that has found nothing goes on from where it is.
    spreads: [Spread; 3],
}

impl Starts {
    fn is_exact(&self) -> bool {
        self.spans.len() <= Reach::BITS
    }

    /// Adds to the set of each rival of a linked candidate.
    #[inline]
    fn tell_rivals(&self, number: usize, mode: Mode, sets: &mut [Reach], more: Reach) {
        let [start, peers_end, end] = self.spans[number];
        for &rival in &self.rivals[start..if mode == Mode::Houses { peers_end } else { end }] {
            sets[usize::from(rival)].add(more);
        }
    }
}

impl Spread {
    fn begin<C: Cells>(&mut self, starts: &Starts, table: &HopTable<C>, mode: Mode) {
        for sets in [&mut self.rivals, &mut self.if_on, &mut self.if_off] {
            sets.clear();
            sets.resize(starts.all.len(), Reach::default());
        }
        self.links.clear();
        self.is_complete = false;
        for hop in table.strong_links().iter().filter(|hop| hop.suits(mode)) {
            let link @ [off, _] = [hop.off, hop.on].map(|it| starts.numbers[it.slot::<C>()].into());
            if self.links.last().is_none_or(|last| last[0] != off) {
                self.if_on[off] = Reach::of(off);
                starts.tell_rivals(off, mode, &mut self.rivals, Reach::of(off));
            }
            self.links.push(link);
        }
        self.grown.resize(self.links.len(), 0);
    }

    fn hop(&mut self, starts: &Starts, mode: Mode) {
        // Which links bring anything new is hard to predict, so nothing here branches on it.
        let (mut count, mut last) = (0, usize::MAX);
        for &[off, on] in &self.links {
            let is_new = !self.if_on[on].is_subset(&self.if_off[off]);
            self.if_off[off].add(self.if_on[on]);
            self.grown[count] = off;
            count += usize::from(is_new & (last != off));
            last = select_unpredictable(is_new, off, last);
        }
        for &off in &self.grown[..count] {
            starts.tell_rivals(off, mode, &mut self.if_on, self.if_off[off]);
        }
        (self.hops, self.is_complete) = (self.hops + 1, count == 0);
    }

    fn denied(&self) -> impl Iterator<Item = usize> {
        let pairs = self.if_on.iter().zip(&self.rivals).enumerate();
        pairs.filter(|(_, (reached, rivals))| reached.meets(rivals)).map(|(number, _)| number)
    }

    /// Each candidate that is on in a cycle leads back to itself by way of another. The cycle's
    /// victim is denied, and leads to it. One of the victim's rivals is on in the cycle too.
    fn on_cycles<C: Cells>(&self, starts: &Starts) -> Candidates<C> {
        let (linked, mut returning) = (starts.spans.len(), Reach::default());
        for &[off, on] in &self.links {
            let own = if starts.is_exact() { Reach::of(on) } else { Reach::default() };
            returning.add(self.rivals[off].within(&self.if_on[on]).within(&own.complement()));
        }
        let victims: Vec<usize> = self.denied().collect();
        let is_fruitful = |&start: &usize| {
            victims.iter().filter(|&&victim| self.if_on[victim].contains(start)).any(|&victim| {
                let rivals = self.rivals[victim].within(&self.if_on[start]).within(&returning);
                rivals.numbers(linked).any(|rival| self.if_on[rival].contains(start))
            })
        };
        returning.numbers(linked).filter(is_fruitful).map(|start| starts.all[start]).collect()
    }
}

impl Prospector {
    /// Takes in a position, and the table that was just built for it.
    pub fn look_at<C: Cells>(&mut self, scan: &Scan<'_, C>, table: &HopTable<C>) {
        self.spreads.iter_mut().for_each(|spread| spread.hops = 0);
        let (board, Starts { all, numbers, spans, rivals }) = (scan.board, &mut self.starts);
        numbers.resize(Candidate::slots::<C>(), 0);
        all.clear();
        spans.clear();
        rivals.clear();
        for candidates in [table.linked, *board.candidates() - table.linked] {
            candidates.iter().for_each(|candidate| {
                numbers[candidate.slot::<C>()] = all.len() as u16;
                all.push(candidate);
            });
        }
        let number = |cell, digit| numbers[Candidate::new(cell, digit).slot::<C>()];
        for &Candidate { cell, digit } in &all[..table.linked.len()] {
            let start = rivals.len();
            for peer in board.places(digit) & scan.layout.peers(cell) {
                rivals.push(number(peer, digit));
            }
            let peers_end = rivals.len();
            for other in board.options(cell) - digit {
                rivals.push(number(cell, other));
            }
            spans.push([start, peers_end, rivals.len()]);
        }
    }

    /// Whether no two numbers share a bit, so that every prospect is a real chain.
    pub fn is_exact(&self) -> bool {
        self.starts.is_exact()
    }

    /// Follows all starts for `most_hops`. If it `stops_early`, only the shortest chains count, and
    /// the cycles that have no more nodes, which may take one hop more.
    pub fn prospects<C: Cells>(
        &mut self,
        table: &HopTable<C>,
        mode: Mode,
        mut most_hops: u32,
        stops_early: bool,
    ) -> Option<Prospects<C>> {
        let (starts, both) = (&self.starts, &self.spreads[Mode::Both as usize]);
        if both.hops > 0 && both.is_complete {
            return None;
        }
        let spread = &mut self.spreads[mode as usize];
        if spread.hops == 0 {
            spread.begin(starts, table, mode);
        }
        let denied = |spread: &Spread| spread.denied().map(|number| starts.all[number]).collect();
        let (mut shortest, mut on_shortest_cycles, mut first_denied) = (0, Candidates::EMPTY, None);
        while spread.hops < most_hops && !spread.is_complete {
            spread.hop(starts, mode);
            if stops_early && shortest == 0 && spread.denied().next().is_some() {
                (shortest, most_hops) = (spread.hops, most_hops.min(spread.hops + 1));
                on_shortest_cycles = spread.on_cycles(starts);
                first_denied = starts.is_exact().then(|| denied(spread));
            }
        }
        let denied: Candidates<C> = first_denied.unwrap_or_else(|| denied(spread));
        (!denied.is_empty()).then(|| {
            spread.hops = 0;
            Prospects { denied, shortest, on_shortest_cycles }
        })
    }

    /// The candidates that may be on in a fruitful cycle, by the last prospects of this mode.
    pub fn on_cycles<C: Cells>(&self, mode: Mode) -> Candidates<C> {
        self.spreads[mode as usize].on_cycles(&self.starts)
    }
}
