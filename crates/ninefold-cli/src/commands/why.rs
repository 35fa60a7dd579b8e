use std::ffi::OsString;

use clap::Args;
use ninefold::internal::{BriefStep, Failure, StepReport, WhyReport, off_grid, read_digit};
use ninefold::{Cell, Digit};

use super::Reasoning;
use crate::input::{Entry, Reading};
use crate::output::{Reply, Status};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Why {
    /// The cell to ask about, such as r4c3 for row 4, column 3
    cell: Cell,
    /// A file, `-`, a puzzle's own text, or a link [default: standard input]
    input: Option<OsString>,
    /// Ask about this digit only; above 9, as a letter or a number
    #[arg(long, value_name = "D", value_parser = digit)]
    digit: Option<Digit>,
    #[command(flatten)]
    reasoning: Reasoning,
    #[command(flatten)]
    reading: Reading,
}

fn digit(text: &str) -> Result<Digit, &'static str> {
    read_digit(text).ok_or("a digit is needed: 1 to 9, then A to G or 10 to 16")
}

impl Why {
    pub fn run(self) -> Status {
        let inputs = self.reading.of(self.input.clone());
        let answer = |entry: &Entry, reply: &mut Reply| self.answer(entry, reply);
        self.reasoning.answer_each(&inputs, Threads::default(), answer)
    }

    fn answer(&self, entry: &Entry, reply: &mut Reply) -> Result<(), Failure> {
        let position = entry.record.position()?;
        let (layout, cell) = (position.layout(), self.cell);
        if let Some(why) = off_grid(layout, cell, self.digit) {
            reply.fail(why);
            return Ok(());
        }
        let why = self.reasoning.explainer().why(&position, cell, self.digit)?;
        if self.reasoning.brief {
            reply.report(entry, WhyReport::<BriefStep>::new(&why));
        } else if self.reasoning.json {
            reply.report(entry, WhyReport::<StepReport>::new(&why));
        } else {
            let prose = self.reasoning.prose();
            let text = prose.why(cell, &WhyReport::new(&why));
            reply.say(prose.heading(entry) + &prose.with_keys(text, layout));
        }
        Ok(())
    }
}
