//! What is worth saying of an argument by cases, and what each such point rests on.
//!
//! That a digit leaves the cells that it sees goes without saying. A point therefore rests on the
//! one that placed the digit, in its own case or in any that is still open around it.

use super::chains::is_not;
use super::words::{and, cannot_be, houses, one_is};
use super::{Part, Scene, premises};
use crate::grid::{Candidates, Position};
use crate::logic::narrowing::Options;
use crate::proof::{Branch, Claim, Graph, Node, Premise, Proof, Reason, Set, Step, Truth};
use crate::sorting::Sort;

/// The points of a step's cases, and last its conclusion.
pub(super) struct Argument {
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PointKind {
    Supposition,
    Deduction,
    Contradiction,
    Conclusion,
}

pub(super) struct Point {
    pub kind: PointKind,
    pub depth: usize,
    /// The claim as a clause.
    pub says: String,
    /// The reason as a clause, if it needs one.
    pub because: String,
    /// The earlier points that it rests on.
    pub from: Vec<usize>,
    /// If a nested proof follows it, the points that close that proof's cases.
    pub ends: Vec<usize>,
    /// Its own marks, houses and cells.
    pub scene: Scene,
    claim: Claim,
    /// The candidates that are false if it holds.
    denies: Candidates,
}

/// Candidates that are gone, and the points that show it.
#[derive(Clone, Default)]
struct Grounds {
    gone: Candidates,
    points: Vec<usize>,
}

struct Writer<'a> {
    position: &'a Position,
    points: Vec<Point>,
}

impl Argument {
    pub fn of(step: &Step, graph: &Graph, position: &Position) -> Self {
        let mut writer = Writer { position, points: Vec::new() };
        let claim = match step.place.first() {
            Some(&placed) => Claim::of(placed, true),
            None => Claim::Off(step.removed()),
        };
        let from = writer.cases(graph, claim, 0, &Grounds::default());
        let refuted = told_branches(graph).filter(|branch| is_refuted(branch)).count();
        let because = match (told_branches(graph).count(), refuted) {
            (1, 1) => "the opposite is impossible",
            (_, 0) => "that holds in every case",
            _ => "that holds in every case that is possible",
        };
        let point = writer.point(PointKind::Conclusion, 0, claim);
        let says = if let Claim::Off(off) = claim { cannot_be(&off) } else { point.says.clone() };
        writer.points.push(Point { says, because: because.to_owned(), from, ..point });
        Self { points: needed(writer.points) }
    }
}

pub(super) fn is_refuted(branch: &Branch) -> bool {
    branch.last().is_some_and(|node| node.claim == Claim::Contradiction)
}

/// A refuted assumption needs no word on the other case.
pub(super) fn told_branches(graph: &Graph) -> impl Iterator<Item = &Branch> {
    let is_refutation = graph.among.is_none() && graph.branches.iter().any(is_refuted);
    graph.branches.iter().filter(move |branch| !is_refutation || branch.len() > 1)
}

/// The points that the last one rests on. One with a nested proof cites all that the proof does.
fn needed(points: Vec<Point>) -> Vec<Point> {
    let (mut is_needed, mut waiting) = (vec![false; points.len()], vec![points.len() - 1]);
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut is_needed[index], true) {
            waiting.extend(points[index].from.iter().chain(&points[index].ends));
        }
    }
    let (mut kept, mut places) = (Vec::new(), Vec::new());
    for (point, is_needed) in points.into_iter().zip(is_needed) {
        places.push(kept.len());
        kept.extend(is_needed.then_some(point));
    }
    for point in &mut kept {
        point.from.iter_mut().chain(&mut point.ends).for_each(|index| *index = places[*index]);
    }
    for index in 0..kept.len() {
        let (point, later) = kept[index..].split_at_mut(1);
        let point = &mut point[0];
        let nested = later.iter().take_while(|inner| inner.depth > point.depth);
        let cited = nested.flat_map(|inner| &inner.from).filter(|&&cited| cited < index);
        point.from.extend(cited);
        point.from.sort_long_by_key(|&cited| cited);
        point.from.dedup();
    }
    kept
}

/// The nodes from `first` on that are told with it: what one premise or pattern rules out in one go.
fn told_with(branch: &Branch, first: usize) -> impl Iterator<Item = usize> {
    let lead = &branch[first];
    let is_alike = move |node: &Node| {
        matches!((lead.claim, node.claim), (Claim::Off(_), Claim::Off(_)))
            && match lead.reason {
                Reason::Step(_) => node.from == lead.from,
                _ => matches!(lead.reason, Reason::Unsupported(_)),
            }
            && node.reason == lead.reason
    };
    let later = (first + 1..branch.len()).filter(|&index| branch[index].reason != Reason::Sees);
    // Unlike a pattern's, a premise's later nodes may rest on those between.
    let is_pattern = matches!(lead.reason, Reason::Step(_));
    let later = later.take_while(move |&index| is_pattern || is_alike(&branch[index]));
    [first].into_iter().chain(later.filter(move |&index| is_alike(&branch[index])))
}

