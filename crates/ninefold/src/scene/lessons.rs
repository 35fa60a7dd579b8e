//! What each technique is, with a position that shows it.

use crate::budget::Budget;
use crate::generate::{GenerateError, practice_position, puzzle_needing};
use crate::grid::{Candidates, Position, Puzzle};
use crate::logic::Explainer;
use crate::logic::catalogue::easier_than;
use crate::proof::{Step, Technique, TechniqueSet};

/// For each technique, a block of three lines: its id, a paragraph, and an example position.
const LESSONS: &str = include_str!("lessons.txt");

/// A technique taught in a paragraph and a worked example.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The idea, and how to spot it.
    pub text: &'static str,
    /// A position in which the technique applies.
    pub position: Position,
    /// Its step there.
    pub step: Step,
}

impl Lesson {
    /// The lesson on a technique. The tests see to it that each has one.
    pub fn of(technique: Technique) -> Option<Self> {
        let (text, position) = (Self::paragraph(technique)?, Self::example(technique)?);
        let steps = |techniques| Explainer::new().techniques(techniques).all_steps(&position).ok();
        let effects =
            |step: &Step| step.place.iter().chain(&step.remove).copied().collect::<Candidates>();
        // A step that an easier technique also gives would teach the wrong lesson.
        let easier = steps(easier_than(technique))?
            .iter()
            .fold(Candidates::EMPTY, |all, step| all | effects(step));
        let step = steps(technique.into())?
            .into_iter()
            .min_by_key(|step| effects(step).is_subset(&easier))?;
        Some(Self { text, position, step })
    }

    /// A lesson's text alone, which takes no search.
    pub fn paragraph(technique: Technique) -> Option<&'static str> {
        Self::lines(technique).next()
    }

    /// A position, chosen by the seed, in which the technique applies and nothing easier does.
    ///
    /// # Errors
    /// The search was stopped.
    pub fn practice(
        technique: Technique,
        seed: u64,
        budget: &Budget,
    ) -> Result<Position, GenerateError> {
        practice_position(technique, Self::example(technique).as_ref(), seed, budget)
    }

    /// A puzzle, chosen by the seed, that the `known` techniques finish only with this one.
    /// A technique that is rarely needed should come with a `stock` puzzle to fall back on.
    ///
    /// # Errors
    /// The search was stopped.
    pub fn puzzle(
        technique: Technique,
        known: TechniqueSet,
        stock: Option<&Position>,
        seed: u64,
        budget: &Budget,
    ) -> Result<Puzzle, GenerateError> {
        puzzle_needing(technique, known, stock, seed, budget)
    }

    fn example(technique: Technique) -> Option<Position> {
        Self::lines(technique).nth(1)?.parse().ok()
    }

    fn lines(technique: Technique) -> impl Iterator<Item = &'static str> {
        LESSONS.lines().skip_while(move |line| *line != technique.id()).skip(1)
    }
}
