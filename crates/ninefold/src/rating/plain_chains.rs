//! Chains and cycles of single candidates, measured as the scale measures them: by the nodes on the
//! shortest way from a candidate to its own denial, or back to itself.
//!
//! The explainer's chain finder looks for what a person can use. It counts and chooses otherwise,
//! and is too slow to run thousands of times inside nested chains.

use std::ops::Range;

use super::{Difficulty, Taken};
use crate::grid::{Candidate, Candidates, CellSet};
use crate::logic::scan::Scan;
use crate::proof::{Set, Technique};

pub(super) const LOWEST: Difficulty = Difficulty(65);

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Houses,
    Cells,
    Both,
}

/// If `off` is off, then `on` is on, being all that is left of `set`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hop {
    off: Candidate,
    on: Candidate,
    pub set: Set,
}

#[derive(Clone, Copy)]
struct Visited {
    hop: Hop,
    /// The number of hops so far.
    length: u32,
    before: Option<usize>,
}

/// A chain or cycle that removes or places something.
pub(super) struct Found<'a> {
    pub taken: Taken,
    pub nodes: u32,
    /// Last first.
    pub hops: &'a [Hop],
}

#[derive(Default)]
pub(super) struct PlainChains {
    /// For each candidate, the hops from its being off; then for each, those from its being on.
    ranges: Vec<[Range<u16>; 2]>,
    hops: Vec<Hop>,
    visited: Vec<Visited>,
    /// For each candidate, the number of the search that last reached it.
    stamps: Vec<u32>,
    stamp: u32,
    path: Vec<Hop>,
}

