//! What an answer to an exercise is worth.

use ninefold::internal::{
    Failure, Prover, Scene, Slide, WhyReport, all_patterns, counted, hardest, list, outline, rank,
    with_article,
};
use ninefold::{
    Budget, Candidate, Cell, CellSet, Explainer, Move as Deduction, Position, Step, Technique,
    TechniqueSet, Why,
};
use serde::{Deserialize, Serialize};

use crate::advice::Advice;
use crate::change::Change;
use crate::exercise::Task;
use crate::singles::is_single;

/// A longer proof is not described to a learner, only offered.
const MOST_STEPS_NAMED: usize = 6;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Right,
    /// True, but by another technique.
    Otherwise,
    Wrong,
}

/// What is said to an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Feedback {
    pub mark: Mark,
    pub text: String,
    /// The cell for which [`Request::Prove`](crate::Request::Prove) gives the steps that the text
    /// only counts.
    pub proved_at: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Place(Candidate),
    Strike(Vec<Candidate>),
    Cells(CellSet),
}

/// What an answer comes to.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Marked {
    pub feedback: Feedback,
    /// The instance, if the answer is right.
    pub found: Option<Box<Advice>>,
    /// The steps that the feedback counts, if any were found.
    pub proof: Option<Box<WhyReport<Slide>>>,
}

impl Marked {
    fn new(mark: Mark, text: String) -> Self {
        Self { feedback: Feedback { mark, text, proved_at: None }, found: None, proof: None }
    }
}

impl Answer {
    /// Holds it against every instance of the technique in the position.
    pub(crate) fn mark(
        &self,
        position: &Position,
        technique: Technique,
        budget: Budget,
    ) -> Result<Marked, Failure> {
        let instances =
            all_patterns(&Explainer::new().budget(budget.clone()).techniques(technique), position)?;
        let giving = |deduction| instances.iter().find(|step| gives(step, deduction, position));
        let deduction = match self {
            Self::Cells(cells) => {
                return mark_cells(*cells, position, technique, &instances, budget);
            }
            Self::Place(candidate) => Deduction::Place(*candidate),
            // Of several, the first that is no instance's.
            Self::Strike(struck) => (struck.iter().map(|&it| Deduction::Remove(it)))
                .min_by_key(|&it| giving(it).is_some())
                .ok_or_else(|| Failure::invalid("nothing was struck"))?,
        };
        match giving(deduction) {
            Some(step) => Ok(right(step, Some(deduction), position)),
            None => mark_other(deduction, position, technique, &instances, budget),
        }
    }
}

/// A player may see a pattern, and go straight to the digit that it leaves.
fn gives(step: &Step, deduction: Deduction, position: &Position) -> bool {
    let (mut after, candidate @ Candidate { cell, digit }) =
        (position.clone(), deduction.candidate());
    after.apply(step);
    match deduction {
        Deduction::Place(_) if step.placements().is_empty() => {
            is_single(&after, candidate) && !is_single(position, candidate)
        }
        Deduction::Place(_) => step.placements().contains(&candidate),
        _ => !after.candidates(cell).contains(digit) && after.digit(cell) != Some(digit),
    }
}

/// Applying the step also enters any digit that the player gave for it.
fn right(step: &Step, deduction: Option<Deduction>, position: &Position) -> Marked {
    let mut advice = Advice::of(step, position);
    if let (Change::Hint { place, .. }, Some(Deduction::Place(digit))) =
        (&mut advice.change, deduction)
    {
        *place = vec![digit];
    }
    Marked { found: Some(Box::new(advice)), ..Marked::new(Mark::Right, "That is it.".to_owned()) }
}

