//! A move's verdict.

use serde::Serialize;

use super::Start;
use crate::grid::Position;
use crate::logic::{Judgement, MoveVerdict};
use crate::proof::Step;

#[derive(Clone, Debug, Serialize)]
pub struct JudgeReport<S> {
    #[serde(flatten)]
    start: Start,
    #[serde(rename = "move")]
    judged: String,
    verdict: MoveVerdict,
    text: String,
    proved: bool,
    steps: Vec<S>,
}

impl<S: for<'a> From<(Position, &'a Step)>> JudgeReport<S> {
    pub fn new(judgement: &Judgement) -> Self {
        Self {
            start: Start::of(&judgement.start),
            judged: judgement.judged.to_string(),
            verdict: judgement.verdict(),
            text: judgement.describe(),
            proved: judgement.is_proved(),
            steps: judgement.walk().map(S::from).collect(),
        }
    }
}
