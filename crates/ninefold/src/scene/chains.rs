//! Alternating chains: how they are drawn, and the words for those that have no shape of their own.

use super::eureka::removals;
use super::words::{and, cannot_be, houses, number, one_is, or, seeing};
use super::{Link, Part, Scene, StepContext, almost_locked, eureka, premises, short_chains};
use crate::grid::{Candidates, CellSet, DigitSet, House, Position};
use crate::proof::{Claim, Family, Graph, Node, Reason, Set, Technique, Truth};

/// A chain, ready to be told.
pub(super) struct Chain<'a> {
    pub position: &'a Position,
    pub links: Vec<StrongLink>,
    pub removed: Candidates,
    pub is_loop: bool,
    /// Its two ends, of which one is true.
    pub start: Candidates,
    pub end: Candidates,
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy)]
pub(super) struct StrongLink {
    pub off: Candidates,
    pub on: Candidates,
    /// The house in which they are a digit's only places, if that is the reason.
    pub house: Option<House>,
    /// Their cells, or the whole of their almost locked set.
    pub cells: CellSet,
}

impl StrongLink {
    /// The link that leads from `off` to the node `on`.
    pub fn new(off: &Node, on: &Node) -> Self {
        let (reason, off, on) = (&on.reason, off.claim.candidates(), on.claim.candidates());
        let (house, cells) = match *reason {
            Reason::Left(Truth::Set(Set::House { house, .. })) => (Some(house), (off | on).cells()),
            Reason::Left(Truth::Locked { cells, .. }) => (None, cells),
            _ => (None, on.cells()),
        };
        Self { off, on, house, cells }
    }

    /// Marks it, with its set, and draws the weak link that leads to it.
    pub fn draw(&self, after: Option<&Candidates>, position: &Position, scene: &mut Scene) {
        if self.is_a_set() {
            let all = Candidates::of(self.cells, position.layout().digits());
            scene.cells |= self.cells;
            scene.mark(all & *position.board.candidates(), Part::Base);
        }
        scene.mark(self.off, Part::Off);
        scene.mark(self.on, Part::On);
        scene.links.extend(after.map(|after| arrow(after, &self.off, false)));
        scene.links.push(arrow(&self.off, &self.on, true));
    }

    fn is_a_set(&self) -> bool {
        self.house.is_none() && self.cells.len() > 1
    }

    /// Why `on` follows.
    fn reason(&self, position: &Position) -> String {
        match self.house {
            Some(house) => format!("{house} has no other place for {}", self.on.digits()),
            None if self.is_a_set() => format!(
                "the {} cells {} are left with just {}",
                number(self.cells.len()),
                and(self.cells),
                and(position.board.options_in(self.cells) - self.off.digits())
            ),
            None => "its only other candidate".to_owned(),
        }
    }
}

pub(super) fn arrow(from: &Candidates, to: &Candidates, strong: bool) -> Link {
    Link { from: from.sorted(), to: to.sorted(), strong }
}

/// The chain itself: the first branch, less what it adds about almost locked sets or constraints.
fn spine(graph: &Graph) -> &[Node] {
    let Some(branch) = graph.branches.first() else { return &[] };
    let alternates =
        |&(index, node): &(usize, &Node)| matches!(node.claim, Claim::On(_)) == (index % 2 == 1);
    &branch[..branch.iter().enumerate().take_while(alternates).count() / 2 * 2]
}

pub(super) fn tell(
    StepContext { step, position }: StepContext<'_>,
    graph: &Graph,
    scene: &mut Scene,
) {
    let (nodes, layout) = (spine(graph), position.layout());
    let links =
        Vec::from_iter(nodes.chunks_exact(2).map(|pair| StrongLink::new(&pair[0], &pair[1])));
    let [StrongLink { off: start, .. }, .., StrongLink { on: end, .. }] = links[..] else { return };
    let second = graph.branches.get(1).and_then(|backwards| backwards.get(1));
    let is_loop = second.is_some_and(|node| node.reason == Reason::Sees);
    let chain = Chain { position, links, removed: step.removed(), is_loop, start, end };

    chain.draw(scene);
    if step.technique.family() == Family::OneDigit || step.technique == Technique::XChain {
        let digit = start.digits();
        let places = Candidates::of(layout.cells(), digit) & *position.board.candidates();
        scene.look_at(places.cells(), format_args!("the places for {digit}"));
    } else {
        let ends = start.cells() | end.cells();
        scene.look_at(ends, format_args!("what follows if {}", is_not(&start)));
    }
    let named = match step.technique {
        Technique::XChain => Some(chain.on_one_digit()),
        Technique::XyChain => Some(chain.of_pairs()),
        Technique::AlsXz | Technique::AlsXyWing | Technique::AlsChain => {
            Some(almost_locked::tell_chain(&chain, scene))
        }
        technique => short_chains::tell(technique, &chain, scene),
    };
    scene.text = named.unwrap_or_else(|| chain.link_by_link(graph));
    let (title, closing) = match (is_loop, step.technique) {
        (false, _) => ("", ""),
        (true, Technique::AlsXz) => (" (doubly linked)", " - loop"),
        (true, _) => (" (loop)", " - loop"),
    };
    scene.title += title;
    let (line, effect) = (eureka::chain(nodes, position), removals(&chain.removed, layout.size()));
    scene.notation = Some(format!("{line}{closing} => {effect}"));
}

