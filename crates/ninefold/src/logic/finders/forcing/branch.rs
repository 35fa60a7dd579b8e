//! A trail written out as a branch of a proof.

use super::{Literal, Origin, Support, Trail};
use crate::grid::{Board, Layout};
use crate::proof::{Branch, Claim, Node, Reason};

impl Trail {
    /// The support that a literal comes from, if any.
    fn support(&self, literal: Literal) -> Option<&Support> {
        if let Origin::Supported(index) = self.origin(literal) {
            self.supports.get(usize::from(index))
        } else {
            None
        }
    }

    /// The part of the trail that leads to `goals`; with none, to its conflict if it has one.
    pub fn branch(
        &self,
        layout: &Layout,
        start: &Board,
        assumption: Literal,
        goals: &[Literal],
    ) -> Branch {
        let mut writer = BranchWriter {
            trail: self,
            layout,
            start,
            nodes: Vec::new(),
            indices: vec![None; Literal::COUNT],
        };
        writer.node(assumption);
        match self.conflict.filter(|_| goals.is_empty()) {
            Some(candidate) => {
                let from =
                    vec![writer.node(Literal::on(candidate)), writer.node(Literal::off(candidate))];
                writer.nodes.push(Node {
                    claim: Claim::Contradiction,
                    reason: Reason::Clash,
                    from,
                });
            }
            None => goals.iter().for_each(|&goal| _ = writer.node(goal)),
        }
        writer.nodes
    }
}

struct BranchWriter<'a> {
    trail: &'a Trail,
    layout: &'a Layout,
    start: &'a Board,
    nodes: Branch,
    indices: Vec<Option<u16>>,
}

impl BranchWriter<'_> {
    /// Writes a literal after its parents, unless it is written, and gives its index.
    fn node(&mut self, literal: Literal) -> usize {
        if let Some(index) = self.indices[literal.index()] {
            return index.into();
        }
        let mut parents = Vec::new();
        self.trail.parents(self.layout, self.start, literal, |parent| parents.push(parent));
        let from = parents.into_iter().map(|parent| self.node(parent)).collect();
        let reason = match (
            self.trail.origin(literal),
            self.trail.support(literal).and_then(|support| support.step.clone()),
        ) {
            (_, Some(step)) => Reason::Step(step),
            (Origin::Sees(_), _) => Reason::Sees,
            (Origin::Last(set), _) => Reason::Left(set.into()),
            (Origin::Assumed | Origin::Supported(_), _) => Reason::Assumed,
        };
        self.indices[literal.index()] = Some(self.nodes.len() as u16);
        self.nodes.push(Node { claim: Claim::of(literal.candidate, literal.on), reason, from });
        self.nodes.len() - 1
    }
}