type Report<'a> = &'a mut dyn FnMut(Found<'_>) -> Option<(Difficulty, u32)>;

impl PlainChains {
    /// The lowest value, then the fewest nodes, then the first found.
    pub fn easiest(&mut self, scan: &Scan<'_>) -> Option<Taken> {
        let mut best: Option<(Taken, u32)> = None;
        self.each(scan, &mut |Found { taken, nodes, .. }| {
            if best.is_none_or(|(best, its_nodes)| (taken.value, nodes) < (best.value, its_nodes)) {
                best = Some((taken, nodes));
            }
            best.map(|(taken, nodes)| (taken.value, nodes))
        });
        best.map(|(taken, _)| taken)
    }

    /// Reports chains in the scale's order. `report` may answer with a value and a number of nodes
    /// that later ones must beat.
    pub fn each(&mut self, scan: &Scan<'_>, report: Report<'_>) {
        let mut bar: Option<(Difficulty, u32)> = None;
        for (mode, base) in
            [(Mode::Houses, LOWEST), (Mode::Cells, LOWEST), (Mode::Both, Difficulty(70))]
        {
            let most_nodes = |bar: Option<(Difficulty, u32)>| match bar {
                Some((value, _)) if value < base => 0,
                Some((value, nodes)) if base.with_length(nodes) == value => nodes - 1,
                Some((value, _)) => Difficulty::most_nodes(value.0 - base.0),
                None => u32::MAX,
            };
            if most_nodes(bar) < 4 {
                continue;
            }
            self.link(scan, mode);
            for cell in if mode == Mode::Cells {
                scan.board.cells_with_options(2)
            } else {
                scan.board.empty()
            } {
                let digits = scan.board.options(cell);
                for start in digits
                    .iter()
                    .filter(|_| digits.len() > 1)
                    .map(|digit| Candidate::new(cell, digit))
                {
                    for is_on in
                        [true, false].into_iter().filter(|&is_on| is_on || mode != Mode::Cells)
                    {
                        self.search(scan, mode, start, is_on, most_nodes(bar), &mut |found| {
                            bar = report(found);
                            bar
                        });
                    }
                }
            }
        }
    }

    fn link(&mut self, scan: &Scan<'_>, mode: Mode) {
        let (board, layout) = (scan.board, scan.layout);
        self.ranges.resize(Candidate::COUNT, [0..0, 0..0]);
        self.stamps.resize(Candidate::COUNT, 0);
        self.hops.clear();
        let mut linked = Candidates::EMPTY;
        for off @ Candidate { cell, digit } in board.candidates().iter() {
            let first = self.hops.len();
            if let Some(other) =
                (board.options(cell) - digit).single().filter(|_| mode != Mode::Houses)
            {
                self.hops.push(Hop { off, on: Candidate::new(cell, other), set: Set::cell(cell) });
            }
            for &house in layout.houses_in_order(cell).iter().filter(|_| mode != Mode::Cells) {
                let on = (scan.places(house, digit) - cell)
                    .single()
                    .map(|other| Candidate::new(other, digit));
                if let Some(on) = on.filter(|&on| self.hops[first..].iter().all(|hop| hop.on != on))
                {
                    self.hops.push(Hop { off, on, set: Set::house(house, digit) });
                }
            }
            self.ranges[off.index()][0] = first as u16..self.hops.len() as u16;
            if self.hops.len() > first {
                linked.insert(off);
            }
        }
        for on @ Candidate { cell, digit } in board.candidates().iter() {
            let first = self.hops.len() as u16;
            let mut add = |off: Candidate| {
                let Range { start, end } = self.ranges[off.index()][0];
                self.hops.extend_from_within(usize::from(start)..usize::from(end));
            };
            if mode != Mode::Houses {
                (board.options(cell) - digit)
                    .iter()
                    .for_each(|other| add(Candidate::new(cell, other)));
            }
            let mut peers = linked[digit] & layout.peers(cell);
            for &house in layout.houses_in_order(cell) {
                (peers & layout.cells_of(house))
                    .iter()
                    .for_each(|peer| add(Candidate::new(peer, digit)));
                peers -= layout.cells_of(house);
            }
            self.ranges[on.index()][1] = first..self.hops.len() as u16;
        }
    }

    /// Breadth first from `start` being on or off.
    fn search(
        &mut self,
        scan: &Scan<'_>,
        mode: Mode,
        start: Candidate,
        is_on: bool,
        most_nodes: u32,
        report: Report<'_>,
    ) {
        self.stamp = self.stamp.wrapping_add(1);
        self.visited.clear();
        if is_on {
            self.stamps[start.index()] = self.stamp;
        }
        let peers = scan.layout.peers(start.cell);
        let denies = |on: Candidate| {
            if on.digit == start.digit {
                peers.contains(on.cell)
            } else {
                on.cell == start.cell && mode == Mode::Both
            }
        };
        let (mut from, mut length, mut range) =
            (None, 1, self.ranges[start.index()][usize::from(is_on)].clone());
        let mut denial = None;
        while 2 * length <= most_nodes {
            for index in range {
                let visit = Visited { hop: self.hops[usize::from(index)], length, before: from };
                if visit.hop.on == start && is_on && length > 1 {
                    self.cycle(scan, mode, visit, report);
                }
                if std::mem::replace(&mut self.stamps[visit.hop.on.index()], self.stamp)
                    == self.stamp
                {
                    continue;
                }
                if visit.hop.on == start {
                    return self.chain(scan, mode, start, false, visit, report);
                }
                if is_on && denial.is_none() && mode != Mode::Cells && denies(visit.hop.on) {
                    denial = Some(visit);
                }
                self.visited.push(visit);
            }
            let next = from.map_or(0, |from| from + 1);
            let Some(visit) = self.visited.get(next) else { break };
            (from, length, range) =
                (Some(next), visit.length + 1, self.ranges[visit.hop.on.index()][1].clone());
        }
        denial.inspect(|&visit| self.chain(scan, mode, start, true, visit, report));
    }

    fn trace(&mut self, last: Visited) {
        let visits = std::iter::successors(Some(last), |visit| {
            visit.before.map(|before| self.visited[before])
        });
        self.path.clear();
        self.path.extend(visits.map(|visit| visit.hop));
    }

    fn chain(
        &mut self,
        scan: &Scan<'_>,
        mode: Mode,
        start: Candidate,
        was_on: bool,
        last: Visited,
        report: Report<'_>,
    ) {
        self.trace(last);
        let nodes = 2 * last.length + if was_on { 2 } else { 0 };
        let (base, technique) = match mode {
            Mode::Both => (70, Technique::Aic),
            _ => (66, if nodes <= 6 { Technique::TurbotFish } else { Technique::XChain }),
        };
        let others = Candidates::of(start.cell, scan.board.options(start.cell) - start.digit);
        let (place, remove) = if was_on { (None, start.into()) } else { (Some(start), others) };
        report(Found {
            taken: Taken { value: Difficulty(base).with_length(nodes), technique, place, remove },
            nodes,
            hops: &self.path,
        });
    }

    /// A cycle removes only from cells outside it, which see its digit both on and off.
    fn cycle(&mut self, scan: &Scan<'_>, mode: Mode, last: Visited, report: Report<'_>) {
        self.trace(last);
        if self.path[1..].iter().any(|hop| hop.off == last.hop.off) {
            return;
        }
        let (mut inside, mut by_on, mut by_off) =
            (CellSet::EMPTY, Candidates::EMPTY, Candidates::EMPTY);
        for &Hop { off, on, .. } in &self.path {
            inside = inside | off.cell | on.cell;
            by_on[on.digit] |= scan.layout.peers(on.cell);
            by_off[off.digit] |= scan.layout.peers(off.cell);
        }
        let mut remove = by_on & by_off & *scan.board.candidates();
        scan.layout.digits().iter().for_each(|digit| remove[digit] -= inside);
        if !remove.is_empty() {
            let (base, technique) = match mode {
                Mode::Houses => (65, Technique::XChain),
                Mode::Cells => (65, Technique::XyChain),
                Mode::Both => (70, Technique::Aic),
            };
            let nodes = 2 * last.length;
            report(Found {
                taken: Taken {
                    value: Difficulty(base).with_length(nodes),
                    technique,
                    place: None,
                    remove,
                },
                nodes,
                hops: &self.path,
            });
        }
    }
}
