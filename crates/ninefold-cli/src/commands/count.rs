use std::num::NonZero;

use clap::Args;

use crate::input::Inputs;
use crate::output::{Status, each_entry};
use crate::pipeline::Threads;

#[derive(Args, Debug)]
pub struct Count {
    #[command(flatten)]
    inputs: Inputs,
    /// Stop counting at N, and print N+
    #[arg(long, value_name = "N", default_value = "1000000")]
    limit: NonZero<u64>,
    /// Put the input record and a tab before each result
    #[arg(long)]
    echo: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Count {
    pub fn run(self) -> Status {
        each_entry(&self.inputs, self.threads, false, |entry, reply| {
            if self.echo {
                reply.say(format!("{}\t", entry.record.text()));
            }
            let count = entry.record.puzzle()?.count_solutions(self.limit.get())?;
            reply.say(format!("{count}{}\n", if count == self.limit.get() { "+" } else { "" }));
            Ok(())
        })
    }
}
