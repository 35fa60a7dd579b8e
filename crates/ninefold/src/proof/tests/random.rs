//! Seeded proofs for a 4×4 position: made up, or changed a little.

use std::sync::Arc;

use rand_core::Rng;
use rand_pcg::Pcg64;

use crate::grid::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Position};
use crate::proof::{
    Branch, Claim, Graph, Node, Premise, Proof, Reason, Set, Step, Technique, Truth,
};

pub struct Random(Pcg64);

impl Random {
    pub fn new(seed: u128) -> Self {
        Self(Pcg64::new(seed, seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound.max(1)
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Each item with a chance of one in `odds`.
    pub fn some<T, C: FromIterator<T>>(
        &mut self,
        odds: usize,
        items: impl IntoIterator<Item = T>,
    ) -> C {
        items.into_iter().filter(|_| self.below(odds) == 0).collect()
    }
}

/// Most parts are plausible, or hardly a proof would pass. A few lie outside the grid.
pub struct ProofMaker<'a> {
    pub random: &'a mut Random,
    pub position: &'a Position,
}

impl ProofMaker<'_> {
    fn candidate(&mut self) -> Candidate {
        let [row, col, digit] = [(); 3].map(|()| self.random.below(17) / 4);
        let any = Candidate::new(Cell::at(row, col), Digit::from_index(digit));
        let open = self.random.pick(self.position.board.candidates().iter());
        open.filter(|_| self.random.below(6) > 0).unwrap_or(any)
    }

    fn group(&mut self) -> Candidates {
        let count = [0, 1, 1, 1, 1, 1, 2, 3][self.random.below(8)];
        (0..count).map(|_| self.candidate()).collect()
    }

    fn cells(&mut self, most: usize) -> CellSet {
        (0..=self.random.below(most)).map(|_| self.candidate().cell).collect()
    }

    fn set(&mut self) -> Set {
        let Candidate { cell, digit } = self.candidate();
        let house = self.random.pick(self.position.layout().houses_of(cell));
        house
            .filter(|_| self.random.below(3) > 0)
            .map_or(Set::cell(cell), |house| Set::house(house, digit))
    }

    fn truth(&mut self) -> Truth {
        let (a, b) = (self.candidate(), self.candidate());
        let digits = DigitSet::from(a.digit) | b.digit;
        match self.random.below(8) {
            0 => Truth::Locked { cells: self.cells(3), digit: a.digit },
            1 => Truth::Impossible { cells: self.cells(5), digits },
            2 => {
                let corner = |a: Cell, b: Cell| Cell::at(a.row() - 1, b.col() - 1);
                let corners = [a.cell, b.cell, corner(a.cell, b.cell), corner(b.cell, a.cell)];
                Truth::Deadly { pairs: corners.map(|cell| (cell, digits)).to_vec() }
            }
            _ => self.set().into(),
        }
    }

    pub fn proof(&mut self) -> Proof {
        match self.random.below(6) {
            0 => Proof::Single { of: self.truth() },
            1 => Proof::Enumeration { cells: self.cells(5) },
            2 | 3 => Proof::Cover {
                bases: (0..=self.random.below(3)).map(|_| self.truth()).collect(),
                covers: (0..self.random.below(4)).map(|_| self.set()).collect(),
            },
            4 => {
                let group = self.group();
                let cases = [Claim::On(group), Claim::Off(group)];
                Proof::Graph(Graph {
                    among: None,
                    branches: cases.map(|case| self.branch(case)).to_vec(),
                })
            }
            _ => {
                let truth = self.truth();
                let cases = truth.span(self.position.layout()) & *self.position.board.candidates();
                let branches =
                    cases.iter().map(|case| self.branch(Claim::of(case, true))).collect();
                Proof::Graph(Graph { among: Some(truth), branches })
            }
        }
    }

    fn branch(&mut self, assumption: Claim) -> Branch {
        let mut branch = vec![Node::assume(assumption)];
        for _ in 0..self.random.below(4) {
            branch.push(self.node(&branch));
        }
        branch
    }

    fn node(&mut self, earlier: &[Node]) -> Node {
        let (layout, board) = (self.position.layout(), &self.position.board);
        let (mut open, mut seen) = (*board.candidates(), Candidates::EMPTY);
        for node in earlier {
            match node.claim {
                Claim::On(on) => {
                    seen = on.iter().fold(open, |seen, it| seen & board.rivals(layout, it))
                }
                Claim::Off(off) => open -= off,
                Claim::Contradiction => {}
            }
        }
        let (claim, reason) = match self.random.below(12) {
            0 => (Claim::Contradiction, Reason::Clash),
            1 => {
                let effect = self.candidate();
                let step = conclude(
                    self.proof(),
                    Technique::NestedChain,
                    effect,
                    self.random.below(2) == 0,
                );
                (
                    Claim::Off(
                        self.random.some(2, (board.rivals(layout, effect) | effect.into()).iter()),
                    ),
                    Reason::Step(Arc::new(step)),
                )
            }
            2..7 => (Claim::Off(seen), Reason::Sees),
            _ => {
                let truth = self.truth();
                let left = truth.span(layout) & open;
                (
                    if left.is_empty() { Claim::Contradiction } else { Claim::On(left) },
                    Reason::Left(truth),
                )
            }
        };
        Node { claim, reason, from: (0..earlier.len()).collect() }
    }

    /// Drops, repeats, replaces or adds an item.
    fn change_list<T: Clone>(&mut self, items: &mut Vec<T>, new: T) {
        let index = self.random.below(items.len());
        match self.random.below(4) {
            _ if items.is_empty() => items.push(new),
            0 => drop(items.remove(index)),
            1 => items.push(items[index].clone()),
            2 => items[index] = new,
            _ => items.push(new),
        }
    }

    fn change_truth(&mut self, truth: &mut Truth) {
        let Candidate { cell, digit } = self.candidate();
        match truth {
            Truth::Locked { cells, .. } | Truth::Impossible { cells, .. } => *cells ^= cell,
            Truth::Deadly { pairs } => {
                let pair = DigitSet::from(digit) | self.candidate().digit;
                match self.random.below(2) {
                    0 => self.change_list(pairs, (cell, pair)),
                    _ => pairs.iter_mut().for_each(|(_, old)| *old = pair),
                }
            }
            Truth::Set(_) => *truth = self.truth(),
        }
    }

    pub fn change(&mut self, proof: &mut Proof) {
        let (truth, set, choice) = (self.truth(), self.set(), self.random.below(6));
        match proof {
            Proof::Unsupported { beside, .. } => *beside = vec![Premise::Set(self.set())],
            Proof::Single { of } => self.change_truth(of),
            Proof::Enumeration { cells } => *cells ^= self.candidate().cell,
            Proof::Cover { bases, covers } => match (choice, self.random.pick(bases.iter_mut())) {
                (0 | 1, Some(base)) => self.change_truth(base),
                (2 | 3, _) => self.change_list(bases, truth),
                _ => self.change_list(covers, set),
            },
            Proof::Graph(Graph { among, branches }) => {
                match (choice, self.random.pick(branches.iter_mut())) {
                    (0, _) => *among = (self.random.below(2) == 0).then_some(truth),
                    (1, _) | (_, None) => {
                        let case = Claim::On(self.group());
                        self.change_list(branches, vec![Node::assume(case)]);
                    }
                    (2, Some(branch)) => {
                        let node = self.node(branch);
                        self.change_list(branch, node);
                    }
                    (_, Some(branch)) => {
                        let parent = self.random.below(branch.len() + 1);
                        if let Some(node) = self.random.pick(branch) {
                            self.change_node(node, parent);
                        }
                    }
                }
            }
        }
    }

    fn change_node(&mut self, node: &mut Node, parent: usize) {
        let (old, group) = (node.claim.candidates(), self.group());
        match (self.random.below(4), &mut node.reason) {
            (0, Reason::Left(truth)) => self.change_truth(truth),
            (0, Reason::Step(step)) => self.change(&mut Arc::make_mut(step).proof),
            (0 | 1, _) => self.change_list(&mut node.from, parent),
            _ => {
                let group = [old, group, old | group][self.random.below(3)];
                let claims = [Claim::On(group), Claim::Off(group), Claim::Contradiction];
                node.claim = claims[self.random.below(5) / 2];
            }
        }
    }
}

pub fn conclude(proof: Proof, technique: Technique, effect: Candidate, places: bool) -> Step {
    let (place, remove) =
        if places { (vec![effect], Vec::new()) } else { (Vec::new(), vec![effect]) };
    Step { technique, place, remove, proof }
}
