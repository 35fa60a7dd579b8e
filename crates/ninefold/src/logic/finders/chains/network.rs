//! The groups of a position and the links between them.

use super::exclusions::{Exclusion, exclusions};
use super::{Group, Kind, Strong};
use crate::grid::{Candidate, Candidates, Cells, SIDE};
use crate::logic::finders::almost_locked;
use crate::logic::scan::Scan;
use crate::proof::Set;

/// Only groups with a strong link are kept. Groups are known by their indices.
#[derive(Default)]
pub(super) struct Network<C: Cells> {
    pub groups: Vec<Group<C>>,
    /// What each rules out, its exclusions included.
    pub rivals: Vec<Candidates<C>>,
    pub exclusions: Vec<Vec<Exclusion<C>>>,
    pub strong: Vec<Vec<(usize, Strong<C>)>>,
    pub weak: Vec<Vec<usize>>,
    /// The groups that start with each candidate.
    by_first: Vec<Vec<usize>>,
}

impl<C: Cells> Network<C> {
    pub fn new(scan: &Scan<'_, C>, kind: Kind) -> Self {
        let mut network =
            Self { by_first: vec![Vec::new(); Candidate::slots::<C>()], ..Self::default() };
        if kind.has_cell_links() {
            for cell in scan.board.cells_with_options(2) {
                if let Some([a, b]) = scan.board.options(cell).pair() {
                    network.link(
                        Group::new(cell, a),
                        Group::new(cell, b),
                        Strong::Set(Set::cell(cell)),
                    );
                }
            }
        }
        if kind.has_house_links() {
            network.link_houses(scan, kind.has_groups());
        }
        if kind.has_sets() {
            network.link_sets(scan);
        }
        network.rivals = network.groups.iter().map(|group| group.rivals(scan)).collect();
        network.link_weakly(kind.has_weak_cell_links());
        if kind.has_weak_cell_links() && !scan.layout.rules().are_houses() {
            network.link_by_constraints(scan);
        }
        network
    }

    fn link_by_constraints(&mut self, scan: &Scan<'_, C>) {
        self.exclusions = exclusions(scan, &self.groups);
        for (on, own) in self.exclusions.iter().enumerate() {
            for Exclusion { lost, .. } in own {
                let starting = lost.iter().flat_map(|first| &self.by_first[first.slot::<C>()]);
                let within = starting.filter(|&&off| self.groups[off].candidates().is_subset(lost));
                self.weak[on].extend(within);
                self.rivals[on] |= *lost;
            }
        }
    }

    fn link_houses(&mut self, scan: &Scan<'_, C>, has_groups: bool) {
        let layout = scan.layout;
        for house in layout.houses() {
            for digit in scan.board.options_in(scan.empty_in(house)) {
                let places = scan.places(house, digit);
                let mut link = |a: C| {
                    self.link(
                        Group::new(a, digit),
                        Group::new(places - a, digit),
                        Strong::Set(Set::house(house, digit)),
                    )
                };
                if let Some([a, _]) = places.pair() {
                    link(a.into());
                } else if has_groups {
                    let is_group =
                        |cells: C| !cells.is_empty() && layout.common_houses(cells).len() > 1;
                    let parts =
                        layout.crossing(house).iter().map(|other| places & layout.cells_of(other));
                    parts
                        .filter(|&part| !part.is_empty() && is_group(places - part))
                        .for_each(link);
                }
            }
        }
    }

    fn link_sets(&mut self, scan: &Scan<'_, C>) {
        for cells in almost_locked::sets(scan).into_iter().filter(|cells| cells.len() > 1) {
            let groups = scan
                .board
                .options_in(cells)
                .iter()
                .map(|digit| Group::new(cells & scan.board.places(digit), digit));
            // A group that nothing sees can neither continue a chain nor end one.
            let groups: Vec<Group<C>> =
                groups.filter(|group| !scan.seeing(group.cells, group.digit).is_empty()).collect();
            for (index, &a) in groups.iter().enumerate() {
                groups[..index].iter().for_each(|&b| self.link(a, b, Strong::AlmostLocked(cells)));
            }
        }
    }

    fn link(&mut self, a: Group<C>, b: Group<C>, strong: Strong<C>) {
        let (a, b) = (self.index(a), self.index(b));
        if !self.strong[a].iter().any(|&(other, _)| other == b) {
            self.strong[a].push((b, strong));
            self.strong[b].push((a, strong));
        }
    }

    fn index(&mut self, group: Group<C>) -> usize {
        let first =
            group.cells.first().map_or(0, |cell| Candidate::new(cell, group.digit).slot::<C>());
        if let Some(&known) =
            self.by_first[first].iter().find(|&&known| self.groups[known] == group)
        {
            return known;
        }
        self.by_first[first].push(self.groups.len());
        self.groups.push(group);
        self.strong.push(Vec::new());
        self.groups.len() - 1
    }

    fn link_weakly(&mut self, within_cells: bool) {
        let mut by_digit: [Vec<(usize, C)>; SIDE] = Default::default();
        for (index, group) in self.groups.iter().enumerate() {
            by_digit[group.digit.index()].push((index, group.cells));
        }
        let alone = |candidate: Candidate| {
            let mut starting = self.by_first[candidate.slot::<C>()].iter().copied();
            starting.find(|&index| self.groups[index].cells.is_at_most(1))
        };
        let seen_by = |(group, rivals): (&Group<C>, &Candidates<C>)| {
            let same_digit = by_digit[group.digit.index()]
                .iter()
                .filter(|(_, cells)| cells.is_subset(rivals[group.digit]));
            let mut seen = Vec::with_capacity(2 * SIDE);
            seen.extend(same_digit.map(|&(index, _)| index));
            if let Some(cell) = group.cells.single().filter(|_| within_cells) {
                let digits = rivals.digits_in(cell).iter();
                seen.extend(digits.filter_map(|digit| alone(Candidate::new(cell, digit))));
            }
            seen
        };
        self.weak = self.groups.iter().zip(&self.rivals).map(seen_by).collect();
    }
}
