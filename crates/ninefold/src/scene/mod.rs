//! What to say about a step, and which candidates, cells and houses play a part in it.

mod almost_locked;
mod argument;
mod cant_be;
mod cases;
mod chains;
mod coloring;
mod combinations;
mod cover;
mod cursor;
mod enumeration;
mod eureka;
mod fish;
mod intersections;
mod judgement;
mod lessons;
mod lines;
mod paths;
mod pattern;
mod premises;
mod short_chains;
mod singles;
mod subsets;
mod sums;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;
mod words;

pub use cant_be::cause_text;
pub use cursor::ProofCursor;
pub use lessons::Lesson;
pub use lines::ProofLine;
pub use paths::{hint_outlook, outline, rounds, with_article};
use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Candidates, CellSet, House, Position};
use crate::logic::Mistake;
use crate::proof::{Family, Proof, Step, Technique, can_be_told};
use crate::sorting::Sort;
use crate::words::list;

/// The part that a candidate, cell or house plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// Supposed, true or false, by an earlier line of a long proof.
    Supposed,
    /// Where the pattern's digits can be.
    Cover,
    /// What must hold a digit.
    Base,
    /// Supposed false along a chain.
    Off,
    /// Supposed true along a chain.
    On,
    /// An exception to the pattern.
    Fin,
    /// Ruled out by the step.
    Removed,
    /// Placed by the step.
    Placed,
}

impl Part {
    /// Its name in a style sheet.
    pub fn id(self) -> &'static str {
        ["supposed", "cover", "base", "off", "on", "fin", "removed", "placed"][self as usize]
    }
}

/// An inference between two groups of candidates, drawn as an arrow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    /// Where the arrow starts.
    pub from: Vec<Candidate>,
    /// Where it ends.
    pub to: Vec<Candidate>,
    /// Whether it says "if not this, then that", rather than "if this, then not that".
    pub strong: bool,
}

/// A step as a person is shown it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scene {
    /// None for a mistake.
    pub technique: Option<Technique>,
    /// The technique's name, perhaps with its variety.
    pub title: String,
    /// Where to look, without giving the step away.
    pub clue: String,
    /// The cells that the clue points at.
    pub focus: CellSet,
    /// The reason and the conclusion, in sentences.
    pub text: String,
    /// The chain in Eureka notation.
    pub notation: Option<String>,
    /// The whole proof in numbered lines, where `text` is only an outline of it.
    pub lines: Vec<ProofLine>,
    /// The candidates that play a part, each once, in reading order.
    pub marks: Vec<(Candidate, Part)>,
    /// The houses that play a part.
    pub houses: Vec<(House, Part)>,
    /// The cells that play a part as a whole, filled ones included.
    pub cells: CellSet,
    /// The arrows of a chain.
    pub links: Vec<Link>,
}

impl Scene {
    /// The scene of `step`, which is to be taken in `position`.
    pub fn of(step: &Step, position: &Position) -> Self {
        let mut scene = Self {
            technique: Some(step.technique),
            title: step.technique.name().to_owned(),
            ..Self::default()
        };
        let context = StepContext { step, position };
        match &step.proof {
            Proof::Single { of } => singles::tell(context, of, &mut scene),
            Proof::Cover { bases, covers } => cover::tell(context, bases, covers, &mut scene),
            Proof::Enumeration { cells } => enumeration::tell(context, *cells, &mut scene),
            Proof::Unsupported { of, beside } => premises::tell(context, of, beside, &mut scene),
            Proof::Graph(graph) => match (step.technique, step.technique.family()) {
                (Technique::Coloring | Technique::RemotePair, _) => {
                    coloring::tell(context, graph, &mut scene)
                }
                (Technique::DeathBlossom, _) => {
                    almost_locked::tell_blossom(context, graph, &mut scene)
                }
                (_, Family::Forcing | Family::Exotic) => cases::tell(context, graph, &mut scene),
                _ => chains::tell(context, graph, &mut scene),
            },
        }
        scene.mark(step.removed(), Part::Removed);
        scene.mark(step.place.iter().copied().collect(), Part::Placed);
        scene.settle_marks();
        scene
    }

    /// As [`Scene::of`], for a step from anywhere. Of one that cannot be told it has only the moves.
    pub fn of_any(step: &Step, position: &Position) -> Self {
        let mut own = step.clone();
        if can_be_told(step, position) && own.bind(position.layout()).is_some() {
            return Self::of(&own, position);
        }
        let (title, moves) = (step.technique.name().to_owned(), list(step.moves(), "and"));
        Self { text: format!("{title} concludes {moves}."), title, ..Self::default() }
    }

    /// The scene of a mistake in `position`.
    pub fn of_mistake(mistake: &Mistake, position: &Position) -> Self {
        let all: Candidates =
            mistake.wrong_digits().iter().chain(mistake.lost_candidates()).copied().collect();
        let block = all.cells().first().and_then(|cell| position.layout().block_of(cell));
        Self {
            title: "Mistake".to_owned(),
            clue: block.map(|block| format!("Something is wrong in {block}.")).unwrap_or_default(),
            focus: position.layout().cells_of_all(block.into_iter().collect()),
            text: format!("The puzzle cannot be finished from here: {mistake}."),
            marks: all.sorted().into_iter().map(|candidate| (candidate, Part::Removed)).collect(),
            cells: all.cells(),
            ..Self::default()
        }
    }

    /// Whether it cannot be followed without the candidates.
    pub fn needs_candidates(&self) -> bool {
        self.technique.is_some() && self.marks.iter().any(|&(_, part)| part != Part::Placed)
    }

    /// Whether it has too many `lines` to be told or drawn unasked. Its own marks are then just its
    /// suppositions and its conclusion.
    pub fn is_long(&self) -> bool {
        self.lines.len() > cases::MOST_LINES_TOLD
    }

    /// The part that a candidate plays, if any.
    pub fn part(&self, candidate: Candidate) -> Option<Part> {
        let found = self.marks.binary_search_by_key(&candidate, |(candidate, _)| *candidate);
        found.ok().map(|index| self.marks[index].1)
    }

    fn mark(&mut self, candidates: Candidates, part: Part) {
        for digit in candidates.digits() {
            let cells = candidates[digit].iter();
            self.marks.extend(cells.map(|cell| (Candidate::new(cell, digit), part)));
        }
    }

    /// Where a candidate plays several parts, the one that matters most is shown.
    fn settle_marks(&mut self) {
        self.marks.sort_long_by_key(|&(candidate, part)| (candidate, std::cmp::Reverse(part)));
        self.marks.dedup_by_key(|(candidate, _)| *candidate);
    }

    fn look_at(&mut self, focus: CellSet, what: impl std::fmt::Display) {
        (self.focus, self.clue) = (focus, format!("Look at {what}."));
    }
}

/// A step and the position that it is told in.
#[derive(Clone, Copy)]
struct StepContext<'a> {
    step: &'a Step,
    position: &'a Position,
}

impl Step {
    /// The step in plain sentences that name the cells and give the reason. `position` is the one
    /// that it is taken in. A long proof is told in outline, and a step that does not follow
    /// there only by its moves. The wording may change in any release.
    pub fn describe(&self, position: &Position) -> String {
        let scene = Scene::of_any(self, position);
        let lines = scene.lines.iter().filter(|_| !scene.is_long());
        let lines: String = lines.map(|line| format!(" ({}) {}", line.number, line.text)).collect();
        scene.text + &lines
    }
}
