//! Finds the shortest chain for each elimination.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::network::Network;
use super::{Chain, Group, Strong};
use crate::grid::{Candidates, Cells};
use crate::logic::scan::{Appetite, Flow, GO_ON, Scan, Visit};
use crate::sorting::Sort;

/// What a chain may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The places of one digit.
    X,
    /// Cells with two candidates.
    Xy,
    /// Any single candidates.
    Plain,
    /// Also groups of places where two houses meet.
    Grouped,
    /// Also almost locked sets.
    GroupedWithSets,
    /// Only almost locked sets, from the first number of them to the second.
    Sets(usize, usize),
}

impl Kind {
    pub(super) fn has_cell_links(self) -> bool {
        self != Self::X
    }

    pub(super) fn has_house_links(self) -> bool {
        !matches!(self, Self::Xy | Self::Sets(..))
    }

    pub(super) fn has_weak_cell_links(self) -> bool {
        self.has_cell_links() && self.has_house_links()
    }

    pub(super) fn has_groups(self) -> bool {
        matches!(self, Self::Grouped | Self::GroupedWithSets)
    }

    pub(super) fn has_sets(self) -> bool {
        matches!(self, Self::GroupedWithSets | Self::Sets(..))
    }

    /// How many strong links it may have.
    fn lengths(self) -> RangeInclusive<usize> {
        if let Self::Sets(least, most) = self { least..=most } else { 2..=40 }
    }
}

/// Chains with this many more strong links than the shortest are still offered, since one of them
/// may do much more.
const SLACK: usize = 3;

pub(crate) fn find<C: Cells>(scan: &Scan<'_, C>, kind: Kind, visit: Visit<'_, C>) -> Flow {
    let network = Network::new(scan, kind);
    let links: usize = network.weak.iter().map(Vec::len).sum();
    let (starts, longest) = fruitful_starts(&network, kind, scan.appetite >= Appetite::All);
    scan.spend(links * (longest + starts.len()) / 4)?;

    let mut search = Search {
        scan,
        network: &network,
        lengths: *kind.lengths().start()..=longest,
        needs_a_group: kind.has_groups(),
        reached: Vec::new(),
        seen: HashSet::new(),
        found: Vec::new(),
    };
    starts.into_iter().for_each(|start| search.from(start));
    let mut found = search.found;
    found.sort_long_by_key(|(chain, _)| {
        let size =
            |link: &Strong<C>| if let Strong::AlmostLocked(cells) = link { cells.len() } else { 1 };
        (
            chain.links.len(),
            chain.links.iter().map(size).sum::<usize>()
                + chain.groups.iter().map(|group| group.cells.len()).sum::<usize>(),
        )
    });
    let mut reported = HashSet::new();
    let exclusions = |group: Group<C>| {
        let index =
            network.groups.iter().take(network.exclusions.len()).position(|&it| it == group);
        index.map_or(&[][..], |index| &network.exclusions[index])
    };
    for (chain, victims) in found {
        if reported.insert(victims) {
            scan.removing(victims, &|| chain.proof_through(scan, &exclusions, victims), visit)?;
        }
    }
    GO_ON
}

/// The groups from which some chain removes a candidate, and the length worth searching to.
///
/// This spreads what each group's being off rules out, for all the groups at once, which costs far
/// less than a search from each.
fn fruitful_starts<C: Cells>(
    network: &Network<C>,
    kind: Kind,
    exhaustive: bool,
) -> (Vec<usize>, usize) {
    let count = network.groups.len();
    let (mut if_off, mut if_on) = (vec![Candidates::EMPTY; count], network.rivals.clone());
    let is_fruitful =
        |if_off: &[Candidates<C>], group: usize| if_off[group].intersects(&network.rivals[group]);
    let (mut length, mut longest) = (0, *kind.lengths().end());
    while length < longest {
        length += 1;
        let mut has_grown = false;
        for (ruled_out, links) in if_off.iter_mut().zip(&network.strong) {
            let grown = links.iter().fold(*ruled_out, |all, &(other, _)| all | if_on[other]);
            has_grown |= grown != *ruled_out;
            *ruled_out = grown;
        }
        for (ruled_out, links) in if_on.iter_mut().zip(&network.weak) {
            *ruled_out = links.iter().fold(*ruled_out, |all, &other| all | if_off[other]);
        }
        if !has_grown && length >= *kind.lengths().start() {
            longest = length + 1;
            break;
        }
        if !exhaustive
            && length >= *kind.lengths().start()
            && (0..count).any(|group| is_fruitful(&if_off, group))
        {
            longest = longest.min(length + if kind.has_sets() { 1 } else { SLACK });
        }
    }
    (
        (0..count).filter(|&group| is_fruitful(&if_off, group)).collect(),
        longest.min(*kind.lengths().end()),
    )
}

