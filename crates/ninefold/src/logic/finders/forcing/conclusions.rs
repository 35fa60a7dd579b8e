//! Follows every assumption of a position, and draws the conclusions that all of some cases share.

use super::{Literal, Trail};
use crate::grid::{Board, Candidate, Candidates, Cells, Layout};
use crate::logic::scan::{Flow, GO_ON, Scan};
use crate::proof::{Claim, Graph, Node, Proof, Set};

/// The cases of a conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cases {
    /// It follows whether this candidate is on or off.
    Either(Candidate),
    /// It follows from each candidate of the set.
    Among(Set),
    /// Its opposite leads to a contradiction.
    Contradiction,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Conclusion {
    pub literal: Literal,
    pub cases: Cases,
    /// The number of nodes in its proof.
    pub size: u32,
}

/// Which conclusions are wanted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    /// Contradictions. They need the trails of candidates that are off, too.
    pub contradictions: bool,
    /// Conclusions from the cases of a cell, a house or a candidate.
    pub cases: bool,
}

/// A trail for each assumption. The memory is kept from one position to the next.
#[derive(Default)]
pub(crate) struct Trails<C: Cells> {
    trails: Vec<Trail<C>>,
    /// For each literal, the index of its trail.
    indices: Vec<u16>,
}

impl<C: Cells> Trails<C> {
    /// Starts each trail that `wanted` needs, those of candidates that are on first, and has `follow`
    /// take it as far as it should go. Unless `afresh`, the last call's trails go on.
    pub fn explore(
        &mut self,
        scan: &Scan<'_, C>,
        wanted: Wanted,
        afresh: bool,
        mut follow: impl FnMut(&mut Trail<C>, Literal) -> Flow,
    ) -> Flow {
        self.indices.resize(Literal::slots::<C>(), 0);
        let candidates = scan.board.candidates();
        let offs = candidates.iter().filter(|_| wanted.contradictions).map(Literal::off);
        // What follows without a conflict leads to none itself. Where only conflicts are wanted,
        // any trail that has none can stand for all such literals.
        let (mut harmless, mut quiet, mut count) = ([Candidates::<C>::EMPTY; 2], 0, 0);
        for literal in candidates.iter().map(Literal::on).chain(offs) {
            let is_harmless = harmless[usize::from(literal.on)].contains(literal.candidate);
            let index = if is_harmless { quiet } else { count };
            if index == self.trails.len() {
                self.trails.push(Trail::new(scan.board));
            }
            self.indices[literal.slot::<C>()] = index as u16;
            let trail = &mut self.trails[index];
            if afresh && !is_harmless {
                trail.assume(scan.board, literal);
            }
            follow(trail, literal)?;
            if !is_harmless {
                count += 1;
                scan.spend(trail.len())?;
                if !wanted.cases && trail.conflict.is_none() {
                    (harmless, quiet) = ([harmless[0] | trail.off, harmless[1] | trail.on], index);
                }
            }
        }
        GO_ON
    }

    pub fn trail(&self, assumption: Literal) -> &Trail<C> {
        &self.trails[usize::from(self.indices[assumption.slot::<C>()])]
    }

    /// Each assumption of a conclusion's proof, with what it leads to.
    pub fn branch_ends(
        &self,
        layout: &Layout,
        board: &Board<C>,
        literal: Literal,
        cases: Cases,
    ) -> arrayvec::ArrayVec<(Literal, Literal), { crate::grid::SIDE }> {
        match cases {
            Cases::Either(candidate) => [Literal::on(candidate), Literal::off(candidate)]
                .map(|case| (case, literal))
                .into_iter()
                .collect(),
            Cases::Among(set) => {
                members(layout, board, set).map(|case| (Literal::on(case), literal)).collect()
            }
            Cases::Contradiction => {
                let clash = self
                    .trail(literal.opposite())
                    .conflict
                    .into_iter()
                    .flat_map(|clash| [Literal::on(clash), Literal::off(clash)]);
                clash.map(|end| (literal.opposite(), end)).collect()
            }
        }
    }

