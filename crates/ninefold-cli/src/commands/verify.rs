use std::ffi::OsString;

use clap::Args;
use ninefold::internal::{Object, VerifyReport};
use serde::Serialize;

use crate::input::{Batch, ObjectFeed};
use crate::output::{Progress, Reply, Status, located};
use crate::pipeline::{self, Threads};

#[derive(Args, Debug)]
pub struct Verify {
    /// A file of JSON objects, `-`, or an object's own text [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// Write one JSON object for each, with the step that fails and the reason
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Verify {
    pub fn run(self) -> Status {
        let mut feed = ObjectFeed::new(self.inputs.clone());
        let (progress, mut status) = (Progress::new(!self.inputs.is_empty()), Status::Handled);
        let work = |(): &mut (), objects: Batch| {
            let mut reply = Reply::default();
            match objects {
                Ok(objects) => {
                    objects.iter().for_each(|(name, it)| self.answer(name, it, &mut reply))
                }
                Err(message) => reply.fail(message),
            }
            reply
        };
        pipeline::run(
            self.threads,
            |most| feed.take_some(most),
            work,
            |reply: Reply| {
                progress.deliver(&reply);
                status = status.max(reply.status);
            },
        );
        progress.finish();
        status
    }

    fn answer(&self, source: &str, Object { line, text }: &Object, reply: &mut Reply) {
        #[derive(Serialize)]
        struct Line<'a> {
            line: usize,
            #[serde(flatten)]
            report: &'a VerifyReport,
        }
        let report = &VerifyReport::of(text, VerifyReport::budget_for(text));
        reply.puzzles += 1;
        if self.json {
            reply.say_json(Line { line: *line, report });
        } else {
            reply.say(format!("{}\n", report.verdict));
        }
        if let Some(fault) = &report.fault {
            reply.complain(located(source, *line, &fault.reason));
        }
    }
}
