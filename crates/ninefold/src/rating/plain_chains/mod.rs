//! Chains and cycles of single candidates, measured as the scale measures them: by the nodes on the
//! shortest way from a candidate to its own denial, or back to itself.
//!
//! The explainer's chain finder looks for what a person can use. It counts and chooses otherwise,
//! and is too slow to run thousands of times inside nested chains.

mod hops;
mod prospects;

use self::hops::{Hop, HopTable, Mode};
use self::prospects::{Prospector, Prospects};
use super::{Difficulty, RatedStep, Variety};
use crate::grid::{Candidate, Candidates, Cells};
use crate::logic::scan::Scan;
use crate::proof::Technique;

pub(super) const LOWEST: Difficulty = Difficulty(65);

/// With no bar to beat, cycles are still sought only up to this many nodes.
const LONGEST_IDLE_CYCLE: u32 = 8;

#[derive(Clone, Copy)]
struct Visited {
    hop: Hop,
    /// The number of hops so far.
    length: u32,
    before: Option<usize>,
}

/// One search, and the most nodes that a chain and a cycle from it may have; 0 if none is wanted.
#[derive(Clone, Copy)]
struct Goal {
    mode: Mode,
    start: Candidate,
    is_on: bool,
    chain: u32,
    cycle: u32,
}

/// A chain or cycle that removes or places something.
pub(super) struct FoundChain<'a, C: Cells> {
    pub step: RatedStep<C>,
    pub nodes: u32,
    /// Last first.
    pub hops: &'a [Hop],
}

#[derive(Default)]
pub(super) struct PlainChains<C: Cells> {
    table: HopTable<C>,
    prospector: Prospector,
    visited: Vec<Visited>,
    /// For each candidate, the number of the search that last reached it.
    stamps: Vec<u32>,
    stamp: u32,
    path: Vec<Hop>,
}