    /// Shows `weigh` the conclusions, cell by cell. It returns the largest size still of interest.
    pub fn conclude(
        &self,
        scan: &Scan<'_, C>,
        wanted: Wanted,
        weigh: &mut dyn FnMut(Conclusion) -> u32,
    ) {
        self.offer_all(scan, wanted, None, weigh);
    }

    /// The smallest proof of each conclusion, in the order found; with a `spread`, only those up to
    /// that many times the size of the smallest of all.
    pub fn smallest(
        &self,
        scan: &Scan<'_, C>,
        wanted: Wanted,
        spread: Option<u32>,
    ) -> Vec<Conclusion> {
        let (mut found, mut limit) = (Vec::<Conclusion>::new(), u32::MAX);
        self.offer_all(
            scan,
            wanted,
            Some(vec![u32::MAX; Literal::slots::<C>()]),
            &mut |conclusion| {
                found.push(conclusion);
                limit = spread
                    .map_or(limit, |spread| limit.min(spread.saturating_mul(conclusion.size)));
                limit
            },
        );
        // Each literal's proofs came in falling size.
        let mut is_known = vec![false; Literal::slots::<C>()];
        found.reverse();
        found.retain(|conclusion| {
            conclusion.size <= limit
                && !std::mem::replace(&mut is_known[conclusion.literal.slot::<C>()], true)
        });
        found.reverse();
        found
    }

    fn offer_all(
        &self,
        scan: &Scan<'_, C>,
        wanted: Wanted,
        limits: Option<Vec<u32>>,
        weigh: &mut dyn FnMut(Conclusion) -> u32,
    ) {
        let (board, layout) = (scan.board, scan.layout);
        let mut filter = ConclusionFilter { trails: self, scan, limit: u32::MAX, limits, weigh };
        for cell in board.empty() {
            let digits = board.options(cell);
            // Without dynamic links, two candidates in a cell make a plain chain.
            if digits.len() < if wanted.contradictions { 2 } else { 3 } {
                continue;
            }
            for candidate in digits.iter().map(|digit| Candidate::new(cell, digit)) {
                let [on, off] = [Literal::on(candidate), Literal::off(candidate)];
                for assumption in [on, off]
                    .into_iter()
                    .filter(|&case| wanted.contradictions && self.trail(case).conflict.is_some())
                {
                    filter.offer(assumption.opposite(), Cases::Contradiction);
                }
                if wanted.contradictions && wanted.cases && digits.len() > 2 {
                    filter.offer_shared(Cases::Either(candidate), [on, off].into_iter());
                }
                for &house in layout.houses_in_order(cell).iter().filter(|_| wanted.cases) {
                    let (set, places) =
                        (Set::house(house, candidate.digit), scan.places(house, candidate.digit));
                    if places.first() == Some(cell) && places.len() > 1 {
                        filter.offer_shared(
                            Cases::Among(set),
                            members(layout, board, set).map(Literal::on),
                        );
                    }
                }
            }
            if wanted.cases {
                filter.offer_shared(
                    Cases::Among(Set::cell(cell)),
                    members(layout, board, Set::cell(cell)).map(Literal::on),
                );
            }
        }
    }

    pub fn proof(
        &self,
        scan: &Scan<'_, C>,
        Conclusion { literal, cases, .. }: Conclusion,
    ) -> Proof {
        if cases == Cases::Contradiction {
            return refutation(
                scan.layout,
                scan.board,
                self.trail(literal.opposite()),
                literal.opposite(),
            );
        }
        let branch_ends = self.branch_ends(scan.layout, scan.board, literal, cases).into_iter();
        let branches = branch_ends
            .map(|(case, goal)| self.trail(case).branch(scan.layout, scan.board, case, &[goal]))
            .collect();
        Proof::Graph(Graph {
            among: if let Cases::Among(set) = cases { Some(set.into()) } else { None },
            branches,
        })
    }
}

