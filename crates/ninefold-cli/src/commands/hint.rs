use clap::Args;
use ninefold::internal::{StepJson, hint_outlook, steps_json};
use ninefold::{Candidate, LogicError};
use serde::Serialize;

use super::Reasoning;
use crate::input::{Entry, Inputs};
use crate::output::steps::Teller;
use crate::output::{Problem, Reply, Status, each_entry, json_line};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Hint {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    reasoning: Reasoning,
    /// List every distinct step that the position offers
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Json<'a> {
    line: usize,
    puzzle: String,
    steps: Vec<StepJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leads_to: Option<Candidate>,
}

impl Hint {
    pub fn run(self) -> Status {
        let teller = self.reasoning.teller();
        each_entry(&self.inputs, self.threads, self.reasoning.json, |entry, reply| {
            self.answer(teller, entry, reply)
        })
    }

    fn answer(&self, teller: Teller, entry: &Entry, reply: &mut Reply) -> Result<(), Problem> {
        if !self.reasoning.json {
            reply.say(teller.heading(entry));
        }
        let (position, explainer) = (entry.record.position()?, self.reasoning.explainer());
        let found = if self.all {
            explainer.all_steps(&position).map(|steps| (steps, None))
        } else {
            explainer
                .hint(&position)
                .map(|hint| (Vec::from_iter(hint.as_ref().map(|hint| hint.step().clone())), hint))
        };
        let (steps, hint) = match found {
            // Here the mistake is the hint.
            Err(error @ LogicError::Mistake(_)) if !self.reasoning.json => {
                let problem = Problem::from(error);
                reply.say(
                    teller.style.paragraph("", &format!("{}: {}.", problem.word, problem.message)),
                );
                reply.complain(&entry.source, entry.record.line(), &problem);
                return Ok(());
            }
            found => found?,
        };

        if self.reasoning.json {
            reply.say(json_line(&Json {
                line: entry.record.line(),
                puzzle: position.puzzle().to_string(),
                steps: steps_json(steps.iter().map(|step| (position.clone(), step))),
                leads_to: hint.and_then(|hint| hint.leads_to()),
            }));
        } else if position.empty_cells().is_empty() {
            reply.say("The puzzle is already solved.\n");
        } else if steps.is_empty() {
            reply.say("The techniques allowed give no step in this position.\n");
        } else if let Some(hint) = hint {
            let step = teller.step("", &position, hint.step(), true);
            let outlook = hint_outlook(&hint).map(|outlook| outlook + "\n").unwrap_or_default();
            let text = format!("{}\n{outlook}", step.trim_matches('\n'));
            reply.say(teller.with_region_key(text, position.layout()));
        } else {
            let tell =
                |(number, step)| teller.step(&format!("{number:>3}. "), &position, step, false);
            let text = (1_usize..).zip(&steps).map(tell).collect();
            reply.say(teller.with_region_key(text, position.layout()));
        }
        Ok(())
    }
}
