use std::ffi::OsString;

use clap::Args;
use ninefold::internal::{cause_text, steps_json};
use ninefold::{Cell, Digit};
use serde_json::{Value, json};

use super::Reasoning;
use crate::input::{Entry, Reading};
use crate::output::{Problem, Reply, Status, each_entry, json_line};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Why {
    /// The cell to ask about, such as r4c3 for row 4, column 3
    cell: Cell,
    /// A file, `-`, a puzzle's own text, or a link [default: standard input]
    input: Option<OsString>,
    /// Ask about this digit only
    #[arg(long, value_name = "D", value_parser = digit)]
    digit: Option<Digit>,
    #[command(flatten)]
    reasoning: Reasoning,
    #[command(flatten)]
    reading: Reading,
}

fn digit(text: &str) -> Result<Digit, &'static str> {
    text.parse().ok().and_then(Digit::new).ok_or("a digit from 1 to 9 is needed")
}

impl Why {
    pub fn run(self) -> Status {
        let inputs = self.reading.of(self.input.clone());
        each_entry(&inputs, Threads::default(), self.reasoning.json, |entry, reply| {
            self.answer(entry, reply)
        })
    }

    fn answer(&self, entry: &Entry, reply: &mut Reply) -> Result<(), Problem> {
        let position = entry.record.position()?;
        let (layout, cell) = (position.layout(), self.cell);
        if !layout.cells().contains(cell)
            || self.digit.is_some_and(|digit| !layout.digits().contains(digit))
        {
            let size = layout.size();
            reply.fail(format!("this grid has rows, columns and digits from 1 to {size}"));
            return Ok(());
        }
        let why = self.reasoning.explainer().why(&position, cell, self.digit)?;
        if self.reasoning.json {
            let exclusions = why.exclusions().iter().map(|exclusion| {
                let text = cause_text(exclusion.digit(), exclusion.cause(), why.steps());
                json!({ "digit": exclusion.digit(), "text": text, "steps": exclusion.steps() })
            });
            reply.say(json_line(&json!({
                "line": entry.record.line(),
                "puzzle": position.puzzle().to_string(),
                "row": cell.row(),
                "col": cell.col(),
                "ruled_out": exclusions.collect::<Vec<Value>>(),
                "remaining": why.remaining(),
                "steps": steps_json(why.walk()),
            })));
        } else {
            let teller = self.reasoning.teller();
            reply.say(teller.heading(entry) + &teller.with_region_key(teller.why(&why), layout));
        }
        Ok(())
    }
}
