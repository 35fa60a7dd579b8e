//! Searches that may take long. They hold no reference to the session and pass through serde, so a
//! thread or a worker can run them.

use ninefold::internal::{Failure, Slide, Snapshot, WhyReport};
use ninefold::{Budget, Cell, Difficulty, Digit, Explainer, Technique};
use serde::{Deserialize, Serialize};

use crate::advice::Advice;

/// A search that a session wants done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub(super) position: Snapshot,
    pub(super) question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Question {
    /// With the technique that is being practised.
    Hint(Option<Technique>),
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
            Question::Hint(practised) => {
                Finding::Hint(Advice::new(&position, practised, budget)?.map(Box::new))
            }
            Question::Why(cell, digit) => {
                let why = Explainer::new().budget(budget).why(&position, cell, digit)?;
                Finding::Why(Box::new(WhyReport::new(&why)))
            }
            Question::Rating => Finding::Rating(position.puzzle().rate_within(&budget)?.er()),
        })
    }
}
