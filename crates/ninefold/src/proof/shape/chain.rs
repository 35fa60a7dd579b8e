//! The shapes of alternating chains.

use std::ops::RangeInclusive;

use super::StepShape;
use crate::grid::{Candidates, CellSet, House, HouseSet, Layout};
use crate::proof::{Claim, Graph, Node, Proof, Reason, Set, Truth};

/// Two cases. The first runs along the chain from its start being off. The second has the start on,
/// and in a loop runs back along it.
pub(super) struct Chain<'a> {
    layout: &'a Layout,
    links: Vec<StrongLink<'a>>,
    is_loop: bool,
    /// Whether no link, and no removal, goes through a constraint.
    is_direct: bool,
}

fn is_by_constraint(node: &Node) -> bool {
    matches!((node.claim, &node.reason), (Claim::Off(_), Reason::Unsupported(_)))
}

/// Two groups, each of one digit, and the truth that keeps them from both being off.
struct StrongLink<'a> {
    off: Candidates,
    on: Candidates,
    truth: &'a Truth,
}

/// The strong link that two nodes cross, if the second has the first as its only parent.
fn strong_link<'a>(layout: &Layout, pair: &'a [Node], index: usize) -> Option<StrongLink<'a>> {
    let [
        Node { claim: Claim::Off(off), .. },
        Node { claim: Claim::On(on), reason: Reason::Left(truth), from },
    ] = pair
    else {
        return None;
    };
    let joins = match *truth {
        Truth::Set(set) => (*off | *on).is_subset(&set.span(layout)),
        Truth::Locked { cells, digit } => {
            (*off | *on).cells().is_subset(cells) && on.digits() == digit.into()
        }
        Truth::Deadly { .. } | Truth::Impossible { .. } => false,
    };
    let are_groups = off.digits().len() == 1 && on.digits().len() == 1 && !off.intersects(on);
    (joins && are_groups && *from == [index]).then_some(StrongLink { off: *off, on: *on, truth })
}

/// The strong links at the start of `nodes`, each seen from the node before it. The first node has
/// the index `start` in its branch.
fn strong_links<'a>(layout: &Layout, nodes: &'a [Node], start: usize) -> Vec<StrongLink<'a>> {
    let pairs = nodes.chunks_exact(2).zip((start..).step_by(2));
    pairs
        .map_while(|(pair, index)| {
            let is_weak = pair[0].reason == Reason::Sees || is_by_constraint(&pair[0]);
            let is_seen = index == 0 || is_weak && pair[0].from == [index - 1];
            strong_link(layout, pair, index).filter(|_| is_seen)
        })
        .collect()
}

impl<'a> Chain<'a> {
    pub fn of(shape: StepShape<'a>) -> Option<Self> {
        let StepShape { step, layout, .. } = shape;
        let Proof::Graph(Graph { among: None, branches }) = &step.proof else { return None };
        let [forwards, backwards] = &branches[..] else { return None };
        let links = strong_links(layout, forwards, 0);
        let [_, .., last] = &links[..] else { return None };
        let is_direct = !branches.iter().flatten().any(is_by_constraint);
        let (length, is_loop) = (2 * links.len(), is_direct && backwards.len() > 1);
        let ends_well = if is_loop {
            // Both cases may go on to the digits that the loop's almost locked sets must keep.
            let only_kept_digits = |nodes: &[Node]| {
                nodes.iter().all(|node| {
                    matches!(
                        (node.claim, &node.reason),
                        (Claim::On(_), Reason::Left(Truth::Locked { .. }))
                    )
                })
            };
            let back = strong_links(layout, backwards.get(1..length - 1)?, 1);
            let mirrored = links[1..].iter().rev().map(|link| (link.on, link.off));
            backwards.len() == forwards.len()
                && mirrored.eq(back.iter().map(|link| (link.off, link.on)))
                && (backwards[length - 1].claim, &backwards[length - 1].reason)
                    == (Claim::Off(links[0].on), &Reason::Sees)
                && only_kept_digits(&forwards[length..])
                && only_kept_digits(&backwards[length..])
        } else if !is_direct {
            // Each end may go on to what it rules out by constraints.
            let ends = |nodes: &[Node], end| {
                nodes.iter().all(|it| is_by_constraint(it) && it.from == [end])
            };
            ends(&forwards[length..], length - 1) && ends(backwards.get(1..)?, 0)
        } else {
            forwards.len() == length && last.on.iter().all(|end| shape.all_removed_see(end))
        };
        (ends_well && step.place.is_empty()).then_some(Self { layout, links, is_loop, is_direct })
    }

