//! A move's verdict.

use serde::Serialize;

use super::StepReport;
use crate::logic::{Judgement, MoveVerdict};

#[derive(Clone, Debug, Serialize)]
pub struct JudgeReport {
    puzzle: String,
    #[serde(rename = "move")]
    judged: String,
    verdict: MoveVerdict,
    text: String,
    proved: bool,
    steps: Vec<StepReport>,
}

impl JudgeReport {
    pub fn new(judgement: &Judgement) -> Self {
        Self {
            puzzle: judgement.start.puzzle().to_string(),
            judged: judgement.judged.to_string(),
            verdict: judgement.verdict(),
            text: judgement.describe(),
            proved: judgement.is_proved(),
            steps: judgement.walk().map(StepReport::from).collect(),
        }
    }
}