type Report<'a, C> = &'a mut dyn FnMut(FoundChain<'_, C>) -> Option<(Difficulty, u32)>;

impl<C: Cells> PlainChains<C> {
    /// Takes in the position that [`Self::up_to`] and [`Self::easiest`] then search.
    pub fn look_at(&mut self, scan: &Scan<'_, C>) {
        self.table.rebuild(scan);
        self.prospector.look_at(scan, &self.table);
    }

    /// All at once that chains of a value up to `settled` remove.
    pub fn up_to(&mut self, settled: Difficulty) -> Option<RatedStep<C>> {
        let fitting = [(Mode::Houses, 66), (Mode::Both, 70)]
            .into_iter()
            .filter(|&(_, base)| base <= settled.0);
        fitting.rev().find_map(|(mode, base)| {
            let most_hops = Difficulty::most_nodes(settled.0 - base) / 2 - 1;
            let remove = self.prospector.prospects(&self.table, mode, most_hops, false)?.denied;
            let step = RatedStep { remove, ..RatedStep::new(Difficulty(base), Technique::Aic) };
            self.prospector.is_exact().then_some(step)
        })
    }

    /// The lowest value, then the fewest nodes, then the first found.
    pub fn easiest(&mut self, scan: &Scan<'_, C>) -> Option<RatedStep<C>> {
        let mut best: Option<(RatedStep<C>, u32)> = None;
        self.search_all(scan, true, &mut |FoundChain { step, nodes, .. }| {
            if best.is_none_or(|(best, its_nodes)| (step.value, nodes) < (best.value, its_nodes)) {
                best = Some((step, nodes));
            }
            best.map(|(step, nodes)| (step.value, nodes))
        });
        best.map(|(step, _)| step)
    }

    /// Reports the shortest chain for each conclusion, and the short cycles.
    pub fn each(&mut self, scan: &Scan<'_, C>, report: Report<'_, C>) {
        self.look_at(scan);
        self.search_all(scan, false, report);
    }

    /// Reports chains in the scale's order. If only the easiest is wanted, `report` answers with a
    /// value and a number of nodes that later ones must beat.
    fn search_all(&mut self, scan: &Scan<'_, C>, wants_easiest: bool, report: Report<'_, C>) {
        self.stamps.resize(Candidate::slots::<C>(), 0);
        let any = self.prospector.prospects(&self.table, Mode::Both, u32::MAX, wants_easiest);
        let Some(any) = any else { return };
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
            let prospects = match (mode, most_nodes(bar)) {
                (_, ..4) => None,
                (Mode::Both, _) => Some(any),
                (_, nodes) => self.prospector.prospects(&self.table, mode, nodes / 2, false),
            };
            let Some(prospects) = prospects else { continue };
            let Prospects { denied, shortest, on_shortest_cycles } = prospects;
            let fewest_in_chain = 2 * shortest + 2;
            let (longest_chain, longest_cycle) = match (wants_easiest, mode) {
                (true, Mode::Both) => (fewest_in_chain, fewest_in_chain),
                (true, _) => (u32::MAX, u32::MAX),
                (false, _) => (u32::MAX, LONGEST_IDLE_CYCLE),
            };
            // A cycle that removes a candidate passes through one of its rivals. Searching from those
            // alone misses a few cycles, which matters only where the easiest is wanted.
            let mut on_cycles = self.prospector.on_cycles(mode);
            if !wants_easiest {
                let rivals = denied.iter().map(|victim| scan.board.rivals(scan.layout, victim));
                on_cycles = on_cycles & rivals.fold(Candidates::EMPTY, |all, rivals| all | rivals);
            }
            // If a candidate's being off leads to its being on, the first node of that way is denied.
            let denied = if mode == Mode::Cells { Candidates::EMPTY } else { denied };
            let links = self.table.strong_links().iter().filter(|hop| hop.suits(mode));
            let forced: Candidates<C> =
                links.filter(|hop| denied.contains(hop.on)).map(|hop| hop.off).collect();
            for start in (on_cycles | denied | forced).sorted() {
                for is_on in [true, false] {
                    let most = most_nodes(bar);
                    let chains = if is_on { &denied } else { &forced };
                    let (is_chain, is_cycle) = match most >= fewest_in_chain {
                        true => (chains.contains(start), on_cycles.contains(start)),
                        false => {
                            (false, most >= 2 * shortest && on_shortest_cycles.contains(start))
                        }
                    };
                    let chain = if is_chain { most.min(longest_chain) } else { 0 };
                    let cycle = if is_cycle && is_on { most.min(longest_cycle) } else { 0 };
                    if chain.max(cycle) > 0 && !scan.board.options(start.cell).is_at_most(1) {
                        self.search(
                            scan,
                            Goal { mode, start, is_on, chain, cycle },
                            &mut |found| {
                                bar = report(found);
                                bar
                            },
                        );
                    }
                }
            }
        }
    }

    /// Breadth first from the start being on or off.
    fn search(
        &mut self,
        scan: &Scan<'_, C>,
        Goal { mode, start, is_on, mut chain, cycle }: Goal,
        report: Report<'_, C>,
    ) {
        self.stamp = self.stamp.wrapping_add(1);
        self.visited.clear();
        if is_on {
            self.stamps[start.slot::<C>()] = self.stamp;
        }
        let peers = scan.layout.peers(start.cell);
        let ends_chain = |on: Candidate| match is_on {
            false => on == start,
            true if on.digit == start.digit => peers.contains(on.cell),
            true => on.cell == start.cell && mode == Mode::Both,
        };
        let (mut from, mut length, mut source) = (None, 1, (start, is_on));
        let (mut closings, mut ending) = (Vec::new(), None);
        while 2 * length <= chain.max(cycle) {
            let hops = self.table.from(scan, source.0, source.1);
            for &hop in hops.iter().filter(|hop| hop.suits(mode)) {
                let visit = Visited { hop, length, before: from };
                if hop.on == start && length > 1 && 2 * length <= cycle {
                    closings.push(visit);
                }
                if std::mem::replace(&mut self.stamps[hop.on.slot::<C>()], self.stamp) != self.stamp
                {
                    if chain > 0 && ends_chain(hop.on) {
                        (ending, chain) = (Some(visit), 0);
                    }
                    self.visited.push(visit);
                }
            }
            let next = from.map_or(0, |from| from + 1);
            let Some(visit) = self.visited.get(next) else { break };
            (from, length, source) = (Some(next), visit.length + 1, (visit.hop.on, true));
        }
        closings.into_iter().for_each(|last| self.cycle(scan, mode, last, report));
        ending.inspect(|&last| self.chain(scan, mode, start, is_on, last, report));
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
        scan: &Scan<'_, C>,
        mode: Mode,
        start: Candidate,
        was_on: bool,
        last: Visited,
        report: Report<'_, C>,
    ) {
        self.trace(last);
        let nodes = 2 * last.length + if was_on { 2 } else { 0 };
        let (base, technique) = match mode {
            Mode::Both => (70, Technique::Aic),
            _ => (66, if nodes <= 6 { Technique::TurbotFish } else { Technique::XChain }),
        };
        let others = Candidates::of(start.cell, scan.board.options(start.cell) - start.digit);
        let (place, remove) =
            if was_on { (Candidates::EMPTY, start.into()) } else { (start.into(), others) };
        let step = RatedStep::new(Difficulty(base).with_length(nodes), technique);
        report(FoundChain { step: RatedStep { place, remove, ..step }, nodes, hops: &self.path });
    }

    /// A cycle removes only from cells outside it, which see its digit both on and off.
    fn cycle(&mut self, scan: &Scan<'_, C>, mode: Mode, last: Visited, report: Report<'_, C>) {
        self.trace(last);
        if self.path[1..].iter().any(|hop| hop.off == last.hop.off) {
            return;
        }
        let (mut inside, mut by_on, mut by_off) = (C::EMPTY, Candidates::EMPTY, Candidates::EMPTY);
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
            let step = RatedStep::new(Difficulty(base).with_length(nodes), technique);
            let step = RatedStep { variety: Variety::Cycle, remove, ..step };
            report(FoundChain { step, nodes, hops: &self.path });
        }
    }
}