    /// Whether each weak link joins two places of one digit.
    fn keeps_digits(&self) -> bool {
        self.is_direct
            && self.links.windows(2).all(|pair| pair[0].on.digits() == pair[1].off.digits())
    }

    pub fn is_ungrouped(&self) -> bool {
        self.links.iter().all(|link| matches!(link.truth, Truth::Set(_)) && link.is_ungrouped())
    }

    pub fn is_x_chain(&self) -> bool {
        self.keeps_digits()
            && self.links.iter().all(|link| link.house().is_some() && link.is_ungrouped())
    }

    pub fn is_xy_chain(&self) -> bool {
        self.keeps_digits() && self.links.iter().all(StrongLink::is_in_a_cell)
    }

    /// So many almost locked sets, of which a cell with two candidates is the smallest.
    pub fn is_of_sets(&self, counts: RangeInclusive<usize>) -> bool {
        counts.contains(&self.links.len())
            && self.keeps_digits()
            && self.links.iter().all(|link| link.house().is_none())
    }

    pub fn is_w_wing(&self) -> bool {
        let [start, middle, end] = &self.links[..] else { return false };
        !self.is_loop
            && self.is_ungrouped()
            && self.keeps_digits()
            && (start.is_in_a_cell() && middle.house().is_some() && end.is_in_a_cell())
            && start.off.digits() == end.on.digits()
    }

    pub fn is_turbot_fish(&self) -> bool {
        self.is_ungrouped()
            && self.two_houses().is_some_and(|(_, groups)| {
                let cells = groups.into_iter().flatten();
                let houses: HouseSet = cells.map(|cell| self.layout.houses_of(cell)).collect();
                // The corners of a rectangle are an X-wing.
                (houses & HouseSet::LINES).len() > 4
            })
    }

    pub fn is_skyscraper(&self) -> bool {
        self.is_two_lines(true, HouseSet::LINES)
    }

    pub fn is_kite(&self) -> bool {
        self.is_two_lines(false, HouseSet::BLOCKS)
    }

    /// A turbot fish in two lines, whose inner ends share one of `joints`.
    fn is_two_lines(&self, are_parallel: bool, joints: HouseSet) -> bool {
        self.two_houses().is_some_and(|([first, second], [_, a, b, _])| {
            self.is_turbot_fish()
                && (first.is_line() && second.is_line())
                && (first.kind() == second.kind()) == are_parallel
                && self.layout.common_houses(a | b).intersects(joints)
        })
    }

    /// A pair in a line, then a box whose places lie in a line across it and a line along it.
    pub fn is_empty_rectangle(&self) -> bool {
        self.two_houses().is_some_and(|([line, block], [far, near, across, along])| {
            let lines = |cells| (self.layout.common_houses(cells) & HouseSet::LINES).iter();
            (line.is_line() && block.is_block())
                && ((far | near) - self.layout.cells_of(block)).len() == 2
                && self.links[0].is_ungrouped()
                && lines(near | across).any(|other| other.kind() != line.kind())
                && lines(along).any(|other| other.kind() == line.kind())
                && lines(across | along).next().is_none()
        })
    }

    /// The houses and groups of an open chain of two links on one digit.
    fn two_houses(&self) -> Option<([House; 2], [CellSet; 4])> {
        let [first, second] = &self.links[..] else { return None };
        let groups = [first.off, first.on, second.off, second.on].map(|group| group.cells());
        (!self.is_loop && self.keeps_digits())
            .then_some(([first.house()?, second.house()?], groups))
    }
}

impl StrongLink<'_> {
    fn house(&self) -> Option<House> {
        if let Truth::Set(Set::House { house, .. }) = *self.truth { Some(house) } else { None }
    }

    fn is_in_a_cell(&self) -> bool {
        matches!(self.truth, Truth::Set(Set::Cell { .. }))
    }

    fn is_ungrouped(&self) -> bool {
        (self.off | self.on).len() == 2
    }
}

impl StepShape<'_> {
    /// Each digit of a stem cell locks a set, which then holds the removed digit.
    pub(super) fn is_death_blossom(self) -> bool {
        let Proof::Graph(Graph { among: Some(Truth::Set(Set::Cell { cell })), branches }) =
            &self.step.proof
        else {
            return false;
        };
        let is_petal = |branch: &Vec<Node>| {
            let [Node { claim: Claim::On(stem), .. }, _, _] = branch[..] else { return false };
            let [petal] = &strong_links(self.layout, &branch[1..], 1)[..] else { return false };
            matches!(petal.truth, Truth::Locked { .. })
                && stem == Candidates::of(*cell, petal.off.digits())
                && petal.on.iter().all(|end| self.all_removed_see(end))
        };
        self.step.place.is_empty() && branches.len() > 1 && branches.iter().all(is_petal)
    }
}
