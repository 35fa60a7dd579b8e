//! A practice position that answers. Until it is answered, a move that would change the position is
//! marked instead of made.

use ninefold::internal::{Slide, Snapshot, WhyReport};
use ninefold::{Candidate, Cell, CellSet, Position, Technique};
use serde::Serialize;

use super::job::{Job, Question};
use super::{Panel, Reply, Session, Stage, Tone};
use crate::course::Achievement;
use crate::exercise::{AnswerBy, Task, places};
use crate::game::{Move, Refusal};
use crate::marking::{Answer, Feedback, Mark, Marked};

/// What to show of a practice position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Exercise {
    pub technique: Technique,
    pub task: Task,
    /// What to do.
    pub prompt: String,
    pub answer_by: AnswerBy,
    /// What was said to the last answer.
    pub feedback: Option<Feedback>,
    /// Whether it has been answered or given away. It is then an ordinary game.
    pub is_over: bool,
}

/// How an exercise has gone since it was opened.
#[derive(Clone, Debug, Default)]
pub(super) struct Answering {
    feedback: Option<Feedback>,
    proof: Option<Box<WhyReport<Slide>>>,
    has_stumbled: bool,
}

impl Session {
    /// The exercise, in a practice game.
    pub fn exercise(&self) -> Option<Exercise> {
        let (technique, task) = (self.save.practised()?, self.save.facts.task);
        Some(Exercise {
            technique,
            task,
            prompt: task.prompt(technique),
            answer_by: task.answer_by(technique),
            feedback: self.answering.feedback.clone(),
            is_over: self.asked().is_none(),
        })
    }

    /// Makes an open exercise an ordinary game, with nothing to its credit or against it.
    pub fn leave_exercise(&mut self) {
        self.save.is_answered = true;
    }

    /// The very steps that the feedback counts, if it points at this cell.
    pub(super) fn feedback_proof(&self, cell: Cell) -> Option<Box<WhyReport<Slide>>> {
        let is_meant =
            self.asked().is_some() && self.answering.feedback.as_ref()?.proved_at == Some(cell);
        self.answering.proof.clone().filter(|_| is_meant)
    }

    /// The technique, while its exercise waits for an answer.
    pub(super) fn asked(&self) -> Option<Technique> {
        let is_open = || !self.save.is_answered && self.game().position() == self.game().start();
        self.save.practised().filter(|_| is_open())
    }

    /// The answer that a move amounts to; none if it leaves the position as it is.
    pub(super) fn answer_in(
        &self,
        action: Move,
        technique: Technique,
    ) -> Result<Option<Answer>, Refusal> {
        let mut tried = self.game().clone();
        tried.apply(action, false)?;
        let (before, after) = (self.game().position(), tried.position());
        if let Some(cell) = (before.empty_cells() - after.empty_cells()).single() {
            return Ok(after.digit(cell).map(|digit| Answer::Place(Candidate::new(cell, digit))));
        }
        match (lost(&before, &after), lost(&after, &before).is_empty()) {
            (struck, true) if struck.is_empty() => Ok(None),
            (_, true) if places(technique) => Err(Refusal::Nothing(
                "this exercise asks for a digit, so the notes stay as they are",
            )),
            (struck, true) => Ok(Some(Answer::Strike(struck))),
            _ => {
                Err(Refusal::Nothing("the position stays as it is until the exercise is answered"))
            }
        }
    }

    pub(super) fn point(&mut self, cells: CellSet) -> Result<Reply, Refusal> {
        let technique = self.asked().filter(|&it| Task::Find.suits(it));
        let technique = technique.ok_or(Refusal::Nothing("no exercise asks for cells"))?;
        if cells.is_empty() {
            return Err(Refusal::Nothing("no cell is selected"));
        }
        Ok(self.submit(technique, Answer::Cells(cells)))
    }

    /// Any help that is on show stays, since the answer may be wrong.
    pub(super) fn submit(&mut self, technique: Technique, answer: Answer) -> Reply {
        self.panel.take_if(|panel| !matches!(panel, Panel::Hint { .. }));
        let position = Snapshot::of(&self.game().start());
        self.awaited = Some(Job { position, question: Question::Mark(technique, answer) });
        self.answering.feedback = None;
        Reply::default()
    }

    pub(super) fn marked(
        &mut self,
        technique: Technique,
        Marked { feedback, found, proof }: Marked,
    ) -> Reply {
        let achievement = match feedback.mark {
            Mark::Right => {
                let is_unaided = !self.answering.has_stumbled && self.save.facts.hints == 0;
                Some(Achievement::Answered { technique, is_unaided })
            }
            Mark::Otherwise => None,
            Mark::Wrong => self.stumble(),
        };
        if let Some(advice) = found {
            self.panel = Some(Panel::Hint { advice, stage: Stage::How });
            self.save.is_answered = true;
        }
        let is_changed = self.save.is_answered;
        let reply = Reply { achievement, is_changed, ..Reply::saying(Tone::Quiet, &feedback.text) };
        (self.answering.feedback, self.answering.proof) = (Some(feedback), proof);
        reply
    }

    /// Ends an open exercise, whose answer is now on show.
    pub(super) fn give_away(&mut self) -> Reply {
        let achievement = self.stumble();
        if self.asked().is_some() {
            (self.answering, self.save.is_answered) = (Answering::default(), true);
        }
        Reply { achievement, ..Reply::default() }
    }

    fn stumble(&mut self) -> Option<Achievement> {
        let technique = self.asked()?;
        let is_first = !std::mem::replace(&mut self.answering.has_stumbled, true);
        is_first.then_some(Achievement::Missed(technique))
    }
}

/// The candidates of one position that the other lacks.
fn lost(before: &Position, after: &Position) -> Vec<Candidate> {
    let of_cell = |cell| {
        let digits = before.candidates(cell) - after.candidates(cell);
        digits.iter().map(move |digit| Candidate::new(cell, digit))
    };
    before.empty_cells().iter().flat_map(of_cell).collect()
}
