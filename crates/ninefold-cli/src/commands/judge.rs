use std::ffi::OsString;

use clap::Args;
use ninefold::Move;
use ninefold::internal::{BriefStep, Failure, JudgeReport, StepReport};

use super::Reasoning;
use crate::input::{Entry, Reading};
use crate::output::{Reply, Status};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Judge {
    /// r4c3=6 to place a 6 in row 4, column 3, or 'r4c3<>6' to rule it out
    #[arg(value_name = "MOVE")]
    judged: Move,
    /// A file, `-`, a puzzle's own text, or a link [default: standard input]
    input: Option<OsString>,
    #[command(flatten)]
    reasoning: Reasoning,
    #[command(flatten)]
    reading: Reading,
}

impl Judge {
    pub fn run(self) -> Status {
        let inputs = self.reading.of(self.input.clone());
        let answer = |entry: &Entry, reply: &mut Reply| self.answer(entry, reply);
        self.reasoning.answer_each(&inputs, Threads::default(), answer)
    }

    fn answer(&self, entry: &Entry, reply: &mut Reply) -> Result<(), Failure> {
        let position = entry.record.position()?;
        let judgement = self.reasoning.explainer().judge(&position, self.judged)?;
        if self.reasoning.brief {
            reply.report(entry, JudgeReport::<BriefStep>::new(&judgement));
        } else if self.reasoning.json {
            reply.report(entry, JudgeReport::<StepReport>::new(&judgement));
        } else {
            let prose = self.reasoning.prose();
            let text = prose.style.paragraph("", &judgement.describe())
                + &prose.steps(1, &Vec::from_iter(judgement.walk()));
            reply.say(prose.heading(entry) + &prose.with_keys(text, position.layout()));
        }
        Ok(())
    }
}
