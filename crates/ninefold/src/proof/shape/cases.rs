//! The shapes of arguments by cases: colouring, and the forcing family.

use super::StepShape;
use crate::grid::Candidates;
use crate::proof::{Branch, Claim, Family, Graph, Node, Proof, Reason, Set, Truth};

/// A graph whose every claim is about one candidate.
pub(super) struct Cases<'a> {
    shape: StepShape<'a>,
    graph: &'a Graph,
    /// All that its claims are about.
    web: Candidates,
}

/// Whether a node is one that the sentences can tell.
fn is_plain(branch: &Branch, index: usize) -> bool {
    let node = &branch[index];
    match &node.reason {
        Reason::Clash => {
            let claim = |parent: usize| branch.get(parent).map(|parent| parent.claim);
            let [on, off] = node.from[..] else { return false };
            index + 1 == branch.len()
                && matches!((claim(on), claim(off)), (Some(Claim::On(a)), Some(Claim::Off(b))) if a == b)
        }
        Reason::Unsupported(_) if node.claim == Claim::Contradiction => index + 1 == branch.len(),
        _ if node.claim.candidates().len() != 1 => false,
        Reason::Assumed | Reason::Unsupported(_) => true,
        Reason::Sees => node.from.len() == 1,
        Reason::Left(truth) => matches!(truth, Truth::Set(_)),
        Reason::Step(step) => matches!(
            step.technique.family(),
            Family::Intersections | Family::Subsets | Family::Fish | Family::Forcing
        ),
    }
}

impl<'a> Cases<'a> {
    pub fn of(shape: StepShape<'a>) -> Option<Self> {
        let Proof::Graph(graph) = &shape.step.proof else { return None };
        let claims = graph.branches.iter().flatten().map(|node| node.claim.candidates());
        let web = claims.fold(Candidates::EMPTY, |web, claim| web | claim);
        let is_a_case =
            |branch: &Branch| match (&graph.among, branch.first().map(|node| node.claim)) {
                (Some(truth), Some(Claim::On(on))) => on.is_subset(&truth.span(shape.layout)),
                (among, assumption) => among.is_none() && assumption.is_some(),
            };
        let is_told = |branch: &Branch| {
            is_a_case(branch) && (0..branch.len()).all(|index| is_plain(branch, index))
        };
        graph.branches.iter().all(is_told).then_some(Self { shape, graph, web })
    }

    fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.graph.branches.iter().flatten()
    }

    /// Whether it draws on nothing but rivals and the last candidates of such sets.
    fn uses_only(&self, is_allowed: fn(Set) -> bool) -> bool {
        self.nodes().all(|node| match node.reason {
            Reason::Left(Truth::Set(set)) => is_allowed(set),
            Reason::Left(_) | Reason::Step(_) | Reason::Unsupported(_) => false,
            Reason::Assumed | Reason::Sees | Reason::Clash => true,
        })
    }

    fn is_on_one_digit(&self) -> bool {
        (self.web | self.shape.step.removed()).digits().len() == 1
            && self.uses_only(|set| matches!(set, Set::House { .. }))
    }

    /// Each inference follows from one other, so its set has just two candidates.
    pub fn is_static(&self) -> bool {
        self.uses_only(|_| true)
            && self.nodes().all(|node| node.from.len() <= 1 || node.reason == Reason::Clash)
    }

    /// A candidate is on, and then off, and the rest alternate with it.
    fn has_two_colors(&self) -> bool {
        self.graph.among.is_none()
            && self.nodes().next().is_some_and(|seed| matches!(seed.claim, Claim::On(_)))
            && self.is_static()
            && self.shape.step.place.is_empty()
    }

    pub fn is_coloring(&self) -> bool {
        self.has_two_colors() && self.is_on_one_digit()
    }

    pub fn is_remote_pair(&self) -> bool {
        let (cells, layout) = (self.web.cells(), self.shape.layout);
        let within = Candidates::of(cells, layout.digits()) & *self.shape.open;
        self.has_two_colors()
            && self.uses_only(|set| matches!(set, Set::Cell { .. }))
            && cells.len() >= 4
            && (self.web | within | self.shape.step.removed()).digits().len() == 2
    }

    /// One assumption ends in a contradiction, without leaving its digit.
    pub fn is_nishio(&self) -> bool {
        let [refuted, otherwise] = &self.graph.branches[..] else { return false };
        self.graph.among.is_none()
            && refuted.last().is_some_and(|last| last.claim == Claim::Contradiction)
            && otherwise.len() == 1
            && self.is_on_one_digit()
    }

    pub fn is_among_a_set(&self) -> bool {
        matches!(self.graph.among, Some(Truth::Set(_)))
    }

    /// Whether the cases are those of a candidate, a cell or a house.
    pub fn has_plain_cases(&self) -> bool {
        self.graph.among.is_none() || self.is_among_a_set()
    }

    pub fn nests_a_chain(&self) -> bool {
        self.nodes().any(|node| {
            matches!(&node.reason, Reason::Step(step) if step.technique.family() == Family::Forcing)
        })
    }

    pub fn is_among_tridagon_guardians(&self) -> bool {
        matches!(self.graph.among, Some(Truth::Impossible { cells, digits })
            if digits.len() == 3 && self.shape.is_tridagon(cells))
    }
}
