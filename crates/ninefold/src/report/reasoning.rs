//! Explanations and hints. Their steps come as a [`StepReport`] or a [`BriefStep`] for scripts, or
//! as a [`Slide`] for screens.

use serde::{Deserialize, Serialize};

use super::{RuledOut, Start};
use crate::format::Snapshot;
use crate::grid::{Candidate, Position};
use crate::logic::{Explanation, Hint};
use crate::proof::Step;
use crate::scene::{ProofLine, Scene};

/// A step with its proof and its words.
#[derive(Clone, Debug, Serialize)]
pub struct StepReport {
    #[serde(flatten)]
    step: Step,
    name: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<LineReport>,
}

/// A numbered line of a step's proof.
#[derive(Clone, Debug, Serialize)]
struct LineReport {
    number: String,
    text: String,
    /// The numbers of the lines that it cites.
    from: Vec<String>,
}

impl From<(Position, &Step)> for StepReport {
    fn from((position, step): (Position, &Step)) -> Self {
        let Scene { title, text, notation, lines, .. } = Scene::of(step, &position);
        let report = |line: &ProofLine| LineReport {
            number: line.number.clone(),
            text: line.text.clone(),
            from: line.from.iter().map(|&cited| lines[cited].number.clone()).collect(),
        };
        let lines = lines.iter().map(report).collect();
        Self { step: step.clone(), name: title, text, notation, lines }
    }
}

/// A step as its technique's id and its moves: `pointing r7c6<>9 r7c8<>9`.
#[derive(Clone, Debug, Serialize)]
pub struct BriefStep(String);

impl From<(Position, &Step)> for BriefStep {
    fn from((_, step): (Position, &Step)) -> Self {
        Self(step.moves().fold(step.technique.id().to_owned(), |text, it| format!("{text} {it}")))
    }
}

/// A step with all that it takes to draw it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Slide {
    pub position: Snapshot,
    pub scene: Scene,
}

impl From<(Position, &Step)> for Slide {
    fn from((position, step): (Position, &Step)) -> Self {
        Self { position: Snapshot::of(&position), scene: Scene::of(step, &position) }
    }
}

/// A path from a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExplainReport<S> {
    #[serde(flatten)]
    start: Start,
    solved: bool,
    steps: Vec<S>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cant_be: Option<Vec<CantBe>>,
}

/// A digit that the starting position rules out of a cell.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct CantBe {
    #[serde(flatten)]
    candidate: Candidate,
    text: String,
}

impl<S: for<'a> From<(Position, &'a Step)>> ExplainReport<S> {
    /// The report of an explanation, with or without the can't-be lists at its start.
    pub fn new(explanation: &Explanation, with_lists: bool) -> Self {
        let start = explanation.start();
        let list = |cell| {
            let entry = move |RuledOut { digit, text, .. }| CantBe {
                candidate: Candidate::new(cell, digit),
                text,
            };
            RuledOut::at_sight(start, cell).map(entry)
        };
        Self {
            start: Start::of(start),
            solved: explanation.is_solved(),
            steps: explanation.walk().map(S::from).collect(),
            cant_be: with_lists.then(|| start.empty_cells().iter().flat_map(list).collect()),
        }
    }
}

/// Steps that can each be taken next.
#[derive(Clone, Debug, Serialize)]
pub struct HintReport<S> {
    #[serde(flatten)]
    start: Start,
    steps: Vec<S>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leads_to: Option<Candidate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simpler: Option<S>,
}

impl<S: for<'a> From<(Position, &'a Step)>> HintReport<S> {
    /// The report of some steps from a position, and of any hint that they come from.
    pub fn new(position: &Position, steps: &[Step], hint: Option<&Hint>) -> Self {
        let report = |step| S::from((position.clone(), step));
        Self {
            start: Start::of(position),
            steps: steps.iter().map(report).collect(),
            leads_to: hint.and_then(Hint::leads_to),
            simpler: hint.and_then(Hint::simpler).map(report),
        }
    }
}
