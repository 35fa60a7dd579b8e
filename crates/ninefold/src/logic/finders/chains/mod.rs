//! Alternating inference chains: one end or the other is true.

mod exclusions;
mod network;
mod search;

pub(crate) use search::{Kind, find};

use self::exclusions::Exclusion;
use crate::grid::{Candidates, Cells, Digit};
use crate::logic::scan::Scan;
use crate::proof::{Branch, Claim, Graph, Node, Proof, Reason, Set, Truth};

/// A digit in some cells. It is *on* if one of the cells holds the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Group<C: Cells> {
    pub cells: C,
    pub digit: Digit,
}

/// Why two groups cannot both be off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strong<C: Cells> {
    /// Together they make up the set.
    Set(Set),
    /// They are two digits of these cells, which have just one digit to spare.
    AlmostLocked(C),
}

/// Groups joined two by two by strong links, each pair's last seeing the next pair's first.
#[derive(Clone, Debug)]
pub(super) struct Chain<C: Cells> {
    pub groups: Vec<Group<C>>,
    pub links: Vec<Strong<C>>,
    /// Whether the last group also sees the first.
    pub is_loop: bool,
}

impl<C: Cells> Group<C> {
    pub fn new(cells: impl Into<C>, digit: Digit) -> Self {
        Self { cells: cells.into(), digit }
    }

    pub fn candidates(self) -> Candidates<C> {
        Candidates::of(self.cells, self.digit)
    }

    /// The candidates that are false if the group is on.
    pub fn rivals(self, scan: &Scan<'_, C>) -> Candidates<C> {
        let mut rivals = self
            .cells
            .single()
            .map_or(Candidates::EMPTY, |cell| Candidates::of(cell, scan.board.options(cell)));
        rivals[self.digit] = scan.seeing(self.cells, self.digit);
        rivals
    }
}

impl<C: Cells> Strong<C> {
    pub fn truth(self, digit: Digit) -> Truth {
        match self {
            Self::Set(set) => set.into(),
            Self::AlmostLocked(cells) => Truth::Locked { cells: cells.wide(), digit },
        }
    }
}

impl<C: Cells> Chain<C> {
    /// Whether it has single candidates only, and no almost locked set.
    pub fn is_plain(&self) -> bool {
        self.groups.iter().all(|group| group.cells.len() == 1)
            && self.links.iter().all(|link| matches!(link, Strong::Set(_)))
    }

    /// In a loop, an almost locked set loses one of its two linking digits, and so holds all others.
    fn locked_extras(&self, scan: &Scan<'_, C>) -> Vec<(usize, Group<C>)> {
        let mut extras = Vec::new();
        for (index, link) in self.links.iter().enumerate().filter(|_| self.is_loop) {
            if let Strong::AlmostLocked(cells) = *link {
                let digits = scan.board.options_in(cells)
                    - self.groups[2 * index].digit
                    - self.groups[2 * index + 1].digit;
                extras.extend(
                    digits
                        .iter()
                        .map(|digit| (index, Group::new(cells & scan.board.places(digit), digit))),
                );
            }
        }
        extras
    }

    /// All that a loop removes: each of its weak links has one end on.
    pub fn loop_victims(&self, scan: &Scan<'_, C>) -> Candidates<C> {
        let count = self.groups.len();
        let weak = (1..count)
            .step_by(2)
            .map(|end| self.groups[end].rivals(scan) & self.groups[(end + 1) % count].rivals(scan));
        let locked = self.locked_extras(scan).into_iter().map(|(_, group)| group.rivals(scan));
        weak.chain(locked).fold(Candidates::EMPTY, |all, victims| all | victims)
    }

    /// Whether each group that is on plainly sees the next.
    pub fn is_direct(&self, scan: &Scan<'_, C>) -> bool {
        let sees = |pair: &[Group<C>]| pair[1].candidates().is_subset(&pair[0].rivals(scan));
        self.groups[1..].chunks_exact(2).all(sees)
    }

    pub fn proof(&self, scan: &Scan<'_, C>) -> Proof {
        self.proof_through(scan, &|_| &[], Candidates::EMPTY)
    }

    /// With each group's `exclusions` for the weak links, and for the `victims`, that need them.
    fn proof_through<'a>(
        &self,
        scan: &Scan<'_, C>,
        exclusions: &dyn Fn(Group<C>) -> &'a [Exclusion<C>],
        victims: Candidates<C>,
    ) -> Proof {
        let first = self.groups[0].candidates().cast();
        let (mut forwards, mut backwards) =
            (vec![Node::assume(Claim::Off(first))], vec![Node::assume(Claim::On(first))]);
        let follow = |branch: &mut Branch, at: usize, is_on: bool| {
            let (group, from) = (self.groups[at], vec![branch.len() - 1]);
            branch.push(if is_on {
                Node {
                    claim: Claim::On(group.candidates().cast()),
                    reason: Reason::Left(self.links[at / 2].truth(group.digit)),
                    from,
                }
            } else {
                let off = group.candidates();
                let mut own = exclusions(self.groups[at - 1]).iter().filter(|_| !self.is_loop);
                let premise = own.find(|it| off.is_subset(&it.lost)).map(|it| it.premise.clone());
                let reason = premise.map_or(Reason::Sees, Reason::Unsupported);
                Node { claim: Claim::Off(off.cast()), reason, from }
            });
        };
        let count = self.groups.len();
        (1..count).for_each(|at| follow(&mut forwards, at, at % 2 == 1));
        (1..count)
            .rev()
            .filter(|_| self.is_loop)
            .for_each(|at| follow(&mut backwards, at, at % 2 == 0));
        for (link, group) in self.locked_extras(scan) {
            let node = |parent| Node {
                claim: Claim::On(group.candidates().cast()),
                reason: Reason::Left(self.links[link].truth(group.digit)),
                from: vec![parent],
            };
            forwards.push(node(2 * link));
            backwards.push(node(count - 1 - 2 * link));
        }
        for (branch, end) in [(&mut forwards, count - 1), (&mut backwards, 0)] {
            let mut unreached = if self.is_loop { Candidates::EMPTY } else { victims };
            for Exclusion { premise, lost } in exclusions(self.groups[end]) {
                if lost.intersects(&unreached) {
                    let reason = Reason::Unsupported(premise.clone());
                    branch.push(Node {
                        claim: Claim::Off((*lost & unreached).cast()),
                        reason,
                        from: vec![end],
                    });
                    unreached -= *lost;
                }
            }
        }
        Proof::Graph(Graph { among: None, branches: vec![forwards, backwards] })
    }
}