impl Writer<'_> {
    /// Writes each case, and gives the points from which `goal` follows.
    fn cases(&mut self, graph: &Graph, goal: Claim, depth: usize, outer: &Grounds) -> Vec<usize> {
        let mut ends = Vec::new();
        for branch in told_branches(graph) {
            let start = self.points.len();
            self.case(branch, depth, outer);
            let own = (start..self.points.len()).filter(|&index| self.points[index].depth == depth);
            let own: Vec<usize> = own.rev().collect();
            ends.push(start);
            match goal {
                _ if is_refuted(branch) => ends.extend(own.first()),
                Claim::Off(off) => {
                    let reaching = self.fewest(own, &|gone| off.is_subset(gone));
                    ends.extend(reaching.iter().rev());
                }
                _ => ends.extend(own.iter().find(|&&index| self.points[index].claim == goal)),
            }
        }
        ends
    }

    fn case(&mut self, branch: &Branch, depth: usize, outer: &Grounds) {
        // For each node that is put into words, its point.
        let mut told_by: Vec<Option<usize>> = vec![None; branch.len()];
        for (index, node) in branch.iter().enumerate() {
            if told_by[index].is_some() || node.reason == Reason::Sees && index + 1 < branch.len() {
                continue;
            }
            let (own, mut claim, mut grounds) = (self.points.len(), node.claim, Grounds::default());
            let mut unsaid = Candidates::EMPTY;
            for member in told_with(branch, index) {
                if let Claim::Off(off) = &mut claim {
                    *off |= branch[member].claim.candidates();
                }
                for &parent in &branch[member].from {
                    let cause = match branch.get(parent) {
                        Some(Node { reason: Reason::Sees, from, claim }) => {
                            unsaid |= claim.candidates();
                            from.first().copied().unwrap_or(parent)
                        }
                        _ => parent,
                    };
                    let point = told_by.get(cause).copied().flatten().filter(|&it| it != own);
                    grounds.points.extend(point);
                    if let (Some(_), Claim::Off(off)) = (point, branch[parent].claim) {
                        grounds.gone |= off;
                    }
                }
                told_by[member] = Some(own);
            }
            grounds.points.sort_long_by_key(|&point| point);
            grounds.points.dedup();
            if node.reason == Reason::Clash {
                self.clash(node, branch, depth, grounds.points);
                continue;
            }
            // The proof may be older than the position, and count on what has gone since.
            grounds.gone = (grounds.gone | outer.gone) & *self.position.board.candidates();
            grounds.points.extend(&outer.points);
            self.deduction(&node.reason, claim, depth, &grounds, unsaid);
        }
    }

    fn point(&self, kind: PointKind, depth: usize, claim: Claim) -> Point {
        let (board, layout) = (&self.position.board, self.position.layout());
        let (claimed, mut scene) = (claim.candidates(), Scene::default());
        let (says, denies) = match claim {
            Claim::On(on) => {
                let rivals = on.iter().map(|candidate| board.rivals(layout, candidate));
                (one_is(&on), rivals.reduce(|a, b| a & b).unwrap_or_default())
            }
            Claim::Off(off) if off.len() == 1 => (is_not(&off), off),
            _ => (cannot_be(&claimed), claimed),
        };
        let is_on = matches!(claim, Claim::On(_));
        scene.mark(claimed, if is_on { Part::Placed } else { Part::Removed });
        scene.cells = claimed.cells();
        let (because, from, ends) = (String::new(), Vec::new(), Vec::new());
        Point { kind, depth, says, because, from, ends, scene, claim, denies }
    }

    /// Leaves out of `points` each that the rest can do without, from the last to the first.
    fn fewest(&self, mut points: Vec<usize>, suffices: &dyn Fn(&Candidates) -> bool) -> Vec<usize> {
        for index in (0..points.len()).rev() {
            let left_out = points.remove(index);
            if !suffices(&self.denied_by(&points)) {
                points.insert(index, left_out);
            }
        }
        points
    }

    fn denied_by(&self, points: &[usize]) -> Candidates {
        points.iter().fold(Candidates::EMPTY, |all, &point| all | self.points[point].denies)
    }

    /// `unsaid` is what it needs gone that no point has put into words.
    fn deduction(
        &mut self,
        reason: &Reason,
        claim: Claim,
        depth: usize,
        grounds: &Grounds,
        unsaid: Candidates,
    ) {
        let layout = self.position.layout();
        let mut point = self.point(PointKind::Deduction, depth, claim);
        let needed = match reason {
            Reason::Assumed | Reason::Clash => {
                point.kind = PointKind::Supposition;
                Candidates::EMPTY
            }
            Reason::Sees => {
                let seen = grounds.points.first().map(|&seen| self.points[seen].claim.candidates());
                point.because = match seen.unwrap_or_default() {
                    seen if seen.cells() == point.scene.cells => format!("it is {}", seen.digits()),
                    seen => format!("it sees the {} in {}", seen.digits(), and(seen.cells())),
                };
                claim.candidates()
            }
            Reason::Left(truth) => {
                point.because = match *truth {
                    Truth::Set(Set::House { house, .. }) => {
                        point.scene.houses.push((house, Part::Base));
                        format!("the last place in {house}")
                    }
                    _ => "its last candidate".to_owned(),
                };
                truth.scope(layout) & grounds.gone
            }
            Reason::Unsupported(premise) => {
                return self.by_premise(premise, point, grounds, unsaid);
            }
            Reason::Step(step) => match &step.proof {
                Proof::Graph(graph) => return self.nest(graph, point, grounds),
                _ => self.by_pattern(step, &mut point, grounds),
            },
        };
        point.from = self.fewest(grounds.points.clone(), &|gone| needed.is_subset(gone));
        point.scene.mark(needed - claim.candidates(), Part::Off);
        self.points.push(point);
    }

    /// Tells an intersection, a subset or a fish, and gives what it needs gone.
    fn by_pattern(&self, step: &Step, point: &mut Point, grounds: &Grounds) -> Candidates {
        let layout = self.position.layout();
        let members = step.proof.scope(layout) & *self.position.board.candidates();
        let Proof::Cover { bases, covers } = &step.proof else { return members & grounds.gone };
        let covered = covers.iter().fold(Candidates::EMPTY, |all, cover| all | cover.span(layout));
        // Some of these may be gone too, but the pattern holds either way.
        let pattern = members & covered;
        for base in bases {
            if let &Truth::Set(Set::House { house, .. }) = base
                && !point.scene.houses.contains(&(house, Part::Base))
            {
                point.scene.houses.push((house, Part::Base));
            }
        }
        let (cells, digits) = (and(pattern.cells()), and(pattern.digits()));
        let name = step.technique.name().to_ascii_lowercase().replace("x-w", "X-w");
        point.because = match houses(point.scene.houses.iter().map(|&(house, _)| house)) {
            none if none.is_empty() => format!("{name}, as {cells} are left with just {digits}"),
            houses => format!("{name}, as in {houses} only {cells} can take {digits}"),
        };
        point.scene.mark(pattern, Part::Base);
        (members - covered) & grounds.gone
    }

    fn by_premise(
        &mut self,
        premise: &Premise,
        mut point: Point,
        grounds: &Grounds,
        unsaid: Candidates,
    ) {
        let (layout, lost) = (self.position.layout(), point.claim.candidates());
        let options = Options::of(&self.position.board);
        let suffices = |gone: &Candidates| {
            let left = options.without(gone);
            let is_impossible = |given: &Options| premise.narrowed(layout, given).is_none();
            is_impossible(&left)
                || !lost.is_empty()
                    && lost.iter().all(|candidate| {
                        let mut given = left;
                        given[candidate.cell] = candidate.digit.into();
                        is_impossible(&given)
                    })
        };
        let scope = premise.scope(layout);
        let bears = |&point: &usize| self.points[point].denies.intersects(&scope);
        point.from = self.fewest(grounds.points.iter().copied().filter(bears).collect(), &suffices);
        let gone = self.denied_by(&point.from) & scope;
        point.because = premises::statement(premise, layout);
        if unsaid.intersects(&gone) {
            point.because += &format!(", and now {}", cannot_be(&(unsaid & gone)));
        }
        if point.claim == Claim::Contradiction {
            point.kind = PointKind::Contradiction;
            point.says = format!("{} cannot be filled", premises::name(premise, layout));
        }
        point.scene.mark((grounds.gone & gone) - lost, Part::Off);
        point.scene.cells = premise.cells(layout);
        self.points.push(point);
    }

    fn nest(&mut self, graph: &Graph, mut point: Point, grounds: &Grounds) {
        let (index, claim, depth) = (self.points.len(), point.claim, point.depth);
        let is_refutation = told_branches(graph).all(is_refuted);
        point.because =
            if is_refutation { "the opposite is impossible" } else { "that holds in every case" }
                .to_owned();
        self.points.push(point);
        self.points[index].ends = self.cases(graph, claim, depth + 1, grounds);
    }

    fn clash(&mut self, node: &Node, branch: &Branch, depth: usize, from: Vec<usize>) {
        let mut point = self.point(PointKind::Contradiction, depth, Claim::Contradiction);
        let both = node.from.first().and_then(|&on| branch.get(on));
        let mut on = both.map(|on| on.claim.candidates()).unwrap_or_default();
        for &cited in &from {
            if let Claim::On(rival) = self.points[cited].claim {
                on |= rival;
            }
        }
        let (cells, digits) = (and(on.cells()), and(on.digits()));
        point.says = match self.position.layout().shared_house(on.cells()) {
            _ if on.len() == 1 => format!("{cells} is {digits} and is not"),
            _ if on.cells().len() == 1 => format!("{cells} is both {digits}"),
            Some(house) => {
                point.scene.houses.push((house, Part::Base));
                format!("{house} has {digits} in both {cells}")
            }
            None => format!("{cells} see each other and are both {digits}"),
        };
        point.scene.cells = on.cells();
        self.points.push(Point { from, ..point });
    }
}