/// A strong link that the search has crossed.
#[derive(Clone, Copy)]
struct Reached<C: Cells> {
    off: usize,
    on: usize,
    link: Strong<C>,
    length: usize,
    before: Option<usize>,
}

struct Search<'a, C: Cells> {
    scan: &'a Scan<'a, C>,
    network: &'a Network<C>,
    lengths: RangeInclusive<usize>,
    needs_a_group: bool,
    reached: Vec<Reached<C>>,
    /// The victims and lengths of the chains found.
    seen: HashSet<(Candidates<C>, usize)>,
    found: Vec<(Chain<C>, Candidates<C>)>,
}

impl<C: Cells> Search<'_, C> {
    /// Breadth first from `start` being off.
    fn from(&mut self, start: usize) {
        let (network, shortest) = (self.network, *self.lengths.start());
        // Below the shortest length allowed, a group may be reached again by a longer way.
        let mut visited = vec![[0_u8; 2]; network.groups.len()];
        let mut is_new = |group: usize, is_on: bool, length: usize| {
            let (flags, flag) =
                (&mut visited[group][usize::from(is_on)], 1 << length.min(shortest));
            std::mem::replace(flags, *flags | flag) & flag == 0
        };
        self.reached.clear();
        self.reached.extend(network.strong[start].iter().map(|&(on, link)| Reached {
            off: start,
            on,
            link,
            length: 1,
            before: None,
        }));
        let mut next = 0;
        while let Some(&last) = self.reached.get(next) {
            if last.length >= shortest {
                self.consider(start, next);
            }
            let length = last.length + 1;
            for &off in network.weak[last.on]
                .iter()
                .filter(|&&off| off != start && off != last.off && length <= *self.lengths.end())
            {
                if is_new(off, false, length) {
                    let links = network.strong[off]
                        .iter()
                        .filter(|&&(on, link)| link != last.link && is_new(on, true, length));
                    self.reached.extend(links.map(|&(on, link)| Reached {
                        off,
                        on,
                        link,
                        length,
                        before: Some(next),
                    }));
                }
            }
            next += 1;
        }
    }

    fn consider(&mut self, start: usize, end: usize) {
        let (network, last) = (self.network, self.reached[end]);
        let (first, last_group) = (network.groups[start], network.groups[last.on]);
        let is_loop = first.cells.is_subset(network.rivals[last.on][first.digit])
            && network.weak[last.on].contains(&start);
        let has_exclusions = !network.exclusions.is_empty();
        let can_meet = first.digit == last_group.digit
            || first.cells.len() == 1
            || last_group.cells.len() == 1;
        let mut victims = if can_meet {
            network.rivals[start] & network.rivals[last.on]
        } else {
            Candidates::EMPTY
        };
        if victims.is_empty() && !is_loop {
            return;
        }
        if !is_loop && self.seen.contains(&(victims, last.length)) {
            return;
        }
        let mut path: Vec<Reached<C>> = std::iter::successors(Some(last), |step| {
            step.before.map(|before| self.reached[before])
        })
        .collect();
        path.reverse();
        let indices: Vec<usize> = path.iter().flat_map(|step| [step.off, step.on]).collect();
        // A chain that crosses itself holds a shorter one. It may end where it began, though.
        if (1..indices.len())
            .any(|at| indices[usize::from(at + 1 == indices.len())..at].contains(&indices[at]))
        {
            return;
        }
        let groups = indices.iter().map(|&index| network.groups[index]).collect();
        let mut chain =
            Chain { groups, links: path.iter().map(|step| step.link).collect(), is_loop };
        // A constraint's link may hold only one way, so a loop has none.
        chain.is_loop &= !has_exclusions
            || chain.is_direct(self.scan)
                && first.candidates().is_subset(&last_group.rivals(self.scan));
        if self.needs_a_group && chain.is_plain() {
            return;
        }
        if chain.is_loop {
            victims = chain.loop_victims(self.scan);
        }
        if !victims.is_empty() && self.seen.insert((victims, last.length)) {
            self.found.push((chain, victims));
        }
    }
}