impl Chain<'_> {
    fn draw(&self, scene: &mut Scene) {
        let mut last = None;
        for link in &self.links {
            link.draw(last.replace(&link.on), self.position, scene);
        }
        scene.links.extend(self.is_loop.then(|| arrow(&self.end, &self.start, false)));
    }

    /// The one digit that both ends have and the step removes, if it is as simple as that.
    pub fn digit(&self) -> Option<DigitSet> {
        let digits = (self.start | self.end | self.removed).digits();
        (digits.len() == 1 && !self.is_loop && self.start != self.end).then_some(digits)
    }

    fn on_one_digit(&self) -> String {
        let digit = self.start.digits();
        let onward = |link: &StrongLink| {
            format!("; then {} is not, so {} is", and(link.off.cells()), and(link.on.cells()))
        };
        format!(
            "There are just two places for {digit} in each of {}, and those pairs form a chain. \
            If {}, {} is{}. {}",
            houses(self.links.iter().filter_map(|link| link.house)),
            is_not(&self.start),
            and(self.links[0].on.cells()),
            self.links[1..].iter().map(onward).collect::<String>(),
            self.ending("")
        )
    }

    fn of_pairs(&self) -> String {
        format!(
            "{} have two candidates each, and each sees the next. If {}, it is {}; then {}. {}",
            and(self.links.iter().map(|link| and(link.cells))),
            is_not(&self.start),
            self.links[0].on.digits(),
            Vec::from_iter(self.links[1..].iter().map(|link| one_is(&link.on))).join(", so "),
            self.ending("")
        )
    }

    /// Any chain, with the reason for each link.
    fn link_by_link(&self, graph: &Graph) -> String {
        let through = |node: &Node| match &node.reason {
            Reason::Unsupported(premise) => {
                format!(" ({})", premises::statement(premise, self.position.layout()))
            }
            _ => String::new(),
        };
        let name = |end: &Candidates| format!("{} in {}", end.digits(), or(end.cells()));
        let mut text = format!(
            "Strong and weak links take turns in a chain from {} {}.",
            name(&self.start),
            match self.is_loop || self.start == self.end {
                true => "back to itself".to_owned(),
                false => format!("to {}", name(&self.end)),
            }
        );
        for (index, (link, pair)) in self.links.iter().zip(spine(graph).chunks(2)).enumerate() {
            let StrongLink { off, on, .. } = link;
            let opening = if index == 0 {
                format!("If {}, then", is_not(off))
            } else {
                let how = through(&pair[0]);
                format!("That rules {} out of {}{how}, so", off.digits(), and(off.cells()))
            };
            text += &format!(" {opening} {} ({}).", one_is(on), link.reason(self.position));
        }
        let beyond = graph.branches.iter().zip([2 * self.links.len(), 1]);
        let mut reasons =
            Vec::from_iter(beyond.flat_map(|(it, at)| it.iter().skip(at)).map(through));
        reasons.dedup();
        text + " " + &self.ending(&reasons.concat().replace(") (", "; "))
    }

    /// What follows from the chain, with the `reasons` that constraints add.
    pub fn ending(&self, reasons: &str) -> String {
        let Self { start, end, removed, .. } = self;
        let conclusion = cannot_be(removed) + reasons;
        if self.is_loop {
            let has_sets = self.links.iter().any(StrongLink::is_a_set);
            format!(
                "That in turn means that {}, so the chain is a loop, and holds either this way \
                or with every link reversed. Both ways, each weak link has a true end{}. \
                So {conclusion}.",
                is_not(start),
                if has_sets { ", and each set holds all its other digits" } else { "" }
            )
        } else if start == end {
            format!("So {} either way, and {conclusion}.", one_is(start))
        } else if let Some(digit) = self.digit().filter(|_| reasons.is_empty()) {
            let ends = (*start | *end).cells();
            let them = if ends.len() == 2 { "both" } else { "them all" };
            format!("So {} is {digit}. {}", or(ends), seeing(removed, them))
        } else {
            format!("So either {}, or {}. In both cases, {conclusion}.", one_is(start), one_is(end))
        }
    }
}

/// "r1c2 is not 4", "none of r1c2 and r1c3 is 4".
pub(super) fn is_not(group: &Candidates) -> String {
    match group.cells().pair() {
        _ if group.cells().len() == 1 => {
            format!("{} is not {}", and(group.cells()), or(group.digits()))
        }
        Some([a, b]) => format!("neither {a} nor {b} is {}", or(group.digits())),
        None => format!("none of {} is {}", and(group.cells()), or(group.digits())),
    }
}