/// The proof that an assumption is false, from its trail's conflict.
pub(super) fn refutation<C: Cells>(
    layout: &Layout,
    board: &Board<C>,
    trail: &Trail<C>,
    assumption: Literal,
) -> Proof {
    let otherwise = vec![Node::assume(Claim::of(assumption.candidate, !assumption.on))];
    Proof::Graph(Graph {
        among: None,
        branches: vec![trail.branch(layout, board, assumption, &[]), otherwise],
    })
}

fn members<C: Cells>(
    layout: &Layout,
    board: &Board<C>,
    set: Set,
) -> impl Iterator<Item = Candidate> + Clone + use<C> {
    let (cells, digits) = match set {
        Set::Cell { cell } => (cell.into(), board.options(cell)),
        Set::House { house, digit } => (board.places(digit) & layout.cells_of(house), digit.into()),
    };
    cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
}

struct ConclusionFilter<'a, C: Cells> {
    trails: &'a Trails<C>,
    scan: &'a Scan<'a, C>,
    limit: u32,
    /// The largest size still of interest for each literal, if each is wanted.
    limits: Option<Vec<u32>>,
    weigh: &'a mut dyn FnMut(Conclusion) -> u32,
}

impl<C: Cells> ConclusionFilter<'_, C> {
    /// Offers what follows from every one of the assumptions, in the order of the first's trail.
    fn offer_shared(&mut self, cases: Cases, mut assumptions: impl Iterator<Item = Literal>) {
        let Some(first) = assumptions.next().map(|first| self.trails.trail(first)) else { return };
        let (mut on, mut off): (Candidates<C>, Candidates<C>) = (first.on, first.off);
        for trail in assumptions.map(|case| self.trails.trail(case)) {
            (on, off) = (on & trail.on, off & trail.off);
        }
        if on.is_empty() && off.is_empty() {
            return;
        }
        let is_open = |candidate: &&Candidate| self.scan.board.options(candidate.cell).len() > 1;
        let ons: Vec<Candidate> = first
            .ons
            .iter()
            .filter(|&&shared| on.contains(shared))
            .filter(is_open)
            .copied()
            .collect();
        ons.into_iter().for_each(|shared| self.offer(Literal::on(shared), cases));
        first
            .offs
            .iter()
            .filter(|&&shared| off.contains(shared))
            .for_each(|&shared| self.offer(Literal::off(shared), cases));
    }

    fn offer(&mut self, literal: Literal, cases: Cases) {
        let (layout, board) = (self.scan.layout, self.scan.board);
        let limit = self
            .limits
            .as_ref()
            .map_or(self.limit, |limits| limits[literal.slot::<C>()].min(self.limit));
        let size = if cases == Cases::Contradiction {
            let trail = self.trails.trail(literal.opposite());
            let depth =
                |clash| trail.depth(Literal::on(clash)).max(trail.depth(Literal::off(clash)));
            trail
                .conflict
                .filter(|&clash| u32::from(depth(clash)) <= limit)
                .and_then(|_| trail.conflict_size(layout, board))
        } else {
            let branch_ends = self.trails.branch_ends(layout, board, literal, cases);
            let branch_ends =
                || branch_ends.iter().map(|&(case, goal)| (self.trails.trail(case), goal));
            let least: u32 = branch_ends().map(|(trail, goal)| u32::from(trail.depth(goal))).sum();
            (least <= limit).then(|| {
                branch_ends().map(|(trail, goal)| trail.size(layout, board, &[goal])).sum()
            })
        };
        if let Some(size) = size.filter(|&size| size <= limit) {
            self.limit = (self.weigh)(Conclusion { literal, cases, size });
            if let Some(limits) = &mut self.limits {
                limits[literal.slot::<C>()] = size - 1;
            }
        }
    }
}
