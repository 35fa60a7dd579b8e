//! A trail written out as a branch of a proof.

use super::{Literal, Origin, Trail};
use crate::grid::{Board, Cells, Layout};
use crate::proof::{Branch, Claim, Node, Reason};

impl<C: Cells> Trail<C> {
    /// The part of the trail that leads to `goals`; with none, to its conflict if it has one.
    pub fn branch(
        &self,
        layout: &Layout,
        start: &Board<C>,
        assumption: Literal,
        goals: &[Literal],
    ) -> Branch {
        let mut writer = BranchWriter {
            trail: self,
            layout,
            start,
            nodes: Vec::new(),
            indices: vec![None; Literal::slots::<C>()],
        };
        writer.node(assumption);
        match self.conflict.filter(|_| goals.is_empty()) {
            Some(_) if self.is_broken => _ = writer.node(assumption.opposite()),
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

struct BranchWriter<'a, C: Cells> {
    trail: &'a Trail<C>,
    layout: &'a Layout,
    start: &'a Board<C>,
    nodes: Branch,
    indices: Vec<Option<u16>>,
}

impl<C: Cells> BranchWriter<'_, C> {
    /// Writes a literal after its parents, unless it is written, and gives its index.
    fn node(&mut self, literal: Literal) -> usize {
        if let Some(index) = self.indices[literal.slot::<C>()] {
            return index.into();
        }
        let Self { trail, layout, start, .. } = *self;
        let support = trail.support(literal);
        let reason = match (trail.origin(literal), support.and_then(|it| it.reason.clone())) {
            (_, Some(reason)) => reason,
            (Origin::Sees(_), _) => Reason::Sees,
            (Origin::Last(set), _) => Reason::Left(set.into()),
            (Origin::Assumed | Origin::Supported(_), _) => Reason::Assumed,
        };
        let is_denial =
            trail.is_broken && support.is_some() && trail.conflict == Some(literal.candidate);
        let mut parents = Vec::new();
        if let (Reason::Unsupported(premise), Some(support)) = (&reason, support) {
            let lost = (!is_denial).then_some(literal.candidate);
            parents = trail.fewest_parents(layout, start, (premise, &support.parents), lost);
        } else {
            trail.parents(layout, start, literal, |parent| parents.push(parent));
        }
        let from = parents.into_iter().map(|parent| self.node(parent)).collect();
        let claim =
            if is_denial { Claim::Contradiction } else { Claim::of(literal.candidate, literal.on) };
        self.indices[literal.slot::<C>()] = Some(self.nodes.len() as u16);
        self.nodes.push(Node { claim, reason, from });
        self.nodes.len() - 1
    }
}