/// For a move that no instance gives.
fn mark_other(
    deduction: Deduction,
    position: &Position,
    technique: Technique,
    instances: &[Step],
    budget: Budget,
) -> Result<Marked, Failure> {
    let prover = Prover::new(position.puzzle(), budget)?;
    let (name, candidate @ Candidate { cell, digit }) =
        (with_article(technique), deduction.candidate());
    let truth = prover.truth(candidate);
    let steps = prover.briefly(position, truth, usize::MAX)?;
    let why = steps.as_deref().map(|steps| Prover::as_why(position, truth, steps));
    // A can't-be list ends before a naked single, and the count must be the one that it shows.
    let shown = why.as_ref().map(Why::steps).filter(|shown| !shown.is_empty()).or(steps.as_deref());
    let ceiling = rank(technique).max(rank(Technique::NakedSingle));
    let is_within_reach = |steps: &&[Step]| {
        steps.len() <= MOST_STEPS_NAMED && hardest(*steps).is_some_and(|it| rank(it) <= ceiling)
    };
    let fact = format!(
        "{cell} {} {digit}",
        if truth == Deduction::Place(candidate) { "is" } else { "cannot be" }
    );
    let mut is_told = false;
    let (mark, mut text) = match (truth == deduction, shown.filter(is_within_reach)) {
        (true, Some(steps)) if hardest(steps) == Some(technique) => (
            Mark::Otherwise,
            format!("True, but it lies further on: it takes {}. Give the first.", outline(steps)),
        ),
        (true, Some(steps)) => (
            Mark::Otherwise,
            format!("True, but by something else: it takes {}. Look for {name}.", outline(steps)),
        ),
        (true, None) => {
            (Mark::Otherwise, format!("True, but by something longer or harder. Look for {name}."))
        }
        (false, Some([step])) if step.technique() != technique => {
            is_told = true;
            (Mark::Wrong, format!("No, because {fact}. {}", step.describe(position)))
        }
        (false, Some(steps)) => {
            (Mark::Wrong, format!("No, because {fact}. Showing that takes {}.", outline(steps)))
        }
        (false, None) => {
            (Mark::Wrong, format!("No, because {fact}. The proof of that takes more than {name}."))
        }
    };
    // Striking from the pattern itself is the usual slip.
    let is_in_pattern = |step| Scene::of(step, position).pattern_cells().contains(cell);
    if mark == Mark::Wrong && Task::Find.suits(technique) && instances.iter().any(is_in_pattern) {
        text += &format!(" You are close: that cell is part of {name}.");
    }
    let why = why.filter(|_| !is_told);
    let feedback = Feedback { mark, text, proved_at: (!is_told).then_some(cell) };
    Ok(Marked { feedback, found: None, proof: why.map(|why| Box::new(WhyReport::new(&why))) })
}

fn mark_cells(
    cells: CellSet,
    position: &Position,
    technique: Technique,
    instances: &[Step],
    budget: Budget,
) -> Result<Marked, Failure> {
    let cells_of = |step: &Step| Scene::of(step, position).pattern_cells();
    let nearest = instances.iter().min_by_key(|step| (cells_of(step) ^ cells).len());
    let pattern = nearest.map(cells_of).unwrap_or_default();
    if let Some(step) = nearest.filter(|_| pattern == cells) {
        return Ok(right(step, None, position));
    }
    let others =
        TechniqueSet::from_iter(TechniqueSet::ALL.iter().filter(|&it| Task::Find.suits(it)));
    let others = all_patterns(&Explainer::new().budget(budget).techniques(others), position)?;
    let (name, shared) = (with_article(technique), (cells & pattern).len());
    let (mark, text) = match others.iter().find(|step| cells_of(step) == cells) {
        Some(other) => {
            let other = with_article(other.technique());
            (Mark::Otherwise, format!("True, but those cells are {other}. Look for {name}."))
        }
        None if shared * 2 >= pattern.len() || cells.is_subset(pattern) => {
            let faults = [(cells - pattern, "outside it"), (pattern - cells, "of it missing")];
            let faults = faults.iter().filter(|fault| !fault.0.is_empty());
            let faults = list(
                faults.map(|(cells, how)| format!("{} {how}", counted(cells.len(), "cell"))),
                "and",
            );
            (Mark::Wrong, format!("No, because that is only near the pattern, with {faults}."))
        }
        None => (
            Mark::Wrong,
            format!("No, because those cells are not {name} that rules anything out."),
        ),
    };
    Ok(Marked::new(mark, text))
}
