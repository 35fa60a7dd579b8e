//! What each technique is, with a position that shows it.

use crate::grid::Position;
use crate::logic::Explainer;
use crate::proof::{Step, Technique};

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
        let mut lines = LESSONS.lines().skip_while(|line| *line != technique.id()).skip(1);
        let (text, position): (&str, Position) = (lines.next()?, lines.next()?.parse().ok()?);
        let step =
            Explainer::new().techniques(technique).all_steps(&position).ok()?.into_iter().next()?;
        Some(Self { text, position, step })
    }
}
