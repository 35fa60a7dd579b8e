//! Searches that may take long. They hold no reference to the session and pass through serde, so a
//! thread or a worker can run them.

use ninefold::internal::{Failure, Slide, Snapshot, WhyReport};
use ninefold::{Budget, Cell, Difficulty, Digit, Explainer, Technique};
use serde::{Deserialize, Serialize};

use crate::advice::{Advice, Wish};
use crate::marking::{Answer, Marked};

/// A search that a session wants done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub(super) position: Snapshot,
    pub(super) question: Question,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Question {
    Hint(Wish),
    Mark(Technique, Answer),
    Why(Cell, Option<Digit>),
    Rating,
}

/// A job that has ended, for [`Session::receive`](crate::Session::receive).
#[derive(Debug, Serialize, Deserialize)]
pub struct Done {
    pub(super) job: Job,
    pub(super) result: Result<Finding, Failure>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Finding {
    Hint(Option<Box<Advice>>),
    Marked(Marked),
    Why(Box<WhyReport<Slide>>),
    Rating(Difficulty),
}

impl Job {
    pub fn run(self, budget: Budget) -> Done {
        Done { result: self.search(budget), job: self }
    }

    fn search(&self, budget: Budget) -> Result<Finding, Failure> {
        let position = self.position.position()?;
        Ok(match self.question {
            Question::Hint(ref wish) => {
                Finding::Hint(Advice::new(&position, wish, budget)?.map(Box::new))
            }
            Question::Mark(technique, ref answer) => {
                Finding::Marked(answer.mark(&position, technique, budget)?)
            }
            Question::Why(cell, digit) => {
                let why = Explainer::new().budget(budget).why(&position, cell, digit)?;
                Finding::Why(Box::new(WhyReport::new(&why)))
            }
            Question::Rating => Finding::Rating(position.puzzle().rate_within(&budget)?.er()),
        })
    }
}
